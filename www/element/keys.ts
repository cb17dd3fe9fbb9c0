import { COMMANDS, type Command } from "../player/commands";
import type { Player } from "../player/player";
import type { Tour } from "../player/tour/tour";

/** Decides, for each key, between a command, the control in focus, and the page around the player. */
export class Keyboard {
  /** The control that got the focus from a pointer or as a side effect. Its user did not go there to press it. */
  #clicked: Element | null = null;
  /** The latest key, even if a control kept it to itself. */
  #lastKey = "";

  constructor(
    private readonly root: ShadowRoot,
    private readonly player: Player,
  ) {
    root.addEventListener("pointerdown", ({ target }) => {
      this.#clicked = (target as Element).closest("button, select, input, a");
    });
    root.addEventListener("keydown", (event) => (this.#lastKey = (event as KeyboardEvent).key), { capture: true });
    // A sheet or an editor hands the focus back to its button when a pointer or Enter closes it. Space then plays.
    root.addEventListener("focusin", (event) => {
      const target = event.target as Element;
      const isHandedBack = this.#lastKey === "Enter" && target.matches("button");
      if (isHandedBack || !target.matches(":focus-visible")) this.#clicked = target;
    });
    root.addEventListener("focusout", ({ target }) => {
      if (target === this.#clicked) this.#clicked = null;
    });
    // Hosts turn pages on keys, and cannot see that ours come from a control.
    root.addEventListener("keydown", (event) => this.press(event as KeyboardEvent) && event.stopPropagation());
    for (const type of ["keypress", "keyup"]) root.addEventListener(type, (event) => event.stopPropagation());
  }

  /** Acts on a key, and returns whether it was ours. */
  press(event: KeyboardEvent): boolean {
    const { player } = this;
    const target = event.composedPath()[0] as HTMLElement;
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return true;
    if (event.key === "Escape") {
      if (player.overlays.sheet) player.overlays.toggle(undefined);
      else if (player.transport.progress !== undefined) player.transport.cancelSeek();
      else target.blur();
      return true;
    }
    if (this.#belongsTo(target, event.key)) return true;
    const turn = ({ PageDown: 1, PageUp: -1 } as const)[event.key];
    if (turn && player.tour) return this.#turn(player.tour, turn, event);
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const command: Command | undefined = Object.values(COMMANDS).find(({ keys }) => keys.includes(key));
    // Past either end a clicker goes on to the next slide. A held key stops at the end.
    const isSpent = command?.isSpent && (player.practice ? key.startsWith("Page") : command.isSpent(player));
    if (isSpent && !event.repeat && !isTextBox(target) && !this.root.host.matches("[page], :fullscreen")) {
      target.blur();
      return false;
    }
    // Even where its command is off, a key must not reach a menu and pick from it.
    if (command) event.preventDefault();
    if (player.practice && (!command?.leavesRun || namesItem(player, key))) answer(player, event);
    else command?.run(player);
    return true;
  }

  /** In a tour a clicker goes from stop to stop, and past either end on to the next slide. */
  #turn(tour: Tour, by: 1 | -1, event: KeyboardEvent): boolean {
    if (!tour.canTurn(by)) return false;
    event.preventDefault();
    tour.turn(by);
    // The control in focus may not be there at the next stop.
    this.root.querySelector<HTMLElement>(".app")?.focus({ preventScroll: true });
    return true;
  }

  /** Whether the control in focus has its own use for a key. A clicker works wherever the focus was left. */
  #belongsTo(control: HTMLElement, key: string): boolean {
    if (isTextBox(control)) return !key.startsWith("Page");
    if (control === this.#clicked) return false;
    if (control.matches("select")) return [" ", "ArrowUp", "ArrowDown"].includes(key);
    return key === " " && control.matches("button, input, a");
  }
}

function isTextBox(control: HTMLElement): boolean {
  return control.matches("input:not([type=checkbox]), textarea") || control.isContentEditable;
}

/** Whether a key, in lower case, is an item or a choice of the problem. An item counts even while it is not on offer. */
function namesItem({ lane }: Player, key: string): boolean {
  const named = [...(lane?.givenInputs ?? []), ...(lane?.state.choices ?? [])];
  return named.flatMap(({ value }) => value).some((value) => String(value).toLowerCase() === key);
}

/** A choice is picked by typing it, if it is one character. Backspace backtracks. */
function answer(player: Player, event: KeyboardEvent): void {
  const { choices = [], choiceOffset = 0 } = player.lane?.state ?? {};
  const typed = choices.flatMap(({ value }, index) => (String(value) === event.key ? [choiceOffset + index] : []));
  if (event.key !== "Backspace" && typed.length === 0) return;
  event.preventDefault();
  // A key cannot tell equal choices apart, so it means the one that is due.
  player.practice?.answer(typed.find((position) => player.lane?.run.judge(position)?.kind === "right") ?? typed[0]);
}

import { COMMANDS, type Command } from "../player/commands";
import type { Player } from "../player/player";
import type { Tour } from "../player/tour/tour";

/** Routes each key press to a player command, to the focused control, or to the host page. */
export class Keyboard {
  /**
   * The control that has the focus only because it was clicked, or by a side effect. Keys go to the player, not to it.
   */
  #incidentalFocus: Element | null = null;
  /** The latest key pressed, even if a control stopped its event. */
  #lastKey = "";

  constructor(
    private readonly root: ShadowRoot,
    private readonly player: Player,
  ) {
    root.addEventListener("pointerdown", ({ target }) => {
      this.#incidentalFocus = (target as Element).closest("button, select, input, a, summary");
    });
    root.addEventListener("keydown", (event) => (this.#lastKey = (event as KeyboardEvent).key), { capture: true });
    // Closing a sheet or an editor by pointer or Enter returns the focus to its button. Space must then play, not
    // reopen it.
    root.addEventListener("focusin", (event) => {
      const target = event.target as Element;
      const isFocusRestored = this.#lastKey === "Enter" && target.matches("button");
      if (isFocusRestored || !target.matches(":focus-visible")) this.#incidentalFocus = target;
    });
    root.addEventListener("focusout", ({ target }) => {
      if (target === this.#incidentalFocus) this.#incidentalFocus = null;
    });
    // Slide decks change slides on key presses, and cannot see which control inside the shadow root has the focus.
    root.addEventListener("keydown", (event) => this.press(event as KeyboardEvent) && event.stopPropagation());
    for (const type of ["keypress", "keyup"]) root.addEventListener(type, (event) => event.stopPropagation());
  }

  /** Handles a key press. Returns false if the key should go on to the host page. */
  press(event: KeyboardEvent): boolean {
    const { player } = this;
    const target = event.composedPath()[0] as HTMLElement;
    if (event.isComposing) return true;
    // The player has no such shortcuts, so they are the host's, unless a control has a use for them.
    if (event.ctrlKey || event.metaKey || event.altKey) return event.defaultPrevented || isTextBox(target);
    if (event.key === "Escape") {
      if (player.overlays.sheet) player.overlays.toggle(undefined);
      else if (player.transport.progress !== undefined) player.transport.cancelSeek();
      else target.blur();
      return true;
    }
    if (this.#isUsedByControl(target, event.key)) return true;
    const direction = ({ PageDown: 1, PageUp: -1 } as const)[event.key];
    if (direction && player.tour) return this.#changeStop(player.tour, direction, event);
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const command: Command | undefined = Object.values(COMMANDS).find(({ keys }) => keys.includes(key));
    // At either end of the run, a presentation remote's key goes to the host, which moves on to the next slide.
    // A key that is held down stops at the end.
    const isAtLimit = command?.isAtLimit && (player.practice ? key.startsWith("Page") : command.isAtLimit(player));
    const isAlone = this.root.host.matches("[page], :fullscreen");
    if (isAtLimit && isRemoteKey(key) && !event.repeat && !isTextBox(target) && !isAlone) {
      target.blur();
      return false;
    }
    // Do this even if the command is disabled, or the key would pick an option in a focused menu.
    if (command) event.preventDefault();
    if (player.practice && (!command?.worksInPractice || isItemKey(player, key))) answerWithKey(player, event);
    else command?.run(player);
    return true;
  }

  /** In a tour, PageUp and PageDown go from stop to stop. Past either end, they go to the host page. */
  #changeStop(tour: Tour, by: 1 | -1, event: KeyboardEvent): boolean {
    if (!tour.canMoveBy(by)) return false;
    event.preventDefault();
    tour.moveBy(by);
    // The control in focus may not be there at the next stop.
    this.root.querySelector<HTMLElement>(".app")?.focus({ preventScroll: true });
    return true;
  }

  /**
   * Whether the focused control has its own use for a key. PageUp and PageDown, which remotes send, always go to the
   * player.
   */
  #isUsedByControl(control: HTMLElement, key: string): boolean {
    if (isTextBox(control)) return !key.startsWith("Page");
    if (control === this.#incidentalFocus) return false;
    if (control.matches("select")) return [" ", "ArrowUp", "ArrowDown"].includes(key);
    return key === " " && control.matches("button, input, a, summary");
  }
}

/**
 * Remotes send PageUp and PageDown, and some send arrows. A documentation site would turn its page on an arrow, so
 * arrows count only in a slide deck, which is recognized as a page that does not scroll.
 */
function isRemoteKey(key: string): boolean {
  return key.startsWith("Page") || getComputedStyle(document.body).overflowY === "hidden";
}

function isTextBox(control: HTMLElement): boolean {
  return control.matches("input:not([type=checkbox]), textarea") || control.isContentEditable;
}

/** Whether a lower-case key spells an item or a choice of the problem, even an item that cannot be chosen right now. */
function isItemKey({ lane }: Player, key: string): boolean {
  const named = [...(lane?.givenInputs ?? []), ...(lane?.state.choices ?? [])];
  return named.flatMap(({ value }) => value).some((value) => String(value).toLowerCase() === key);
}

/** In practice, typing a one-character choice picks it, and Backspace backtracks. */
function answerWithKey(player: Player, event: KeyboardEvent): void {
  const { choices = [], choiceOffset = 0 } = player.lane?.state ?? {};
  const typed = choices.flatMap(({ value }, index) => (String(value) === event.key ? [choiceOffset + index] : []));
  if (event.key !== "Backspace" && typed.length === 0) return;
  event.preventDefault();
  // If several choices have the same text, the key picks the one that is the right move.
  player.practice?.answer(typed.find((position) => player.lane?.run.judge(position)?.kind === "right") ?? typed[0]);
}

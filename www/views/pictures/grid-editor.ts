// Editing a grid on its picture. It takes a press of Edit first, so that a stray click in a lecture changes nothing.
import { html, nothing, svg, type TemplateResult } from "lit-html";
import type { Field, State } from "../../engine/types";
import type { Lane } from "../../player/lane";
import type { Player } from "../../player/player";
import type { View } from "../view";
import type { Drawing, PictureOf } from "./drawing";

const [BLANK, WALL] = [".", "#"];

interface Rules {
  /** What may be typed into a cell. */
  typed: RegExp;
  /** The keyboard that a phone opens. */
  inputmode: string;
  /** What has a button, for those with no key for it. */
  buttons: string[];
}

/** By the form of the field that holds the grid. */
const RULES = {
  grid: { typed: /[\d.]/, inputmode: "numeric", buttons: [BLANK] },
  maze: { typed: /[#.SE]/, inputmode: "none", buttons: ["S", "E"] },
  letters: { typed: /[\p{L}\d]/u, inputmode: "text", buttons: [] },
} satisfies Record<string, Rules>;
type Form = keyof typeof RULES;

/** One go at editing, which Back takes back as a whole. It outlives the runs that it replaces. */
interface Session {
  problem: string;
  /** The step that it began on, until a change starts the run anew. Going to any other ends it. */
  step: number;
  spot: number;
}

const sessions = new WeakMap<Player, Session>();

/** An editor for the grid of this run, if the reader may change it. */
export function gridEditor(view: View, lane: Lane): GridEditor | undefined {
  const { player } = view;
  const { picture } = lane.state;
  const field = lane.subject.entry?.fields.find(({ form }) => form.kind in RULES);
  const isLocked = player.presentation.practice || !view.shows("settings") || lane.subject.name !== player.subject.name;
  const session = sessions.get(player);
  if (session && player.step === 0) session.step = 0;
  if (isLocked || session?.problem !== lane.subject.name || session.step !== player.step) sessions.delete(player);
  if (isLocked || !field || lane !== player.lane || picture.kind !== "grid") return undefined;
  return new GridEditor(view, field, lane.state, picture);
}

class GridEditor {
  readonly #session: Session | undefined;
  readonly #form: Form;
  /** The input alone, with nothing of the search on it. */
  readonly #grid: PictureOf<"grid">;

  constructor(
    private readonly view: View,
    private readonly field: Field,
    private readonly shown: State,
    picture: PictureOf<"grid">,
  ) {
    this.#session = sessions.get(view.player);
    this.#form = field.form.kind as Form;
    const cells = picture.cells.filter(({ mark }) => mark === "given" || mark === "wall");
    this.#grid = { ...picture, cells, trail: [], current: null };
    if (this.#session) this.#session.spot = Math.min(this.#session.spot, picture.rows * picture.columns - 1);
  }

  /** What to draw in place of the run, while editing. */
  get state(): State | undefined {
    const spot = this.#session?.spot;
    return spot === undefined ? undefined : { ...this.shown, picture: this.#grid, event: null, culprit: null, spot };
  }

  /** Something to click on each cell. */
  targets({ place }: Drawing): unknown {
    const target = (cell: string, spot: number): TemplateResult => {
      const [x, y, width, height] = place?.(spot) ?? [];
      const pick = (): void => {
        this.#select(spot);
        if (this.#form === "maze") this.#toggleWall(cell);
      };
      return svg`<rect class="target cell" x=${x} y=${y} width=${width} height=${height} @click=${pick} />`;
    };
    return this.#session ? this.#cells().map(target) : nothing;
  }

  controls(): TemplateResult {
    const { t } = this.view;
    const [session, { inputmode, buttons }] = [this.#session, RULES[this.#form]];
    const button = (cell: string): TemplateResult =>
      html`<button @click=${() => this.#write(cell)}>${t.cellButtons[cell]}</button>`;
    // The keys go to a box that is out of sight, which also brings up a phone's keyboard.
    const tools = ({ spot }: Session): TemplateResult => {
      const { columns } = this.#grid;
      const here = t.cellAt(this.#cells()[spot] ?? "", Math.floor(spot / columns), spot % columns);
      return html`<i id="edit-hint">${t.editHints[this.#form]}</i>${buttons.map(button)}
        <input class="unseen" inputmode=${inputmode} autocomplete="off" autocapitalize="off" aria-label=${t.edit} aria-describedby="edit-hint"
          @keydown=${this.#onKey} @input=${this.#onInput} @compositionend=${this.#onInput} />
        <span class="unseen" aria-live="polite">${here}</span>`;
    };
    return html`<div class="editing">
      ${session ? tools(session) : nothing}
      <button class=${session ? "primary wordy" : "quiet"} @click=${this.#toggle}>${session ? t.done : t.edit}</button>
    </div>`;
  }

  #cells(): string[] {
    const { rows, columns, cells } = this.#grid;
    const all: string[] = Array(rows * columns).fill(BLANK);
    for (const { spot, mark, text } of cells) all[spot] = mark === "wall" ? WALL : text;
    return all;
  }

  #toggle = (): void => {
    const { player } = this.view;
    if (sessions.delete(player)) this.view.find(".editing > :last-child")?.focus();
    else sessions.set(player, { problem: player.subject.name, step: player.step, spot: 0 });
    player.pause();
    this.view.afterDraw(() => this.#focus());
  };

  #focus(): void {
    this.view.find(".editing input")?.focus({ preventScroll: true });
  }

  #select(spot: number): void {
    if (this.#session && this.#cells()[spot]) this.#session.spot = spot;
    this.#focus();
    this.view.redraw();
  }

  #toggleWall(cell: string | undefined): void {
    if (cell === WALL || cell === BLANK) this.#write(cell === WALL ? BLANK : WALL);
  }

  #onKey = (event: KeyboardEvent): void => {
    const [spot, { columns }] = [this.#session?.spot ?? 0, this.#grid];
    const move = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (event.isComposing) return;
    if (move) this.#select(spot + move);
    else if (event.key === "Backspace" || event.key === "Delete") this.#type(BLANK);
    else if (event.key === " " && this.#form === "maze") this.#toggleWall(this.#cells()[spot]);
    else if (event.key === "Enter" || event.key === "Escape") this.#toggle();
    else return;
    event.preventDefault();
    event.stopPropagation();
  };

  #onInput = ({ target, isComposing }: InputEvent): void => {
    const box = target as HTMLInputElement;
    if (isComposing) return;
    const typed = box.value.normalize("NFKC").replaceAll(" ", BLANK);
    box.value = "";
    this.#type(typed, true);
  };

  /** Letters take the case of a grid that has only capitals. */
  #type(text: string, movesOn = false): void {
    const [cells, session] = [this.#cells(), this.#session];
    if (!session) return;
    const hasCapitals = !/\p{Ll}/u.test(cells.join(""));
    for (const cell of hasCapitals ? text.toUpperCase() : text) {
      if (!RULES[this.#form].typed.test(cell)) continue;
      this.#write(cell, cells);
      if (movesOn && this.#form !== "maze") this.#select(session.spot + 1);
    }
  }

  #write(cell: string, cells = this.#cells()): void {
    const [spot, { columns }] = [this.#session?.spot ?? 0, this.#grid];
    const old = cells[spot] ?? BLANK;
    // A maze keeps one start and one exit: each moves to where it is put, and nothing else covers it.
    if (this.#form === "maze") {
      const isEnd = (it: string): boolean => it === "S" || it === "E";
      if (isEnd(cell)) cells[cells.indexOf(cell)] = isEnd(old) ? old : BLANK;
      else if (isEnd(old)) return;
    }
    cells[spot] = cell;
    // Lone characters on one line would be read as a row.
    const gap = columns > 1 ? " " : "\n";
    const text = cells.map((it, at) => (at > 0 && at % columns === 0 ? gap + it : it)).join("");
    this.view.player.change({ [this.field.name]: text }, this.#session);
    this.#focus();
  }
}

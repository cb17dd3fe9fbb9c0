// Editing a grid on its picture. It takes a press of Edit first, so that a stray click in a lecture changes nothing.
import { html, nothing, svg, type TemplateResult } from "lit-html";
import { sudokuGivens } from "../../engine/givens";
import type { Field, Givens } from "../../engine/types";
import type { Player } from "../../player/player";
import { select } from "../fields";
import type { View } from "../view";
import {
  BLANK,
  type Board,
  boardOf,
  filled,
  pictureOf,
  resized,
  resizedMaze,
  textOf,
  WALL,
  withCell,
  withMazeCell,
  withoutWalls,
} from "./board";
import { CELL, editedGrid } from "./grid";
import { GridEdit } from "./grid-edit";
import { Stroke } from "./stroke";

/** The most rows or columns of a maze or a word grid, as in `src/parse/board.rs`. */
const MAX_SIDE = 15;

interface Rules {
  /** Whether a character may be typed into a cell. */
  accepts(cell: string, board: Board): boolean;
  /** The keyboard that a phone opens. */
  inputmode: string;
  /** Cell values that get a button, for readers who have no key for them. */
  buttons: string[];
}

/** The editing rules for each kind of grid field. */
const RULES = {
  grid: {
    accepts: (cell, { columns }) => cell === BLANK || (/\d/.test(cell) && Number(cell) <= columns),
    inputmode: "numeric",
    buttons: [BLANK],
  },
  maze: { accepts: (cell) => /[#.SE]/.test(cell), inputmode: "none", buttons: ["S", "E"] },
  letters: { accepts: (cell) => /[\p{L}\d]/u.test(cell), inputmode: "text", buttons: [] },
} satisfies Record<string, Rules>;
type Form = keyof typeof RULES;

const edits = new WeakMap<Player, GridEdit>();

/** An editor for the problem's grid, if it has one that the reader may change. */
export function gridEditor(view: View): GridEditor | undefined {
  const { player } = view;
  const { subject, lane } = player;
  const field = subject.entry?.fields.find(({ form }) => form.kind in RULES);
  const isLocked = player.presentation.practice || !view.shows("settings") || !view.shows("board");
  const earlier = edits.get(player);
  if (earlier && player.step === 0) earlier.step = 0;
  if (isLocked || earlier?.problem !== subject.name || earlier.step !== player.step) edits.delete(player);
  if (isLocked || !field) return undefined;

  const edit = edits.get(player);
  // A sudoku with a clash has no run, so its digits are read from the setting.
  const needsGivens = field.form.kind === "grid" && (edit || player.error);
  const givens = needsGivens ? sudokuGivens(player.texts[field.name] ?? field.default) : undefined;
  const picture = lane?.subject.name === subject.name ? lane.state.picture : undefined;
  const grid = givens?.grid ?? (picture?.kind === "grid" ? picture : undefined);
  const board = edit?.board ?? (grid && boardOf(grid));
  return board && new GridEditor(view, field, board, givens);
}

class GridEditor {
  readonly #form: Form;
  readonly #edit: GridEdit;
  readonly #clashes: number[];

  constructor(
    private readonly view: View,
    field: Field,
    private board: Board,
    private readonly givens: Givens | undefined,
  ) {
    this.#form = field.form.kind as Form;
    this.#clashes = givens?.clashes ?? [];
    this.#edit = edits.get(view.player) ?? new GridEdit(view.player, field);
    this.#edit.spot = Math.min(this.#edit.spot, board.cells.length - 1);
  }

  /** A clash keeps the editor open, since the only run that could be shown is that of another puzzle. */
  get isOpen(): boolean {
    return edits.has(this.view.player) || this.#clashes.length > 0;
  }

  /** The button under the picture, while the editor is closed. */
  opener(): TemplateResult {
    return html`<div class="editing"><button class="quiet" @click=${this.#toggle}>${this.view.t.edit}</button></div>`;
  }

  /** The open editor takes the whole stage, because its cells need the space and an invalid grid has no run to show. */
  draw(): TemplateResult {
    const { board } = this;
    const { t } = this.view;
    const picture = this.givens?.grid ?? pictureOf(board);
    const { viewBox, shapes, description } = editedGrid(picture, this.#edit.spot, this.#clashes, t);
    const target = (_: string, spot: number): TemplateResult =>
      svg`<rect class="target cell" x=${(spot % board.columns) * CELL} y=${Math.floor(spot / board.columns) * CELL}
        width=${CELL} height=${CELL} />`;
    return html`<div class="stage grid-editor"><div class="picture editable" part="board">
      <svg class="figure ${this.#form === "maze" ? "drawable" : ""}" viewBox=${viewBox.join(" ")} role="img" aria-label=${description}>
        ${shapes}
        <g @pointerdown=${this.#onPress} @pointermove=${this.#onDrag} @lostpointercapture=${this.#onRelease} @click=${this.#focus}>${board.cells.map(target)}</g>
      </svg>
      <div class="editing">
        ${this.#tools()}
        <button class="primary with-label" ?disabled=${this.#clashes.length > 0} @click=${this.#toggle}>${t.done}</button>
      </div>
    </div></div>`;
  }

  #tools(): TemplateResult {
    const { board } = this;
    const { t } = this.view;
    const { spot, canUndo } = this.#edit;
    const { inputmode, buttons } = RULES[this.#form];
    const cellDescription = t.cellAt(board.cells[spot] ?? "", Math.floor(spot / board.columns), spot % board.columns);
    const button = (label: string, act: () => void, isEnabled = true): TemplateResult => {
      const press = (): void => {
        act();
        this.#focus();
      };
      return html`<button ?disabled=${!isEnabled} @click=${press}>${label}</button>`;
    };
    const newSudoku = (side: number): TemplateResult =>
      button(t.newSudoku(side), () => this.#replace(filled(side, side, BLANK)));
    const sizes =
      this.#form === "grid" ? [4, 6, 9].filter((side) => side !== board.rows).map(newSudoku) : this.#sizeMenus();
    const cleared = this.#form === "maze" ? withoutWalls(board) : filled(board.rows, board.columns, BLANK);
    const hint = this.#clashes.length > 0 ? t.clashing : t.editHints[this.#form](board.columns);
    // A visually hidden input receives the keys, and also opens a phone's keyboard.
    return html`<i id="edit-hint">${hint}</i>${sizes}
      ${buttons.map((cell) => button(t.cellButtons[cell] ?? cell, () => this.#put(cell)))}
      ${this.#form === "letters" ? nothing : button(t.clear, () => this.#replace(cleared))}
      ${button(t.undoEdit, () => this.#edit.undo(), canUndo)}
      <input class="visually-hidden" inputmode=${inputmode} autocomplete="off" autocapitalize="off" aria-label=${t.edit} aria-describedby="edit-hint"
        @keydown=${this.#onKey} @input=${this.#onInput} @compositionend=${this.#onInput} @paste=${this.#onPaste} />
      <span class="visually-hidden" aria-live="polite">${cellDescription}</span>`;
  }

  #sizeMenus(): TemplateResult {
    const { t } = this.view;
    const { rows, columns } = this.board;
    const menu = (label: string, side: number, pick: (side: number) => void): TemplateResult => {
      // A side of 1 could leave a maze no room for both S and E.
      const sides = Array.from({ length: MAX_SIDE }, (_, index) => index + 1).filter((each) => each > 1 || side === 1);
      const options = sides.map((each): [string, string] => [String(each), String(each)]);
      return select(label, options, String(side), (value) => pick(Number(value)));
    };
    return html`<span>${menu(t.rows, rows, (side) => this.#resize(side, columns))} × ${menu(t.columns, columns, (side) => this.#resize(rows, side))}</span>`;
  }

  #resize(rows: number, columns: number): void {
    const { board } = this;
    const filler = this.#matchCase("a");
    this.#replace(this.#form === "maze" ? resizedMaze(board, rows, columns) : resized(board, rows, columns, filler));
  }

  #toggle = (): void => {
    const { player } = this.view;
    if (this.#clashes.length > 0) return;
    if (!edits.delete(player)) edits.set(player, this.#edit);
    player.pause();
    this.view.afterDraw(() => this.view.find(".editing input, .editing .quiet")?.focus({ preventScroll: true }));
  };

  #focus = (): void => this.view.find(".editing input")?.focus({ preventScroll: true });

  #select(spot: number): void {
    if (this.board.cells[spot]) this.#edit.spot = spot;
    edits.set(this.view.player, this.#edit);
    this.view.redraw();
  }

  /** Applies a change as one undo step. */
  #change(board: Board): void {
    if (textOf(board) === textOf(this.board)) return;
    this.#edit.remember(this.board);
    this.#write(board);
  }

  /** Changes the whole board. Typing then begins at its first cell. */
  #replace(board: Board): void {
    this.#change(board);
    this.#select(0);
  }

  #write(board: Board): void {
    edits.set(this.view.player, this.#edit);
    this.board = board;
    this.#edit.write(board);
  }

  #put(cell: string): void {
    this.#change((this.#form === "maze" ? withMazeCell : withCell)(this.board, this.#edit.spot, cell));
  }

  // The pointer.

  /** The cell under a pointer, or the nearest one if it has left the board. */
  #spotAt({ clientX, clientY, currentTarget }: PointerEvent): number {
    const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
    const { rows, columns } = this.board;
    const index = (share: number, count: number): number => Math.max(0, Math.min(count - 1, Math.floor(share * count)));
    return index((clientY - top) / height, rows) * columns + index((clientX - left) / width, columns);
  }

  #onPress = (event: PointerEvent): void => {
    if (event.button !== 0 || !event.isPrimary) return;
    const spot = this.#spotAt(event);
    if (this.#form === "maze") {
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      this.#edit.stroke = new Stroke(event.pointerId, this.board, spot);
      this.#applyStroke(this.#edit.stroke);
    }
    this.#select(spot);
  };

  #onDrag = (event: PointerEvent): void => {
    const { stroke } = this.#edit;
    const spot = this.#spotAt(event);
    if (stroke?.pointerId !== event.pointerId || spot === this.#edit.spot) return;
    stroke.moveTo(spot);
    this.#applyStroke(stroke);
    this.#select(spot);
  };

  /** A whole stroke is one undo step. */
  #onRelease = (): void => {
    const { stroke } = this.#edit;
    if (stroke && textOf(stroke.maze) !== textOf(stroke.before)) this.#edit.remember(stroke.before);
    this.#edit.stroke = undefined;
    this.#focus();
    this.view.redraw();
  };

  #applyStroke({ maze }: Stroke): void {
    if (textOf(maze) !== textOf(this.board)) this.#write(maze);
  }

  // The keyboard.

  #onKey = (event: KeyboardEvent): void => {
    const { spot } = this.#edit;
    const { columns, cells } = this.board;
    const move = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (event.isComposing) return;
    if (move) this.#select(spot + move);
    else if (event.key === "z" && (event.ctrlKey || event.metaKey)) this.#edit.undo();
    else if (event.key === "Backspace" || event.key === "Delete") this.#type(BLANK);
    else if (event.key === " " && this.#form === "maze") this.#put(cells[spot] === WALL ? BLANK : WALL);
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
    this.#type(this.#form === "grid" ? typed.replaceAll("0", BLANK) : typed, this.#form !== "maze");
  };

  /** Pasting a whole sudoku replaces this one. Any format that the `grid` box accepts will do. */
  #onPaste = (event: ClipboardEvent): void => {
    const pasted = this.#form === "grid" && sudokuGivens(event.clipboardData?.getData("text") ?? "");
    if (!pasted) return;
    event.preventDefault();
    this.#replace(boardOf(pasted.grid));
  };

  #type(text: string, advancesCursor = false): void {
    for (const cell of this.#matchCase(text)) {
      if (!RULES[this.#form].accepts(cell, this.board)) continue;
      this.#put(cell);
      if (advancesCursor) this.#select(this.#edit.spot + 1);
    }
  }

  /** Converts text to capitals if the grid has no lower-case letters. */
  #matchCase(text: string): string {
    return /\p{Ll}/u.test(this.board.cells.join("")) ? text : text.toUpperCase();
  }
}

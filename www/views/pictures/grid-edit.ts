import type { Field } from "../../engine/types";
import type { Player } from "../../player/player";
import { type Board, textOf } from "./board";
import type { Stroke } from "./stroke";

/**
 * One go at editing a grid, which the browser's Back takes back as a whole. It outlives the runs that it replaces.
 * Every change goes to the settings at once, even if they refuse it, so a reload or a link keeps an unfinished grid.
 */
export class GridEdit {
  readonly problem: string;
  /** The step that it began on, until a change starts the run anew. Going to any other ends the edit. */
  step: number;
  /** The selected cell. */
  spot = 0;
  stroke: Stroke | undefined;
  /** The board as it was last written. The run on show lags behind it while any input is refused. */
  #written: Board | undefined;
  #history: { board: Board; spot: number }[] = [];

  constructor(
    private readonly player: Player,
    private readonly field: Field,
  ) {
    this.problem = player.subject.name;
    this.step = player.step;
  }

  /** The board that this edit wrote, unless the setting has been changed in another way since. */
  get board(): Board | undefined {
    return this.#written && textOf(this.#written) === this.player.texts[this.field.name] ? this.#written : undefined;
  }

  get canUndo(): boolean {
    return this.#history.length > 0;
  }

  /** Makes `board` the one that the next Undo returns to. */
  remember(board: Board): void {
    this.#history.push({ board, spot: this.spot });
  }

  write(board: Board): void {
    this.#written = board;
    this.player.change({ [this.field.name]: textOf(board) }, this);
  }

  undo(): void {
    const last = this.#history.pop();
    if (!last) return;
    this.spot = last.spot;
    this.write(last.board);
  }
}

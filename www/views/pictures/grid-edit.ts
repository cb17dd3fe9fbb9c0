import type { Field } from "../../engine/types";
import type { Player } from "../../player/player";
import { type Board, textOf } from "./board";
import type { Stroke } from "./stroke";

/**
 * One session of editing a grid. It is one entry in the browser's history, and lasts across the runs that its changes
 * open. Each change is written to the settings at once, even if it is invalid, so a reload or a link keeps an
 * unfinished grid.
 */
export class GridEdit {
  readonly problem: string;
  /**
   * The step that the session began on, or 0 once a change has restarted the run. Moving to another step ends the
   * session.
   */
  step: number;
  /** The selected cell. */
  spot = 0;
  stroke: Stroke | undefined;
  /** The board that was last written. While an input is invalid, the run on screen still shows an older one. */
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

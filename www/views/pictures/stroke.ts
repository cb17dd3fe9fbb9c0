import { BLANK, type Board, isMazeEnd, WALL, withMazeCell } from "./board";

/** One press and drag over a maze. Its first cell decides whether it draws walls, erases them, or moves S or E. */
export class Stroke {
  /** The maze with the stroke so far. */
  maze: Board;
  /** The cell value that the stroke writes. */
  readonly #ink: string;

  constructor(
    readonly pointerId: number,
    readonly before: Board,
    private spot: number,
  ) {
    const first = before.cells[spot] ?? BLANK;
    const toggled = first === WALL ? BLANK : WALL;
    this.#ink = isMazeEnd(first) ? first : toggled;
    this.maze = withMazeCell(before, spot, this.#ink);
  }

  moveTo(spot: number): void {
    if (isMazeEnd(this.#ink)) {
      // Start again from the original maze, so that dragging S or E over walls does not erase them.
      this.maze = withMazeCell(this.before, spot, this.#ink);
    } else {
      // A quick pointer reports only some of the cells that it crosses.
      for (const crossed of line(this.spot, spot, this.maze.columns)) {
        this.maze = withMazeCell(this.maze, crossed, this.#ink);
      }
    }
    this.spot = spot;
  }
}

/** The cells on a straight line, without the first. */
function line(from: number, to: number, columns: number): number[] {
  const row = Math.floor(from / columns);
  const column = from % columns;
  const down = Math.floor(to / columns) - row;
  const across = (to % columns) - column;
  const length = Math.max(Math.abs(down), Math.abs(across));
  return Array.from({ length }, (_, index) => {
    const share = (index + 1) / length;
    return Math.round(row + down * share) * columns + Math.round(column + across * share);
  });
}

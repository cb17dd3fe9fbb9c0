// A grid as its editor holds it, and the changes that can be made to one. Each change returns a new board.
import type { Cell, Grid } from "../../engine/types";

export const [BLANK, WALL] = [".", "#"];
const MAZE_ENDS = ["S", "E"];

export interface Board {
  readonly rows: number;
  readonly columns: number;
  /** Row by row. */
  readonly cells: readonly string[];
}

export function filled(rows: number, columns: number, cell: string): Board {
  return { rows, columns, cells: Array(rows * columns).fill(cell) };
}

/** Extracts the puzzle from a picture, without anything that the search has written on it. */
export function boardOf({ rows, columns, cells: drawn }: Grid): Board {
  const cells = [...filled(rows, columns, BLANK).cells];
  for (const { spot, mark, text } of drawn) {
    if (mark === "given" || mark === "wall") cells[spot] = mark === "wall" ? WALL : text;
  }
  return { rows, columns, cells };
}

export function pictureOf({ rows, columns, cells }: Board): Grid {
  const drawn = cells.flatMap((text, spot): Cell[] =>
    text === BLANK ? [] : [{ spot, text, mark: text === WALL ? "wall" : "given" }],
  );
  const plain = { first: 0, checkered: false, traced: false, block: null, trail: [], current: null };
  return { ...plain, rows, columns, cells: drawn };
}

/** The value of the `grid` setting. */
export function textOf({ columns, cells }: Board): string {
  // With one column, cells that are separated by spaces would be parsed as one row.
  const gap = columns > 1 ? " " : "\n";
  return cells.map((cell, spot) => (spot > 0 && spot % columns === 0 ? gap + cell : cell)).join("");
}

export function withCell(board: Board, spot: number, cell: string): Board {
  return { ...board, cells: board.cells.with(spot, cell) };
}

/** Rows are added or removed at the bottom, and columns on the right. */
export function resized(board: Board, rows: number, columns: number, filler: string): Board {
  const cells = Array.from({ length: rows * columns }, (_, spot) => {
    const row = Math.floor(spot / columns);
    const column = spot % columns;
    return (column < board.columns && board.cells[row * board.columns + column]) || filler;
  });
  return { rows, columns, cells };
}

export function isMazeEnd(cell: string | undefined): boolean {
  return MAZE_ENDS.includes(cell ?? "");
}

/**
 * Sets a maze cell. A maze always has one start and one exit, so placing either moves it, and other cells cannot
 * overwrite it.
 */
export function withMazeCell(maze: Board, spot: number, cell: string): Board {
  const old = maze.cells[spot] ?? BLANK;
  if (!isMazeEnd(cell)) return isMazeEnd(old) ? maze : withCell(maze, spot, cell);
  return withCell(withCell(maze, maze.cells.indexOf(cell), isMazeEnd(old) ? old : BLANK), spot, cell);
}

/** A start or an exit that is cut off moves to the nearest cell that is left. */
export function resizedMaze(maze: Board, rows: number, columns: number): Board {
  let result = resized(maze, rows, columns, BLANK);
  for (const end of MAZE_ENDS) {
    if (result.cells.includes(end)) continue;
    const old = maze.cells.indexOf(end);
    const distance = (spot: number): number =>
      Math.abs(Math.floor(spot / columns) - Math.floor(old / maze.columns)) +
      Math.abs((spot % columns) - (old % maze.columns));
    const free = result.cells.flatMap((cell, spot) => (isMazeEnd(cell) ? [] : [spot]));
    const [nearest = 0] = free.sort((left, right) => distance(left) - distance(right));
    result = withCell(result, nearest, end);
  }
  return result;
}

export function withoutWalls(maze: Board): Board {
  return { ...maze, cells: maze.cells.map((cell) => (cell === WALL ? BLANK : cell)) };
}

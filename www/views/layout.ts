// Which parts go where, for each size of player. Hidden parts leave their space to the others.
import type { Panel } from "../engine/types";
import { TEXT_PANELS, type View } from "./view";

export type Part = Exclude<Panel, "settings" | "sentence" | "controls"> | "task" | "editor" | "output";
/** A tab holds parts in a column, and is titled after the first. */
export type Tab = Part[];
/** An area of the screen that shows one of its tabs at a time. */
export type Region = Tab[];
/** Rows of regions. */
export type Layout = Region[][];

const parse = (rows: string[]): Layout =>
  rows.map((row) => row.split(" | ").map((region) => region.split(" / ").map((tab) => tab.split(" ") as Tab)));

/** In a row, `|` stands between regions and `/` between tabs. */
const LAYOUTS = {
  problem: {
    wide: ["task board state results | tree | code stack"],
    medium: ["tree", "board | state / code / stack / results"],
    short: ["board | tree / code / state / stack / results"],
    narrow: ["tree task board / board state / code / stack / results"],
  },
  editor: {
    wide: ["editor | tree | board state / stack / results / output"],
    medium: ["editor | tree", "board | state / stack / results / output"],
    short: ["editor | tree / board state / stack / results / output"],
    narrow: ["editor / tree / board state / stack / output results"],
  },
};
const WITHOUT_TREE = {
  wide: ["task board | state results | code stack"],
  medium: ["board", "state | code / stack / results"],
  short: LAYOUTS.problem.short,
  narrow: ["board state / code / stack / results"],
};
/** With no panel beside it, a picture under the tree would leave most of its row empty. */
const FIGURES_ONLY = ["board | tree"];
/** A low window has no room for both a tall picture and the results under the task. A row of tiles is not tall. */
const WIDE_AND_LOW = ["task board state | tree | code stack results"];
/** Each tab shows both runs. */
const COMPARISON = ["tree / board state / code / stack / results"];

export function layout(view: View, kind: "problem" | "editor" | "comparison", shows: (part: Part) => boolean): Layout {
  const shape = view.size === "huge" ? "wide" : view.size;
  const isCramped = view.isLow && view.player.lane?.state.picture.kind !== "tiles";
  let rows = kind === "comparison" ? COMPARISON : LAYOUTS[kind][shape];
  if (kind === "problem" && !shows("tree")) rows = WITHOUT_TREE[shape];
  else if (kind === "problem" && shape === "medium" && !TEXT_PANELS.some(shows)) rows = FIGURES_ONLY;
  else if (kind === "problem" && shape === "wide" && isCramped && shows("code")) rows = WIDE_AND_LOW;
  const nonEmpty = <T>(lists: T[][]): T[][] => lists.filter((list) => list.length > 0);
  return nonEmpty(
    parse(rows).map((row) => nonEmpty(row.map((region) => nonEmpty(region.map((tab) => tab.filter(shows)))))),
  );
}

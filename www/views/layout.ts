// Which parts go where, for each size of player. Parts that are hidden leave their room to the rest.
import type { Panel } from "../engine/types";
import type { Size } from "./view";

export type Part = Exclude<Panel, "settings" | "sentence" | "controls"> | "editor" | "output";
/** Parts one above the other. The first names the tab. */
export type Tab = Part[];
/** A place that shows one of its tabs. */
export type Region = Tab[];
/** Rows of regions. */
export type Layout = Region[][];

const parse = (rows: string[]): Layout =>
  rows.map((row) => row.split(" | ").map((region) => region.split(" / ").map((tab) => tab.split(" ") as Tab)));

/** In a row, `|` stands between regions and `/` between tabs. */
const LAYOUTS = {
  problem: {
    wide: ["board state results | tree | code stack"],
    medium: ["board | tree", "state | code / stack / results"],
    short: ["board | tree / code / state / stack / results"],
    narrow: ["board state / tree / code / stack / results"],
  },
  program: {
    wide: ["editor | tree | board state / stack / results / output"],
    medium: ["editor | tree", "board | state / stack / results / output"],
    short: ["editor | tree / board state / stack / results / output"],
    narrow: ["editor / tree / board state / stack / output results"],
  },
};
const WITHOUT_TREE = ["board | state results | code stack"];
/** Each tab shows both runs. */
const COMPARISON = ["tree / board state / code / stack / results"];

export function layout(size: Size, kind: "problem" | "program" | "comparison", shows: (part: Part) => boolean): Layout {
  const shape = size === "huge" ? "wide" : size;
  let rows = kind === "comparison" ? COMPARISON : LAYOUTS[kind][shape];
  if (kind === "problem" && shape === "wide" && !shows("tree")) rows = WITHOUT_TREE;
  const filled = <T>(lists: T[][]): T[][] => lists.filter((list) => list.length > 0);
  return filled(parse(rows).map((row) => filled(row.map((region) => filled(region.map((tab) => tab.filter(shows)))))));
}

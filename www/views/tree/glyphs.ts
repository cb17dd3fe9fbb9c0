// The small signs of the tree and its legend, as paths about the origin.
import type { CutMark } from "../../engine/types";

/** Strokes, 12 pixels across. */
export const CUT_MARKS: Record<CutMark, string> = {
  cross: "M-4-4 4 4M4-4-4 4",
  used: "M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0M-3.5 3.5 3.5-3.5",
  repeat: "M-5-4.5h7v7h-7zM-2 5.5h7v-7",
  earlier: "M5-2.5H-5l3-3M-5 2.5H5l-3 3",
  limit: "M0-5v9M-5.5 4h11",
  row: "M-6 0h12M-3-3-6 0-3 3M3-3 6 0 3 3",
  column: "M0-6v12M-3-3 0-6 3-3M-3 3 0 6 3 3",
  box: "M-4.5-4.5h9v9h-9z",
};
export const STAR = "M0-7 2-2.8 6.7-2.2 3.4 1.1 4.1 5.7 0 3.5-4.1 5.7-3.4 1.1-6.7-2.2-2-2.8z";
export const DEAD_END = "M-2.5-2.5h5v5h-5z";
export const TRIANGLES = { down: "M0-5 9 5h-18z", right: "M-6 0 6-7v14z" };
/** An arrow that turns back, for a call that repeats an earlier one. */
export const BACK = "M1 5a3.5 3.5 0 0 0 0-7H-5M-2-5-5-2-2 1";

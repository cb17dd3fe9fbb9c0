// The shapes of what Rust sends are generated from it.
export type * from "../../build/types";

/** Settings as text, by name. */
export type Texts = Record<string, string>;

/** Where to seek to. */
export type Target =
  { step: number } | { node: number } | { cues: string[] } | "over" | "out" | "nextSolution" | "previousSolution";

/** How a tree is wanted; see `Request` in `src/tree`. */
export interface TreeRequest {
  width: number;
  height: number;
  states: boolean | undefined;
  open: string;
  future: "outlined" | "hidden" | "secret" | "revealed";
}

/** The part of a tree that is on screen; see `Window` in `src/tree`. */
export type Window = Record<"left" | "right" | "top" | "bottom" | "grain", number>;

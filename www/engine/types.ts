// The shapes of what Rust sends are generated from it.
export type * from "../../build/types";

/** Settings as text, by name. */
export type Texts = Record<string, string>;

/** Where to seek to. */
export type Target =
  { step: number } | { node: number } | { cue: string } | "over" | "out" | "nextSolution" | "previousSolution";

export type TreeMode = "auto" | "whole" | "folded" | "past";

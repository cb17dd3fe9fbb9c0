// The shapes of what Rust sends to the player, beyond the public ones in api.d.ts.
import type { SearchEvent, State, Totals, Value, Variable } from "../api";

/** Settings as text, by name. */
export type Texts = Record<string, string>;

export type Form =
  { kind: "whole"; min: number; max: number } | { kind: "keyword"; allowed: string[] } | { kind: "switch" | "text" };

export interface Field {
  name: string;
  default: string;
  form: Form;
}

export interface Entry {
  name: string;
  fields: Field[];
  mistakes: string[];
  twin: string | null;
  presets: [name: string, query: string][];
}

export type Language = "en" | "zh";
export type Code = "python" | "cpp" | "java" | "javascript" | "template";
export type Panel = "settings" | "board" | "tree" | "sentence" | "state" | "stack" | "results" | "code" | "controls";

export interface Presentation {
  step: number;
  lang: Language | null;
  code: Code;
  theme: "auto" | "light" | "dark";
  panels: Panel[];
  speed: number;
  autoplay: boolean;
  loop: [first: number, last: number] | null;
  practice: boolean;
}

export type Fault = { kind: string } & Record<string, string | number>;

export interface Report {
  message: string;
  error: { setting: string; value: string; fault: Fault };
}

export interface Outline {
  problem: string | null;
  presentation: Presentation;
  /** The settings in which the run to compare with differs. */
  rival: [name: string, text: string][] | null;
  error: Report | null;
}

export interface Summary {
  problem: string;
  inputs: Variable[];
  flags: string[];
  mistake: string | null;
  limit: number | null;
}

export interface Result {
  number: number;
  step: number;
  path: Value[];
  text: string;
  flaw: "invalid" | "duplicate" | null;
}

/** How the results of a run with a mistake differ from the correct ones. */
export interface Damage {
  firstWrongStep: number | null;
  expected: SearchEvent | null;
  invalid: number;
  duplicate: number;
  missing: number;
  examples: string[];
}

export interface Difference {
  same: number;
  next: ([step: number, text: string] | null)[];
  partial: boolean;
}

export type Verdict =
  | { kind: "right"; step: number }
  | { kind: "rejected"; state: State }
  | { kind: "explored" }
  | { kind: "untried"; choice: Value };

export interface Profile {
  steps: number;
  columns: { shallowest: number; deepest: number; solutions: number }[];
}

export type TreeMode = "auto" | "whole" | "folded" | "past";

export interface Extent {
  left: number;
  right: number;
  depth: number;
  focusX: number;
  focusDepth: number;
  whole: boolean;
}

export interface Mark {
  id: number;
  x: number;
  parentX: number;
  depth: number;
  label: string;
  width: number;
  status: "future" | "path" | "rejected" | "finished";
  solved: boolean;
  current: boolean;
  totals: Totals | null;
  folded: boolean;
}

/** Where to seek to. The first three take a number. */
export type Target =
  "step" | "solution" | "node" | "over" | "out" | "next-solution" | "previous-solution" | `cue ${string}`;

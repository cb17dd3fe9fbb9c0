// The public interface. The build copies this file to dist/, and the source is checked against it.

/** A choice or a variable, as the learner knows it. */
export type Value = number | string | boolean | readonly Value[];

/** A setting as text, or as its natural value. `null` and `undefined` leave it out. */
export type Setting = Value | null | undefined;

/** The same names serve as attributes, URL parameters and keys here. */
export type Settings = Readonly<Record<string, Setting>>;

/** The rule that a candidate broke, with numbers as evidence, such as an attacker's `row` and `column`. */
export type Reason = { readonly kind: string } & { readonly [fact: string]: string | number };

/** One step. `depth` is that of the call that it happens in. */
export type SearchEvent = { step: number; depth: number } & (
  | { kind: "recurse" | "return" }
  | { kind: "choose" | "undo"; choice: Value }
  | { kind: "reject"; choice: Value; reason: Reason }
  | { kind: "solution"; path: Value[] }
);

export interface Totals {
  steps: number;
  calls: number;
  rejects: number;
  solutions: number;
}

export interface Variable {
  name: string;
  value: Value;
}

export interface Candidate {
  value: Value;
  /** Its square, tile or vertex in the picture. */
  spot: number;
  outcome: "untried" | "rejected" | "chosen" | "finished";
}

export interface Tile {
  id: number;
  value: Value;
  spent: boolean;
}

/** What to draw. Squares are numbered `row * size + column`. */
export type Picture =
  | { kind: "board"; size: number; queens: number[]; attacked: number[]; tour: number[] }
  | { kind: "tiles"; pool: Tile[]; path: number[]; slots: number; sum: [sum: number, target: number] | null }
  | { kind: "swaps"; tiles: Tile[]; pinned: number }
  | { kind: "grid"; size: number; cells: number[]; givens: number[]; current: number }
  | { kind: "graph"; vertices: Value[]; edges: number[][]; colors: number[]; route: number[] }
  | { kind: "path"; path: Value[] };

/** One step of a run, as plain data. */
export interface State {
  step: number;
  /** The latest event; null at step 0. */
  event: SearchEvent | null;
  /** The kind of listing line that it belongs to. */
  cue: string;
  finished: boolean;
  /** The events so far. */
  counts: Totals;
  /** The choices made. */
  path: Value[];
  /** What a solution would record now: for most problems, the path. */
  result: Value[];
  /** The current call's choice list. */
  choices: Candidate[];
  /** The end condition as code, and with its values filled in. */
  end: { test: string; now: string };
  endHolds: boolean;
  /** The calls in progress, from the root, each with the step that it began on. */
  stack: { step: number; variables: Variable[] }[];
  /** What the check keeps beside the path. */
  memory: Variable[];
  /** The comparisons of this step's check. */
  cost: number | null;
  /** The comparisons of all checks so far, up to step 30,000. */
  comparisons: number | null;
  picture: Picture;
  /** Where in the picture this step's candidate is, and the cause of its rejection. */
  spot: number | null;
  culprit: number | null;
  /** For a Python program: its line at this step, and what it has printed so far. */
  line?: number;
  output?: string;
}

/** A likely bug in a Python program. */
export interface Finding {
  kind: "no-undo" | "no-copy" | "duplicate-results";
  line: number;
  step: number;
  /** The evidence: a variable, as it was and as it is at `step`. For a duplicate, `before` is the result. */
  name: string;
  before: string;
  after: string;
}

export interface WorkOptions {
  /** Aborting it rejects the promise, and leaves the run where it was. */
  signal?: AbortSignal;
  /** Gets the counts so far, between slices of long work. */
  onProgress?: (progress: Totals) => void;
}

/** A search. Iterating gives its events lazily, onward from `step`. */
export interface Run extends Iterable<SearchEvent> {
  /** The last event handed out or sought; 0 before the first. */
  readonly step: number;
  readonly state: State;
  /** For a Python program: its likely bugs, and the error or limit that cut it short. */
  readonly findings: Finding[];
  readonly error: { line: number; step: number; message: string } | null;
  /** Moves forward or back; past the end it stops at the end. If a newer seek overtakes it, it resolves without moving. */
  seek(step: number, options?: WorkOptions): Promise<void>;
  /** Counts the whole run, and leaves `step` alone. */
  totals(options?: WorkOptions): Promise<Totals>;
  /** Frees the run now. One that is dropped is freed too. */
  dispose(): void;
}

/** Starts a search. Bad settings reject with an `Error` that names the setting, the value and what is allowed. */
export function search(settings?: Settings): Promise<Run>;

/** A problem of your own, as pure functions of the path. */
export interface Definition<Choice extends Value = Value> {
  title?: string;
  /** The sentence at step 0. */
  task?: string;
  /** The choice list, in the order to try it. */
  choices(path: Choice[]): readonly Choice[];
  /** True if the choice is valid; otherwise false, or the reason in words. */
  check?(path: Choice[], choice: Choice): boolean | string;
  /** The end condition. */
  isSolution(path: Choice[]): boolean;
}

/** Makes `name` a value of the `problem` setting. A built-in problem keeps its name. */
export function define<Choice extends Value>(name: string, definition: Definition<Choice>): void;

/** `<backtrack-viz>`. It dispatches `step`, `solution`, `end` and `error`, and in practice `answer` and `score`. */
export interface BacktrackVizElement extends HTMLElement {
  /** Settles after the first frame of the current settings, or once their error is shown. */
  readonly ready: Promise<void>;
  readonly step: number;
  /** Null until the first run is ready. */
  readonly state: State | null;
  seek(step: number): Promise<void>;
  next(): Promise<void>;
  previous(): Promise<void>;
  play(): void;
  pause(): void;
  /** A standalone SVG of the tree as it is folded now, of the whole tree, or of the board. */
  toSVG(figure?: "tree" | "whole-tree" | "board"): Promise<string>;
}

declare global {
  interface HTMLElementTagNameMap {
    "backtrack-viz": BacktrackVizElement;
  }
}

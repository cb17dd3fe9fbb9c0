// The public interface. The build copies this file to dist/, and the source is checked against it.
import type { SearchEvent, State, Totals, Value } from "../build/types";

export type {
  Candidate,
  Picture,
  Reason,
  SearchEvent,
  State,
  Tile,
  Totals,
  Value,
  Variable,
} from "../build/types";

/** A setting as text, or as its natural value. `null` and `undefined` leave it out. */
export type Setting = Value | readonly object[] | null | undefined;

/** The same names serve as attributes, URL parameters and keys here. */
export type Settings = Readonly<Record<string, Setting>>;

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
  /** What was ignored or interpreted in reading the inputs, as English sentences. */
  readonly remarks: string[];
  /** The error or limit that cut the run short. A built-in problem has none. */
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
  /** To search for the best: the whole-number value of a complete path. Only a path that beats the best so far is recorded. */
  maximize?(path: Choice[]): number;
  /** The same, where less is better. */
  minimize?(path: Choice[]): number;
  /** A value that nothing beats which begins with the path and this choice. Unless it beats the best so far, the choice is rejected. */
  bound?(path: Choice[], choice: Choice): number;
  /** How the tree shows the call with this path. Whatever is left out has a default. */
  node?(path: Choice[]): {
    /** A line of text, or the rows of a grid. By default, the path. */
    state?: string | number | readonly (string | readonly (Value | null)[])[];
    /** A second line under the text, such as a sum. */
    note?: string | number;
    /** What the call decides, as the caption of its level. */
    level?: string | number;
  };
}

/** Makes `name` a value of the `problem` setting. A built-in problem keeps its name. */
export function define<Choice extends Value>(name: string, definition: Definition<Choice>): void;

export type Figure = "tree" | "whole-tree" | "board";

/** `<backtrack-viz>`. It dispatches `step`, `solution`, `end` and `error`, in practice `answer` and `score`, and in an exercise `verdict`. */
export interface BacktrackVizElement extends HTMLElement {
  /** Settles after the first frame of the current settings, or once their error is shown. */
  readonly ready: Promise<void>;
  /** The step on show. Setting it sets the attribute, as setting the property of any other setting does. */
  step: number;
  /** Null until the first run is ready. */
  readonly state: State | null;
  /** In a tour: the stop on show, from 0. */
  readonly stop: number;
  showStop(index: number): Promise<void>;
  seek(step: number): Promise<void>;
  next(): Promise<void>;
  previous(): Promise<void>;
  play(): void;
  pause(): void;
  /** A standalone SVG of the tree as it is folded now, of the whole tree, or of the board. */
  toSVG(figure?: Figure): Promise<string>;
}

declare global {
  interface HTMLElementTagNameMap {
    "backtrack-viz": BacktrackVizElement;
  }
}

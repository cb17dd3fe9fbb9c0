// What passes between the page and a language's worker. docs/record.md describes the record.

export interface Job {
  source: string;
  /** Its standard input. */
  input: string;
  /** A call or a judge's example, to be run after `source`. It may be empty. */
  call: string;
  /** The sites whose writes the recorder takes back. */
  undo: number[];
  /** In a check, the output is the program's answer, so prompts and standard error are left out of it. */
  isCheck?: boolean;
  /** In a check of a function: the arguments to call it with. The program's own test calls are removed. */
  given?: readonly unknown[];
  /** What the exercise calls them. A function that uses just these names may take them in any order. */
  names?: readonly string[];
  /** The names that the program uses as numbers. A further parameter gets 0 if it is one of them, or else an empty list. */
  counters?: readonly string[];
  /** Several runs in one sandbox, each with these fields changed. */
  cases?: readonly Partial<Job>[];
  /** In an experiment: runs to make in one sandbox, each on one of the `cases`. */
  trials?: Trial[];
  /** The one of them that this job is. */
  trial?: Trial;
  /** For trials in C++: the program with their edits behind a switch. */
  switched?: string;
}

/** A run of an experiment. The program is unedited unless this has a `source` or the job is `switched`. */
export interface Trial {
  /** Its position in the job's `cases`. */
  case: number;
  /** How many calls and passes of loops it may make. It then stops at the limit `steps`. */
  fuel: number;
  source?: string;
  /** The number that switches its edit on. */
  edit?: number;
}

export interface TrialResult {
  /** As in `returned`, if it came to an end. */
  answer?: string;
  isOutOfFuel: boolean;
  /** The calls and passes that it made. */
  work: number;
  /** The lines that it ran, if the program was unedited. */
  lines: number[];
}

export type Limit = "steps" | "depth" | "output" | "seconds" | "idle" | "records" | "memory" | "input";

/** A mistake on which a compiled program would normally crash without a message, or silently go on. */
export type Fault =
  | { kind: "index"; items: string; index: number; length: number }
  | { kind: "null"; pointer: string }
  | { kind: "division" | "stack" | "address" };

/** What cut a program short. */
export interface Failure {
  /** 0 if it is in `call`. */
  line: number;
  message: string;
  limit: Limit | null;
  fault?: Fault;
}

/** A place in the source, as a record's `about` lists it. */
export interface Site {
  line: number;
  text: string;
  reads: string[];
  binds: number[];
  within: number | null;
  part?: "and" | "or" | "only";
  comparison?: [left: string, operator: string, right: string];
  branching?: { arms: { calls: number; acts: boolean }[]; otherCalls: number };
}

export interface JobResult {
  log: Int32Array;
  /** JSON, for Rust. */
  about: string;
  /** All that was printed. */
  output: string;
  failure: Failure | null;
  /** How the outermost function would be called, such as `Solution().subsets(nums)`; empty if there is none. */
  offer: string;
  /** Whether the program has a search function, and whether one was called. */
  isRecursive: boolean;
  hasRun: boolean;
  /** It ran as it was written, because it could not be instrumented. */
  isUnrecorded?: boolean;
  /** As `LIMITS` counts them. */
  steps: number;
  /** With `given`: whether a function took them. */
  wasCalled?: boolean;
  /** With `given`, a JSON list: what the function returned, and then its first and its further arguments after the call. */
  outcome?: string;
  /** With `cases`: the grader's `Outcome` of each that came to an end, as JSON. */
  returned?: string[];
  /** With `trial`: as in `TrialResult`. */
  work?: number;
  lines?: number[];
  /** With `trials`: the result of each. */
  trials?: TrialResult[];
}

/** The `given` values in the order of a function's parameters. */
export function arranged({ given = [], names = [] }: Job, parameters: string[]): unknown[] {
  const places = parameters.slice(0, given.length).map((name) => names.indexOf(name));
  return places.length < given.length || places.includes(-1) ? [...given] : places.map((place) => given[place]);
}

/** The other fields of the result for a program that could not be started. */
export function unstarted(): Pick<JobResult, "log" | "about" | "output" | "hasRun" | "steps"> {
  return { log: new Int32Array(), about: "{}", output: "", hasRun: false, steps: 0 };
}

export const LIMITS = {
  /** A call counts as three steps and a pass as one; a call outside any pass, as four. */
  steps: 600_000,
  depth: 300,
  output: 100_000,
  seconds: 20,
  /** Seconds without a step. */
  idle: 3,
  /** Words of the log. */
  records: 20_000_000,
};

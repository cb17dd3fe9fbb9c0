// What this add-on adds to the public interface. The build appends this file to the visualizer's declarations.
import type { Finding } from "../../build/programs/engine.js";
import type { Settings, Value } from "../../www/api";

export type { Finding };

/**
 * With `problem` as `python`, `javascript` or `cpp`, `source` is the program, `input` its standard input, and `call` a call or
 * a judge's example to run after it. `draw` is the variable that is drawn, and `label` those that the nodes show.
 * `result` is the lines that record a result, such as `8,12`, or `none`.
 */
export interface Run {
  /** For a learner's program: its likely bugs. */
  readonly findings: Finding[];
  /** For a learner's program: all that it printed. */
  readonly output?: string;
}

/** What comes of checking a program against an exercise. */
export interface Report {
  passed: boolean;
  /** How many cases were right. */
  cases: number;
  /** The first case that was not. They are run smallest first. */
  counterexample: {
    /** The arguments by name, or the text of a case that is only an input. */
    input: Record<string, Value> | string;
    missing: Value[];
    extra: Value[];
    duplicates: Value[];
    /** Why the program did not come to an end. */
    error: string | null;
    /** The line that an experiment or a hint shows to be wrong. */
    line: number | null;
    /** Only if it returned no list of results: what it returned, and the right count, best value, or yes or no. */
    returned?: Value;
    expected?: Value | null;
    /** Only if its results are right, but not in the order that the case asks for. */
    misordered?: true;
    /** Only if its answers do not show that it takes its input and gives its answer as the exercise does. */
    mayNotFit?: true;
  } | null;
}

/** Checks the `source` of a program against an `exercise`, or against `cases`. Bad settings reject. */
export function grade(settings: Settings): Promise<Report>;

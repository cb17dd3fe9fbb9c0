// The words that each problem brings with it, in `www/problems/<name>/words.ts`.
import type { Language, Reason, State, Value } from "../engine/types";

/** The data that a sentence about one step can use. */
export interface Facts {
  /** This step's candidate. */
  choice: string;
  reason: Reason;
  /** The current call's variables and the inputs, by name. */
  vars: Record<string, Value>;
  /** The keywords and switches that are on, such as `late` or `reuse`. */
  flags: string[];
  state: State;
}

type Sentence = (facts: Facts) => string;

/** A problem's words in one language. Whatever is left out has a general sentence. */
export interface Story {
  title: string;
  /** The problem statement. */
  task: Sentence;
  /** Explains why a complete path still fails the end condition. It returns false if there is nothing to add. */
  fallsShort?: (facts: Facts) => string | false;
  /**
   * How near a call is to its end condition, such as "1 of 4 rows filled". `now` and `goal` are the two values that the
   * condition compares first.
   */
  progress?: (now: Value, goal: Value, facts: Facts) => string;
  /** Says what `facts.choice` stands for, such as "column 1". It is left out where the label says enough. */
  choice?: (facts: Facts, hasRoom: boolean) => string;
  choose?: Sentence;
  undo?: Sentence;
  /** The sentence for a rejection, by the name of the rule that was broken. */
  reject?: Record<string, Sentence>;
  /** The legend's words for each rule. */
  cuts?: Record<string, string>;
  /** The caption of a level of the tree, given what its calls decide, such as a row. */
  level?: (decides: Value) => string;
  /** The caption of a level whose calls do not all decide one thing. The first is 1. */
  unnamedLevel?: (number: number) => string;
  result?: (path: Value[]) => string;
  /** Why nothing was found. */
  none?: (facts: Facts) => string | false;
  /** The labels of its own inputs and keywords. */
  terms?: Record<string, string>;
  /** How its inputs are made for the growth chart. */
  grown?: string;
  presets?: Record<string, string>;
  /** The names of its own mistakes. */
  mistakes?: Record<string, string>;
  /** The error messages for inputs that the problem refuses, by rule. The engine supplies the English ones. */
  faults?: Record<string, (facts: Value[]) => string>;
}

export type Family = "arrange" | "select" | "constrain" | "walk" | "optimize" | "own";

export interface Stories extends Record<Language, Story> {
  /** Its group in the picker. */
  family: Family;
  /**
   * Other names to search by. Each key is one or more names joined by ` · `. Its value is the query or the example to
   * open.
   */
  aliases?: Record<string, string>;
}

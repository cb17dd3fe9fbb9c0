// The words that each problem brings with it, in `www/problems/<name>/words.ts`.
import type { Language, Reason, State, Value } from "../engine/types";

/** What a sentence may mention. */
export interface Facts {
  /** This step's candidate. */
  choice: string;
  reason: Reason;
  /** The current call's variables and the inputs, by name. */
  it: Record<string, Value>;
  /** The keywords and switches that are on, such as `late` or `reuse`. */
  flags: string[];
  state: State;
}

type Sentence = (facts: Facts) => string;

/** A problem's words in one language. Whatever is left out has a general sentence. */
export interface Story {
  title: string;
  /** What is asked. */
  task: Sentence;
  /** Why the end condition fails, where a call has come all the way and that is not plain. */
  fallsShort?: (facts: Facts) => string | false;
  choose?: Sentence;
  undo?: Sentence;
  /** By the rule that was broken. */
  reject?: Record<string, Sentence>;
  /** The legend's words for each rule. */
  cuts?: Record<string, string>;
  /** The caption of a level, from what its calls decide. */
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
  /** Why it refuses an input, by rule. The engine has these in English. */
  faults?: Record<string, (facts: Value[]) => string>;
}

export type Family = "arrange" | "select" | "constrain" | "walk" | "optimize" | "own";

export interface Stories extends Record<Language, Story> {
  /** Its group in the picker. */
  family: Family;
  /** What else it is called, each with the query or the example that the name stands for. ` · ` joins names for one query. */
  aliases?: Record<string, string>;
}

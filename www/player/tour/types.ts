// A task and its mark. They stand apart from their code so that `www/addon.ts` can name them.
import type { Key, Question } from "../../engine/marking";
import type { Texts } from "../../engine/types";

export type TaskKind = Question | "practice" | "exercise";

export interface Task {
  kind: TaskKind;
  /** The settings of its run. */
  moment: Texts;
  /** The step that a question is about, or that a practice begins on. */
  start: number;
  /** The step on which a practice ends, or `Infinity` for the end of the run. */
  until: number;
  /** Two tasks share this only if they ask the same thing about the same search. */
  digest: string;
}

export interface Mark {
  /** The share of full marks, from 0 to 1. */
  share: number;
  /** The right answer, if the task is a question. */
  key?: Key;
}

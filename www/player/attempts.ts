// What a student has done on one task. Attempts are stored, and marks are derived from them.
// docs/tours.md describes these forms, which later releases must still read.
import type { Answer } from "../engine/marking";
import type { Texts } from "../engine/types";

export interface QuestionAttempt {
  kind: "question";
  answer: Answer;
  /** Whether the answer has been submitted. */
  isFinished: boolean;
}

/** The search determines the right moves, so only their number and the positions of the mistakes are stored. */
export interface PracticeAttempt {
  kind: "practice";
  /** How many moves the student has completed. */
  made: number;
  /** The moves, counted from 0, that were wrong at the first try. */
  slips: number[];
  isFinished: boolean;
}

export interface ExerciseAttempt {
  kind: "exercise";
  /** The settings `problem`, `source`, `input` and `call`. */
  program: Texts;
  /** Whether the program has ever passed its check. */
  isFinished: boolean;
}

/** Format version 2 stored a mark, and not the answer that earned it. */
export interface MigratedMark {
  kind: "mark";
  mark: number;
  isFinished: true;
}

export type Attempt = QuestionAttempt | PracticeAttempt | ExerciseAttempt | MigratedMark;

/** Where one attempt is kept. Reading gives the latest, whichever tab wrote it. */
export interface AttemptSlot<T extends Attempt = Attempt> {
  read(): T | undefined;
  write(attempt: T | undefined): void;
}

/** Merges two copies of one attempt, so that neither a submitted answer nor a wrong move is lost. */
export function merged(older: Attempt | undefined, newer: Attempt): Attempt {
  if (older?.isFinished) return older;
  if (older?.kind !== "practice" || newer.kind !== "practice") return newer;
  return { ...newer, made: Math.max(older.made, newer.made), slips: [...new Set([...older.slips, ...newer.slips])] };
}

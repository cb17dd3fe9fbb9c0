// Passes a student's answers to `src/teaching`, which marks them.
import { type AnswerKey, Question as RustQuestion, wholeNumber } from "../../build/engine.js";
import type { EngineRun } from "./run";
import { SLICE_MS, yieldToBrowser } from "./slices";
import type { PickedPath, PracticeScore, ShownKey, State } from "./types";

export const QUESTIONS = ["rejects", "solution", "calls"] as const;
export type Question = (typeof QUESTIONS)[number];

const RUST_QUESTIONS = { rejects: RustQuestion.Rejects, solution: RustQuestion.Solution, calls: RustQuestion.Calls };

/** An answer to a question. Students' answers are stored in this form, so it must not change. */
export type Answer =
  /** Positions in the call's choice list. */
  | { question: "rejects"; positions: number[] }
  /** A position in each choice list from the root down, or `null` for "there is none". */
  | { question: "solution"; positions: number[] | null }
  /** A count, as it was typed. */
  | { question: "calls"; count: string };

/** The right answer to a question. */
export interface Key extends ShownKey {
  question: Question;
  /** The moment that the question is about. */
  state: State;
  accepts(answer: Answer): boolean;
}

/** A typed count or step number, if the text is one. */
export const readWholeNumber: (typed: string) => number | undefined = wholeNumber;

/**
 * Finds the right answer to a question about `step`, and moves the run there. Rejects if the signal is aborted first.
 */
export async function findKey(run: EngineRun, question: Question, step: number, signal?: AbortSignal): Promise<Key> {
  await run.go({ step }, { signal });
  const keySearch = run.handle.ask(RUST_QUESTIONS[question]);
  for (;;) {
    const key = keySearch.pursue(run.handle, SLICE_MS);
    run.throwIfFailed();
    if (key) return { ...key.shown(), question, state: run.state, accepts: (answer) => accepts(key, answer) };
    await yieldToBrowser();
    signal?.throwIfAborted();
  }
}

function accepts(key: AnswerKey, answer: Answer): boolean {
  switch (answer.question) {
    case "rejects":
      return key.acceptsRejects(Uint32Array.from(answer.positions));
    case "solution":
      return key.acceptsSolution(answer.positions && Uint32Array.from(answer.positions));
    case "calls":
      return key.acceptsCalls(readWholeNumber(answer.count) ?? 0);
  }
}

/**
 * The path made by picking these positions from the root, and the choices that can follow it. The picks are not
 * checked.
 */
export function pickedPath(run: EngineRun, positions: number[]): PickedPath | undefined {
  return run.handle.pickedPath(Uint32Array.from(positions));
}

/** The step at which the student is asked for a move, once she has made this many moves from the current step. */
export function turnAfter(run: EngineRun, moves: number): number {
  return run.handle.turnAfter(moves);
}

/** The steps that a practice covers. */
export interface StepRange {
  start: number;
  /** Infinite if it goes on to the end of the run. */
  until: number;
}

export function practiceScore(
  run: EngineRun,
  range: StepRange,
  moves: { made: number; slips: number[] },
): PracticeScore {
  return run.handle.practiceScore(range.start, range.until, moves.made, Uint32Array.from(moves.slips));
}

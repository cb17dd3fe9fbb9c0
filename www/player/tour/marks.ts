// Derives each task's mark from the student's attempt, by running the task's search.
import { findKey, type Key, practiceScore, type Question } from "../../engine/marking";
import type { EngineRun } from "../../engine/run";
import { subjectOf } from "../../engine/subjects";
import type { Attempt, PracticeAttempt } from "../attempts";
import type { Mark, Task } from "./types";

/** The time limit for finding a question's answer key, or for counting the moves of a practice. */
export const KEY_TIMEOUT_MS = 5000;

/** Calls `work` with a temporary run, so that marking does not move the run on screen. */
async function withRun<T>(task: Task, work: (run: EngineRun) => Promise<T>): Promise<T> {
  const run = await subjectOf(task.moment.problem).run(task.moment);
  return work(run).finally(() => run.dispose());
}

/** Finds a question's answer key. Returns nothing on a timeout. */
export async function findKeyWithTimeout(task: Task): Promise<Key | undefined> {
  return withRun(task, async (run) => {
    const signal = AbortSignal.timeout(KEY_TIMEOUT_MS);
    return findKey(run, task.kind as Question, task.start, signal).catch((error) => {
      if (!signal.aborted) throw error;
      return undefined;
    });
  });
}

async function practiceShare(run: EngineRun, task: Task, attempt: PracticeAttempt): Promise<number> {
  await run.go({ step: task.start });
  const start = run.state.finished ? 0 : task.start;
  // A task too long to count has far more moves than anyone makes, so the part that is counted will do.
  const signal = AbortSignal.timeout(KEY_TIMEOUT_MS);
  const counting = task.until === Infinity ? run.totals({ signal }) : run.go({ step: task.until });
  await counting.catch(() => run.throwIfFailed());
  const { right, turns } = practiceScore(run, { start, until: task.until }, attempt);
  return turns > 0 ? right / turns : 0;
}

/** The mark of a finished attempt. A question's `key` is searched for unless it is given. */
export async function markOf(task: Task, attempt: Attempt, key?: Key): Promise<Mark> {
  switch (attempt.kind) {
    case "question":
      // No timeout here: the key was found in time at submission, so the search ends even on a slower machine.
      key ??= await withRun(task, (run) => findKey(run, attempt.answer.question, task.start));
      return { share: Number(key.accepts(attempt.answer)), key };
    case "practice":
      return { share: await withRun(task, (run) => practiceShare(run, task, attempt)) };
    case "exercise":
      return { share: 1 };
    case "mark":
      return { share: attempt.mark };
  }
}

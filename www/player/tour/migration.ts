// Reads the progress of format version 2, which kept marks by the position of their stop.
import type { Attempt, PracticeAttempt } from "../attempts";
import { programIn } from "./exercise";
import type { ProgressStore, Version2Practice, Version2Progress } from "./progress";
import { isQuestion } from "./tasks";
import type { Task } from "./types";

/** Version 2 stored the number of wrong moves, but not their positions. The score is the same wherever they are put. */
export function migratedPractice({ made, right, hasSlipped, isOver }: Version2Practice): PracticeAttempt {
  const slips = Array.from({ length: made - right }, (_, move) => move);
  return { kind: "practice", made, slips: hasSlipped ? [...slips, made] : slips, isFinished: isOver };
}

/**
 * A platform keeps a student's data when the package is replaced, and version 2 did not say which tour it was for.
 * So its marks are believed only if these tasks could have earned them, and add up to the score that was reported.
 */
function fitsTasks({ marks = {}, reportedScore }: Version2Progress, tasks: (Task | undefined)[]): boolean {
  const canEarn = ([stop, mark]: [string, number]): boolean => {
    const kind = tasks[Number(stop)]?.kind;
    return kind !== undefined && (!isQuestion(kind) || mark === 0 || mark === 1);
  };
  const count = tasks.filter(Boolean).length;
  const percent = (100 * Object.values(marks).reduce((sum, mark) => sum + mark, 0)) / count;
  const addsUp = reportedScore === undefined || count === 0 || Math.abs(percent - reportedScore) < 0.51;
  return Object.entries(marks).every(canEarn) && addsUp;
}

function attemptAt(old: Version2Progress, stop: number, { kind, moment, start }: Task): Attempt | undefined {
  const mark = old.marks?.[stop];
  const source = old.sources?.[stop];
  if (kind === "exercise" && source !== undefined)
    return { kind, program: { ...programIn(moment), source }, isFinished: mark === 1 };
  if (mark !== undefined) return { kind: "mark", mark, isFinished: true };
  const isThisPractice = kind === "practice" && stop === old.stop && [start, 0].includes(old.practice?.start ?? -1);
  return isThisPractice && old.practice ? migratedPractice(old.practice) : undefined;
}

/** Converts a store's version 2 progress, if it has any, to attempts. `tasks` has one entry for each stop. */
export function migrate(store: ProgressStore, tasks: (Task | undefined)[]): void {
  const old = store.version2;
  if (!old || !fitsTasks(old, tasks)) return;
  for (const [stop, task] of tasks.entries()) {
    const attempt = task && !store.attempt(task.digest) && attemptAt(old, stop, task);
    if (attempt) store.keep(task.digest, attempt);
  }
  store.stop = old.stop ?? 0;
  store.forgetVersion2?.();
}

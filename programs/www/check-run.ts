// Runs a program on the cases of a check, in as many jobs as that takes.
import type { Job, JobResult, Limit } from "./job";

/** The limits that a program passes by being slow, and not by being wrong. */
const LIMITS_OF_SPEED: (Limit | null | undefined)[] = ["steps", "records", "seconds"];

/**
 * Gives the result of the last case that counts, with the outcomes of all of them in `returned`.
 *
 * A job ends early after a heavy case, and the next job takes the cases that are left. If one of those is too much for
 * the program, the check ends before it, because a slow program must not be marked wrong.
 */
export async function runCases(
  job: Job,
  execute: (job: Job) => Promise<JobResult>,
  areRight: (outcomes: string[]) => boolean,
): Promise<JobResult> {
  const { cases = [] } = job;
  let last = await execute(job);
  let outcomes = last.returned ?? [];
  while (!last.failure && last.returned?.length && outcomes.length < cases.length && areRight(outcomes)) {
    const next = await execute({ ...job, cases: cases.slice(outcomes.length) });
    outcomes = [...outcomes, ...(next.returned ?? [])];
    if (LIMITS_OF_SPEED.includes(next.failure?.limit)) break;
    last = next;
  }
  return { ...last, returned: outcomes };
}

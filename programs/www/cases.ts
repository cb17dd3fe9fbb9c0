// Inside the sandbox: runs a program on one case after another.
import { type Job, type JobResult, LIMITS } from "./job";

/**
 * Stop after a case with more steps than this. The next could pass the limit, and a slow program must not be marked
 * wrong.
 */
export const ENOUGH_STEPS = LIMITS.steps / 12;

/** Gives the result of the last case that was run. Its `returned` holds the outcome of every case. */
export async function attempt(
  job: Job,
  [first, ...later]: NonNullable<Job["cases"]>,
  record: (job: Job) => JobResult | Promise<JobResult>,
): Promise<JobResult> {
  const answer = await record({ ...job, cases: undefined, ...first });
  const hasEnded = !answer.failure && (answer.outcome || !first?.given);
  const parameters = /\(([^()]*)\)$/.exec(answer.offer)?.[1]?.match(/\w+/g) ?? [];
  const outcome = { values: answer.outcome ?? null, printed: answer.output, parameters };
  const returned = hasEnded ? [JSON.stringify(outcome)] : [];
  if (returned.length === 0 || later.length === 0 || answer.steps > ENOUGH_STEPS) return { ...answer, returned };
  const last = await attempt(job, later, record);
  return { ...last, returned: [...returned, ...(last.returned ?? [])] };
}

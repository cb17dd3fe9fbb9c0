// Inside the sandbox: runs a program on one case after another.
import { type Job, type JobResult, LIMITS } from "./job";

/** A case with more steps than this is heavy. It ends its job, so that no job outlasts the sandbox's timeout. */
export const HEAVY_STEPS = LIMITS.steps / 12;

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
  if (returned.length === 0 || later.length === 0 || answer.steps > HEAVY_STEPS) return { ...answer, returned };
  const last = await attempt(job, later, record);
  return { ...last, returned: [...returned, ...(last.returned ?? [])] };
}

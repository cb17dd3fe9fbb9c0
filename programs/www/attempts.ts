// Inside the sandbox: calls a program on one case after another.
import { type Job, type JobResult, LIMITS } from "./job";

/** The next case may be ten times the work, and a slow program is not a wrong one. */
const ENOUGH_STEPS = LIMITS.steps / 12;

/** The answer is that of the last case that was run, with what each of them returned. */
export async function attempt(
  job: Job,
  [given, ...later]: NonNullable<Job["cases"]>,
  record: (job: Job) => JobResult | Promise<JobResult>,
): Promise<JobResult> {
  const answer = await record({ ...job, cases: undefined, given });
  const returned = answer.failure || !answer.outcome ? [] : [answer.outcome];
  if (returned.length === 0 || later.length === 0 || answer.steps > ENOUGH_STEPS) return { ...answer, returned };
  const last = await attempt(job, later, record);
  return { ...last, returned: [...returned, ...(last.returned ?? [])] };
}

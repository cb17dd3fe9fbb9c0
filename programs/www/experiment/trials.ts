// Inside the sandbox: makes the runs of one step of an experiment.
import { attempt } from "../cases";
import { type Job, type JobResult, type Trial, type TrialResult, unstarted } from "../job";

/** After this long, the results so far are sent. Then only a trial that is stuck makes the sandbox time out. */
const BATCH_MS = 500;

/** It makes at least the first trial. */
export async function runTrials(
  { cases = [], ...job }: Job,
  trials: Trial[],
  record: (job: Job) => JobResult | Promise<JobResult>,
): Promise<JobResult> {
  const results: TrialResult[] = [];
  const deadline = performance.now() + BATCH_MS;
  for (const trial of trials) {
    // A program may change its arguments, and the next trial needs them as they were.
    const own = structuredClone(cases.slice(trial.case, trial.case + 1));
    const {
      returned,
      failure,
      work = 0,
      lines = [],
    } = await attempt({ ...job, trials: undefined, trial }, own, record);
    results.push({ answer: returned?.[0], isOutOfFuel: failure?.limit === "steps", work, lines });
    if (performance.now() > deadline) break;
  }
  return { ...unstarted(), failure: null, offer: "", isRecursive: false, trials: results };
}

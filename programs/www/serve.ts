// The worker's side of sandbox.ts.
import { attempt } from "./cases";
import { runTrials } from "./experiment/trials";
import type { Job, JobResult } from "./job";

export interface Runtime {
  record: (job: Job) => JobResult | Promise<JobResult>;
}

function perform(job: Job, { record }: Runtime): JobResult | Promise<JobResult> {
  if (job.trials) return runTrials(job, job.trials, record);
  return job.cases ? attempt(job, job.cases, record) : record(job);
}

/** Starts a runtime from the sandbox's payload, and has it record the jobs that follow. */
export function serve<Payload>(start: (payload: Payload) => Runtime | Promise<Runtime>): void {
  const post = postMessage.bind(self);
  let runtime: Runtime | undefined;
  self.onmessage = async ({ data }) => {
    try {
      if (runtime) {
        const answer = await perform(data, runtime);
        post(answer, { transfer: [answer.log.buffer] });
      } else {
        runtime = await start(data);
        post({});
      }
    } catch (error) {
      post({ crash: String(error).slice(0, 200) });
    }
  };
}

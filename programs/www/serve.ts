// The worker's side of sandbox.ts.
import { attempt } from "./cases";
import type { Job, JobResult } from "./job";

export interface Runtime {
  record: (job: Job) => JobResult | Promise<JobResult>;
}

/** Starts a runtime from the sandbox's payload, and has it record the job that follows. */
export function serve<Payload>(start: (payload: Payload) => Runtime | Promise<Runtime>): void {
  const post = postMessage.bind(self);
  let runtime: Runtime | undefined;
  self.onmessage = async ({ data }) => {
    try {
      if (runtime) {
        const answer = await (data.cases ? attempt(data, data.cases, runtime.record) : runtime.record(data));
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

// Inside the sandbox: records one program.
import { serve } from "../serve";
import { run, type WatchRejections } from "./run";

const watchRejections: WatchRejections = (crash) => {
  self.onunhandledrejection = (event) => {
    event.preventDefault();
    crash(event.reason);
  };
};

serve(() => ({ record: (job) => run(job, watchRejections) }));

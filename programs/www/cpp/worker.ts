// Inside a sandbox: runs one compiled program, or else compiles one program after another.
import { serve } from "../serve";
import { type CompiledJob, run } from "./run";
import { serveCompiler } from "./service";

serve((payload: { port: MessagePort } | undefined) => {
  if (payload) serveCompiler(payload.port);
  return { record: (job) => run(job as CompiledJob) };
});

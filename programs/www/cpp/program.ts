// Compiles and runs a job. The caller supplies the compiler and the runner, so tests can use them without a sandbox.
import { type Job, type JobResult, unstarted } from "../job";
import { cleaned } from "../pasted";
import { exampleIn, offerOf, suits, valuesFor } from "./call";
import type { Compiled, Request } from "./compile";
import type { CompiledJob } from "./run";

export async function record(
  job: Job,
  compile: (request: Request) => Promise<Compiled>,
  run: (job: CompiledJob) => Promise<JobResult>,
): Promise<JobResult> {
  const source = cleaned(job.source);
  const code = { code: cleaned(job.call).trim() };
  const example = code.code ? exampleIn(job.call) : undefined;
  const given = job.given ?? job.cases?.[0]?.given;
  const start = given ? { count: given.length } : example ? "example" : code.code ? code : "main";
  let compiled = await compile({ source, start });
  if (example && compiled.target && !suits(example, compiled.target)) compiled = await compile({ source, start: code });

  if (job.switched && compiled.recipe) {
    const { wasm } = await compile({ source: cleaned(job.switched), start: "main", recipe: compiled.recipe });
    compiled = { ...compiled, wasm, facts: undefined };
  }

  const { failure, target, isRecursive, wasm } = compiled;
  const offer = offerOf(target);
  if (!wasm || (given && !target)) return { ...unstarted(), failure, offer, isRecursive };
  return run({ ...job, offer, compiled, example: example && target ? valuesFor(example, target) : [] });
}

// From a job to its answer, by way of a compiler and a runner that may each be anywhere.
import type { Answer, Job } from "../job";
import { cleaned } from "../pasted";
import { exampleIn, offerOf, suits, valuesFor } from "./call";
import type { Compiled, Request } from "./compile";
import type { CompiledJob } from "./run";

export async function record(
  job: Job,
  compile: (request: Request) => Promise<Compiled>,
  run: (job: CompiledJob) => Promise<Answer>,
): Promise<Answer> {
  const source = cleaned(job.source);
  const code = { code: cleaned(job.call).trim() };
  const example = code.code ? exampleIn(job.call) : undefined;
  let compiled = await compile({ source, start: example ? "example" : code.code ? code : "main" });
  if (example && compiled.target && !suits(example, compiled.target)) compiled = await compile({ source, start: code });

  const { failure, target, isRecursive, wasm } = compiled;
  const offer = offerOf(target);
  if (!wasm) return { log: new Int32Array(), about: "{}", output: "", failure, offer, isRecursive, hasRun: false };
  return { ...(await run({ ...job, compiled, example: example && target ? valuesFor(example, target) : [] })), offer };
}

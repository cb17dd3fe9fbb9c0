// Puts the recorder into a Pyodide, and has it record a job.
import type { PyodideInterface } from "pyodide";
import { type Job, type JobResult, LIMITS } from "../job";
import { MODULES } from "./modules";

/** Once imported, the modules live in memory, and so in a snapshot of it. */
export function install(python: PyodideInterface): void {
  const files = Object.entries(MODULES).map(([name, text]) => [`${name}.py`, text] as const);
  for (const [file, text] of files) python.FS.writeFile(file, text);
  python.runPython("import json, sys; sys.dont_write_bytecode = True; import recorder, trial");
  for (const [file] of files) python.FS.unlink(file);
}

export function record(python: PyodideInterface, job: Job): JobResult {
  const run = python.runPython(
    `lambda job: ${job.trial ? "trial.Trial" : "recorder.Recording"}(json.loads(job)).record()`,
  );
  const [bytes, rest]: [Uint8Array, string] = run(JSON.stringify({ ...job, limits: LIMITS })).toJs();
  return { ...JSON.parse(rest), log: new Int32Array(bytes.slice().buffer) };
}

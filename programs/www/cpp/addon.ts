// dist/cpp/addon.js: the editor, the sandboxes, and a copy of the engine that reads records.
import { cpp } from "@codemirror/lang-cpp";
import { megabytes, names } from "../../../build/cpp/parts.json";
import { register } from "../addon";
import type { Progress } from "../recorder";
import { unlessAborted, WarmSandbox } from "../sandbox";
import type { Words } from "../words";
import type { Compiled, Request } from "./compile";
import { Compiler } from "./compiler";
import { record } from "./program";

const KEPT_PROGRAMS = 8;

const spare = new WarmSandbox();
let compiler: Compiler | undefined;
/** All players on a page share one compiler, and queue for it. */
let turn: Promise<unknown> = Promise.resolve();
/** A cache of the latest compiled programs, so that a new input needs no new compile. */
const kept = new Map<string, Compiled>();

async function compile(request: Request, t: Words, progress?: Progress, signal?: AbortSignal): Promise<Compiled> {
  const key = JSON.stringify(request);
  const compileAnew = (): Promise<Compiled> => {
    signal?.throwIfAborted();
    if (!compiler?.isUsable) compiler = new Compiler();
    return compiler.compile(request, t, progress, signal);
  };
  let compiled = kept.get(key);
  if (!compiled) {
    const own = turn.then(compileAnew);
    turn = own.catch(() => {});
    compiled = await unlessAborted(own, signal);
  }
  kept.set(key, compiled);
  for (const old of [...kept.keys()].slice(0, -KEPT_PROGRAMS)) kept.delete(old);
  return compiled;
}

register({
  name: "cpp",
  title: "C++",
  syntax: cpp(),
  runtime: { names, megabytes },
  prepare: () => spare.prepare(),
  download: () => (compiler?.isLoaded || inlineParts ? undefined : megabytes),
  run(job, t, progress, signal) {
    spare.prepare();
    return record(
      job,
      (request) => compile(request, t, progress, signal),
      (compiled) => spare.run(compiled, t, progress, signal),
    );
  },
  async session(t) {
    const { run, close } = await spare.session();
    return { run: (job) => record(job, (request) => compile(request, t), run), close };
  },
});

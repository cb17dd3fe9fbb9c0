import init, { Reading } from "../../build/python/engine.js";
import packed from "../../build/python/engine.wasm.gz";
import type { Recorded } from "../engine/python";
import { refusing } from "../engine/settings";
import { breathe, SLICE_MS } from "../engine/slices";
import type { Texts } from "../engine/types";
import { unpack } from "../engine/unpack";
import { type Progress, runInSandbox } from "./sandbox";
import { WORDS } from "./words";

const MAX_SOURCE = 20_000;

/** A program that gave no run to step through. */
export class ProgramError extends Error {
  line?: number;
  /** A call to suggest, where the program only defines its functions. */
  call?: string;
}

let engine: Promise<unknown> | undefined;

export async function record(texts: Texts, progress?: Progress, signal?: AbortSignal): Promise<Recorded> {
  const t = WORDS[texts.lang === "zh" ? "zh" : "en"];
  const source = texts.source ?? "";
  if (source.length > MAX_SOURCE) throw new ProgramError(t.tooLong(MAX_SOURCE));
  engine ??= unpack(packed).then((module_or_path) => init({ module_or_path }));
  const [{ log, about, summary }] = await Promise.all([runInSandbox(source, t, progress, signal), engine]);

  const { error, call, isRecursive, hasRun } = summary;
  const failure = error && {
    line: Number(error.line),
    message: t.atLine(error.line, t.limits[error.limit ?? ""] ?? error.message),
  };
  if (!hasRun) {
    if (failure) throw Object.assign(new ProgramError(failure.message), { line: failure.line });
    throw isRecursive
      ? Object.assign(new ProgramError(t.neverCalled(call)), { call })
      : new ProgramError(t.notRecursive);
  }
  const reading = new Reading(log, about);
  do await breathe();
  while (!reading.build(SLICE_MS));
  const handle = refusing(() => reading.finish(Object.entries(texts).flat()));
  return { handle, findings: handle.findings(), error: failure && { ...failure, step: handle.lastStep() } };
}

import { loadReader, readRecord } from "../../engine/recorded";
import type { EngineRun } from "../../engine/run";
import type { Texts } from "../../engine/types";
import { ProgramError, type Progress } from "../recorder";
import { WORDS } from "../words";
import { runInSandbox } from "./sandbox";

const MAX_SOURCE = 20_000;

export async function record(texts: Texts, progress?: Progress, signal?: AbortSignal): Promise<EngineRun> {
  const t = WORDS[texts.lang === "zh" ? "zh" : "en"];
  const source = texts.source ?? "";
  if (source.length > MAX_SOURCE) throw new ProgramError(t.tooLong(MAX_SOURCE));
  const [{ log, about, summary }] = await Promise.all([runInSandbox(source, t, progress, signal), loadReader()]);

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
  return readRecord(log, about, texts, failure);
}

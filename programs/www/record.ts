// From a program's text to its run.

import { yieldToBrowser } from "../../www/engine/slices";
import type { Language as Locale, Texts } from "../../www/engine/types";
import { isResultSetting, loadReader, type Recorded, read } from "./engine";
import type { Failure, Job, JobResult } from "./job";
import type { Language } from "./language";
import { ProgramError, type Recorder } from "./recorder";
import { ProgramRun } from "./run";
import { explainStall } from "./sentences";
import { STAR_WORDS } from "./star-words";
import { WORDS, type Words } from "./words";

const MAX_SOURCE = 20_000;

type Run = (undo: number[]) => Promise<JobResult>;

export const langOf = (texts: Texts): Locale => (texts.lang === "zh" ? "zh" : "en");

export function jobOf({ source = "", input = "", call = "" }: Texts, t: Words): Job {
  if (source.length > MAX_SOURCE) throw new ProgramError(t.tooLong(MAX_SOURCE));
  return { source, input, call, undo: [] };
}

export function failureOf({ failure }: JobResult, t: Words): { line: number; message: string } | null {
  return failure && { line: Number(failure.line), message: t.atLine(failure.line, causeOf(failure, t)) };
}

export function recorder(language: Language): Recorder {
  return async (texts, progress, signal) => {
    const t = WORDS[langOf(texts)];
    const job = jobOf(texts, t);
    if (texts.result && !(await isResultSetting(texts.result)))
      throw new ProgramError(STAR_WORDS[langOf(texts)].invalid);
    const run: Run = (undo) => language.run({ ...job, undo }, t, progress, signal);
    const [answer] = await Promise.all([run([]), loadReader()]);
    if (answer.hasRun) return replay(answer, texts, run, signal);

    const [{ offer, output }, error] = [answer, failureOf(answer, t)];
    // A program that was given something to do, or did something, may have returned before its search.
    const hasActed = (job.call + job.input + output).trim() !== "";
    const treeless = answer.isRecursive ? (hasActed ? t.unreached : t.neverCalled(offer)) : t.notRecursive;
    const message =
      answer.isUnrecorded && answer.isRecursive
        ? `${t.unrecorded} ${error?.message ?? ""}`.trim()
        : (error?.message ?? treeless);
    const call = answer.isRecursive && !answer.isUnrecorded && !error?.line ? offer : undefined;
    throw Object.assign(new ProgramError(message), { line: error?.line, call, output });
  };
}

/** The run of a program that has searched. `run` runs it again. */
export async function replay(answer: JobResult, texts: Texts, run: Run, signal?: AbortSignal): Promise<ProgramRun> {
  const lang = langOf(texts);
  const [error, recorded] = [failureOf(answer, WORDS[lang]), await readJobResult(answer, texts)];
  let made: ProgramRun;
  try {
    await confirmMissingUndos(recorded, run, texts, signal);
    recorded.moveHintsToCallers(texts.source ?? "");
    const stall = answer.failure?.limit ? recorded.stall() : undefined;
    if (error && stall?.kind === "loop") {
      Object.assign(error, { line: stall.line, message: explainStall(stall, lang) });
      recorded.endAtStall();
    } else if (error && stall) error.message += ` ${explainStall(stall, lang)}`;
    await yieldToBrowser();
    made = new ProgramRun(recorded, texts, error, answer.output);
    made.isCutShort = Boolean(answer.failure?.limit) && stall?.kind !== "loop";
  } catch (refusal) {
    recorded.free();
    throw refusal;
  }
  // The first drawing gets a task of its own.
  await yieldToBrowser();
  return made;
}

function causeOf({ limit, fault, message }: Failure, t: Words): string {
  if (limit) return t.limits[limit] ?? message;
  if (fault?.kind === "index") return t.badIndex(fault);
  if (fault) return fault.kind === "null" ? t.nullPointer(fault.pointer) : t.faults[fault.kind];
  return /exceptions disabled/.test(message) ? `${message}. ${t.noExceptions}` : message;
}

function readJobResult({ log, about, failure }: JobResult, { result }: Texts): Promise<Recorded> {
  return read(log, about, failure !== null, result);
}

/** Runs the program again with each suspected write undone, to see whether the results change. */
async function confirmMissingUndos(recorded: Recorded, run: Run, texts: Texts, signal?: AbortSignal): Promise<void> {
  for (let sites = recorded.sitesToUndo(); sites; sites = recorded.sitesToUndo()) {
    // If the second run fails, the hint is left out, and the learner still gets the first run.
    const undone = await run([...sites]).catch(() => signal?.throwIfAborted());
    if (!undone) return;
    // The two runs are compared by the same lines. A run with no result may get its stars only now.
    const result = texts.result || recorded.stars().lines.join();
    recorded.compareWithUndone(await readJobResult(undone, { result }));
  }
}

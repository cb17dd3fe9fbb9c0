// From a program's text to its run.

import { loadReader, type Recorded, read } from "../engine/recorded";
import { yieldToBrowser } from "../engine/slices";
import type { Answer, Failure } from "./job";
import type { Language } from "./language";
import { ProgramError, type Recorder } from "./recorder";
import { ProgramRun } from "./run";
import { explainStall } from "./sentences";
import { WORDS, type Words } from "./words";

const MAX_SOURCE = 20_000;

export function recorder(language: Language): Recorder {
  return async (texts, progress, signal) => {
    const lang = texts.lang === "zh" ? "zh" : "en";
    const t = WORDS[lang];
    const job = { source: texts.source ?? "", input: texts.input ?? "", call: texts.call ?? "" };
    if (job.source.length > MAX_SOURCE) throw new ProgramError(t.tooLong(MAX_SOURCE));
    const run = (undo: number[]): Promise<Answer> => language.run({ ...job, undo }, t, progress, signal);
    const [answer] = await Promise.all([run([]), loadReader()]);

    const { failure, offer, output } = answer;
    const cause = failure && causeOf(failure, t);
    const error = failure && { line: Number(failure.line), message: t.atLine(failure.line, cause ?? "") };
    if (!answer.hasRun) {
      const message =
        answer.isUnrecorded && answer.isRecursive
          ? `${t.unrecorded} ${error?.message ?? ""}`.trim()
          : (error?.message ?? (answer.isRecursive ? t.neverCalled(offer) : t.notRecursive));
      const call = answer.isRecursive && !answer.isUnrecorded && !error?.line ? offer : undefined;
      throw Object.assign(new ProgramError(message), { line: error?.line, call, output });
    }

    const recorded = await readAnswer(answer);
    let made: ProgramRun;
    try {
      await settleDoubts(recorded, run, signal);
      recorded.blameCalls(job.source);
      const stall = failure?.limit ? recorded.stall() : undefined;
      if (error && stall?.kind === "loop")
        Object.assign(error, { line: stall.line, message: explainStall(stall, lang) });
      else if (error && stall) error.message += ` ${explainStall(stall, lang)}`;
      await yieldToBrowser();
      made = new ProgramRun(recorded, texts, error, output);
    } catch (refusal) {
      recorded.free();
      throw refusal;
    }
    // The first drawing gets a task of its own.
    await yieldToBrowser();
    return made;
  };
}

function causeOf({ limit, fault, message }: Failure, t: Words): string {
  if (limit) return t.limits[limit] ?? message;
  if (fault?.kind === "index") return t.badIndex(fault);
  if (fault) return fault.kind === "null" ? t.nullPointer(fault.pointer) : t.faults[fault.kind];
  return /exceptions disabled/.test(message) ? `${message}. ${t.noExceptions}` : message;
}

function readAnswer({ log, about, failure }: Answer): Promise<Recorded> {
  return read(log, about, failure !== null);
}

/** Runs the program again with each suspected change undone, to see whether that makes a difference. */
async function settleDoubts(
  recorded: Recorded,
  run: (undo: number[]) => Promise<Answer>,
  signal?: AbortSignal,
): Promise<void> {
  for (let sites = recorded.doubt(); sites; sites = recorded.doubt()) {
    // A doubt that cannot be settled gives no hint, and must not cost the learner the run itself.
    const undone = await run([...sites]).catch(() => signal?.throwIfAborted());
    if (!undone) return;
    recorded.settle(await readAnswer(undone));
  }
}

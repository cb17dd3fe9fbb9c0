// Checks a program against an exercise. The engine makes the cases and judges the answers.

import type { Texts } from "../../www/engine/types";
import type { Report } from "./api";
import { type Cause, type Counterexample, type ExerciseSpec, graderFor } from "./engine";
import { GRADING } from "./grading-words";
import type { Language } from "./language";
import { failureOf, jobOf, langOf, replay } from "./record";
import { ProgramError, type Progress } from "./recorder";
import type { ProgramRun } from "./run";
import { WORDS } from "./words";

export interface Grading {
  report: Report;
  spec: ExerciseSpec;
  /** The inputs of the case to show: the one that failed, or else a readable one. */
  input: Record<string, unknown>;
  /** How an answer was wrong, if it was one. */
  wrong: Counterexample | null;
  /** The calls that our search makes on that case, after a pass. */
  ourCalls?: number;
  /** Why the program could not be called at all. */
  refusal?: ProgramError;
  /** Records the program on that case. There is no run if it does not recurse. */
  open(): Promise<{ run?: ProgramRun; cause?: Cause }>;
}

export async function grade(
  language: Language,
  texts: Texts,
  progress?: Progress,
  signal?: AbortSignal,
): Promise<Grading> {
  const lang = langOf(texts);
  const [t, grader] = [WORDS[lang], await graderFor(texts.exercise ?? "")];
  const spec = grader.spec();
  const job = { ...jobOf(texts, t), call: "", input: "", names: spec.parameters };
  const last = await language.run({ ...job, cases: spec.cases }, t, progress, signal);
  const returned = last.returned ?? [];
  const { passed, counterexample: wrong, sample } = grader.judge(returned);

  // An error on line 0 is in the call that we generated, and not in the program.
  const crash = last.failure?.line === 0 && !last.failure.limit && passed === 0 ? null : failureOf(last, t);
  const isUncalled = returned.length === 0 && (!last.wasCalled || !crash);
  const unfit = { line: 0, message: GRADING[lang].noFunction(spec.parameters) + GRADING[lang].howCalled };
  const failure = wrong ? null : (crash ?? (isUncalled ? unfit : null));
  const hasPassed = !wrong && !failure;
  const given = spec.cases[hasPassed ? (sample?.[0] ?? 0) : passed] ?? [];
  const input = Object.fromEntries(spec.parameters.map((name, index) => [name, given[index]]));
  const { missing = [], extra = [], duplicates = [] } = wrong ?? {};
  const figures = wrong && wrong.returned !== null && { returned: wrong.returned, expected: wrong.expected };
  const counterexample = { input, missing, extra, duplicates, error: failure?.message ?? null, ...figures };

  async function open(): ReturnType<Grading["open"]> {
    const run = (undo: number[]) => language.run({ ...job, undo, given }, t, progress, signal);
    const answer = await run([]);
    if (!answer.hasRun) return {};
    const made = await replay(answer, texts, run, signal);
    // After a missing undo or copy, the choices no longer describe the state. The hint about that bug is the cause.
    const hasStateBug = made.findings.some(({ kind }) => kind !== "duplicate-results");
    // If the function returned nothing on the first case, we may have called the wrong function.
    const isExplained = hasStateBug || (wrong?.empty && passed === 0);
    return { run: made, cause: wrong && !isExplained ? made.examine((it) => grader.cause(returned, it)) : undefined };
  }

  return {
    report: { passed: hasPassed, cases: passed, counterexample: hasPassed ? null : counterexample } as Report,
    spec,
    input,
    wrong,
    ourCalls: sample?.[1],
    refusal: isUncalled ? Object.assign(new ProgramError(failure?.message), { line: failure?.line }) : undefined,
    open,
  };
}

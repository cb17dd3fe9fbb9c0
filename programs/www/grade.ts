// Checks a program against an exercise. The engine poses the cases and judges the answers.

import type { Judgement } from "../../build/programs/engine.js";
import type { Texts } from "../../www/engine/types";
import type { Report } from "./api";
import { readsInput } from "./boxes";
import { runCases } from "./check-run";
import type { Convention, Counterexample, ExerciseSpec, PosedCase } from "./engine";
import type { Suite } from "./experiment/search";
import { Grader, graderFor } from "./grader";
import { GRADING } from "./grading-words";
import type { Job, JobResult } from "./job";
import type { Language } from "./language";
import { caseFields, checkJob, inputOf, parametersOf } from "./posing";
import { failureOf, jobOf, langOf, replay } from "./record";
import { ProgramError, type Progress } from "./recorder";
import type { ProgramRun } from "./run";
import { WORDS } from "./words";

export interface Grading {
  report: Report;
  spec: ExerciseSpec;
  /** The way in which the program was given its cases. */
  convention: Convention;
  /** The case to show: the one that failed, or else a readable one. */
  shown: PosedCase;
  /** The right answer to that case. After a failure, also what the program printed and what it returned. */
  answers: { expected: string; printed: string; returned?: string };
  /** How an answer was wrong, if it was one. */
  wrong: Counterexample | null;
  /** Whether the program was run as its author meant, as far as its answers show. */
  fits: boolean;
  /** The calls that our search makes on that case, after a pass. */
  ourCalls?: number;
  /** Why the program could not be started at all. */
  refusal?: ProgramError;
  /** Records the program on that case. There is no run if it does not recurse. */
  open(): Promise<ProgramRun | undefined>;
  /** What an experiment needs, if the program ran and failed. */
  suite?: Suite;
}

/** A program's run on the cases of one convention. */
interface Trial extends Judgement {
  /** The convention, and its position in the exercise. */
  convention: Convention;
  position: number;
  last: JobResult;
  outcomes: string[];
}

const hasPassed = ({ counterexample, last, outcomes }: Trial): boolean =>
  !counterexample && !last.failure && outcomes.length > 0;

/** An error on line 0 is in the call that we generated, and not in the program. */
const hasStarted = ({ last, outcomes, convention }: Trial): boolean =>
  outcomes.length > 0 ||
  Boolean(
    (convention.readsInput ? last.about !== "{}" : last.wasCalled) && (last.failure?.line || last.failure?.limit),
  );

/** Whether a later convention suits a failing program better than an earlier and likelier one. */
function suitsBetter(trial: Trial, best: Trial): boolean {
  if (trial.fits && trial.passed > best.passed) return true;
  if (trial.convention.readsInput !== best.convention.readsInput || best.outcomes.length > 0) return false;
  return (hasStarted(trial) && !hasStarted(best)) || (trial.last.hasRun && !best.last.hasRun);
}

/** The positions of the conventions to try. A program that reads input is first taken as a whole program. */
function conventionsFor(source: string, { conventions }: ExerciseSpec): number[] {
  const ofKind = (isWhole: boolean): number[] =>
    conventions.flatMap((convention, position) => (convention.readsInput === isWhole ? [position] : []));
  return readsInput(source) || ofKind(false).length === 0 ? [...ofKind(true), ...ofKind(false)] : ofKind(false);
}

export async function grade(
  language: Language,
  texts: Texts,
  progress?: Progress,
  signal?: AbortSignal,
): Promise<Grading> {
  const lang = langOf(texts);
  const [t, grader] = [WORDS[lang], await graderFor(texts)];
  const spec = grader.spec();
  const job = checkJob(jobOf(texts, t).source);
  const execute = (job: Job): Promise<JobResult> => language.run(job, t, progress, signal);

  let best: Trial | undefined;
  for (const position of conventionsFor(job.source, spec)) {
    const convention = spec.conventions[position] as Convention;
    const cases = convention.cases.map((posed) => caseFields(convention, posed));
    const areRight = (outcomes: string[]): boolean => !grader.judge(position, outcomes).counterexample;
    const last = await runCases({ ...job, cases }, execute, areRight);
    const outcomes = last.returned ?? [];
    const trial = { ...grader.judge(position, outcomes), convention, position, last, outcomes };
    if (!best || hasPassed(trial) || suitsBetter(trial, best)) best = trial;
    if (hasPassed(trial)) break;
  }
  const trial = best as Trial;
  const { convention, position, last, outcomes, passed, counterexample: wrong, fits, sample } = trial;
  const isRight = hasPassed(trial);
  const index = isRight ? (sample?.[0] ?? 0) : passed;
  const shown = convention.cases[index] as PosedCase;

  const crash = last.failure?.line === 0 && !last.failure.limit && passed === 0 ? null : failureOf(last, t);
  const uncalled = { line: 0, message: GRADING[lang].noFunction(parametersOf(shown)) };
  const failure = wrong || isRight ? null : (crash ?? uncalled);
  const { missing = [], extra = [], duplicates = [] } = wrong ?? {};
  const counterexample = {
    input: inputOf(shown),
    missing,
    extra,
    duplicates,
    error: failure?.message ?? null,
    line: null,
    ...(wrong && wrong.returned !== null && { returned: wrong.returned, expected: wrong.expected }),
    ...(wrong?.misordered && { misordered: true }),
    ...(wrong && !fits && { mayNotFit: true }),
  };

  async function open(): ReturnType<Grading["open"]> {
    const run = (undo: number[]) => execute({ ...job, ...caseFields(convention, shown), undo });
    const answer = await run([]);
    return answer.hasRun ? replay(answer, texts, run, signal) : undefined;
  }

  const suite: Suite = {
    job: { ...job, cases: convention.cases.map((it) => caseFields(convention, it)) },
    failing: passed,
    marks: (cases, answers) => Array.from(grader.marks(position, Uint32Array.from(cases), answers), Boolean),
  };

  const outcome = outcomes[index];
  return {
    report: { passed: isRight, cases: passed, counterexample: isRight ? null : counterexample } as Report,
    spec,
    convention,
    shown,
    answers: {
      expected: grader.expected(position, index),
      printed: outcome ? JSON.parse(outcome).printed : last.output,
      returned: outcome && Grader.outputOf(outcome, shown.arguments),
    },
    wrong,
    fits,
    ourCalls: sample?.[1] ?? undefined,
    refusal: hasStarted(trial) ? undefined : Object.assign(new ProgramError(failure?.message), { line: failure?.line }),
    open,
    suite: !isRight && hasStarted(trial) ? suite : undefined,
  };
}

// Finds what would keep a stop's task from working, before a student meets it.
import { commonSettings, word } from "../../engine/load";
import { QUESTIONS, readWholeNumber, turnAfter } from "../../engine/marking";
import { settingError } from "../../engine/refusal";
import type { EngineRun } from "../../engine/run";
import { subjectOf } from "../../engine/subjects";
import type { Texts } from "../../engine/types";
import type { Stop } from "./stops";
import { momentOf, taskOf, variantsOf } from "./tasks";

export type StopFault =
  | { kind: "unknownQuestion"; typed: string }
  /** A recorded run cannot follow a path that the program did not take. */
  | { kind: "notRecorded" }
  | { kind: "untilUnreadable"; typed: string }
  /** The practice would end before its first move, which is at `step`. */
  | { kind: "untilTooEarly"; step: number }
  /** The run ends on `step`, before the task's own step. */
  | { kind: "pastTheEnd"; step: number }
  | { kind: "refused"; error: Error };

/** A fault, with the variant that has it if the stop varies. */
export type VariantFault = StopFault & { variant?: string };

/** Faults are cached, because checking opens a run for each variant and the editor checks at every keystroke. */
const faultCache = new Map<string, VariantFault | undefined>();

export function faultOf(stop: Stop): VariantFault | undefined {
  const key = JSON.stringify(stop.settings);
  if (!faultCache.has(key)) faultCache.set(key, syntaxFault(stop) ?? firstVariantFault(stop));
  return faultCache.get(key);
}

/** Checks the syntax of `ask` and `until`, which needs no run. */
export function syntaxFault({ settings: { ask, until, problem } }: Stop): StopFault | undefined {
  if (ask?.trim() && !QUESTIONS.some((name) => name === word(ask))) return { kind: "unknownQuestion", typed: ask };
  if (word(ask ?? "") === "solution" && subjectOf(problem).runsOnRequest) return { kind: "notRecorded" };
  if (until?.trim() && readWholeNumber(until) === undefined) return { kind: "untilUnreadable", typed: until };
  return undefined;
}

function firstVariantFault(stop: Stop): VariantFault | undefined {
  const typed = stop.settings.vary?.split("|");
  for (const [index, variant] of variantsOf(stop).entries()) {
    const fault = variantFault(stop, variant);
    if (fault) return { ...fault, variant: typed?.[index] };
  }
  return undefined;
}

function variantFault(stop: Stop, variant: Texts): StopFault | undefined {
  const moment = momentOf(stop, variant);
  const task = taskOf(stop, variant);
  const { refusal } = commonSettings(moment);
  if (refusal) return { kind: "refused", error: settingError(refusal) };
  let run: EngineRun | undefined;
  try {
    run = subjectOf(moment.problem).open(moment);
    if (!run || !task) return undefined;
    // If the task's step is not reached in one time slice, the task is not checked further.
    run.approach(task.start);
    if (run.step < task.start) return run.state.finished ? { kind: "pastTheEnd", step: run.step } : undefined;
    const firstTurn = turnAfter(run, 0);
    return task.until <= firstTurn && !run.state.finished ? { kind: "untilTooEarly", step: firstTurn } : undefined;
  } catch (error) {
    return { kind: "refused", error: error as Error };
  } finally {
    run?.dispose();
  }
}

// Decides what a change of settings requires of the run on show. These functions are pure.

/** Says which search some settings describe. */
export interface SearchId {
  problem: string;
  /** Equal for settings that need the same runs. */
  key: string;
  /** The definition of a defined problem, which a page may replace under the same name. */
  definition?: object;
}

export interface SettingsChange {
  /** The search that the runs on show were opened for, if there are any. */
  opened: SearchId | undefined;
  asked: SearchId;
  /** Whether `step` was set in this change, even to the value that it had. */
  isStepGiven: boolean;
  /** Whether the reader is editing a search that runs only when she says so, such as her own program. */
  isUnrunEdit: boolean;
}

export type Transition = "keep" | "seek" | "reopen";

export function transitionFor({ opened, asked, isStepGiven, isUnrunEdit }: SettingsChange): Transition {
  const isSameProblem = opened?.problem === asked.problem && opened.definition === asked.definition;
  if (!isSameProblem || (opened.key !== asked.key && !isUnrunEdit)) return "reopen";
  return isStepGiven ? "seek" : "keep";
}

export interface Reopening {
  /** The `step` setting, and whether it was set in this change. */
  step: number;
  isStepGiven: boolean;
  /** The step that the reader was on, if the new run makes the same events as the old. */
  sameEventsAt: number | undefined;
}

/** The step that a reopened run goes to. After another check, or another spelling of the input, a lecture keeps its place. */
export function stepAfterReopening({ step, isStepGiven, sameEventsAt }: Reopening): number {
  return isStepGiven ? step : (sameEventsAt ?? step);
}

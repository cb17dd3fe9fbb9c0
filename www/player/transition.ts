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
  requested: SearchId;
  /** Whether `step` was set in this change, even to the value that it had. */
  isStepGiven: boolean;
  /** Whether this change edits a search that runs only on request, such as the reader's own program. */
  isPendingEdit: boolean;
}

export type Transition = "keep" | "seek" | "reopen";

export function transitionFor({ opened, requested, isStepGiven, isPendingEdit }: SettingsChange): Transition {
  const isSameProblem = opened?.problem === requested.problem && opened.definition === requested.definition;
  if (!isSameProblem || (opened.key !== requested.key && !isPendingEdit)) return "reopen";
  return isStepGiven ? "seek" : "keep";
}

export interface Reopening {
  /** The `step` setting, and whether it was set in this change. */
  step: number;
  isStepGiven: boolean;
  /** The step that the reader was on, if the new run makes the same events as the old. */
  sameEventsAt: number | undefined;
}

/**
 * The step that a reopened run goes to. If the events are unchanged, as when an input is only respelled, the reader
 * keeps her place.
 */
export function stepAfterReopening({ step, isStepGiven, sameEventsAt }: Reopening): number {
  return isStepGiven ? step : (sameEventsAt ?? step);
}

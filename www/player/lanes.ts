// From settings to the runs on screen.
import { isRefusal } from "../engine/refusal";
import { PRESENTATION, pick } from "../engine/settings";
import { type Subject, subjectOf } from "../engine/subjects";
import type { CommonSettings, Texts } from "../engine/types";
import { Lane } from "./lane";

/** If one of these settings is invalid, the run opens without it, and a warning is shown. */
const OPTIONAL_SETTINGS = ["mistake", "limit"];

/** `compare` describes the same run as the main settings do. */
export class SameRunError extends Error {
  constructor() {
    super("There is nothing to compare: both runs have the same settings.");
  }
}

export interface Opened {
  lanes: Lane[];
  /** Why a setting or the compared run was left out. */
  warning?: Error;
}

/** The settings that define the search, without those for presentation. */
export function searchTexts(texts: Texts): Texts {
  return pick(texts, (name) => !PRESENTATION.includes(name));
}

/** A key that is equal for settings that need the same runs. */
export function searchKey(subject: Subject, texts: Texts): string {
  // A panel starts its own runs, so only the inputs that it edits can outdate one.
  if (subject.panel) return JSON.stringify([subject.name, subject.panel.editedInputs.map((name) => texts[name] ?? "")]);
  return JSON.stringify([searchTexts(texts), texts.practice]);
}

function openLane(texts: Texts): Lane | undefined {
  const subject = subjectOf(texts.problem);
  const run = subject.open(texts);
  return run && new Lane(subject, run);
}

/** Opens the main run, and the compared run if there is one. Throws if the main run's settings are invalid. */
export function openLanes(texts: Texts, rival: CommonSettings["rival"]): Opened {
  let lane: Lane | undefined;
  try {
    lane = openLane(texts);
  } catch (error) {
    if (!isRefusal(error) || !OPTIONAL_SETTINGS.includes(error.setting)) throw error;
    const rest = pick(texts, (name) => name !== error.setting);
    return { lanes: openLanes(rest, rival).lanes, warning: error as unknown as Error };
  }
  if (!lane || !rival) return { lanes: lane ? [lane] : [] };
  try {
    const other = openLane({ ...texts, ...Object.fromEntries(rival) });
    if (!other) return { lanes: [lane] };
    if (other.isSameAs(lane)) {
      other.dispose();
      return { lanes: [lane], warning: new SameRunError() };
    }
    lane.compareWith(other);
    return { lanes: [lane, other] };
  } catch (error) {
    return { lanes: [lane], warning: error as Error };
  }
}

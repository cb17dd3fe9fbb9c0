// From settings to the runs on screen.
import { PROGRAM } from "../engine/program";
import { isRefusal } from "../engine/refusal";
import { PRESENTATION, pick } from "../engine/settings";
import { type Subject, subjectOf } from "../engine/subjects";
import type { Outline, Texts } from "../engine/types";
import { Lane } from "./lane";

/** A refusal of one of these is shown over the run without it. */
const DISPENSABLE = ["mistake", "limit"];

/** The run to compare with is the run itself. */
export class SameRunError extends Error {
  constructor() {
    super("There is nothing to compare: both runs have the same settings.");
  }
}

export interface Opened {
  lanes: Lane[];
  /** Why something that was asked for is left out. */
  warning?: Error;
}

/** The settings that say what is searched, as against how it is shown. */
export function searchTexts(texts: Texts): Texts {
  return pick(texts, (name) => !PRESENTATION.includes(name));
}

/** Text that two sets of settings share if they need the same runs. */
export function searchKey(subject: Subject, texts: Texts): string {
  // A program is run by its reader, and never by a change of other settings.
  if (subject.isProgram) return JSON.stringify([subject.name, PROGRAM.map((name) => texts[name] ?? "")]);
  return JSON.stringify([searchTexts(texts), texts.practice]);
}

function openLane(texts: Texts): Lane | undefined {
  const subject = subjectOf(texts.problem);
  const run = subject.open(texts);
  return run && new Lane(subject, run);
}

/** Throws if there is no run to show. */
export function openLanes(texts: Texts, rival: Outline["rival"]): Opened {
  let lane: Lane | undefined;
  try {
    lane = openLane(texts);
  } catch (error) {
    if (!isRefusal(error) || !DISPENSABLE.includes(error.setting)) throw error;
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

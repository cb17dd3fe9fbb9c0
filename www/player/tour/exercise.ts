// The settings that hold a student's work on an exercise.
import { EDITED_SETTINGS } from "../../engine/addons";
import { pick } from "../../engine/settings";
import type { Texts } from "../../engine/types";

/** The settings that hold a student's program. `problem` names its programming language. */
export const PROGRAM_NAMES = ["problem", ...EDITED_SETTINGS];

/** What a check is made against: a teacher's own cases, or else a named exercise. */
export const exerciseIn = (texts: Texts): string | undefined => texts.cases || texts.exercise;

export function programIn(texts: Texts): Texts {
  return pick(texts, (name) => PROGRAM_NAMES.includes(name));
}

export function withProgram(texts: Texts, program: Texts): Texts {
  return { ...pick(texts, (name) => !PROGRAM_NAMES.includes(name)), ...program };
}

export function isSameProgram(one: Texts, other: Texts): boolean {
  return PROGRAM_NAMES.every((name) => one[name] === other[name]);
}

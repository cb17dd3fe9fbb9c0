// The engine's grader for the exercise that some settings state.
import { GraderHandle } from "../../build/programs/engine.js";
import type { TranslatedError } from "../../www/addon";
import { withSettingErrors } from "../../www/engine/refusal";
import type { Texts } from "../../www/engine/types";
import { type BadCases, loadReader } from "./engine";
import { galleryEntry } from "./gallery";
import { GRADING } from "./grading-words";

export { GraderHandle as Grader };

/** The problems that can be an exercise. */
export async function exerciseNames(): Promise<string[]> {
  await loadReader();
  return GraderHandle.problems();
}

/** What tells one exercise from another. It is empty if the settings have none. `cases` wins over `exercise`. */
export const exerciseKey = ({ cases, exercise }: Texts): string => cases?.trim() || exercise?.trim() || "";

/** The engine must have loaded. */
export function graderOfCases(json: string): GraderHandle {
  try {
    return GraderHandle.fromCases(json);
  } catch (thrown) {
    const { position, fault } = thrown as BadCases;
    const messages = { en: GRADING.en.badCases[fault](position), zh: GRADING.zh.badCases[fault](position) };
    throw Object.assign(new Error(messages.en), { messages }) satisfies TranslatedError;
  }
}

let latest: { key: string; grader: GraderHandle } | undefined;

/** Making a grader solves every case, so the latest is cached. The garbage collector frees a replaced one. */
export async function graderFor(texts: Texts): Promise<GraderHandle> {
  await loadReader();
  const key = exerciseKey(texts);
  if (latest?.key !== key) {
    const cases = texts.cases?.trim() || galleryEntry(key)?.cases;
    latest = { key, grader: cases ? graderOfCases(cases) : withSettingErrors(() => new GraderHandle(key)) };
  }
  return latest.grader;
}

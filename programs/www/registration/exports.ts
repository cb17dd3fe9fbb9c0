// The functions that this add-on adds to the public API. `../api.d.ts` declares them.
import type { Settings } from "../../../www/api";
import { load, word } from "../../../www/engine/load";
import { toTexts } from "../../../www/engine/settings";
import type { Report } from "../api";
import addon from ".";
import { loadLanguage } from "./load";

export async function grade(settings: Settings): Promise<Report> {
  await load();
  const texts = toTexts(settings);
  const language = addon.subjects.find(({ name }) => name === word(texts.problem ?? ""));
  if (!language || !(texts.exercise || texts.cases))
    throw new Error("grade needs an exercise or cases, and a language as its problem.");
  return (await loadLanguage(language.name)).grade(texts);
}

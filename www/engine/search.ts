import type { Report, Run, Settings } from "../api";
import { loadAddon } from "./addons";
import { load, outline } from "./load";
import { settingError } from "./refusal";
import { toTexts } from "./settings";
import { subjectOf } from "./subjects";

export async function search(settings: Settings = {}): Promise<Run> {
  await load();
  const texts = toTexts(settings);
  const { presentation, refusal } = outline(texts);
  if (refusal) throw settingError(refusal);
  const run = await subjectOf(texts.problem).run(texts);
  await run.seek(presentation.step);
  return run;
}

export async function grade(settings: Settings): Promise<Report> {
  await load();
  const texts = toTexts(settings);
  const { name, isProgram } = subjectOf(texts.problem);
  if (!isProgram || !texts.exercise) throw new Error("grade needs an exercise, and a language as its problem.");
  return (await loadAddon(name)).grade(texts);
}

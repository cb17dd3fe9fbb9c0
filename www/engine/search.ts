import type { Run, Settings } from "../api";
import { commonSettings, load } from "./load";
import { settingError } from "./refusal";
import { toTexts } from "./settings";
import { subjectOf } from "./subjects";

export async function search(settings: Settings = {}): Promise<Run> {
  await load();
  const texts = toTexts(settings);
  const { presentation, refusal } = commonSettings(texts);
  if (refusal) throw settingError(refusal);
  const run = await subjectOf(texts.problem).run(texts);
  await run.seek(presentation.step);
  return run;
}

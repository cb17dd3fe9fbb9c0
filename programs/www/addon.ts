// Each language's script bundles the editor, a copy of the engine that reads records, and that language's recorder.

import type { Texts } from "../../www/engine/types";
import type { Report } from "./api";
import { bundle } from "./bundle";
import { Inquiry } from "./experiment/inquiry";
import { grade } from "./grade";
import type { Language } from "./language";
import { markClass } from "./marking/dialog";
import { recorder } from "./record";
import { CHECKED_ON_OPEN, Workbench } from "./workbench";

async function reportOn(language: Language, texts: Texts): Promise<Report> {
  const { report, suite, open } = await grade(language, texts);
  if (!suite) return report;
  const run = await open();
  run?.dispose();
  return new Inquiry(language, suite, report, run?.findings).report;
}

export function register(language: Language): void {
  const record = recorder(language);
  globalThis.BacktrackVizAddons ??= {};
  globalThis.BacktrackVizAddons[language.name] ??= {
    record: (texts) => record(texts),
    grade: (texts) => reportOn(language, texts),
    check: async (texts, signal) => (await grade(language, texts, undefined, signal)).report,
    checkOnOpen: (player) => void CHECKED_ON_OPEN.add(player),
    markClass,
    bundle: () => bundle(language),
    workbench: (host) => new Workbench(host, language, record),
  };
}

// Each language's script bundles the editor, a copy of the engine that reads records, and that language's recorder.
import { bundle } from "./bundle";
import { grade } from "./grade";
import type { Language } from "./language";
import { recorder } from "./record";
import { Workbench } from "./workbench";

export function register(language: Language): void {
  const record = recorder(language);
  globalThis.BacktrackVizAddons ??= {};
  globalThis.BacktrackVizAddons[language.name] ??= {
    record: (texts) => record(texts),
    grade: async (texts) => (await grade(language, texts)).report,
    bundle: () => bundle(language),
    workbench: (host) => new Workbench(host, language, record),
  };
}

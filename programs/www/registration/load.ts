// Loads a language's script, which holds the editor, the sandbox and the engine that reads records.
import type { Bundle, MarkingHost, Panel, PanelHost } from "../../../www/addon";
import { SCRIPT_URL } from "../../../www/engine/origin";
import type { EngineRun } from "../../../www/engine/run";
import type { Texts } from "../../../www/engine/types";
import type { Report } from "../api";
import { loadFailure } from "./words";

/** What `dist/<language>/addon.js` provides. */
export interface LanguageScript {
  record(texts: Texts): Promise<EngineRun>;
  grade(texts: Texts): Promise<Report>;
  /** Like `grade`, but it does not look for the line of a failure. */
  check(texts: Texts, signal: AbortSignal): Promise<Report>;
  /** Has a player press Check as soon as its editor is ready. */
  checkOnOpen(player: Element): void;
  markClass(host: MarkingHost, load: typeof loadLanguage): void;
  bundle(): Promise<Bundle>;
  workbench(host: PanelHost): Panel;
}

declare global {
  /** Each language's script stores itself here, under the language's name. */
  var BacktrackVizAddons: Record<string, LanguageScript> | undefined;
}

const loading = new Map<string, Promise<LanguageScript>>();

export async function loadLanguage(language: string): Promise<LanguageScript> {
  if (typeof document === "undefined")
    throw new Error(`Cannot use problem = "${language}": it runs only in a browser.`);
  const script = loading.get(language) ?? loadScript(language);
  loading.set(language, script);
  // A failure is not cached, so that the next call tries again.
  script.catch(() => loading.delete(language));
  return script;
}

async function loadScript(language: string): Promise<LanguageScript> {
  const src = (SCRIPT_URL || document.baseURI).replace(/[^/?#]*([?#].*)?$/, `${language}/addon.js`);
  const tag = Object.assign(document.createElement("script"), { src });
  if (!globalThis.BacktrackVizAddons?.[language]) {
    await new Promise((settle) => document.head.append(Object.assign(tag, { onload: settle, onerror: settle })));
    tag.remove();
  }
  const script = globalThis.BacktrackVizAddons?.[language];
  if (script) return script;
  const messages = loadFailure(language, src);
  throw Object.assign(new Error(messages.en, { cause: src }), { messages });
}

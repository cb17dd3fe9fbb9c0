// Finds the add-on that runs a learner's program, and says all that the core knows of it.
import type { Report } from "../api";
import { SCRIPT_URL } from "./origin";
import type { EngineRun } from "./run";
import type { Changes } from "./settings";
import type { Language, State, Texts } from "./types";

/** Each is a value of `problem`, and has a folder of this name beside the script. */
export const LANGUAGES = ["python", "javascript", "cpp"];

/** What the player offers an add-on's editor. */
export interface WorkbenchHost {
  root: ShadowRoot;
  /** Changes settings, as the reader. */
  change(changes: Changes): void;
  /** Shows a run, or none. Without a `step`, it opens on that of the settings, or else on its error. */
  show(run: EngineRun | undefined, step?: number): void;
  seek(step: number): void;
  emit(type: string, detail: unknown): void;
  /** In the reader's language: a problem's title, a built-in run's sentence at a step, and why a setting was refused. */
  title(problem: string): string;
  sentence(texts: Texts, step: number): string;
  explain(error: Error): string;
  /** The reader's own programs that others have taken the place of. The tab keeps them. */
  shelf: { readonly isEmpty: boolean; add(program: Texts): void; exchange(current: Texts): Texts };
  /** Takes the program to another language's editor. The draft that was there goes on that language's shelf. */
  switchTo(language: string): void;
  /** The built-in programs in its language, by title. */
  examples(): [title: string, source: () => string][];
}

export interface Workbench {
  element: HTMLElement;
  update(texts: Texts, lang: Language, state: State | undefined): void;
}

export interface Addon {
  record(texts: Texts): Promise<EngineRun>;
  grade(texts: Texts): Promise<Report>;
  workbench(host: WorkbenchHost): Workbench;
}

/** An add-on could not be loaded. Its `cause` is the address that was tried. */
export class AddonError extends Error {}

declare global {
  /** Where each add-on's script leaves it. */
  var BacktrackVizAddons: Record<string, Addon> | undefined;
}

const loading = new Map<string, Promise<Addon>>();

export async function loadAddon(language: string): Promise<Addon> {
  if (typeof document === "undefined")
    throw new Error(`Cannot use problem = "${language}": it runs only in a browser.`);
  const addon = loading.get(language) ?? loadScript(language);
  loading.set(language, addon);
  // A failure is not remembered, so that the next try asks again.
  addon.catch(() => loading.delete(language));
  return addon;
}

async function loadScript(language: string): Promise<Addon> {
  const src = (SCRIPT_URL || document.baseURI).replace(/[^/?#]*([?#].*)?$/, `${language}/addon.js`);
  const script = Object.assign(document.createElement("script"), { src });
  if (!globalThis.BacktrackVizAddons?.[language]) {
    await new Promise((settle) => document.head.append(Object.assign(script, { onload: settle, onerror: settle })));
    script.remove();
  }
  const addon = globalThis.BacktrackVizAddons?.[language];
  if (addon) return addon;
  const message = `This needs an add-on, and ${src} did not load. Copy the folder dist/${language} to that place.`;
  throw new AddonError(message, { cause: src });
}

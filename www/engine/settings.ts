import { general, inputs, presentation } from "../../build/names.json";
import type { Setting, Settings } from "../api";
import { ADDON_SETTINGS } from "./addons";
import { word } from "./load";
import type { Texts } from "./types";

/** Every setting. */
export const NAMES: readonly string[] = [...inputs, ...ADDON_SETTINGS, ...general];
/** The settings that change how a run is shown. */
export const PRESENTATION: readonly string[] = presentation;
/** The reader's personal settings. Back, Forward and a tour's next stop do not change them. */
export const PREFERENCES: readonly string[] = ["lang", "theme", "code"];

/** Changes to settings: a string sets one, and `undefined` removes one. */
export type Changes = Record<string, string | undefined>;

export function pick(texts: Texts, isWanted: (name: string) => boolean): Texts {
  return Object.fromEntries(Object.entries(texts).filter(([name]) => isWanted(name)));
}

/** The changes that set `texts`, and remove every other setting in `names`. */
export function replacing(names: readonly string[], texts: Texts): Changes {
  return { ...Object.fromEntries(names.map((name) => [name, undefined])), ...texts };
}

export function toText(value: Setting): string {
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}

export function toTexts(settings: Settings): Texts {
  const given = Object.entries(settings).filter(([, value]) => value !== undefined && value !== null);
  return Object.fromEntries(given.map(([name, value]) => [word(name), toText(value)]));
}

/** Our parameters among those of a query string: settings, and the `packed` settings of a long link. */
export function fromQuery(query: string): Texts {
  // In a URL a plus means a space, but someone who types `code=c++` means C++.
  const parameters = new URLSearchParams(query.replace(/\bcode=c\+\+/i, "code=cpp"));
  return pick(toTexts(Object.fromEntries(parameters)), (name) => NAMES.includes(name) || name === "packed");
}

export function toQuery(texts: Texts): string {
  return new URLSearchParams(texts).toString().replaceAll("%2C", ",");
}

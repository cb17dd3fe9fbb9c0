// A tour as it is stored: as the items of a list, or as the JSON of the setting `tour`.
import { commonSettings } from "../../engine/load";
import { NAMES, pick } from "../../engine/settings";
import type { Texts } from "../../engine/types";

/** A stop is one slide of a tour: a moment of a search, a note, and perhaps a task. */
export interface Stop {
  /** Its moment, with any of `STOP_ONLY_NAMES`. */
  settings: Texts;
  note: string;
  /** The note's HTML, if the page's author wrote it. Notes from a link or a file are plain text only. */
  markup?: Element;
}

/** The settings that only a stop has, and a player does not. */
export const STOP_ONLY_NAMES = ["ask", "until", "vary", "tab"];
const STOP_NAMES = [...NAMES.filter((name) => name !== "tour"), ...STOP_ONLY_NAMES];

/** Drops everything that is not a valid setting of a stop. */
export function stopSettings(texts: Texts): Texts {
  return pick(texts, (name) => STOP_NAMES.includes(name) && typeof texts[name] === "string");
}

/** Parses settings that are written like `n=5;step=9`, which is also the syntax of `compare`. */
export function parseCompactSettings(compare: string): Texts {
  return Object.fromEntries(commonSettings({ compare }).rival ?? []);
}

/** Reads the stops in an element's list. Each stop's settings override `defaults`. */
export function stopsIn(element: Element, defaults: Texts): Stop[] {
  return [...element.querySelectorAll<HTMLElement>(":scope > ol > li")].map((markup) => ({
    settings: stopSettings({
      ...defaults,
      ...parseCompactSettings(markup.dataset.settings ?? ""),
      ...(markup.dataset as Texts),
    }),
    note: markup.textContent?.trim() ?? "",
    markup,
  }));
}

export function toJson(stops: Stop[]): string {
  return JSON.stringify(stops.map(({ settings, note }) => [settings, note]));
}

/** Returns nothing if the text is damaged. */
export function fromJson(json: string): Stop[] | undefined {
  try {
    const pairs: [Texts, unknown][] = JSON.parse(json);
    return pairs.map(([settings, note]) => ({ settings: stopSettings(settings), note: String(note) }));
  } catch {
    return undefined;
  }
}

/** Reads the stops of a saved page or tag. Its scripts are not run, and its notes become plain text. */
export function stopsInFile(text: string): Stop[] {
  const element = new DOMParser().parseFromString(text, "text/html").querySelector("backtrack-viz");
  const defaults = Object.fromEntries([...(element?.attributes ?? [])].map(({ name, value }) => [name, value]));
  return element ? stopsIn(element, defaults).map(({ settings, note }) => ({ settings, note })) : [];
}

// A tour as it is stored: as the items of a list, or as the JSON of the setting `tour`.
import { outline } from "../../engine/load";
import { NAMES, pick } from "../../engine/settings";
import type { Texts } from "../../engine/types";

export interface Stop {
  /** Its moment, with any of `OWN_NAMES`. */
  settings: Texts;
  note: string;
  /** The note as the page's own author wrote it. One from a link or a file has none. */
  markup?: Element;
}

/** What a stop can have beside a player's settings. */
export const OWN_NAMES = ["ask", "until", "vary", "tab"];
const STOP_NAMES = [...NAMES.filter((name) => name !== "tour"), ...OWN_NAMES];

/** The settings that a stop can hold. */
export function stopSettings(texts: Texts): Texts {
  return pick(texts, (name) => STOP_NAMES.includes(name) && typeof texts[name] === "string");
}

/** Reads the syntax of `compare`. */
export function fromCompact(compare: string): Texts {
  return Object.fromEntries(outline({ compare }).rival ?? []);
}

/** The stops in an element's list, each over `own`. */
export function stopsIn(element: Element, own: Texts): Stop[] {
  return [...element.querySelectorAll<HTMLElement>(":scope > ol > li")].map((markup) => ({
    settings: stopSettings({ ...own, ...fromCompact(markup.dataset.settings ?? ""), ...(markup.dataset as Texts) }),
    note: markup.textContent?.trim() ?? "",
    markup,
  }));
}

export function toJson(stops: Stop[]): string {
  return JSON.stringify(stops.map(({ settings, note }) => [settings, note]));
}

/** Nothing if the text is damaged. */
export function fromJson(json: string): Stop[] | undefined {
  try {
    const pairs: [Texts, unknown][] = JSON.parse(json);
    return pairs.map(([settings, note]) => ({ settings: stopSettings(settings), note: String(note) }));
  } catch {
    return undefined;
  }
}

/** The stops of a saved page or tag. None of it runs, and its notes become text. */
export function stopsInFile(text: string): Stop[] {
  const element = new DOMParser().parseFromString(text, "text/html").querySelector("backtrack-viz");
  const own = Object.fromEntries([...(element?.attributes ?? [])].map(({ name, value }) => [name, value]));
  return element ? stopsIn(element, own).map(({ settings, note }) => ({ settings, note })) : [];
}

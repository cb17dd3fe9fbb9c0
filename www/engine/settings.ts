import type { Setting, Settings } from "../api";
import type { Report, Texts } from "./types";

/** The settings that change how a run is shown. */
export const PRESENTATION = ["step", "lang", "code", "theme", "panels", "speed", "autoplay", "loop", "practice"];

/** Every setting. The element must name its attributes before the engine has loaded. */
export const NAMES = [
  ..."problem n check items k prune target reuse grid order edges colors start source limit mistake compare".split(" "),
  ...PRESENTATION,
];

/** Typed inputs, which outlast a change of problem. A size or a keyword may not suit the next one. */
export const KEPT = ["items", "edges", "grid", "source"];

/** A setting that cannot be used. */
export class SettingError extends Error {
  readonly setting: string;
  readonly value: string;
  readonly fault: Report["error"]["fault"];

  constructor({ message, error }: Report) {
    super(message);
    this.setting = error.setting;
    this.value = error.value;
    this.fault = error.fault;
  }
}

/** Calls the engine, and turns a refusal into an `Error`. */
export function refusing<T>(call: () => T): T {
  try {
    return call();
  } catch (thrown) {
    throw thrown instanceof Object && "error" in thrown ? new SettingError(thrown as Report) : thrown;
  }
}

/** A problem's name, whatever its letter case. */
export function problemKey(name = ""): string {
  return name.trim().toLowerCase();
}

function toText(value: Setting): string {
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}

export function toTexts(settings: Settings): Texts {
  const given = Object.entries(settings).filter(([, value]) => value !== undefined && value !== null);
  return Object.fromEntries(given.map(([name, value]) => [name.toLowerCase(), toText(value)]));
}

/** Our parameters among those of a query string. */
export function fromQuery(query: string): Texts {
  // A plus is a space in a URL, but nobody who types this means "c  ".
  const pairs = [...new URLSearchParams(query.replace(/\bcode=c\+\+/i, "code=cpp"))];
  const named = pairs.map(([name, value]): [string, string] => [name.toLowerCase(), value]);
  return Object.fromEntries(named.filter(([name]) => NAMES.includes(name)));
}

export function toQuery(texts: Texts): string {
  return new URLSearchParams(texts).toString().replaceAll("%2C", ",");
}

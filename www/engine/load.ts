import * as wasm from "../../build/engine.js";
import gzipped from "../../build/engine.wasm.gz";
import { ADDON_SETTINGS } from "./addons";
import type { CommonSettings, Entry, Spread, Texts } from "./types";
import { unpack } from "./unpack";

let loading: Promise<unknown> | undefined;

/** Loads the one wasm instance that all runs share. Nothing else in `engine` works until this has resolved. */
export function load(): Promise<unknown> {
  loading ??= unpack(gzipped)
    .then((module_or_path) => wasm.default({ module_or_path }))
    .then(() => wasm.allowSettings(ADDON_SETTINGS));
  return loading;
}

let entries: Entry[] | undefined;

export function catalog(): Entry[] {
  entries ??= wasm.catalog();
  return entries;
}

/** Parses the settings that do not depend on the problem. */
export function commonSettings(texts: Texts): CommonSettings {
  return wasm.commonSettings(Object.entries(texts).flat());
}

/**
 * Splits a text that holds several inputs among their boxes. Returns nothing if it is only a value for the box `name`.
 */
export const splitAmongInputs: (problem: string, name: string, text: string) => Spread | undefined = wasm.spread;

/** Normalizes the letter case and the word separators of a name or keyword. */
export const word: (typed: string) => string = wasm.word;

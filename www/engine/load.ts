import * as wasm from "../../build/engine.js";
import gzipped from "../../build/engine.wasm.gz";
import { ADDON_SETTINGS } from "./addons";
import type { Entry, Outline, Spread, Texts } from "./types";
import { unpack } from "./unpack";

let loading: Promise<unknown> | undefined;

/** Starts the one wasm instance that all runs share. Nothing else here works before it has settled. */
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

export function outline(texts: Texts): Outline {
  return wasm.outline(Object.entries(texts).flat());
}

/** The boxes that a text fills, if it holds more than the value for the box `name`. */
export const spread: (problem: string, name: string, text: string) => Spread | undefined = wasm.spread;

/** A name or keyword, whatever its letter case and word separators. */
export const word: (typed: string) => string = wasm.word;

import * as wasm from "../../build/engine.js";
import packed from "../../build/engine.wasm.lzma";
import { unpackLzma } from "./lzma";
import type { Code, Entry, Outline, Texts } from "./types";

let loading: Promise<unknown> | undefined;
let compiled: WebAssembly.Module;

/** Starts the one wasm instance that all runs share. Nothing else here works before it has settled. */
export function load(): Promise<unknown> {
  loading ??= unpackLzma(packed).then(async (bytes) => {
    compiled = await WebAssembly.compile(bytes);
    wasm.initSync({ module: compiled });
  });
  return loading;
}

/** A text that `tools/pack-engine.js` has put inside the wasm: a style sheet, or a listing by its folder and language. */
export function packedText(name: "player.css" | "exported.css" | `${string}/${Code}`): string {
  return new TextDecoder().decode(WebAssembly.Module.customSections(compiled, name)[0]);
}

let entries: Entry[] | undefined;

export function catalog(): Entry[] {
  entries ??= wasm.catalog();
  return entries;
}

export function outline(texts: Texts): Outline {
  return wasm.outline(Object.entries(texts).flat());
}

/** A name or keyword, whatever its letter case and word separators. */
export const word: (typed: string) => string = wasm.word;

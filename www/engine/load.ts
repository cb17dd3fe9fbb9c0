import init, * as wasm from "../../build/engine.js";
import packed from "../../build/engine.wasm.gz";
import type { Entry, Outline, Texts } from "./types";

let loading: Promise<WebAssembly.Memory> | undefined;

async function instantiate(): Promise<WebAssembly.Memory> {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  const unpacked = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return (await init({ module_or_path: await new Response(unpacked).arrayBuffer() })).memory;
}

/** Starts the one wasm instance that all runs share. */
export function load(): Promise<WebAssembly.Memory> {
  loading ??= instantiate();
  return loading;
}

let entries: Entry[] | undefined;

export function catalog(): Entry[] {
  entries ??= wasm.catalog() as Entry[];
  return entries;
}

export function outline(texts: Texts): Outline {
  return wasm.outline(Object.entries(texts).flat());
}

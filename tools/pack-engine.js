// Compresses the core's engine, and with it the texts that are not needed before it has loaded: LZMA beats gzip.
import { readFileSync, writeFileSync } from "node:fs";
import { bundleStyles } from "./bundle.js";
import { run } from "./shell.js";

/** `www/engine/load.ts` reads the texts by these names. */
export async function packEngine(listings) {
  const texts = {
    ...listings,
    "player.css": await bundleStyles("www/styles/player.css"),
    "exported.css": await bundleStyles("www/styles/exported.css"),
  };
  const sections = Object.entries(texts).map(([name, text]) => customSection(name, text));
  writeFileSync("build/payload.wasm", Buffer.concat([readFileSync("build/engine_bg.wasm"), ...sections]));
  run("cargo", ["run", "--locked", "-q", "--release", "-p", "pack", "build/payload.wasm", "build/engine.wasm.lzma"]);
}

/** A section that a wasm module carries along and does not run. */
function customSection(name, text) {
  const CUSTOM = Buffer.of(0);
  const withLength = (bytes) => Buffer.concat([Buffer.from(leb128(bytes.length)), bytes]);
  return Buffer.concat([CUSTOM, withLength(Buffer.concat([withLength(Buffer.from(name)), Buffer.from(text)]))]);
}

/** A number as wasm writes it: seven bits to a byte, with the eighth set if more follow. */
function leb128(number) {
  return number < 128 ? [number] : [128 + (number % 128), ...leb128(number >> 7)];
}

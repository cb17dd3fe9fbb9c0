// What the TypeScript takes from Rust before the engine has loaded: its types, and the names of the settings.
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

/** The engine that has just been built, running in Node. */
export async function startEngine() {
  const engine = await import(pathToFileURL("build/engine.js"));
  engine.initSync({ module: readFileSync("build/engine_bg.wasm") });
  return engine;
}

export function writeNames(engine) {
  writeFileSync("build/names.json", JSON.stringify(engine.names()));
}

/** The data types of the engine that was built into `folder`. They come before the classes that wrap a pointer. */
export function dataTypes(folder) {
  const declarations = readFileSync(`${folder}/engine.d.ts`, "utf8");
  return declarations.split(/(?:\/\*\*(?:(?!\*\/).)*\*\/\s*)?export class/s)[0];
}

/** Writes the package's types: `www/api.d.ts`, and the generated ones that it builds on. */
export function shipDeclarations() {
  const types = dataTypes("build");
  writeFileSync("build/types.d.ts", types);
  const api = readFileSync("www/api.d.ts", "utf8").replaceAll("../build/types", "./backtrack-viz-engine.mjs");
  writeFileSync("dist/backtrack-viz.d.mts", api);
  writeFileSync("dist/backtrack-viz-engine.d.mts", types);
}

// Builds one folder in dist/ for each language. tools/build.js calls this once the visualizer is built.
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { buildEngine } from "../../tools/build-engine.js";
import { dataTypes } from "../../tools/declarations.js";
import { buildAddon } from "./build-addon.js";
import { buildCpp } from "./build-cpp.js";
import { buildPython } from "./build-python.js";
import { writeOpcodes } from "./opcodes.js";

/** Adds `grade` and its types to the package's declarations. This engine has all of the visualizer's types too. */
function extendDeclarations() {
  const api = readFileSync("programs/www/api.d.ts", "utf8")
    .replace("../../build/programs/engine.js", "./backtrack-viz-engine.mjs")
    .replace(/^import .* from "..\/..\/www\/api";\n/m, "");
  appendFileSync("dist/backtrack-viz.d.mts", `\n${api}`);
  writeFileSync("dist/backtrack-viz-engine.d.mts", dataTypes("build/programs"));
}

export default async function build() {
  const crates = buildEngine("backtrack-viz-programs", "build/programs", "wasm");
  extendDeclarations();
  await writeOpcodes();
  await buildPython(crates);
  await buildAddon({ name: "javascript", title: "JavaScript", libraries: crates, evaluates: true });
  // The npm package leaves C++ out, and so need not wait for it.
  if (process.env.npm_lifecycle_event !== "prepare") await buildCpp(crates);
}

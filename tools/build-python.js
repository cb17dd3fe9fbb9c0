// Builds dist/python/: the add-on script, the sandbox page, and Pyodide cut into classic scripts.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { buildAddon } from "./build-addon.js";
import { npmPackage } from "./notices.js";

const FILES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];
/** Small enough to parse within a frame, and to show progress by. */
const PIECE = 700_000;

export async function buildPython(crates) {
  for (const folder of ["build/python", "dist/python"]) mkdirSync(folder, { recursive: true });
  const names = [];
  for (const name of FILES) {
    const packed = gzipSync(readFileSync(`node_modules/pyodide/${name}`)).toString("base64");
    for (let start = 0; start < packed.length; start += PIECE) {
      const index = names.push(name) - 1;
      writeFileSync(
        `dist/python/part-${index}.js`,
        `BacktrackVizPythonParts[${index}]="${packed.slice(start, start + PIECE)}";\n`,
      );
    }
  }
  writeFileSync("build/python/parts.json", JSON.stringify(names));

  await buildAddon({ name: "python", title: "Python", libraries: [npmPackage("node_modules/pyodide"), ...crates] });
}

// Builds dist/python/: the add-on script, the sandbox page, and Pyodide cut into classic scripts.
import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { bundle } from "./bundle.js";
import { banner, NOTICES, notices, npmPackage } from "./notices.js";

const FILES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];
/** Small enough to parse within a frame, and to show progress by. */
const PIECE = 700_000;

export async function buildPython(crates) {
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

  const addon = await bundle("www/programs/python/addon.ts");
  const worker = await bundle("www/programs/python/worker.ts");
  const libraries = [npmPackage("node_modules/pyodide"), ...addon.packages, ...worker.packages, ...crates];
  writeFileSync(`dist/python/${NOTICES}`, notices("The Python add-on of backtrack-viz", libraries));
  writeFileSync("dist/python/addon.js", banner(libraries) + addon.code);

  const workerUrl = `data:text/javascript;base64,${Buffer.from(worker.code).toString("base64")}`;
  const page = readFileSync("www/programs/python/sandbox.html", "utf8");
  writeFileSync("dist/python/sandbox.html", page.replace("WORKER_URL", JSON.stringify(workerUrl)));
}

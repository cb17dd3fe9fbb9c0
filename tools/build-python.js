// Builds dist/python/: the add-on script, the sandbox page, and Pyodide cut into classic scripts.
import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { bundle } from "./bundle.js";

const FILES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];
/** Small enough to parse within a frame, and to show progress by. */
const PIECE = 700_000;

export async function buildPython() {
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
  writeFileSync("dist/python/addon.js", await bundle("www/python/addon.ts"));

  const worker = `data:text/javascript;base64,${Buffer.from(await bundle("www/python/worker.ts")).toString("base64")}`;
  const page = readFileSync("www/python/sandbox.html", "utf8");
  writeFileSync("dist/python/sandbox.html", page.replace("WORKER_URL", JSON.stringify(worker)));

  const { version, license, repository } = JSON.parse(readFileSync("node_modules/pyodide/package.json"));
  const notice = `The part-*.js files hold Pyodide ${version}, unchanged, under ${license}. Its source is at ${repository.url}.`;
  writeFileSync(
    "dist/python/NOTICE",
    `${notice}\nIt contains CPython (PSF licence). addon.js contains CodeMirror (MIT).\n`,
  );
}

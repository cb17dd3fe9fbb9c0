// Builds dist/python/: the add-on script, the sandbox page, and Pyodide.
import { readFileSync } from "node:fs";
import { npmPackage } from "../../tools/notices.js";
import { buildAddon } from "./build-addon.js";
import { buildParts } from "./parts.js";

const PYODIDE = "node_modules/pyodide";
const FILES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];

export async function buildPython(crates) {
  await buildParts("python", [`${PYODIDE}/package.json`, "programs/tools/build-python.js"], () =>
    Object.fromEntries(FILES.map((name) => [name, readFileSync(`${PYODIDE}/${name}`)])),
  );
  await buildAddon({ name: "python", title: "Python", libraries: [npmPackage(PYODIDE), ...crates] });
}

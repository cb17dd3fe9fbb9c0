import { resolve } from "node:path";
import { loadPyodide } from "pyodide";
import { bundle } from "../../tools/bundle.js";
import { asData } from "./support.js";

let shared;

async function start() {
  const contents = 'export { recorder } from "./record"; export * from "./python/interpreter";';
  const stdin = { contents, resolveDir: "programs/www" };
  const { code } = await bundle("", { entryPoints: [], stdin, globalName: "api" });
  const addon = new Function(`${code}; return api`)();
  const python = await loadPyodide({ indexURL: resolve("node_modules/pyodide"), env: { PYTHONHASHSEED: "0" } });
  addon.install(python);
  const search = addon.recorder({ run: async (job) => addon.record(python, job) });
  return { python, runOf: (settings) => asData([settings, search]) };
}

/** A new Python for each of many programs would take minutes, so they share one, in Node. */
export function sharedPython() {
  shared ??= start();
  return shared;
}

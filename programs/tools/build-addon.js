// Builds what every language's folder in dist/ has: the add-on script, the sandbox page and the notices.
import { mkdirSync, writeFileSync } from "node:fs";
import { banner, NOTICES, notices } from "../../tools/notices.js";
import { bundle } from "./bundle.js";
import { sandboxPage } from "./sandbox-page.js";

/**
 * `libraries` are those that ship in the folder but are not bundled from npm. The sandbox of a language that
 * `evaluates` may run text as JavaScript; any other may only compile wasm.
 */
export async function buildAddon({ name, title, libraries, evaluates = false }) {
  const addon = await bundle(`programs/www/${name}/addon.ts`);
  const worker = await bundle(`programs/www/${name}/worker.ts`);
  const contained = [...addon.packages, ...worker.packages, ...libraries];
  const strictPage = sandboxPage(worker.code);
  const page = evaluates ? strictPage.replace("'wasm-unsafe-eval'", "'unsafe-eval'") : strictPage;
  mkdirSync(`dist/${name}`, { recursive: true });
  writeFileSync(
    `dist/${name}/${NOTICES}`,
    notices(`The ${title} add-on of backtrack-viz`, contained, ["programs/licenses"]),
  );
  // As a named function the add-on can read its own source, to put itself into a page that works offline.
  const script = `(function backtrackVizAddon(inlineParts){\n${banner(contained)}${addon.code}})();\n`;
  writeFileSync(`dist/${name}/addon.js`, script);
  writeFileSync(`dist/${name}/sandbox.html`, page);
  // A page cannot read that file from disk or from another site, but it can load a script.
  writeFileSync(`dist/${name}/part-sandbox.js`, `BacktrackVizParts["${name}/sandbox"]=${JSON.stringify(page)};\n`);
}

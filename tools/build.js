// Builds dist/: Rust to wasm, its bindings, then one script with everything inside.
import { copyFileSync, cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { installPackages } from "./shell.js";

installPackages();
const { minify } = await import("terser");
const { bundle } = await import("./bundle.js");
const { buildEngine } = await import("./build-engine.js");
const { buildPython } = await import("./build-python.js");

async function buildPlayer() {
  // As a named function the bundle can read its own source, to save a page that works offline.
  const source = `function backtrackViz(moduleUrl){${await bundle("www/index.ts", { globalName: "api" })}return api}`;
  const { code } = await minify(source, { compress: { passes: 2 } });
  const script = `globalThis.BacktrackViz??=(${code})();\n`;
  writeFileSync("dist/backtrack-viz.js", script);
  writeFileSync("dist/backtrack-viz.mjs", `export const{search,define}=(${code})(import.meta.url);\n`);
  copyFileSync("www/api.d.ts", "dist/backtrack-viz.d.mts");
  const page = readFileSync("index.html", "utf8").replace(/ data-lesson=".*?"/, "");
  writeFileSync(
    "dist/backtrack-viz.html",
    page.replace(/<script.*<\/script>/, () => `<script>${script}</script>`),
  );
}

mkdirSync("dist/python", { recursive: true });
await buildEngine("build");
await buildEngine("build/python", "python");
await buildPlayer();
await buildPython();
cpSync("www/lesson", "dist/lesson", { recursive: true });

// Builds dist/: Rust to wasm, its bindings, then one script with everything inside.
import { fork } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { ADDONS, runAddonScripts } from "./addons.js";
import { buildEngine } from "./build-engine.js";
import { checkListings } from "./check-listings.js";
import { shipDeclarations, startEngine, writeNames } from "./declarations.js";
import { banner, NOTICES, notices } from "./notices.js";
import { installPackages } from "./shell.js";

installPackages();
const { bundle } = await import("./bundle.js");

async function buildPlayer(crates) {
  const { code, packages } = await bundle("www/index.ts", {
    addons: ADDONS,
    globalName: "api",
    // Servers import the module too. Lit's build for Node differs only in that it loads without a document.
    platform: "neutral",
    conditions: ["node"],
    inject: ["www/server.ts"],
  });
  const libraries = [...packages, ...crates];
  writeFileSync(`dist/${NOTICES}`, notices("backtrack-viz", libraries));

  // As a named function the bundle can read its own source, banner included, to save a page that works offline.
  const player = `function backtrackViz(moduleUrl){\n${banner(libraries)}${code}return api;}`;
  const script = `globalThis.BacktrackViz??=(${player})();\n`;
  writeFileSync("dist/backtrack-viz.js", script);
  const exported = Object.keys(new Function(`return (${player})()`)());
  writeFileSync("dist/backtrack-viz.mjs", `export const{${exported}}=(${player})(import.meta.url);\n`);
  const page = readFileSync("index.html", "utf8").replace(/ data-lesson=".*?"/, "");
  writeFileSync(
    "dist/backtrack-viz.html",
    page.replace(/<script.*<\/script>/, () => `<script>${script}</script>`),
  );
}

/** The names of all the settings, with those of the add-ons. */
async function settingNames() {
  const { code } = await bundle("www/engine/settings.ts", { addons: ADDONS, globalName: "settings" });
  return new Function("moduleUrl", `${code}return settings.NAMES`)();
}

const coreCrates = buildEngine("backtrack-viz", "build", "wasm-small");
const engine = await startEngine();
writeNames(engine);
checkListings(engine);

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");
await buildPlayer(coreCrates);
shipDeclarations(await settingNames());
cpSync("www/lesson", "dist/lesson", { recursive: true });
if (process.argv.includes("--serve")) {
  // In a process of its own, since the compilers block this one.
  fork("tools/serve.js");
  console.log("The page is ready. Add-ons will load once this build has ended.");
}

await runAddonScripts("build");

// Builds dist/: Rust to wasm, its bindings, then one script with everything inside.
import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { gzipSync } from "node:zlib";
import { installPackages, run, tool } from "./shell.js";

installPackages();
const esbuild = await import("esbuild");
const { inlineText } = await import("./inline-text.js");

const WASM = "wasm32-unknown-unknown";

function buildEngine() {
  const libraries = execFileSync("rustc", ["--print", "target-libdir", "--target", WASM], { encoding: "utf8" });
  if (!existsSync(libraries.trim())) run("rustup", ["target", "add", WASM]);
  run("cargo", ["build", "--locked", "--lib", "--target", WASM, "--profile", "wasm", "--target-dir", "target"], {
    // Panic messages name source files; this keeps the builder's home folder out of them.
    CARGO_ENCODED_RUSTFLAGS: `--remap-path-prefix=${process.env.CARGO_HOME ?? homedir()}=~`,
  });
  run("cargo", ["run", "--locked", "-q", "-p", "bindgen", `target/${WASM}/wasm/backtrack_viz.wasm`, "build"]);
  tool("binaryen/bin/wasm-opt", ["build/engine_bg.wasm", "-Oz", "-o", "build/engine_bg.wasm"]);
  writeFileSync("build/engine.wasm.gz", gzipSync(readFileSync("build/engine_bg.wasm"), { level: 9 }));
}

async function buildScripts() {
  const { outputFiles } = await esbuild.build({
    entryPoints: ["www/index.ts"],
    bundle: true,
    minify: true,
    write: false,
    format: "iife",
    globalName: "api",
    target: "es2022",
    legalComments: "eof",
    loader: { ".gz": "base64" },
    plugins: [inlineText],
  });
  // As a named function the bundle can read its own source, to save a page that works offline.
  const bundle = `function backtrackViz(){${outputFiles[0].text}return api}`;
  const script = `globalThis.BacktrackViz??=(${bundle})();\n`;
  writeFileSync("dist/backtrack-viz.js", script);
  writeFileSync("dist/backtrack-viz.mjs", `export const{search,define}=(${bundle})();\n`);
  const page = readFileSync("index.html", "utf8");
  writeFileSync(
    "dist/backtrack-viz.html",
    page.replace(/ data-lesson=".*?"/, "").replace(/<script.*<\/script>/, () => `<script>${script}</script>`),
  );
}

mkdirSync("dist", { recursive: true });
if (!process.argv.includes("--skip-rust")) buildEngine();
await buildScripts();
copyFileSync("www/api.d.ts", "dist/backtrack-viz.d.mts");

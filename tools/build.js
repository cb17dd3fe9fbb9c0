// Builds dist/: Rust to wasm, its bindings, then one script with everything inside.
import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { installPackages, run, tool } from "./shell.js";

installPackages();
const esbuild = await import("esbuild");
const { gzipAsync } = await import("@gfx/zopfli");
const { minify } = await import("terser");
const { inlineText } = await import("./inline-text.js");

const WASM = "wasm32-unknown-unknown";

async function buildEngine() {
  const libraries = execFileSync("rustc", ["--print", "target-libdir", "--target", WASM], { encoding: "utf8" });
  if (!existsSync(libraries.trim())) run("rustup", ["target", "add", WASM]);
  run("cargo", ["build", "--locked", "--lib", "--target", WASM, "--profile", "wasm", "--target-dir", "target"], {
    // Panic messages name source files; this keeps the builder's home folder out of them.
    CARGO_ENCODED_RUSTFLAGS: `--remap-path-prefix=${process.env.CARGO_HOME ?? homedir()}=~`,
  });
  run("cargo", ["run", "--locked", "-q", "-p", "bindgen", `target/${WASM}/wasm/backtrack_viz.wasm`, "build"]);
  // Inlining functions with one caller would spoil the repetition that gzip lives on.
  tool("binaryen/bin/wasm-opt", ["build/engine_bg.wasm", "-O3", "-ocimfs", "0", "-o", "build/engine_bg.wasm"]);
  writeFileSync("build/engine.wasm.gz", await gzipAsync(readFileSync("build/engine_bg.wasm"), { numiterations: 8 }));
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
  const { code: bundle } = await minify(`function backtrackViz(){${outputFiles[0].text}return api}`, { compress: { passes: 2 } });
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
if (!process.argv.includes("--skip-rust")) await buildEngine();
await buildScripts();
copyFileSync("www/api.d.ts", "dist/backtrack-viz.d.mts");

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { gzipSync } from "node:zlib";
import { gzipAsync } from "@gfx/zopfli";
import { run, tool } from "./shell.js";

const WASM = "wasm32-unknown-unknown";

/** Writes the bindings and the gzipped module into `folder`. Only the core, with no feature, is squeezed. */
export async function buildEngine(folder, feature) {
  const libraries = execFileSync("rustc", ["--print", "target-libdir", "--target", WASM], { encoding: "utf8" });
  if (!existsSync(libraries.trim())) run("rustup", ["target", "add", WASM]);

  const profile = feature ? `wasm-${feature}` : "wasm";
  const options = ["--locked", "--lib", "--target", WASM, "--profile", profile, "--target-dir", "target"];
  run("cargo", ["build", ...options, ...(feature ? ["--features", feature] : [])], {
    // Panic messages name source files; this keeps the builder's home folder out of them.
    CARGO_ENCODED_RUSTFLAGS: `--remap-path-prefix=${process.env.CARGO_HOME ?? homedir()}=~`,
  });

  const built = `target/${WASM}/${profile}/backtrack_viz.wasm`;
  const hash = createHash("sha256")
    .update(readFileSync(built))
    .update(readFileSync(new URL(import.meta.url)))
    .digest("hex");
  if (existsSync(`${folder}/hash`) && readFileSync(`${folder}/hash`, "utf8") === hash) return;

  run("cargo", ["run", "--locked", "-q", "-p", "bindgen", built, folder]);
  const module = `${folder}/engine_bg.wasm`;
  // Inlining functions with one caller would spoil the repetition that gzip lives on.
  if (!feature) tool("binaryen/bin/wasm-opt", [module, "-O3", "-ocimfs", "0", "--strip-producers", "-o", module]);
  const bytes = readFileSync(module);
  writeFileSync(`${folder}/engine.wasm.gz`, feature ? gzipSync(bytes) : await gzipAsync(bytes, { numiterations: 8 }));
  writeFileSync(`${folder}/hash`, hash);
}

import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { gzipSync } from "node:zlib";
import { crates } from "./notices.js";
import { outputOf, run, tool } from "./shell.js";

const WASM = "wasm32-unknown-unknown";
const RUST_FLAGS = [
  // Panic messages name source files; this keeps the builder's home folder out of them.
  `--remap-path-prefix=${process.env.CARGO_HOME ?? homedir()}=~`,
  // Most of the module runs once for each input, and inlining or unrolling that only makes the script larger.
  ...["inline-threshold=40", "inlinehint-threshold=40", "unroll-threshold=0", "unroll-runtime=false"].map(
    (it) => `-Cllvm-args=-${it}`,
  ),
];

/** Writes the bindings and the gzipped module into `folder`, and returns the libraries that are compiled into it. */
export function buildEngine(folder, feature) {
  const libraries = outputOf("rustc", ["--print", "target-libdir", "--target", WASM]);
  if (!existsSync(libraries.trim())) run("rustup", ["target", "add", WASM]);

  // A profile each, so that the two builds do not overwrite each other.
  const profile = feature ? `wasm-${feature}` : "wasm";
  const features = feature ? ["--features", feature] : [];
  const options = ["--locked", "--lib", "--target", WASM, "--profile", profile, "--target-dir", "target"];
  run("cargo", ["build", ...options, ...features], {
    CARGO_ENCODED_RUSTFLAGS: RUST_FLAGS.join("\x1f"),
  });

  bind(`target/${WASM}/${profile}/backtrack_viz.wasm`, folder, { isCore: !feature });
  return crates(WASM, features);
}

/** This is slow, so it is skipped when neither the module nor this file has changed. */
function bind(built, folder, { isCore }) {
  const hash = createHash("sha256")
    .update(readFileSync(built))
    .update(readFileSync(new URL(import.meta.url)))
    .digest("hex");
  if (existsSync(`${folder}/hash`) && readFileSync(`${folder}/hash`, "utf8") === hash) return;

  run("cargo", ["run", "--locked", "-q", "-p", "bindgen", built, folder]);
  const module = `${folder}/engine_bg.wasm`;
  // Inlining functions with one caller would spoil the repetition that gzip lives on.
  if (isCore) tool("binaryen/bin/wasm-opt", [module, "-O3", "-ocimfs", "0", "--strip-producers", "-o", module]);
  writeFileSync(`${folder}/engine.wasm.gz`, gzipSync(readFileSync(module), { level: 9 }));
  writeFileSync(`${folder}/hash`, hash);
}

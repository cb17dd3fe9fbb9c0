import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { gzipSync } from "node:zlib";
import { crates } from "./notices.js";
import { outputOf, run, tool } from "./shell.js";

const WASM = "wasm32-unknown-unknown";
/**
 * Most of the engine runs once for each input, and inlining or unrolling that only makes it larger. The few hot functions
 * ask to be inlined with `#[inline(always)]`. A function with a stack frame over the limit stays whole, even with one caller.
 */
const INLINING = {
  core: ["inline-threshold=10", "inline-max-stacksize=64"],
  addon: ["inline-threshold=40", "inlinehint-threshold=150", "inline-max-stacksize=24"],
};
const NO_UNROLLING = ["unroll-threshold=0", "unroll-runtime=false"];
/** Panic messages name source files; this keeps the builder's home folder out of them. */
const HIDE_HOME = `--remap-path-prefix=${process.env.CARGO_HOME ?? homedir()}=~`;
/** Constants lie above the stack. With less than the usual megabyte of it, each of their addresses is a byte shorter. */
const STACK = `-Clink-arg=-zstack-size=${960 * 1024}`;
const WASM_OPT_FLAGS = [
  ...["-Os", "--flatten", "--rereloop", "-Os", "-Os"],
  // These make functions differ that would otherwise compress against each other.
  ...["inlining-optimizing", "code-folding", "local-cse"].map((pass) => `--skip-pass=${pass}`),
  // The lowest addresses are the far end of the stack.
  "--low-memory-unused",
  // This puts the copies of a generic function side by side, where LZMA can see them.
  "--reorder-functions-by-name",
  "--strip-producers",
  "--strip-target-features",
  // This prints the new names, and calls the module of the imports "a".
  "--minify-imports-and-exports-and-modules",
];

/** Writes the bindings and the module into `folder`, and returns the libraries that are compiled into it. */
export function buildEngine(folder, feature) {
  const libraries = outputOf("rustc", ["--print", "target-libdir", "--target", WASM]);
  if (!existsSync(libraries.trim())) run("rustup", ["target", "add", WASM]);

  // A profile each, so that the two builds do not overwrite each other.
  const profile = feature ? `wasm-${feature}` : "wasm";
  const features = feature ? ["--features", feature] : [];
  const options = ["--locked", "--lib", "--target", WASM, "--profile", profile, "--target-dir", "target"];
  const limits = [...INLINING[feature ? "addon" : "core"], ...NO_UNROLLING].map((limit) => `-Cllvm-args=-${limit}`);
  // Cargo skips link-time optimization for a crate that is also built as a Rust library.
  run("cargo", ["rustc", "--crate-type", "cdylib", ...options, ...features], {
    CARGO_ENCODED_RUSTFLAGS: [HIDE_HOME, STACK, ...limits].join("\x1f"),
  });

  bind(`target/${WASM}/${profile}/backtrack_viz.wasm`, folder, { isCore: !feature });
  return crates(WASM, features);
}

/** Writes the module that unpacks the core's engine, and returns the libraries that are compiled into it. */
export function buildUnpacker() {
  const options = ["--locked", "--target", WASM, "--profile", "wasm-unpack", "--target-dir", "target"];
  run("cargo", ["rustc", "-q", "-p", "unpack", "--crate-type", "cdylib", ...options], {
    CARGO_ENCODED_RUSTFLAGS: HIDE_HOME,
  });
  const [built, module] = [`target/${WASM}/wasm-unpack/unpack.wasm`, "build/unpack.wasm"];
  tool("binaryen/bin/wasm-opt", [
    built,
    "-Oz",
    "--strip-debug",
    "--strip-producers",
    "--strip-target-features",
    "-o",
    module,
  ]);
  writeFileSync(`${module}.gz`, gzipSync(readFileSync(module), { level: 9 }));
  return crates(WASM, [], ["-p", "unpack"]);
}

/** This is slow, so it is skipped when neither the module nor this file has changed. */
function bind(built, folder, { isCore }) {
  const hash = createHash("sha256")
    .update(readFileSync(built))
    .update(readFileSync(new URL(import.meta.url)))
    .digest("hex");
  if (existsSync(`${folder}/hash`) && readFileSync(`${folder}/hash`, "utf8") === hash) return;

  // wasm-opt sorts the functions by their names, and then drops them.
  run("cargo", ["run", "--locked", "-q", "-p", "bindgen", built, folder, ...(isCore ? ["--keep-names"] : [])]);
  const module = `${folder}/engine_bg.wasm`;
  if (isCore) shrink(module, `${folder}/engine.js`);
  else writeFileSync(`${folder}/engine.wasm.gz`, gzipSync(readFileSync(module)));
  writeFileSync(`${folder}/hash`, hash);
}

/** Optimizes a module, and shortens the names of its imports and exports, there and in its `bindings`. */
function shrink(module, bindings) {
  const wasmOpt = "node_modules/binaryen/bin/wasm-opt";
  const { imports, exports } = JSON.parse(
    outputOf(process.execPath, [wasmOpt, module, ...WASM_OPT_FLAGS, "-o", module]),
  );
  const importNames = new Map(imports.map(([, long, short]) => [long, short]));
  const exportNames = new Map(exports);
  const renamed = readFileSync(bindings, "utf8")
    .replace('"./engine_bg.js":', "a:")
    .replace(/\b\w+(?=: function\()/g, (name) => importNames.get(name) ?? name)
    .replace(/(?<=\bwasm\.)\w+/g, (name) => exportNames.get(name) ?? name);
  writeFileSync(bindings, renamed);
}

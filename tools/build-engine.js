// Compiles a crate to wasm, and writes its JavaScript bindings.
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { crates } from "./notices.js";
import { outputOf, run } from "./shell.js";

const WASM = "wasm32-unknown-unknown";
/** Panic messages name source files; this keeps the builder's home folder out of them. */
const HIDE_HOME = `--remap-path-prefix=${process.env.CARGO_HOME ?? homedir()}=~`;

/** Builds with a Cargo `profile`, writes the module and its bindings into `folder`, and returns the libraries in it. */
export function buildEngine(crate, folder, profile) {
  const libraries = outputOf("rustc", ["--print", "target-libdir", "--target", WASM]);
  if (!existsSync(libraries.trim())) run("rustup", ["target", "add", WASM]);

  const options = ["--locked", "--lib", "--target", WASM, "--profile", profile, "--target-dir", "target"];
  // Cargo skips link-time optimization for a crate that is also built as a Rust library.
  run("cargo", ["rustc", "--crate-type", "cdylib", "--package", crate, ...options], {
    CARGO_ENCODED_RUSTFLAGS: HIDE_HOME,
  });
  const module = `target/${WASM}/${profile}/${crate.replaceAll("-", "_")}.wasm`;
  run("cargo", ["run", "--locked", "-q", "-p", "bindgen", module, folder]);
  return crates(crate, WASM);
}

// Formatters and linters on all code, and the type checker on the source. It needs a build first.
import { runAddonScripts } from "./addons.js";
import { run, tool } from "./shell.js";

const strict = ["--locked", "--", "-D", "warnings"];
run("cargo", ["fmt", "--all", "--check"]);
run("cargo", ["clippy", "--workspace", "--all-targets", ...strict]);
run("cargo", ["clippy", "--workspace", "--exclude", "bindgen", "--target", "wasm32-unknown-unknown", ...strict]);
tool("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings"]);
tool("typescript/bin/tsc", ["-p", "."]);
await runAddonScripts("lint");

// Runs every test: the crate natively, then the built files in Node and in browsers.
import { run, tool } from "./shell.js";

await import("./build.js");
run("cargo", ["test", "--locked", "--workspace"]);
tool("@playwright/test/cli.js", ["test", ...process.argv.slice(2)]);

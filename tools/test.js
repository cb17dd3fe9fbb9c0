// Builds, and then runs the Rust tests and the Playwright tests. Other arguments go to Playwright.
// With `--core`, it builds and tests the visualizer alone.
import { run, tool } from "./shell.js";

const isCore = process.argv.includes("--core");
const filters = process.argv.slice(2).filter((argument) => argument !== "--core");

await import("./build.js");
run("cargo", ["test", "--locked", ...(isCore ? [] : ["--workspace", "--exclude", "bindgen"])]);
tool("@playwright/test/cli.js", ["test", ...filters, ...(isCore ? ["--project=core"] : [])]);

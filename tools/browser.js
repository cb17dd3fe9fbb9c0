// Finds the Chromium that the tests and the benchmark drive.
import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import which from "which";
import { run, tool } from "./shell.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "chromium-headless-shell"];

function installed(preferred) {
  const find = (name) => which.sync(name, { nothrow: true });
  const paths = [process.env.CHROMIUM, find(preferred), chromium.executablePath(), ...NAMES.map(find)];
  return paths.find((path) => path && existsSync(path));
}

/** The path of a Chromium. If there is none, it installs one: Debian's `preferred` as root, else Playwright's. */
export function browserPath(preferred = "chromium") {
  if (installed(preferred)) return installed(preferred);
  if (process.getuid?.() === 0 && existsSync("/etc/debian_version") && !existsSync("/etc/lsb-release")) {
    run("apt-get", ["update"]);
    run("apt-get", ["install", "-y", preferred, "fonts-noto-cjk"]);
  } else {
    tool("@playwright/test/cli.js", ["install", "chromium"]);
  }
  return installed(preferred);
}

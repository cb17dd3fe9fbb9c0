// Finds the Chromium that the tests and the benchmark drive.
import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import which from "which";
import { run, tool } from "./shell.js";

/** The headless shell comes first: with no window around it, a new tab takes a third of the time. */
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];

function installed() {
  const paths = [
    process.env.CHROMIUM,
    ...NAMES.map((name) => which.sync(name, { nothrow: true })),
    chromium.executablePath(),
  ];
  return paths.find((path) => path && existsSync(path));
}

/** The path of a Chromium. If there is none, it installs one: Debian's as root, else Playwright's. */
export function browserPath() {
  if (installed()) return installed();
  if (process.getuid?.() === 0 && existsSync("/etc/debian_version") && !existsSync("/etc/lsb-release")) {
    run("apt-get", ["update"]);
    run("apt-get", ["install", "-y", NAMES[0], "fonts-noto-cjk"]);
  } else {
    tool("@playwright/test/cli.js", ["install", "chromium"]);
  }
  return installed();
}

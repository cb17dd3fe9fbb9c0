// Finds the Chromium that the tests and the benchmark drive.
import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import which from "which";
import { run, tool } from "./shell.js";

function installed() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const paths = [
    process.env.CHROMIUM,
    chromium.executablePath(),
    ...names.map((name) => which.sync(name, { nothrow: true })),
  ];
  return paths.find((path) => path && existsSync(path));
}

/** The path of a Chromium. If there is none, it installs one: Debian's as root, else Playwright's. */
export function browserPath() {
  if (installed()) return installed();
  if (process.getuid?.() === 0 && existsSync("/etc/debian_version") && !existsSync("/etc/lsb-release")) {
    run("apt-get", ["update"]);
    run("apt-get", ["install", "-y", "chromium", "fonts-noto-cjk"]);
  } else {
    tool("@playwright/test/cli.js", ["install", "chromium"]);
  }
  return installed();
}

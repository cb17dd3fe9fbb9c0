import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "@playwright/test";
import which from "which";

/** The path of a program. Without it the test is skipped, except in CI, which has them all. */
export function need(program) {
  const path = which.sync(program, { nothrow: !process.env.CI });
  test.skip(!path, `${program} is not installed`);
  return path;
}

/** Writes files into a folder of this test's own, and returns it. */
export function project(files, folder = test.info().outputPath()) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export const runIn = (cwd, program, ...args) => execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe" });

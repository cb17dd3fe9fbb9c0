import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "@playwright/test";
import spawn from "cross-spawn";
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

/** What a program prints, with the same line ends on every system. It can be a Windows script, as npm is. */
export function runIn(cwd, program, ...args) {
  const { error, status, stdout, stderr } = spawn.sync(program, args, { cwd, encoding: "utf8" });
  if (status !== 0) throw error ?? new Error(`${program} failed:\n${stdout}${stderr}`);
  return stdout.replaceAll("\r\n", "\n");
}

// The add-on's built files: their encoding, their licence notices and their types.
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "@playwright/test";
import { project, runIn } from "../../../tests/hosts/support.js";

const read = (path) => readFileSync(path, "utf8");

test("every built script is ASCII", () => {
  const names = readdirSync("dist/python").filter((name) => /\.(js|html)$/.test(name));
  expect(names).toContain("addon.js");
  for (const name of names) expect(read(`dist/python/${name}`).match(/\P{ASCII}+/gu), name).toBeNull();
});

test("the notices hold the licences of what the add-on bundles", () => {
  const notices = read("dist/python/THIRD-PARTY-NOTICES.txt");
  const names = [...notices.matchAll(/^={80}\n(\S+) \d/gm)].map(([, name]) => name);
  expect(names).toEqual(expect.arrayContaining(["pyodide", "@codemirror/view", "@lezer/lr", "serde_json"]));
  expect(notices).toContain(read("node_modules/@codemirror/view/LICENSE").trim());
  expect(notices).toContain("PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2");
  expect(notices).toContain("Mozilla Public License Version 2.0");
});

test("the package's types declare grade, and what a program's run has", () => {
  const folder = project({
    "use.mts": `import { type Finding, grade, type Report, search } from "./backtrack-viz.mjs";
      export const report: Report = await grade({ problem: "python" });
      const run = await search({ problem: "python" });
      export const facts: [Finding[], string | undefined, number] = [run.findings, run.output, run.step];`,
  });
  for (const name of ["backtrack-viz.d.mts", "backtrack-viz-engine.d.mts"]) cpSync(`dist/${name}`, join(folder, name));
  const options = ["--ignoreConfig", "--strict", "--noEmit", "--module", "nodenext"];
  expect(runIn(folder, process.execPath, resolve("node_modules/typescript/bin/tsc"), ...options, "use.mts")).toBe("");
});

// Exercises and programs in the files that a teacher hands out. Each file is opened with nothing beside it.
import { readFileSync, statSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { allReady, expect as base, fileUrl, save, serve, test } from "../../../tests/browser/support.js";
import { answerCount, move, openEditor, showStop, told } from "../../../tests/browser/touring.js";
import { check, openProgram } from "./support.js";

const expect = base.configure({ timeout: 45_000 });

const CASES = JSON.stringify([
  { input: "1", output: "0\n1" },
  { input: "2", output: "00\n01\n10" },
]);
const PROGRAM = `const path = [];
function bits(n) {
  if (path.length === n) return console.log(path.join(""));
  for (const bit of [0, 1]) {
    if (bit && path.at(-1)) continue;
    path.push(bit);
    bits(n);
    path.pop();
  }
}
bits(Number(readline()));`;

async function addStop(page, task) {
  await openEditor(page);
  await page.getByRole("button", { name: "Add this step" }).click();
  if (task) await page.getByLabel("Task").last().selectOption(task);
}

test("a SCORM package marks an exercise, and a question and practice on a program", async ({ page, open }, info) => {
  await openProgram(open, { cases: CASES, statement: "No two ones.", source: "// The teacher's own." });
  await addStop(page);
  for (const task of ["calls", "practice"]) {
    await openProgram(open, { source: PROGRAM, input: "2", step: "1" });
    await addStop(page, task);
  }
  await expect(page.getByLabel("Task").last().locator("[value=solution]")).toHaveCount(0);
  await page.getByLabel("Up to step").fill("4");
  await page.getByLabel("Up to step").press("Enter");
  const [, megabytes] = /up to (\d+) MB/.exec(await page.locator(".row", { hasText: "SCORM 1.2" }).textContent());
  const zip = await save(page, "SCORM 1.2 package: ZIP", info);
  const html = strFromU8(unzipSync(readFileSync(zip))["index.html"]);
  expect(statSync(zip).size).toBeLessThan(megabytes * 1e6);
  expect(html).not.toContain("The teacher");

  const server = await serve("node_modules/scorm-again/dist", {
    "/": `<link rel="icon" href="data:,"><script src="scorm12.js"></script>
      <script>API = new Scorm12API({ logLevel: 5 })</script><iframe src="/course" width="1300" height="700"></iframe>`,
    "/course": html,
  });
  await page.goto(server.url);
  const course = page.frameLocator("iframe").first();
  const score = () => page.evaluate(() => Math.round(API.cmi.core.score.raw));
  await course.locator(".cm-content").fill(PROGRAM);
  await course.getByRole("button", { name: "Check", exact: true }).click();
  await expect.poll(score).toBe(33);

  await showStop(course.locator("backtrack-viz"), 1);
  await expect(told(course)).toContainText("Press Run to begin.");
  await course.getByRole("button", { name: "Run", exact: true }).click();
  await answerCount(course, "6");
  await expect.poll(score).toBe(67);
  await showStop(course.locator("backtrack-viz"), 2);
  await expect(course.locator(".practising")).toBeVisible();
  await move(course, "00");
  await expect.poll(score).toBe(100);
  expect(server.requests).toEqual(["/", "/scorm12.js", "/course"]);
  server.close();
});

test("an offline file carries Python, and is no larger than it says", async ({ page, open, button }, info) => {
  test.slow();
  await openProgram(open, { problem: "python", cases: CASES });
  await button("Share").click();
  const [, megabytes] = /up to (\d+) MB/.exec(await page.locator(".row", { hasText: "works offline" }).textContent());
  const file = await save(page, "One file that works offline: HTML", info);
  expect(megabytes - statSync(file).size / 1e6).toBeGreaterThan(0);
  expect(megabytes - statSync(file).size / 1e6).toBeLessThan(2.5);
  await page.goto(fileUrl(file));
  await allReady(page);
  await page.locator(".cm-content").fill(PROGRAM);
  await expect(page.locator(".hints")).toContainText("This file does not carry that language.");
  await page.locator(".cm-content").fill('print(*["0 1", "00 01 10"][int(input()) - 1].split(), sep="\\n")');
  expect((await check(page)).passed).toBe(true);
});

test("no saved page is offered for a problem that the page defines", async ({ page, host, player, button }) => {
  await host(`<script>
    BacktrackViz.define("bits", { choices: () => [0, 1], isSolution: (path) => path.length === 2 });
  </script><backtrack-viz problem="bits"></backtrack-viz>`);
  await expect(player).toHaveJSProperty("step", 0);
  await addStop(page);
  await expect(page.getByRole("dialog")).toContainText("there is no offline file or SCORM package");
  await expect(button("One file that works offline: HTML")).toHaveCount(0);
});

import { readFileSync } from "node:fs";
import {
  expect,
  expectStep,
  problemButton,
  problemNames,
  serve,
  test,
  violations,
} from "../../../tests/browser/support.js";
import { programsIn, record } from "./support.js";

const sourceOf = (title) => programsIn("python").find((program) => program.title === title).source;
const linkTo = (source) => `problem=python&source=${encodeURIComponent(source)}`;
const QUEENS = sourceOf("an overwritten slot");

const recorded = (page, source) => record(page, { problem: "python", source });

test("a program gives the same events as the built-in problem", async ({ library }) => {
  const brief = ({ kind, step, depth, choice, path }) => [kind, step, depth, choice, path];
  const builtIn = await library.evaluate(async () => [...(await BacktrackViz.search({ problem: "queens", n: 4 }))]);
  const pasted = `\ufeff\`\`\`python\n${QUEENS.replace(/^/gm, "  ").replaceAll("    ", "\u00a0   ")}\n\`\`\``;
  for (const source of [QUEENS, QUEENS.replaceAll("\n", "\r\n"), QUEENS.replaceAll("    ", "\t"), pasted]) {
    expect((await recorded(library, source)).events.map(brief)).toEqual(builtIn.map(brief));
  }
});

test("a step has its line, its variables and the output so far", async ({ library }) => {
  const states = await library.evaluate(async (source) => {
    const run = await BacktrackViz.search({ problem: "python", source });
    const states = [];
    for (const step of [12, 11, 2]) {
      await run.seek(step);
      const { line, output, stack, event } = run.state;
      states.push([event.kind, line, output, stack.at(-1).variables.map(({ name, value }) => `${name}=${value}`)]);
    }
    return states;
  }, sourceOf("print as the result"));
  expect(states).toEqual([
    ["return", 4, "[1, 2, 3]\n", ["path=[1, 2, 3]"]],
    ["solution", 3, "[1, 2, 3]\n", ["path=[1, 2, 3]"]],
    ["choose", 8, "", ["path=[1]", "x=1"]],
  ]);
});

test("errors and limits name their line, and the run up to there can be stepped", async ({ library }) => {
  test.slow();
  const after = (statement) => `def f(n):\n    if n == 2:\n        ${statement}\n    f(n + 1)\nf(0)`;
  for (const [statement, message] of [
    ["1 / 0", /^Line 3: ZeroDivisionError/],
    ["while True: pass", /^Line 3: .*3 seconds/],
    ["pass", /300 calls deep/],
    ["while True: print('x' * 999)", /^Line 3: .*100,000 characters/],
    ["big = [0] * 10 ** 9", /^Line 3: .*512 MB/],
    ["big = [bytes(10 ** 6) + b'x' for _ in range(10 ** 4)]", /^Line 3: .*512 MB/],
    ["input()", /^Line 3: .*more input/],
  ]) {
    const { error, totals } = await recorded(library, after(statement));
    expect(error.message).toMatch(message);
    expect(error.step).toBeGreaterThanOrEqual(5);
    expect(totals.calls).toBeGreaterThanOrEqual(3);
  }
  const { error } = await recorded(library, "def f(n):\n    for i in range(9):\n        if n < 9: f(n + 1)\nf(0)");
  expect(error.message).toMatch(/600,000 steps/);
  expect(error.step).toBeGreaterThan(500_000);
  expect((await recorded(library, "def f(:\n  pass")).refusal).toMatch(/^Line 1: SyntaxError/);
  expect((await recorded(library, "print(1)")).refusal).toMatch(/calls itself/);
  expect((await recorded(library, "#".repeat(200_000))).refusal).toMatch(/at most 20000/);
});

test("one program leaves nothing behind for the next", async ({ library }) => {
  await recorded(library, `${QUEENS}\nimport sys\nsys.setrecursionlimit(40)\nleft = 1`);
  expect((await recorded(library, "print(left)")).refusal).toMatch(/NameError/);
  expect((await recorded(library, "def f(n):\n    if n < 99: f(n + 1)\nf(0)")).error).toBeNull();
});

test("Python starts again after the page has removed its frames", async ({ page, host }) => {
  await host("");
  const { totals } = await recorded(page, QUEENS);
  expect(totals.steps).toBe(112);
  // The one that keeps the image, and two spares.
  await expect(page.locator("iframe")).toHaveCount(3);
  await page.locator("iframe").evaluateAll((frames) => frames.map((frame) => frame.remove()));
  for (let run = 0; run < 3; run++) expect((await recorded(page, QUEENS)).totals).toEqual(totals);
});

test("a line that writes to one object after another is followed to each", async ({ library }) => {
  const source = `
a, b, table, seen = [2**29 - 1, 2**29], [-(2**29), -(10**20)], {0: 5, 1: 6}, set()
def f(n):
    for it in (a, b, table, [7, 8], b, b):
        it[0], it[1] = it[1], it[0]
    for it in (a, [], b, a):
        it.append(n)
    for it in (b, [0], a):
        it.pop()
    a[-1] = (n, True), (n, 1)
    seen.add((n, 1)); seen.add((n, 2)); seen.remove((n, True))
    if n: f(n - 1)
f(1)
print(a, b, table, sep="\\n", end="")`;
  const { state, output } = await recorded(library, source);
  const shown = (name) => state.memory.find((it) => it.name === name).value;
  expect(["a", "b", "table"].map(shown)).toEqual(output.split("\n"));
  const members = shown("seen").match(/\(.*?\)/g);
  expect(members.sort()).toEqual(["(0, 2)", "(1, 2)"]);
});

test("code in a link waits for Run, and a hint jumps to its bug", async ({ page, open, player, button }) => {
  await open(`${linkTo(sourceOf("a missing pop"))}&autoplay`);
  await expect(player.locator(".cm-content")).toContainText("path.append(x)");
  expect(page.frames()).toHaveLength(1);
  await button("Run").click();
  await expect(player.locator(".hint")).toContainText("Line 8: this change is not undone", { timeout: 60_000 });
  await button("Show").click();
  await expect(player.locator(".cm-line.fault")).toHaveText(/path.append\(x\)/);
  await expect(player.locator(".parts .path")).toHaveText("1");
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    expect(await violations(page)).toEqual([]);
  }

  await player.locator(".cm-line", { hasText: /^ +f\(path\)/ }).click();
  await page.keyboard.press("End");
  await page.keyboard.type("\npath.pop()");
  await page.keyboard.press("ControlOrMeta+Enter");
  await expect(player.locator(".hints")).toContainText("No hint was found");
  await player.evaluate((element) => element.seek(Infinity));
  await expectStep(player, 83);
  await expect(page).toHaveURL(/path.pop/);
});

test("a function that is never called is asked for its call", async ({ page, open, player, button }) => {
  await open(linkTo(sourceOf("a method with hints, no import and self.res").replace(/^Solution\(\).*/m, "")));
  await button("Run").click();
  const call = page.getByLabel("Call", { exact: true });
  await expect(call).toHaveValue("Solution().permute(nums)", { timeout: 60_000 });
  await call.fill("Solution().permute([1, 2])");
  await call.press("Enter");
  await expect(player.locator(".position")).toContainText("/ 22");
});

test("Stop ends a program that is stuck, and keeps the code", async ({ open, player, button }) => {
  await open(linkTo("print(sum(range(10 ** 13)))"));
  await button("Run").click();
  await expect(player.locator(".workbench")).toContainText("Running", { timeout: 60_000 });
  await button("Stop").click();
  await expect(player.locator(".hints")).toHaveText("Stopped.");
  await expect(player.locator(".cm-content")).toHaveText("print(sum(range(10 ** 13)))");
});

test("each starting point runs, and gives the built-in problem's tree", async ({ page, open, player, button }) => {
  await open("problem=python");
  const examples = page.getByLabel("Start from…");
  for (const problem of await problemNames(page)) {
    await problemButton(page).click();
    const title = await page.locator(`.card[value="${problem}"] > span`).textContent();
    await page.keyboard.press("Escape");
    await examples.selectOption({ label: title });
    await button("Run").click();
    await expect(player.locator(".hints"), problem).toContainText("No hint was found", { timeout: 60_000 });
    const [own, builtIn] = await player.evaluate(async (element, problem) => {
      await element.seek(Infinity);
      return [element.state.counts, await (await BacktrackViz.search({ problem })).totals()];
    }, problem);
    expect(own, problem).toEqual(builtIn);
  }
});

test("without the add-on, the player says what to copy and still shows the code", async ({
  page,
  player,
  problems,
}) => {
  const script = readFileSync("dist/backtrack-viz.js", "utf8");
  const pages = { "/": `<script>${script}</script><backtrack-viz problem="python" source="f(1)"></backtrack-viz>` };
  const server = await serve("programs/tests/browser", pages);
  await page.goto(server.url);
  await expect(player.getByRole("alert")).toContainText("dist/python");
  await expect(player.locator("textarea")).toHaveValue("f(1)");
  problems.splice(0, Infinity, ...problems.filter((problem) => !problem.includes("404")));
  server.close();
});

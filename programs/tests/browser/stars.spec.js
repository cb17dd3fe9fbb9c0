// The starred lines, and the facts that the tree states about nodes, edges and cuts.
import { expect, test } from "../../../tests/browser/support.js";
import { sharedPython } from "./shared-python.js";
import { programsIn, record } from "./support.js";

const VERDICTS = `function pick(i, sum) {
  if (i === 2) {
    if (sum > 0) console.log("some", sum);
    else console.log("none");
    return;
  }
  pick(i + 1, sum + i + 1);
  pick(i + 1, sum);
}
pick(0, 0);`;

const link = (settings) => String(new URLSearchParams({ problem: "javascript", step: 999, ...settings }));

test("the result setting says which lines count", async ({ library }) => {
  const solutions = async (result) => {
    const { totals, refusal } = await record(library, { problem: "javascript", source: VERDICTS, result });
    return refusal ?? totals.solutions;
  };
  const counted = [];
  for (const result of ["", "3", "3,4", "2", "5", "none", "10", "99"]) counted.push(await solutions(result));
  expect(counted).toEqual([1, 3, 4, 4, 4, 0, 0, 0]);
  expect(await solutions("three")).toContain("result takes line numbers");
});

test("a click moves, adds or removes a star, and an edit takes it along", async ({ page, open, player, button }) => {
  await open(link({ source: VERDICTS }));
  await button("Run").click();
  const [counter, menu] = [player.locator(".counter.solutions"), page.getByLabel("Result", { exact: true })];
  await expect(counter).toHaveText("1 solution · line 4");
  await expect(menu.locator(":checked")).toHaveText("★ 4 (guess)");
  // Lines 2 to 5 can have a star.
  const star = (line) => player.locator(".stars span").nth(line - 2);
  await star(3).click();
  await expect(counter).toHaveText("3 solutions · line 3");
  await star(4).click();
  await expect(counter).toContainText("solutions · lines 3, 4");
  await expect(page).toHaveURL(/result=3(,|%2C)4/);
  await star(3).click();
  await expect(player.locator(".result-star")).toHaveCount(1);

  await player.locator(".cm-content").press("Control+Home");
  await page.keyboard.press("Enter");
  await expect(player).toHaveAttribute("result", "5");
  await button("Run").click();
  await menu.selectOption("none");
  await expect(player.locator(".result-star")).toHaveCount(0);
  await menu.selectOption("");
  await expect(menu.locator(":checked")).toHaveText("★ 5 (guess)");

  await menu.selectOption("4");
  await player.locator(".cm-content").fill("function f() {}");
  await expect(player).not.toHaveAttribute("result");
});

const PACK = {
  python: programsIn("python").find(({ title }) => title.startsWith("the textbook's bounds")).source,
  javascript: `const sizes = [2, 7, 7], room = 9;
let load = 0, most = 0, rest = 16;
function pack(i) {
  if (i == 3) { if (load > most) most = load; return; }
  rest -= sizes[i];
  if (room > 0 && load + sizes[i] <= room) { load += sizes[i]; pack(i + 1); load -= sizes[i]; }
  if (load + rest > most) pack(i + 1);
  rest += sizes[i];
}
pack(0);`,
};
PACK.cpp = PACK.javascript
  .replace(/^.*\nlet/, "int sizes[] = {2, 7, 7}, room = 9;\nint")
  .replace("function pack(i)", "void pack(int i)")
  .replace("pack(0);", "int main() { pack(0); }");

for (const [problem, source] of Object.entries(PACK)) {
  test(`a bound in ${problem} is a cut with its test and values`, async ({ open, player, button }) => {
    await open(link({ problem, source }));
    await button("Run").click();
    await expect(player.locator(".counter.rejects b")).toHaveText("5", { timeout: 60_000 });
    const texts = (await player.locator(".tree .figure text").allTextContents()).map((it) => it.trim());
    expect(texts).toEqual(
      expect.arrayContaining(["load+7", "load 9", "rest 7", "load + sizes[i] <= room", "9 + 7 > 9"]),
    );
    await player.evaluate((it) => it.seek(6));
    await expect(player.locator(".sentence")).toHaveText(
      "load + sizes[i] <= room is false (9 + 7 > 9), so the call that depends on it is not made.",
    );
  });
}

test("a comparison that arithmetic does not explain shows no values", async ({ open, player, button }) => {
  const source = `function f(n) {\n  for (const x of [NaN, "1", 1, 0]) if (n > 0 && x < n) f(0);\n}\nf(1);`;
  await open(link({ source, step: 2 }));
  await button("Run").click();
  for (const outcome of ["x < n is false", "x < n is false", "x < n is false (1 ≥ 1)"]) {
    await expect(player.locator(".sentence")).toContainText(`: ${outcome}, and`);
    await player.evaluate((it) => it.next());
  }
});

test("logging a test evaluates each of its parts once, and in order", async () => {
  const source = `def say(x):
    print(x, end="")
    return x
def f(n):
    low = -1
    if not (say(1) > say(2) or low < n < say(3) - say(0)) and say(4): return
    if say(5) + (say(6) if n else say(7)) <= say(0) or not n: return
    f(n - 1)
f(1)`;
  const { output } = await (await sharedPython()).runOf({ problem: "python", source });
  expect(output).toBe("1230560" + "1230570");
});

test("a result that is found inside a loop is not counted as a call", async ({ open, player, button }) => {
  const source = `const x = [0, 0];
function fill(k) {
  while ((x[k] = (x[k] + 1) % 3)) {
    if (k === 1) console.log(x.join(""));
    else fill(k + 1);
  }
}
fill(0);`;
  await open(link({ source }));
  await button("Run").click();
  await expect(player.locator(".counter")).toHaveText(["3 calls", "4 solutions · line 4"]);
});

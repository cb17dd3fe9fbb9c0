// The gallery: its answers, its model solutions, and the ways into an entry.
import { readdirSync, readFileSync } from "node:fs";
import { inspect } from "../../../tests/browser/figures.js";
import { expect as base, problemButton, test, violations } from "../../../tests/browser/support.js";
import { BRUTE_FORCE } from "./brute-force.js";
import { check, grade, openProgram } from "./support.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const expect = base.configure({ timeout: 45_000 });

const ENTRIES = readdirSync("programs/gallery").filter((name) => !name.includes("."));
const read = (entry, file) => readFileSync(`programs/gallery/${entry}/${file}`, "utf8");
const casesOf = (entry) => JSON.parse(read(entry, "entry.json")).cases;

test("every answer is that of a second solution, by brute force", () => {
  expect(Object.keys(BRUTE_FORCE).sort()).toEqual(ENTRIES.toSorted());
  const parse = (text) => JSON.parse(text.replaceAll("'", '"').replace(/\w+ = /g, ""));
  for (const entry of ENTRIES) {
    for (const { input, call, output, order } of casesOf(entry)) {
      const comparable = (answer) =>
        Array.isArray(answer) && order !== "fixed"
          ? answer.map((it) => JSON.stringify(order === "sets" ? it.toSorted() : it)).sort()
          : answer;
      const found = BRUTE_FORCE[entry](...(input ? input.split(/\s+/).map(Number) : parse(`[${call}]`)));
      if (input) expect(String(found), `${entry}: ${input}`).toBe(output);
      else expect(comparable(found), `${entry}: ${call}`).toEqual(comparable(parse(output)));
    }
  }
});

/** The slower tests take one entry of each form, unless `ALL_MODELS` is set. */
const SOME = process.env.ALL_MODELS ? ENTRIES : ["leetcode-37", "leetcode-93", "luogu-P1605"];

for (const problem of ["python", "javascript", "cpp"]) {
  test(`${problem}: the model solutions pass`, async ({ library }) => {
    test.slow();
    for (const exercise of problem === "javascript" ? ENTRIES : SOME) {
      const report = await grade(library, { problem, exercise, source: read(exercise, `${problem}.listing`) });
      expect(report, exercise).toEqual({ passed: true, cases: casesOf(exercise).length, counterexample: null });
    }
  });
}

test("a model's tree is whole and readable", async ({ page, open, player, button }) => {
  test.slow();
  await open();
  for (const example of SOME) {
    await player.evaluate((it, example) => {
      for (const [name, text] of Object.entries({ problem: "javascript", example })) it.setAttribute(name, text);
    }, example);
    await expect(player).toHaveAttribute("source", read(example, "javascript.listing"));
    await button("Run").click();
    await expect(page.locator(".hints"), example).toContainText("No hint");
    await player.evaluate((it) => it.seek(Infinity));
    const { calls, solutions } = await player.evaluate((it) => it.state.counts);
    expect(solutions, example).toBeGreaterThan(0);
    const whole = { calls, callsWithoutState: 0, overlaps: [], beyondSides: 0, beyondEnds: 0, shortened: [] };
    await expect.poll(() => page.locator(".viewport").evaluate(inspect), example).toMatchObject(whole);
  }
});

async function pick(page, typed) {
  await problemButton(page).click();
  await page.keyboard.insertText(typed);
  await page.locator('.card[value="javascript"]').click();
}

test("the picker opens an entry to watch, and then to solve", async ({ page, open, player, button }) => {
  await open();
  await pick(page, "LeetCode 17");
  await expect(page.locator(".statement")).toContainText("LeetCode 17 · Letter Combinations");
  await button("Run").click();
  await expect(page.locator(".hints")).toContainText("No hint");
  await player.evaluate((it) => it.seek(Infinity));
  expect(await player.evaluate((it) => it.state.counts.solutions)).toBe(9);
  expect(await violations(page)).toEqual([]);

  // A link empties the editor while one of its lines is lit.
  await page.evaluate(() => (location.hash = "problem=javascript&example=leetcode-22"));
  await expect(page.locator(".cm-content")).toContainText("generateParenthesis");
  await pick(page, "洛谷 P1706");
  await expect(player).toHaveAttribute("input", "3");
  await button("Solve it myself").click();
  await expect(player).toHaveAttribute("exercise", "luogu-P1706");
  await expect(page.locator(".cm-content")).not.toContainText("backtrack");
  await expect(page.getByRole("button", { name: /Show a solution|Bring my code back/ })).toHaveCount(0);
  expect((await check(page)).passed).toBe(false);
});

test("picking an entry keeps the reader's own code", async ({ page, open, player, button }) => {
  const source = "const totalNQueens = (n) => [1, 0, 0, 2, 10, 4, 40, 92][n - 1];";
  await openProgram(open, { source });
  await pick(page, "52");
  await button("Show a solution").click();
  await expect(page.locator(".cm-content")).toContainText("isSafe");
  await button("Bring my code back").click();
  await expect(player).toHaveAttribute("source", source);
  await button("Solve it myself").click();
  expect((await check(page)).passed).toBe(true);
});

// What a newcomer reads beside the tree: named choices, the end condition in words, the lit code and the answer.
import { PROBLEMS } from "../listings/cases.js";
import { expect, test } from "./support.js";

test("a choice says what its number means", async ({ page, open }) => {
  for (const [settings, names] of [
    ["n=4", ["column 0", "column 1", "column 2", "column 3"]],
    ["n=2&lang=zh", ["第 0 列", "第 1 列"]],
    ["n=5", ["column 0", "1", "2", "3", "4"]],
    ["problem=coloring&colors=2", ["colour 1", "colour 2"]],
    ["problem=knapsack&weights=4,2&values=7,3", ["take item 0 (w 4, v 7)", "skip item 0 (w 4, v 7)"]],
  ]) {
    await open(settings);
    await expect(page.locator(".choices .chip")).toContainText(names);
  }
  await open("problem=knapsack&weights=4,2&values=7,3&capacity=5&step=2");
  await expect(page.locator(".sentence")).toContainText(
    "take item 0 (weight 4, value 7). The load weighs 4 and is worth 7",
  );
});

test("the end condition is answered in words", async ({ page, open }) => {
  for (const [settings, verdict] of [
    ["n=4", "no: 0 of 4 rows filled"],
    ["n=4&step=44", "yes: 4 of 4 rows filled"],
    ["n=4&step=3&lang=zh", "不满足：共 4 行，已放 1 行"],
    ["test=late&step=9", "no: 4 of 4 rows filled, but queens attack"],
    ["propagate=forward&step=3", "no: 3 rows left to fill"],
    ["problem=subset-sum&items=3,5&target=8&step=3", "no: the sum is 3, not 8"],
  ]) {
    await open(settings);
    await expect(page.locator(".verdict")).toHaveText(verdict);
  }
});

test("every problem words its end condition and ends on a solution, in both languages", async ({ page, open }) => {
  test.slow();
  for (const problem of PROBLEMS) {
    for (const lang of ["en", "zh"]) {
      await open(`problem=${problem}&lang=${lang}&step=1${problem === "subsets" ? "&form=binary" : ""}`);
      await expect(page.locator(".verdict"), problem).toHaveText(/^(no: |不满足：)(?!.*(undefined|NaN|==))/);
      await page.locator("backtrack-viz").evaluate((element) => element.seek(Infinity));
      const solutions = await page.locator("backtrack-viz").evaluate(({ state }) => state.counts.solutions);
      await expect(page.locator(".answer-caption"), problem).toHaveCount(Math.min(1, solutions));
    }
  }
});

test("the last step shows the answer, and the state stays that of the search", async ({ page, open, player }) => {
  const caption = page.locator(".answer-caption");
  await open("n=4&step=112");
  await expect(caption).toHaveText("The last of 2 solutions");
  await expect(page.getByRole("img")).toHaveAccessibleName(/row 0, column 2; .*row 1, column 0; .*row 3, column 1/);
  await expect(page.locator(".verdict")).toHaveText("the search is over");
  expect(await player.evaluate(({ state }) => [state.step, state.path])).toEqual([112, []]);
  await player.evaluate((element) => element.previous());
  await expect(caption).toHaveCount(0);

  await open("problem=knapsack&weights=4,2,3&values=7,3,5&capacity=5&step=999");
  await expect(caption).toHaveText("The best solution");
  await expect(page.getByRole("img")).toHaveAccessibleName("weight 5 of 5 · value 8");

  for (const settings of ["n=3", "n=4&limit=1", "mistake=no-left-diagonal"]) {
    await open(`${settings}&step=9999`);
    await expect(page.locator(".picture")).toBeVisible();
    await expect(caption).toHaveCount(0);
  }
});

test("take or skip is two calls, and each step lights the line that runs", async ({ open, player }) => {
  await open("problem=subset-sum&form=binary&items=2,3&target=3");
  const lit = await player.evaluate(async (element) => {
    const steps = [];
    while (!element.state.finished) {
      await element.next();
      const lines = [...element.shadowRoot.querySelectorAll(".listing [aria-current]")];
      steps.push(lines.map((line) => line.textContent.trim()).join(" "));
    }
    return steps;
  });
  const [call, skip] = ["def backtrack(i):", "backtrack(i + 1)"];
  expect(lit.slice(0, 12)).toEqual([
    call,
    "path.append(items[i]) total += items[i]",
    call,
    "if can_take(i): if total + items[i] > target: return False",
    skip,
    call,
    "if i == len(items): return",
    skip,
    "return",
    "path.pop() total -= items[i]",
    skip,
    call,
  ]);
});

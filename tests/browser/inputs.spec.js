// Typing and pasting an input, and what the player says that it set aside.
import { expect, test } from "./support.js";

const box = (page, name) => page.locator(`.field [name=${name}]`);
const TABLE = "Item\tWeight\tValue\nmap\t10kg\t60\ntent\t20kg\t100\nstove\t30kg\t120";

async function best(player) {
  await player.evaluate((element) => element.seek(Infinity));
  return player.evaluate((element) => element.state.best);
}

test("what is typed after Enter starts a new line", async ({ page, open, player }) => {
  await open("problem=coloring");
  await box(page, "edges").selectText();
  await page.keyboard.type("A-B\n");
  await expect(player).toHaveAttribute("edges", "A-B");
  await page.keyboard.type("B-C\n");
  await expect(player).toHaveAttribute("edges", "A-B\nB-C");
  await expect(page.locator(".reading")).toContainText("3 vertices, 2 edges");
});

test("named parts are read alike in a link and when typed", async ({ page, open, player }) => {
  const text = "W = 50, weights = [10,20,30], values = [60,100,120]";
  await open(`problem=knapsack&weights=${encodeURIComponent(text)}`);
  expect(await best(player)).toBe(220);
  await expect(box(page, "capacity")).toHaveValue("50");
  await open("problem=knapsack&capacity=7");
  await box(page, "weights").selectText();
  await page.keyboard.type(`${text}\n`);
  await expect(box(page, "capacity")).toHaveValue("50");
  await expect(box(page, "weights")).toHaveValue("[10,20,30]");
  expect(await best(player)).toBe(220);
});

test("a pasted table fills both lists, and what it leaves out stays on show", async ({ page, open }) => {
  await open("problem=knapsack");
  await box(page, "weights").focus();
  await page.keyboard.insertText(TABLE);
  await expect(box(page, "values")).toHaveValue("60, 100, 120");
  await expect(page.locator(".reading")).toContainText('"map, tent, stove" was ignored.');
  await expect(page.locator(".reading")).toContainText('The unit "kg" was ignored.');
  await box(page, "values").fill("1, 2, 3");
  await expect(page.locator(".reading")).not.toContainText("stove");
});

test("a grid's title is shown, in Chinese too", async ({ page, open }) => {
  await open(`problem=sudoku&lang=zh&grid=${encodeURIComponent("Grid 01\n0204\n3010\n0043\n4001")}`);
  await expect(page.locator(".reading")).toContainText("“Grid 01”已视为标题。");
});

test("the browser's Unicode tables join letters and names", async ({ page, open }) => {
  await open("problem=permutations&items=कनिक");
  await expect(page.locator(".reading")).toContainText("3 items: क · नि · क");
  await open("problem=coloring&edges=Zürich-Bern, Zu\u0308rich-Chur");
  await expect(page.locator(".reading")).toContainText("3 vertices, 2 edges");
});

test("search() says what it ignored", async ({ page, open }) => {
  await open();
  const remarks = await page.evaluate(async () => {
    const run = await BacktrackViz.search({ problem: "subsets", items: "items = [1, 2], k = 2" });
    return run.remarks;
  });
  expect(remarks).toEqual(['"k = 2" was ignored.']);
});

// Finding a problem among the families, or by what people call it.
import { PROBLEMS } from "../listings/cases.js";
import { allReady, expect, problemButton, test, violations } from "./support.js";

const SOUGHT = {
  39: /problem=subset-sum.*reuse/,
  "Combination Sum": /problem=subset-sum.*reuse/,
  "LeetCode 39. Combination Sum": /problem=subset-sum.*reuse/,
  组合总和: /problem=subset-sum.*reuse/,
  "３９": /problem=subset-sum.*reuse/,
  八皇后: /n=8/,
  P1219: /n=\d/,
  "0-1背包问题": /problem=knapsack/,
  tsp: /problem=tsp/,
  1219: /n=6/,
  "洛谷 1219": /n=6/,
  第79题: /problem=word-search/,
  LC79: /problem=word-search/,
  "No. 0079": /problem=word-search/,
  79: /problem=word-search/,
};

test("a name or a number opens its problem, with the right switches", async ({ page, open }) => {
  for (const [typed, address] of Object.entries(SOUGHT)) {
    await open("problem=parentheses");
    await problemButton(page).click();
    await page.keyboard.insertText(typed);
    await page.keyboard.press("Enter");
    await allReady(page);
    await expect(page, typed).toHaveURL(address);
    await expect(page.getByRole("alert"), typed).toBeHidden();
  }
});

test("every built-in problem has a picture, and a number is not part of a longer one", async ({ page, open }) => {
  await open();
  await problemButton(page).click();
  await expect(page.locator(".card svg")).toHaveCount(PROBLEMS.length);
  expect(await violations(page)).toEqual([]);
  // Nor is one judge's number that of the other.
  for (const typed of ["LeetCode 1219", "P79", "7"]) {
    await page.getByRole("searchbox").fill(typed);
    await expect(page.locator("button.card"), typed).toHaveCount(0);
  }
  await page.keyboard.press("Enter");
  await expect(problemButton(page)).toHaveText("N-Queens");
});

test("Enter picks the first match, and Space then plays", async ({ page, open, player, button }) => {
  await open();
  await problemButton(page).click();
  await page.keyboard.type("39");
  await page.keyboard.press("Enter");
  await expect(player).toHaveAttribute("problem", "subset-sum");
  await expect(page.locator(".sheet")).toHaveCount(0);
  await page.keyboard.press("Space");
  await expect(button("Pause")).toBeVisible();
  // Whoever goes to the button by keyboard can still press it.
  for (const key of ["Tab", "Shift+Tab", "Space"]) await page.keyboard.press(key);
  await expect(page.locator(".sheet")).toHaveCount(1);
});

test("in practice, f is an item where there is one, and otherwise full screen", async ({ page, open }) => {
  const isFull = () => page.evaluate(() => document.fullscreenElement !== null);
  await open("problem=permutations-swap&items=f,g,h&practice");
  // The second f is no longer in the choice list.
  await page.keyboard.type("ffg");
  await expect(page.locator(".sentence")).toContainText("record [f, g, h]");
  expect(await isFull()).toBe(false);
  await open("practice");
  await page.keyboard.press("f");
  await expect.poll(isFull).toBe(true);
});

// Finding a problem among the families, or by what people call it.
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
  await expect(page.locator(".card svg")).toHaveCount(16);
  expect(await violations(page)).toEqual([]);
  await page.getByRole("searchbox").fill("7");
  await expect(page.locator("button.card")).toHaveCount(0);
  await page.keyboard.press("Enter");
  await expect(problemButton(page)).toHaveText("N-Queens");
});

test("Enter picks the first match, and closes the picker", async ({ page, open, player }) => {
  await open();
  await problemButton(page).click();
  await page.keyboard.type("39");
  await page.keyboard.press("Enter");
  await expect(player).toHaveAttribute("problem", "subset-sum");
  await expect(page.locator(".sheet")).toHaveCount(0);
});

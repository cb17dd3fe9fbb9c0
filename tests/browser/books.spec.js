// The textbooks' prunings and inputs, and repeated subproblems, as a reader meets them.
import { expect, test } from "./support.js";

test("a break is explained, and lights its own lines", async ({ page, open, player }) => {
  await open("problem=subset-sum&items=6,2,7,3&target=7&reuse&sorted");
  await expect(page.locator(".sentence")).toContainText("The items have been sorted.");
  await player.evaluate((element) => element.seek(8));
  await expect(page.locator(".sentence")).toHaveText(
    "Reject 2: 6 + 2 = 8 overshoots 7. No later item is smaller, so none is tried.",
  );
  await expect(page.locator(".listing .reject")).toContainText(["if total + items[i] > target", "break"]);
  await player.evaluate((element) => element.seek(9));
  await expect(page.locator(".sentence")).toHaveText("That rejection has ended the loop, so return to the caller.");
  await expect(page.locator(".choices .chip.untried")).toContainText(["3", "6", "7"]);
});

test("a skip that puts the target out of reach lights only the test of the skip", async ({ page, open }) => {
  await open("problem=subset-sum&items=3,5,6,7&target=15&form=binary&reachable&step=9");
  await expect(page.locator(".sentence")).toHaveText(
    "Reject skipping 7: with every item after it, the sum is 14, which is short of 15.",
  );
  await expect(page.locator(".listing .reject")).toContainText(["rest(i + 1)", "return"]);
  await expect(page.locator(".listing .reject")).toHaveCount(2);
});

test("an earlier item says which path it would repeat, and is not counted", async ({ page, open }) => {
  await open("problem=subsets&items=4,5&cuts=all&step=999");
  await page.locator(".node.earlier").hover();
  await expect(page.getByRole("tooltip")).toHaveText("[5 4] is [4 5] in another order, so the loop does not offer it.");
  await expect(page.locator(".counter.rejects")).toHaveText("0 rejected");
});

test("a repeated subproblem links to its first call, and Growth charts them", async ({ page, open, player }) => {
  await open("problem=parentheses&n=4&subproblems&step=999");
  await expect(page.locator(".counters")).toContainText("64 calls15 different subproblems");
  await page.getByRole("button", { name: "Teach" }).click();
  await page.getByRole("button", { name: "Growth" }).click();
  await expect(page.getByRole("row").nth(4).getByRole("cell")).toContainText(["64", "15"]);
  await page.keyboard.press("Escape");
  await page.locator(".node .backlink").last().click();
  expect(await player.evaluate((element) => element.state.path.join(""))).toBe("(()");
  await open("n=12&subproblems&step=5");
  await expect(page.locator(".counters")).toContainText("Repeats were not counted");
});

test("decimals are shown as they were typed, with exact sums", async ({ page, open, player }) => {
  await open("problem=knapsack&weights=0.1,0.2,0.4&values=1.1,2.2,3&capacity=0.3&step=6");
  await expect(page.locator(".sentence")).toHaveText(
    "Reject taking item 2: 0.3 + 0.4 = 0.7 is over the capacity of 0.3.",
  );
  await player.evaluate((element) => element.seek(9));
  expect(await player.evaluate((element) => element.state.event)).toMatchObject({ kind: "solution", value: 3.3 });
  await expect(page.locator(".counter.best")).toHaveText("best 3.3");
});

test("a task states the input as given, its strategy, and what counts as next", async ({ page, host }) => {
  await host(`<backtrack-viz><ol>
    <li data-settings="problem=permutations-swap;items=1,2,3,4;step=27;ask=solution">One.</li>
    <li data-settings="problem=subset-sum;items=3,5,6,7;target=15;form=binary;reachable;step=53;ask=calls">Two.</li>
    <li data-settings="problem=knapsack;step=12;ask=solution">Three.</li>
  </ol></backtrack-viz>`);
  await expect(page.locator(".statement")).toContainText("[1, 2, 3, 4]");
  await page.getByRole("button", { name: "Next", exact: true }).click();
  await expect(page.locator(".statement")).toContainText("Subset sum · reach test");
  await expect(page.locator(".counters")).toHaveText("Decision tree");
  await page.getByRole("button", { name: "Next", exact: true }).click();
  await expect(page.locator(".stop-content form")).toContainText("beats the best so far");
});

// Branch and bound on screen.
import { expect, test } from "./support.js";

const sentence = (page) => page.locator("[part~=sentence]");
const seekCut = (player, kind) =>
  player.evaluate(async (element, kind) => {
    while (element.state.event?.reason?.kind !== kind) await element.next();
  }, kind);

test("the textbook knapsack gives 50, and each cut has its arithmetic", async ({ page, open, player }) => {
  await open("problem=knapsack");
  await seekCut(player, "too-heavy");
  await expect(sentence(page)).toContainText("16 + 15 = 31 is over the capacity of 30");
  await seekCut(player, "bound");
  await expect(sentence(page)).toContainText("Its bound, 25, cannot beat the best so far, 50");
  await expect(page.locator(".found li")).toHaveText([/\[1, 0, 0\] → 45/, /\[0, 1, 1\] → 50/]);
});

test("the textbook tour costs 25, and a pasted table shows how it was read", async ({ page, open, player }) => {
  await open("problem=tsp&edges=[[0,30,6,4],[30,0,5,10],[6,5,0,20],[4,10,20,0]]");
  await expect(page.locator(".reading")).toContainText("0-1:30 · 0-2:6 · 0-3:4");
  await player.evaluate((element) => element.seek(Infinity));
  expect(await player.evaluate((element) => element.state.best)).toBe(25);
});

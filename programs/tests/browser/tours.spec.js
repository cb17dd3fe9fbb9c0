// Tours that have an exercise.
import { allReady, expect, expectStep, test } from "../../../tests/browser/support.js";
import { answerCount, move, revise, showStop, told, tourOf } from "../../../tests/browser/touring.js";

/** Four queens, up to the second queen: 0, then 2. */
const TWO_MOVES = "practice;until=7";

test("an exercise keeps its code, and is marked when it passes", async ({ page, host, player, button }) => {
  await host(
    `<backtrack-viz><ol><li>Look.</li><li data-settings="problem=javascript;exercise=subsets">Count.</li></ol></backtrack-viz>`,
  );
  await showStop(player, 1);
  await expect(page.locator(".cm-content")).toContainText("function solve(items)");
  await page.locator(".cm-content").fill("const solve = (items) => 2 ** items.length;");
  await page.getByRole("button", { name: /input/i }).click();
  await page.keyboard.type("hello");
  await page.getByLabel("Check against").selectOption("permutations");
  await page.locator(".cm-content").fill("const solve = (items) => 2 ** items.length; // mine");
  await showStop(player, 0);
  await page.reload();
  await allReady(page);
  await showStop(player, 1);
  await expect(player).toHaveAttribute("input", "hello");
  await expect(page.locator(".cm-content")).toContainText("// mine");
  await button("Check").click();
  await expect(told(page)).toContainText("Your mark for this task: 100%", { timeout: 30_000 });
});

test("a second tab neither empties the first one's marks and code, nor answers again", async ({
  page,
  host,
  player,
  context,
}) => {
  const { url } = await host(tourOf(["ask=calls", "problem=javascript;exercise=subsets"]));
  const second = await context.newPage();
  await second.goto(url);
  await second.locator(".stop-content input").fill("17");
  await answerCount(page, "16");
  await expect(told(second)).toContainText("You answered: 16");
  for (const tab of [player, second.locator("backtrack-viz")]) await showStop(tab, 1);
  await expect(second.locator(".cm-content")).toContainText("solve");
  await page.locator(".cm-content").fill("// my own work");
  await expect(second.locator(".cm-content")).toHaveText("// my own work");
  await showStop(second.locator("backtrack-viz"), 0);
  await page.reload();
  await expect(told(page)).toContainText("You answered: 16");
  await showStop(player, 1);
  await expect(page.locator(".cm-content")).toHaveText("// my own work");
});

test("the progress that format version 2 stored opens whole", async ({ page, host, player }) => {
  const practice = { run: 3730522, start: 0, step: 3, made: 1, right: 1, hasSlipped: true, isOver: false };
  await host(`<backtrack-viz practice></backtrack-viz>`);
  await page.evaluate((practice) => {
    localStorage["backtrack-viz tour 14953759"] = JSON.stringify({
      stop: 2,
      marks: { 0: 1 },
      sources: { 1: "// mine" },
      practice,
    });
    sessionStorage['backtrack-viz ["/",-1,1,{"practice":""}]'] = JSON.stringify({ byProblem: {}, progress: practice });
  }, practice);
  await page.reload();
  await expectStep(player, 3);
  await expect(page.locator(".practising")).toContainText("1 / 2");

  const stops = [
    ["ask=calls", "How many?"],
    ["problem=javascript;exercise=subsets", "Count."],
    [TWO_MOVES, "Now you."],
  ];
  await revise(page, tourOf(stops, 'n="4"'));
  await expect(player).toHaveJSProperty("stop", 2);
  await expectStep(player, 3);
  await move(page, "2");
  await expect(page.locator(".stop-navigation")).toContainText("Score: 50%");
  await showStop(player, 1);
  await expect(page.locator(".cm-content")).toHaveText("// mine");
});

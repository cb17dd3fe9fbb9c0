import { expect, expectStep, jump, test } from "./support.js";

test("a bug is plain to see, and one click finds where it bites", async ({ page, open, button, player }) => {
  await open("problem=permutations");
  await button("Teach").click();
  await page.getByRole("combobox", { name: "Switch on a bug" }).selectOption("no-undo");
  await expect(page.locator(".banner")).toContainText("0 invalid, 0 duplicate, 5 missing");
  await expect(page.locator(".listing .changed")).toHaveText("# path.pop()");
  await button("First wrong step").click();
  await expectStep(player, 13);
  await expect(page.locator(".banner")).toContainText("the correct code would undo 3.");
  await page.keyboard.press("End");
  await expect(page.locator(".result.missing")).toHaveCount(5);

  await open("problem=combinations&mistake=start-plus-one&step=999");
  await expect(page.locator(".result.invalid code")).toHaveText(["[2, 2]", "[3, 3]", "[4, 4]"]);
  await expect(page.locator(".result.duplicate code")).toHaveText(["[3, 2]", "[4, 2]", "[4, 3]"]);
});

test("results that are not copied change with the path", async ({ page, open }) => {
  await open("problem=permutations&mistake=no-copy&step=12");
  await expect(page.locator(".result code")).toHaveText("[1, 2, 3]");
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".result code")).toHaveText("[1, 2]");
  await page.keyboard.press("End");
  await expect(page.locator(".result.invalid code")).toHaveText(Array(6).fill("[]"));
});

test("clicking a line runs to it, and the template follows too", async ({ page, open, player }) => {
  await open();
  await page.locator(".listing li", { hasText: "path.pop()" }).click();
  await expect(page.locator(".sentence")).toHaveText("Undo: lift the queen from row 1, column 2.");
  await page.getByLabel("Programming language").selectOption("Template");
  await expect(page.locator(".listing [aria-current]")).toHaveText("undo(choice)");
  await page.locator(".listing li", { hasText: "results.append" }).click();
  await expectStep(player, 44);
});

test("two runs share one set of controls, to the end of the longer", async ({ page, open, button, player }) => {
  await open("problem=permutations-swap&items=2,3,4&speed=max");
  await button("Teach").click();
  await page.getByRole("combobox", { name: "Compare with" }).selectOption("problem=permutations");
  await expect(page.locator(".banner")).toContainText(/Result 5 is the first that differs.*\[4, 3, 2\].*\[4, 2, 3\]/s);
  await jump(page, "Next solution");
  await expect(page.locator(".sentence")).toHaveText([/Solution 1/, /Recurse to depth 2/]);
  await button("Play").click();
  await expectStep(player, 83);
  await expect(page.locator(".counter.calls b")).toHaveText(["10", "16"]);
  await expect(page).toHaveURL(/compare=problem%3Dpermutations/);
});

test("growth shows that backtracking need not cost n!", async ({ page, open, button }) => {
  for (const [settings, size, cells] of [
    ["", 12, ["856,189", "10,103,868", "14,200", "4,096", "479,001,600", "8,916,100,448,256"]],
    ["problem=combinations", 20, ["211", "210", "190", "1,048,576", "2.4e18", "1.0e26"]],
  ]) {
    await open(settings);
    await button("Teach").click();
    await button("Growth").click();
    await expect(page.getByRole("row").nth(size).getByRole("cell")).toHaveText(cells);
    await expect(page.locator(".series")).toHaveCount(6);
  }
});

test("practice hides the future, gives real reasons, and ends on a score", async ({ page, host, player, button }) => {
  await host(`<backtrack-viz n="3" practice></backtrack-viz>`);
  await player.evaluate((element) => {
    window.told = [];
    for (const type of ["answer", "score"]) element.addEventListener(type, ({ detail }) => told.push(detail));
  });
  const [sentence, square] = [page.locator(".sentence"), (column) => page.locator(".target").nth(column)];
  await expect(page.locator(".node.future, .timeline")).toHaveCount(0);
  await square(1).click();
  await expect(sentence).toHaveText("Not quite. 0 is valid and still untried, and the search takes choices in order.");
  await square(0).click();
  await page.keyboard.press("1");
  await expect(sentence).toContainText("the queen in row 0 attacks it from the upper left");
  await expect(page.locator(".attack.line")).toHaveCount(1);
  await button("Backtrack").click();
  await expect(sentence).toContainText("2 is valid and still untried");
  for (const move of "2<<1<20<<<") await page.keyboard.press(move === "<" ? "Backspace" : move);
  await expect(sentence).toHaveText("Your score: 9 of 11 moves right at the first try.");
  const told = await page.evaluate(() => told);
  expect([told[0], told.at(-1)]).toEqual([
    { step: 1, choice: 1, correct: false, verdict: "untried" },
    { right: 9, turns: 11 },
  ]);
});

test("practice begins at the step on show", async ({ page, open, button, player }) => {
  await open("step=43");
  await button("Teach").click();
  await button("Practise").click();
  await expectStep(player, 44);
  await button("Backtrack").click();
  await button("Finish").click();
  await expect(page.locator(".sentence")).toContainText("1 of 21 moves right");
});

test("in practice, a repeated item can be typed twice", async ({ page, open }) => {
  await open("problem=permutations&items=1,1,2&practice");
  await page.keyboard.type("112");
  await expect(page.locator(".sentence")).toContainText("Solution 1: record [1, 1, 2].");
  await expect(page.locator(".practising b")).toHaveText("3 / 3");
});

test("with propagation, the first wrong step is the one that leaves other values", async ({
  page,
  open,
  button,
  player,
}) => {
  await open("propagate=forward&mistake=no-restore");
  await button("First wrong step").click();
  await expectStep(player, 9);
  await expect(page.locator(".banner")).toContainText("the correct code has other values left");
});

test("growth names the run that it charts, where there are two", async ({ page, open, button }) => {
  await open("problem=knapsack&compare=bound=none");
  await button("Teach").click();
  await button("Growth").click();
  await expect(page.locator(".sheet p b")).toHaveText(/^A · .*fraction/);
});

test("in practice, a tap on the wrong one of two equal items gets the reason", async ({ page, open }) => {
  await open("problem=permutations&items=1,2,2&practice");
  await page.keyboard.type("1");
  await page.locator(".moves").getByText("2′").click();
  await expect(page.locator(".sentence")).toContainText("Not quite. Reject this 2′: an equal item to its left");
});

test("what is said beside a bug is true of the code on show", async ({ page, open }) => {
  await open("problem=subset-sum&reuse&mistake=same-start&step=2");
  await expect(page.locator(".parts dt", { hasText: "End condition" })).toHaveText("End condition on entry");
  await expect(page.locator(".banner")).toHaveCount(0);
  await open("problem=permutations&items=1,2,2&mistake=ignore-repeats&step=9");
  await expect(page.locator(".sentence")).toHaveText("Reject 2′: an equal item is already in the path.");
});

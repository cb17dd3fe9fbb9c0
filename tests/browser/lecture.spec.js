import { expect, expectStep, jump, openStrategy, pickProblem, stepOf, test } from "./support.js";

test("the first screen is four queens, with nothing to scroll", async ({ page, open, button }) => {
  await open();
  await expect(button("Play")).toBeInViewport();
  await expect(page.locator(".node")).toHaveCount(1);
  await expect(page.getByRole("slider")).toHaveAttribute("aria-valuetext", "Step 0 of 112");
  expect(await page.evaluate(() => [document.body.scrollWidth, document.body.scrollHeight])).toEqual([1366, 768]);
});

test("every panel shows the same moment", async ({ page, open, button }) => {
  await open("nodes=choice");
  for (let step = 0; step < 5; step++) await button("Next step").click();
  await expect(page.locator(".sentence")).toHaveText(
    "Reject row 1, column 1: the queen in row 0 attacks it from the upper left.",
  );
  await expect(page.getByRole("img")).toHaveAccessibleName("4 by 4 board; queen in row 0, column 0");
  await expect(page.locator(".attack.line")).toHaveAttribute("d", "M50 50L150 150");
  await expect(page.locator(".node.rejected")).toHaveText(["0", "1"]);
  await expect(page.locator(".node.current")).toHaveText("1");
  await expect(page.locator(".parts .path")).toHaveText("column 0");
  await expect(page.locator(".choices .rejected")).toHaveCount(2);
  await expect(page.locator(".frames code")).toHaveText(["row=1 col=1", "row=0 col=0"]);
  await expect(page.locator(".listing [aria-current]")).toHaveText([/is_valid/, /continue/, /col - d/, /upper left/]);
  await expect(page.locator(".counter b")).toHaveText(["2", "2", "0"]);
});

test("the keyboard and a clicker drive it, wherever the focus is", async ({ page, open, player }) => {
  await open("check=scan");
  const moves = { PageDown: 1, ArrowRight: 2, ArrowDown: 29, n: 44, ArrowUp: 45, PageUp: 44, End: 112, p: 69, Home: 0 };
  for (const [key, step] of Object.entries(moves)) {
    await page.keyboard.press(key);
    await expectStep(player, step);
  }
  await openStrategy(page);
  await page.getByRole("combobox", { name: "check" }).focus();
  await page.keyboard.press("PageDown");
  await expectStep(player, 1);
  await expect(page.getByRole("combobox", { name: "check" })).toHaveValue("scan");
});

test("a clicker steps through what was typed a moment ago", async ({ page, open, player }) => {
  await open("problem=permutations");
  await page.getByLabel("items", { exact: true }).fill("{2, 3, 4}");
  for (const _ of [1, 2]) await page.keyboard.press("PageDown");
  await expect(page.getByRole("img")).toHaveAccessibleName(/Path \[2\]$/);
  await expectStep(player, 2);
});

test("play runs to the end, reports each solution, and stops", async ({ page, open, player, button }) => {
  await open("speed=200");
  await player.evaluate((element) => {
    window.seen = [];
    for (const type of ["solution", "end"])
      element.addEventListener(type, ({ detail }) => seen.push(detail.path ?? type));
  });
  await button("Play").click();
  await expect(page.locator(".sentence")).toHaveText("The whole tree has been searched: 2 solutions.");
  await expect(button("Play")).toBeVisible();
  expect(await page.evaluate(() => seen)).toEqual([[1, 3, 0, 2], [2, 0, 3, 1], "end"]);
});

test("nodes preview and jump, and so do results and the timeline", async ({ page, open, player }) => {
  await open("nodes=choice&cuts=all&future");
  const node = page.locator(".node").nth(30);
  const place = await node.getAttribute("transform");
  await node.hover();
  await expect(page.getByRole("img")).toHaveAccessibleName(/row 0, column 1; queen in row 1, column 3/);
  await expectStep(player, 0);
  await node.click();
  await expect(node).toHaveClass(/current/);
  await expect(node).toHaveAttribute("transform", place);

  const { x, y, width } = await page.getByRole("slider").boundingBox();
  await page.mouse.move(x + width / 4, y + 9);
  await page.mouse.down();
  await expectStep(player, 28);
  await page.mouse.move(x + width + 30, y - 40);
  await page.mouse.up();
  await expectStep(player, 112);
  await page.getByRole("button", { name: "1: 1, 3, 0, 2" }).click();
  await expectStep(player, 44);
});

test("results copy as rows of dots and queens", async ({ page, host, context, button }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await host(`<backtrack-viz step="45"></backtrack-viz>`);
  await button("Copy these results").click();
  await expect(page.getByRole("status")).toHaveText("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(".Q..\n...Q\nQ...\n..Q.");
});

test("the URL follows, so that a reload shows the same moment", async ({ page, open, player, button }) => {
  await open();
  await pickProblem(page, "permutations");
  await page.getByRole("textbox", { name: "items" }).fill("２\n３\n４");
  await page.keyboard.press("Enter");
  await jump(page, "Next solution");
  await openStrategy(page);
  await page.getByRole("combobox", { name: "check" }).selectOption("set");
  await page.keyboard.press("Escape");
  await expect(page.locator(".parts")).toContainText("used = [true, true, true]");
  await button("中文").click();
  await expect(page).toHaveURL(/lang=zh.*step=11/);
  await page.reload();
  await expect(page.locator(".sentence")).toHaveText("第 1 个解：记录 [2, 3, 4]。");
  await page.evaluate(() => location.assign("?utm=1&N=5&Step=9#n=6"));
  await expectStep(player, 9);
  await expect(page.getByLabel("n", { exact: true })).toHaveValue("6");
});

test("tiles trade places in the swap form", async ({ page, open, button }) => {
  await open("problem=permutations-swap&items=abc&step=7");
  await expect(page.getByRole("img")).toHaveAccessibleName("[a, b, c]; 2 positions fixed");
  await button("Next step").click();
  await expect(page.locator(".sentence")).toHaveText("Undo: b stays, and position 1 is free again.");
  await button("Next step").click();
  await expect(page.getByRole("img")).toHaveAccessibleName("[a, c, b]; 2 positions fixed");
});

test("bad input is named in the reader's language, and loses nothing", async ({ page, open, player }) => {
  await open("step=20");
  const box = page.getByLabel("n", { exact: true });
  for (const text of ["-1", "abc", "4.5", "33"]) {
    await box.fill(text);
    await box.press("Enter");
    await expect(page.getByRole("alert")).toHaveText(
      `Cannot use n = "${text}": it must be a whole number from 0 to 32.`,
    );
    await expect(box).toHaveValue(text);
  }
  await box.fill("4");
  await expect(page.getByRole("alert")).toBeHidden();
  expect(await stepOf(player)).toBe(20);

  await open("problem=chess&lang=zh");
  await expect(page.getByRole("alert")).toContainText("无法使用 problem = “chess”：只能是 queens");
  await pickProblem(page, "permutations");
  await page.getByLabel("元素", { exact: true }).fill("1,".repeat(50_000));
  await expect(page.getByRole("alert")).toContainText("最多只能有 4096 个字符");
  await page.getByLabel("元素", { exact: true }).fill("1,".repeat(17));
  await expect(page.getByRole("alert")).toContainText("最多只能有 16 个元素");
});

test("runs with no solution say why", async ({ page, open }) => {
  await open("n=3&step=999");
  await expect(page.locator(".sentence")).toContainText("there is no solution");
  await open("problem=combinations&n=4&k=5&step=999");
  await expect(page.locator(".sentence")).toContainText("A path needs 5 numbers, and there are only 4.");
});

test("after an example, the arrows step, its limit shows, and Back returns", async ({ page, open, player }) => {
  await open("n=5&step=7");
  await expect(page).toHaveTitle(/N-Queens/);
  const examples = page.getByLabel("Examples");
  await examples.focus();
  await examples.selectOption("n=8&limit=1");
  await page.keyboard.press("ArrowRight");
  await expect(page).toHaveURL(/n=8&limit=1&step=1$/);
  await expect(page.getByLabel("Stop at solution")).toHaveValue("1");
  await page.goBack();
  await expectStep(player, 7);
  await expect(page.getByLabel("n", { exact: true })).toHaveValue("5");
  await page.goForward();
  await expectStep(player, 1);
});

test("in fast play the texts say nothing of a step, and on Pause all show the same one", async ({
  page,
  open,
  player,
  button,
}) => {
  await open("n=12&speed=1000&step=9");
  await button("Play").click();
  await expect(page.locator(".sentence")).toContainText("too quickly to read");
  await expect(page.locator(".chip, .frames li, .listing [aria-current]")).toHaveCount(0);
  await expect.poll(() => stepOf(player)).toBeGreaterThan(300);
  await page.keyboard.press("Space");
  await expect(button("Play")).toBeVisible();
  const { step, stack, path, counts } = await player.evaluate((it) => it.state);
  await expect(page.locator(".position b")).toHaveText(step.toLocaleString("en"));
  await expect(page.locator(".counter.calls b")).toHaveText(counts.calls.toLocaleString("en"));
  await expect(page.locator(".frames li")).toHaveCount(stack.length);
  await expect(page.locator(".path .chip").last()).toHaveText(new RegExp(`^(column )?${path.at(-1)}$`));
  await expect(page.locator(".listing [aria-current]")).not.toHaveCount(0);
});

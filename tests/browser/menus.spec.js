// The Teach menu, the keys after a click, and what the player says of its input.
import {
  expect,
  expectStep,
  jump,
  openMore,
  openStrategy,
  pickProblem,
  problemNames,
  stepOf,
  test,
} from "./support.js";

const menu = (page, name) => page.getByRole("combobox", { name, exact: true });
const part = (page, name) => page.locator(`[part~=${name}]`);

test("no-copy explains its first wrong step on every problem", async ({ page, open, button, player }) => {
  await open();
  for (const name of await problemNames(page)) {
    await pickProblem(page, name);
    // The knight's run ends on its one tour, so nothing comes after to alter it.
    if (name === "knight") await player.evaluate((element) => element.setAttribute("limit", 2));
    await player.evaluate((element) => element.setAttribute("mistake", "no-copy"));
    await button("First wrong step").click();
    const said = {
      sudoku: "changes it too",
      knight: "changes it too",
      parentheses: "turns it from “((()))” into “((())”",
    }[name];
    await expect.soft(part(page, "banner"), name).toContainText(`this step ${said ?? "turns it from"}`);
  }
});

test("a mistake's length is judged under the limit", async ({ page, open, player }) => {
  await open("problem=knight&n=5&order=warnsdorff&limit=1&mistake=no-copy&step=999");
  await expect(part(page, "banner")).toContainText("A bug is on");
  await expectStep(player, 79);
});

test("a refused mistake, limit or comparison is shown over the run without it", async ({ page, open, button }) => {
  for (const setting of ["mistake=no-copy", "mistake=nonsense", "limit=x", "compare=n=99", "compare=check=scan"]) {
    await open(`n=12&${setting}`);
    await expect(page.getByRole("alert"), setting).toHaveText(/\w/);
    await expect(part(page, "banner")).toHaveCount(0);
    await button("Play").click();
    await expect.poll(() => stepOf(page.locator("backtrack-viz"))).toBeGreaterThan(0);
  }
  await open("n=12&mistake=no-copy");
  await button("Teach").click();
  await menu(page, "Switch on a bug").selectOption("");
  await expect(page.getByRole("alert")).not.toHaveText(/\w/);
});

test("a run is never compared with itself", async ({ page, open, button }) => {
  await open("check=scan&compare=check=sets");
  await expect(part(page, "tree")).toHaveCount(2);
  await openStrategy(page);
  await menu(page, "check").selectOption("sets");
  await expect(page.getByRole("alert")).toContainText("nothing to compare");
  await expect(part(page, "tree")).toHaveCount(1);
  await menu(page, "check").selectOption("map");
  await expect(part(page, "tree")).toHaveCount(2);
  await button("Share").click();
  await openMore(page);
  await expect(page.getByRole("button", { name: /^Results \([AB] · .*\): CSV/ })).toHaveCount(2);
});

test("comparisons are still counted at the end of a large run", async ({ page, open, player }) => {
  await open("problem=permutations&items=abcdefgh&compare=check=set");
  await page.keyboard.press("End");
  await expect.poll(() => player.evaluate(({ state }) => state.finished && state.comparisons)).toBeGreaterThan(554_248);
  // Each of the 69,281 calls that are not leaves looks up eight items.
  await expect(player).toContainText("554,248");
});

test("after a menu, keys are commands", async ({ page, open, player, button }) => {
  await open("problem=permutations");
  for (const name of ["Programming language", "Speed"]) {
    const value = await menu(page, name).inputValue();
    await menu(page, name).click();
    await page.keyboard.press("Enter");
    for (const [key, step] of Object.entries({ Home: 0, n: 11, End: 83, p: 73 })) {
      await page.keyboard.press(key);
      await expectStep(player, step);
    }
    await expect(menu(page, name)).toHaveValue(value);
  }
  await button("Teach").click();
  await menu(page, "Switch on a bug").selectOption("no-undo");
  await page.keyboard.press("Space");
  await expect(button("Pause")).toBeVisible();
});

test("in practice too, a command's key does not change a menu", async ({ page, open }) => {
  await open("problem=subsets&practice");
  await menu(page, "Examples").focus();
  for (const key of ["n", "End", "Home"]) {
    await page.keyboard.press(key);
    await expect(page).toHaveURL(/#problem=subsets&practice=(&step=\d+)?$/);
  }
});

test("Space plays after a click on a button, and presses one that was tabbed to", async ({ page, open, button }) => {
  await open("step=9&speed=0.5");
  await jump(page, "Restart");
  await page.keyboard.press("Space");
  await expect(button("Pause")).toBeVisible();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Space");
  await expectStep(page.locator("backtrack-viz"), 0);
});

test("a teacher can flip between results", async ({ page, open, player }) => {
  await open("step=999");
  const result = (number) => part(page, "results").getByRole("button", { name: new RegExp(`^${number}:`) });
  for (const number of [1, 2, 1, 2]) {
    await result(number).click();
    await expect.poll(() => player.evaluate(({ state }) => state.counts.solutions)).toBe(number);
  }
});

test("a return promises no next choice", async ({ page, open, player }) => {
  await open("problem=permutations&step=11");
  for (let step = 12; step < 17; step++) {
    await player.evaluate((element) => element.next());
    await expect(part(page, "sentence")).not.toContainText("next choice");
  }
});

test("the menu opens the knight on a board with a tour, and a bare link does not", async ({ page, open, player }) => {
  await open();
  await pickProblem(page, "knight");
  await page.keyboard.press("n");
  await expect(part(page, "sentence")).toContainText("Solution 1");
  await open("problem=knight");
  expect(await player.evaluate(({ state }) => state.picture.rows)).toBe(3);
});

test("what was read is shown wherever the text is not already plain", async ({ page, open }) => {
  const settings = part(page, "settings");
  for (const [problem, name, text, read] of [
    ["subsets", "items", "nums=1,2,3", "3 items: 1 · 2 · 3"],
    ["subsets", "items", "a, b and c.", "3 items: a · b · c"],
    ["coloring", "edges", "A-B:3, B-C:4, C-A:5", /3 vertices, 3 edges: A-B · B-C · .*weight/is],
    ["coloring", "edges", "1. A-B\n2. B-C\n3. C-A", "3 vertices, 3 edges"],
  ]) {
    await open(`problem=${problem}`);
    await expect(settings).not.toContainText("Read as");
    await page.getByRole("textbox", { name }).fill(text);
    await page.keyboard.press("Enter");
    await expect(settings).toContainText(read);
  }
});

test("a pasted grid gets a box that shows its rows", async ({ page, open }) => {
  await open("problem=sudoku");
  const grid = page.getByRole("textbox", { name: "grid" });
  await grid.fill("..4.\n.4.3\n...2\n2134");
  await expect.poll(() => grid.evaluate((box) => box.scrollHeight - box.clientHeight)).toBeLessThan(3);
});

test("a mistake is only offered where it can be made", async ({ open, player, button }) => {
  for (const [form, offers] of [
    ["loop", 2],
    ["binary", 0],
  ]) {
    await open(`problem=subsets&form=${form}`);
    await button("Teach").click();
    await expect(player.locator("option[value$=no-undo]")).toHaveCount(2);
    await expect(player.locator("option[value$=start-plus-one]")).toHaveCount(offers);
  }
});

test("a judge's whole example fills each box that it names", async ({ page, open, player }) => {
  for (const [problem, box, example, solutions] of [
    ["subset-sum&reuse", "items", "Input: candidates = [2,3,6,7], target = 7\nOutput: [[2,2,3],[7]]", 2],
    ["subset-sum", "target", "输入：candidates = [1,2,3], target = 3", 2],
    ["combinations", "k", "n = 5, k = 3", 10],
    ["word-search", "grid", 'board = [["A","B"],["B","D"]], word = "ABD"', 2],
  ]) {
    await open(`problem=${problem}`);
    await page.getByLabel(box, { exact: true }).evaluate((box, example) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", example);
      box.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }, example);
    await expect(page.getByLabel(box, { exact: true })).toHaveValue(box === "target" || box === "k" ? "3" : /\]$/);
    await player.evaluate((it) => it.seek(Infinity));
    expect(await player.evaluate((it) => it.state.counts.solutions), example).toBe(solutions);
  }
});

test("an example that a keyboard inserts is read as a pasted one is", async ({ page, open, player }) => {
  for (const [problem, example, inputs] of [
    ["permutations", "输入：nums = [4,5]\n输出：[[4,5],[5,4]]", { items: "nums = [4,5]" }],
    ["subset-sum", "示例 1：\n\n输入: candidates = [1,2], target = 3,\n输出:\n[\n[1,2]\n]", { target: "3" }],
    ["combinations", "输入：n = 6, k = 5", { n: "6", k: "5" }],
  ]) {
    await open(`problem=${problem}`);
    await page.locator(".field :is(input, textarea)").first().focus();
    await page.keyboard.insertText(example);
    for (const [name, text] of Object.entries(inputs)) await expect(player).toHaveAttribute(name, text);
    await expect(page.getByRole("alert")).toHaveText("");
  }
});

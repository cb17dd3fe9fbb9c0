// Few controls are on show, and the rest can be reached by pointer and by keyboard.
import { expect, expectStep, jump, openMore, openStrategy, test, violations } from "./support.js";

const namesOf = (controls) => controls.evaluateAll((all) => all.map((it) => it.ariaLabel ?? it.textContent.trim()));

test("the path is shown once, by the board or else by the call's panel", async ({ page, open }) => {
  const titles = page.locator(".picture .caption, .parts dt").filter({ hasText: /^Path/ });
  for (const settings of [
    "problem=queens",
    "problem=permutations",
    "problem=permutations&panels=state",
    "problem=permutations-swap",
    "problem=subset-sum&form=binary",
    "problem=palindromes",
  ]) {
    await open(`${settings}&step=4`);
    await expect(titles, settings).toHaveCount(1);
  }
});

test("three playback buttons are on show, and one control opens the rest", async ({ page, open, player, button }) => {
  await open("step=2");
  const buttons = page.locator("[part~=controls] button");
  await expect.poll(() => namesOf(buttons)).toEqual(["Previous step", "Play", "Next step", "More controls"]);
  await page.getByRole("slider").focus();
  for (const key of ["Tab", "Space"]) await page.keyboard.press(key);
  await expect(button("More controls")).toHaveAttribute("aria-expanded", "true");
  await page.keyboard.press("Tab");
  await expect(button("Restart")).toBeFocused();
  expect(await violations(page)).toEqual([]);
  const moves = { "Step over": 29, "Next solution": 44, "Step out": 45, "Last step": 112, "Previous solution": 69 };
  for (const [name, step] of Object.entries({ ...moves, Restart: 0 })) {
    await jump(page, name);
    await expectStep(player, step);
  }
  await button("More controls").click();
  await expect(buttons).toHaveCount(4);
});

test("five speeds are offered, and any other is shown exactly", async ({ page, open, player }) => {
  const menu = page.getByRole("combobox", { name: "Speed" });
  await open();
  await expect(menu.locator("option")).toHaveText(["0.5/s", "2/s", "8/s", "100/s", "max"]);
  for (const [speed, text, faster] of [
    [0.75, "0.75/s", "2"],
    [16, "16/s", "100"],
    [1234, "1,234/s", "max"],
  ]) {
    await open(`speed=${speed}`);
    await expect(menu.locator("option:checked")).toHaveText(text);
    await page.keyboard.press("+");
    await expect(player).toHaveAttribute("speed", faster);
  }
});

test("the Strategy menu offers only what applies, and its button names the choice", async ({ page, open, button }) => {
  const labels = page.getByRole("dialog", { name: "Strategy" }).locator(".field > span");
  for (const [settings, name, offered] of [
    ["", "Strategy", ["propagation", "when to test", "check"]],
    ["test=late&check=sets", "Strategy · late test: full boards only", ["propagation", "when to test"]],
    ["propagate=arc&test=late", "Strategy · arc consistency", ["propagation"]],
    ["problem=sudoku&order=fewest", "Strategy · fewest candidates", ["order", "propagation"]],
    ["problem=tsp&bound=none", "Strategy · no bound", ["bound"]],
    ["problem=combinations&prune", "Strategy · pruning", ["pruning"]],
  ]) {
    await open(settings);
    await expect(page.locator(".header :is(.keyword, .switch)")).toHaveCount(0);
    await button(name).click();
    await expect(labels, settings).toHaveText(offered);
  }
  expect(await violations(page)).toEqual([]);
  await page.getByRole("checkbox", { name: "pruning" }).uncheck();
  await page.keyboard.press("Escape");
  await expect(button("Strategy")).toBeFocused();
  await open("problem=parentheses");
  await expect(button("Strategy")).toHaveCount(0);
});

test("a phone has its strategies under Teach, and its speeds under More controls", async ({ page, open, button }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await open("problem=combinations");
  await button("Teach").click();
  await openStrategy(page);
  await page.getByRole("checkbox", { name: "pruning" }).check();
  await page.keyboard.press("Escape");
  await expect(page.locator(".reading")).toHaveText("pruning");
  await button("More controls").click();
  await expect(page.getByRole("combobox", { name: "Speed" })).toBeInViewport({ ratio: 1 });
});

test("Share leads with a link, an embed, an image and the offline file", async ({ page, open, button }) => {
  await open();
  await button("Share").click();
  const sheet = page.getByRole("dialog");
  await expect(sheet.locator(".row > span:visible")).toHaveText([/^Link/, /^Embed/, /^Image/, /offline$/]);
  await sheet.getByRole("button").last().focus();
  for (const key of ["Tab", "Space"]) await page.keyboard.press(key);
  await expect(button("Every step: CSV")).toBeVisible();
  expect(await violations(page)).toEqual([]);
  await openMore(page);
  await expect(button("Every step: CSV")).toBeHidden();
});

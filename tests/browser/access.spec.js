import { expect, expectStep, test, violations } from "./support.js";

for (const [colorScheme, width] of [
  ["light", 1366],
  ["dark", 1366],
  ["light", 375],
  ["dark", 640],
]) {
  test(`axe finds no violation: ${colorScheme}, ${width} px`, async ({ page, open, button }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.setViewportSize({ width, height: 768 });
    for (const settings of ["", "n=8&step=9001", "problem=permutations&step=11&lang=zh", "n=-1", "step=51"]) {
      await open(settings);
      expect(await violations(page), settings).toEqual([]);
    }
    for (const sheet of ["Share", "Teach", "View"]) {
      await button(sheet).click();
      expect(await violations(page), sheet).toEqual([]);
      await page.keyboard.press("Escape");
      await expect(button(sheet)).toBeFocused();
    }
  });
}

test("a screen reader hears each step, but no flood during play, and can read the tree", async ({
  page,
  open,
  player,
}) => {
  await open("step=29&future");
  await page.keyboard.press("ArrowRight");
  await expectStep(player, 30);
  await expect(page.locator(".sentence[aria-live=polite]")).toHaveText("Undo: lift the queen from row 0, column 0.");
  await expect(page.getByRole("group", { name: "Decision tree" }).getByRole("listitem")).toHaveText(
    "Depth 0: 0 finished; 1 not tried yet; 2 not tried yet; 3 not tried yet",
  );
  await page.keyboard.press("Space");
  await expect(page.locator(".sentence")).toHaveAttribute("aria-live", "off");
});

test("reduced motion has no animation", async ({ page, open, button }) => {
  for (const [reducedMotion, name] of [
    ["no-preference", "drop"],
    ["reduce", "none"],
  ]) {
    await page.emulateMedia({ reducedMotion });
    await open("step=1");
    await button("Next step").click();
    await expect(page.locator(".piece")).toHaveCSS("animation-name", name);
  }
});

test("each part has a heading, and Explore is where a screen reader passes the arrows on", async ({ page, open }) => {
  await open("step=9");
  const headings = ["Board", "This call", "Results", "Decision tree", "Code", "Call stack", "Controls"];
  await expect(page.getByRole("heading", { level: 2 })).toHaveText(headings);
  await expect(page.getByRole("toolbar").getByRole("button")).toHaveText(/^Explore the tree/);
});

test("practice is a few keys away, and says what each right move did", async ({ page, open, button }) => {
  const sentence = page.locator(".sentence");
  await open("practice");
  for (const key of ["Tab", "Enter", "Enter"]) await page.keyboard.press(key);
  await expect(sentence).toHaveText(/Right. You chose column 0. Your move/);

  await open("step=11");
  await button("Teach").press("Enter");
  await button("Practise").press("Enter");
  await expect(page.getByRole("group", { name: "Controls" })).toBeFocused();
  for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
  await expect(sentence).toHaveText(/Right. Back at depth 1. Your move/);
});

test("a tour announces its question, and the focus follows the task", async ({ page, host, button }) => {
  await host(
    `<backtrack-viz><ol><li>First.</li><li data-settings="step=3;ask=rejects">Second.</li></ol></backtrack-viz>`,
  );
  const region = await page.locator(".stop-content [aria-live]").elementHandle();
  const question = "Which candidates does the call at depth 1 reject?";
  await button("Next").press("Enter");
  await expect.poll(() => region.evaluate((it) => it.isConnected && it.textContent)).toContain(question);
  await button("Answer").press("Enter");
  await expect(page.locator(".outcome:focus")).toHaveText(/Not quite/);
  await button("Try again").press("Enter");
  await expect(page.getByRole("group", { name: question })).toBeFocused();
});

test("at 400% zoom the page scrolls to Play", async ({ page, open, button }) => {
  for (const [width, height] of [
    [341, 164],
    [480, 270],
  ]) {
    await page.setViewportSize({ width, height });
    await open("step=9");
    expect((await page.locator(".viewport").boundingBox()).height).toBeGreaterThan(100);
    await page.mouse.move(5, 5);
    await page.mouse.wheel(0, 1000);
    await expect(button("Play")).toBeInViewport({ ratio: 0.99 });
  }
});

test("forced colours still mark the current line", async ({ page, open }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await open("step=2");
  await expect(page.locator(".listing [aria-current]").first()).toHaveCSS("outline-style", "solid");
  await expect(page.locator(".listing li:not([aria-current])").first()).toHaveCSS("outline-style", "none");
});

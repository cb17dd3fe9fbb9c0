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

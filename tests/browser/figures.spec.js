// A finished figure of a textbook's size is whole and readable, with default settings.
import { FIGURES, inspect, WHOLE } from "./figures.js";
import { expect, test } from "./support.js";

const SCREENS = [
  { name: "a laptop", viewport: { width: 1366, height: 768 }, leastText: 12 },
  { name: "a course page's column", viewport: { width: 700, height: 720 }, leastText: 11 },
];

const measure = (page, index = 0) => page.locator(".viewport").nth(index).evaluate(inspect);

for (const { name, viewport, leastText } of SCREENS) {
  test(`every figure is whole and readable on ${name}`, async ({ page, open }) => {
    test.slow();
    await page.setViewportSize(viewport);
    for (const [figure, [settings, calls]] of Object.entries(FIGURES)) {
      await open(`${settings}&step=99999`);
      const seen = await measure(page);
      expect.soft(seen.smallestText, figure).toBeGreaterThanOrEqual(leastText);
      expect.soft(seen, figure).toMatchObject({ calls, ...WHOLE });
    }
  });
}

test("on a phone every figure keeps its text readable, and fits the width", async ({ page, open }) => {
  test.slow();
  await page.setViewportSize({ width: 375, height: 760 });
  for (const [figure, [settings]] of Object.entries(FIGURES)) {
    await open(`${settings}&step=99999`);
    const seen = await measure(page);
    expect.soft(seen.smallestText, figure).toBeGreaterThanOrEqual(11);
    expect.soft(seen, figure).toMatchObject({ overlaps: [], beyondSides: 0 });
  }
});

test("two compared trees are whole, at one scale", async ({ page, open }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await open("problem=combinations&n=5&k=4&compare=prune&step=99999");
  const [plain, pruned] = [await measure(page, 0), await measure(page, 1)];
  expect([plain.calls, pruned.calls]).toEqual([31, 15]);
  expect(plain.smallestText).toBeGreaterThanOrEqual(12);
  expect(pruned.smallestText).toBeCloseTo(plain.smallestText, 1);
  for (const seen of [plain, pruned]) expect(seen).toMatchObject({ overlaps: [], beyondSides: 0, beyondEnds: 0 });
});

// How the page shares its room between the tree, the picture and the texts.
import { FIGURES, inspect } from "./figures.js";
import { expect, test } from "./support.js";

test.use({ reducedMotion: "reduce" });

const part = (page, name) => page.locator(`[part~=${name}]`);
const FOUR_ITEMS = "problem=permutations&items=2,3,5,4";
const sizeOnScreen = (text) => Number.parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a;

for (const [width, height, least] of [
  [700, 720, { width: 690, height: 425 }],
  [1366, 768, { width: 670, height: 610 }],
  [375, 667, { width: 370, height: 240 }],
]) {
  test(`at ${width}×${height} the task comes first, and the tree has its room`, async ({ page, open }) => {
    await page.setViewportSize({ width, height });
    for (const settings of ["", `${FOUR_ITEMS}&step=40`, "problem=tsp&step=9&lang=zh"]) {
      await open(settings);
      for (const it of [page.locator(".task"), ...["board", "tree", "sentence"].map((name) => part(page, name))])
        await expect(it).toBeInViewport({ ratio: 0.99 });
      const [task, tree] = [await page.locator(".task").boundingBox(), await part(page, "tree").boundingBox()];
      expect(task.y).toBeLessThanOrEqual(tree.y);
      expect(task.x).toBeLessThan(width / 3);
      expect(tree.width).toBeGreaterThan(least.width);
      expect(tree.height).toBeGreaterThan(least.height);
      expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(height);
    }
  });
}

for (const [width, height] of [
  [1366, 657],
  [1280, 600],
  [1000, 640],
]) {
  test(`in a low window of ${width}×${height}, the board is large and a solution is whole`, async ({ page, open }) => {
    await open("problem=queens&n=4&step=44");
    await page.setViewportSize({ width, height });
    await expect(page.locator(".result")).toBeInViewport({ ratio: 0.99 });
    await expect(page.locator(".listing [aria-current]").first()).toBeInViewport({ ratio: 0.9 });
    expect((await part(page, "board").boundingBox()).height).toBeGreaterThan(160);
  });
}

test("the sentence states the task if nothing else does", async ({ page, open }) => {
  await open("panels=tree,sentence");
  await expect(part(page, "sentence")).toHaveText(/Place 4 queens.*Press Play/);
});

test("in lecture view on a projector, no text in the tree is under 20 pixels", async ({ page, open }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  for (const name of ["four items", "five queens", "seven items"]) {
    const [settings, calls] = FIGURES[name];
    await open(`${settings}&step=99999&panels=settings,board,tree,sentence,controls`);
    const seen = await page.locator(".viewport").evaluate(inspect);
    expect(seen.calls, name).toBe(calls);
    expect(seen.smallestText, name).toBeGreaterThanOrEqual(20);
  }
});

test.describe("a finger", () => {
  test.use({ viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true });

  test("scrolls a tall tree to its end, and then the page", async ({ page, host }) => {
    await host(`<meta name="viewport" content="width=device-width">
      <backtrack-viz problem="permutations" items="2,3,5,4" step="999" direction="right" open="all"
        style="--bv-max-height:none"></backtrack-viz>
      <div style="height:2000px"></div>`);
    const session = await page.context().newCDPSession(page);
    const { x, y, height } = await page.locator(".viewport").boundingBox();
    const dragUp = async () => {
      const touch = (type, rise) =>
        session.send("Input.dispatchTouchEvent", {
          type,
          touchPoints: type === "touchEnd" ? [] : [{ x: x + 200, y: y + height - 10 - rise }],
        });
      await touch("touchStart", 0);
      for (let rise = 20; rise <= 100; rise += 20) await touch("touchMove", rise);
      await touch("touchEnd");
    };
    const rootTop = async () => (await page.locator(".node").first().boundingBox()).y;
    const scrolled = () => page.evaluate(() => scrollY);
    const before = await rootTop();
    await dragUp();
    await expect.poll(async () => before - (await rootTop())).toBeGreaterThan(60);
    expect(await scrolled()).toBe(0);
    for (let drags = 0; drags < 8 && (await scrolled()) === 0; drags++) await dragUp();
    expect(await scrolled()).toBeGreaterThan(0);
  });
});

test("words can be read as vertices and as items", async ({ page, open }) => {
  for (const settings of [
    "problem=coloring&edges=France-Spain,France-Germany,France-Belgium,Belgium-Germany,Germany-Poland",
    "problem=tsp&edges=France-Spain:3,France-Germany:4,Spain-Germany:5",
    "problem=subsets&items=France,Spain,Germany,Belgium",
  ]) {
    await open(settings);
    const france = part(page, "board").locator("text", { hasText: "France" });
    expect(await france.evaluate(sizeOnScreen), settings).toBeGreaterThan(11);
  }
});

test("a pasted grid gives its room back when its box is left", async ({ page, open }) => {
  await open("problem=maze");
  const treeHeight = async () => (await part(page, "tree").boundingBox()).height;
  const before = await treeHeight();
  await page.locator(".field textarea").fill(`S..\n${".#.\n".repeat(7)}..E`);
  await page.keyboard.press("Enter");
  await expect.poll(treeHeight).toBeLessThan(before - 100);
  await page.locator(".field textarea").blur();
  await expect.poll(treeHeight).toBeGreaterThan(before - 5);
});

test("an item has one colour in the picture, the tree and the results", async ({ page, open }) => {
  await open("problem=permutations&items=7,8,9&step=30");
  const colours = [];
  for (const hasText of ["7", "8", "9"]) {
    const tile = part(page, "board").locator(".tile", { hasText }).first().locator("rect");
    const colour = await tile.evaluate((rect) => getComputedStyle(rect).fill);
    const inTree = page.locator(".node .on-tile", { hasText }).first();
    expect(await inTree.evaluate((text) => getComputedStyle(text.previousElementSibling).fill)).toBe(colour);
    await expect(page.locator(".result .item", { hasText }).first()).toHaveCSS("background-color", colour);
    colours.push(colour);
  }
  expect(new Set(colours).size).toBe(3);
});

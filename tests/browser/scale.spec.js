import { expect, expectStep, stepOf, test } from "./support.js";

test("the middle of sixteen items is simply there", async ({ page, open, player, button }) => {
  await open("problem=permutations&items=abcdefghijklmnop&step=383382451595561");
  await expect(page.getByRole("slider")).toHaveAttribute("aria-valuemax", "766764903191122");
  await button("Previous step").click();
  await expectStep(player, 383382451595560);
  await expect(page.locator(".found li")).toHaveCount(12);
  await expect(page.locator(".found code").last()).toHaveText("[h, p, o, n, m, l, k, j, i, g, f, e, d, c, b, a]");
  await expect(page.locator(".node.current")).toBeInViewport();
});

test("32 queens plays at once, and counts on only when asked", async ({ page, open, player, button }) => {
  await open("n=32&speed=max");
  await button("Next step").click();
  await expectStep(player, 1);
  await expect(page.locator(".position")).toContainText("+");
  await button("Keep counting").click({ timeout: 40_000 });
  await button("Stop counting").click();
  await button("Play").click();
  await expect.poll(() => stepOf(player)).toBeGreaterThan(100_000);
  await button("Pause").click();
  await expect(page.locator(".node.current")).toBeInViewport();
});

test("a link to an unreachable step shows progress and two ways out", async ({ page, open, player, button }) => {
  await open("n=32&step=9000000000000");
  await expect(page.locator(".seeking")).toContainText("Searching ahead");
  await button("Cancel").click();
  await expect(page.locator(".seeking")).toBeHidden();
  await expectStep(player, 0);
  await page.keyboard.press("End");
  await button("Stop here").click();
  await expect.poll(() => stepOf(player)).toBeGreaterThan(1000);
  await page.keyboard.press("End");
  await expect(page.locator(".seeking")).toBeVisible();
  await page.getByLabel("n", { exact: true }).fill("5");
  await expect(page.locator(".seeking")).toBeHidden();
  await expectStep(player, 0);
});

test("a paused player, and a playing one off screen, schedule no work", async ({ page, host, player }) => {
  await host(
    `<backtrack-viz n="8"></backtrack-viz><div style="height:3000px"></div><backtrack-viz n="32"></backtrack-viz>`,
  );
  const workInAWhile = () =>
    page.evaluate(async () => {
      const { requestAnimationFrame, MessageChannel } = window;
      let work = 0;
      window.requestAnimationFrame = (callback) => ++work && requestAnimationFrame(callback);
      window.MessageChannel = new Proxy(MessageChannel, { construct: () => ++work && new MessageChannel() });
      await new Promise((resolve) => setTimeout(resolve, 400));
      Object.assign(window, { requestAnimationFrame, MessageChannel });
      return work;
    });
  await expect.poll(workInAWhile).toBe(0);
  await player.evaluate((element) => element.play());
  await expect.poll(workInAWhile).toBeGreaterThan(0);
  await page.evaluate(() => scrollTo(0, 1500));
  await expect.poll(workInAWhile).toBe(0);
});

test("folds open on a click, and the whole of 8 queens can be explored", async ({ page, open, player, button }) => {
  await open("n=8&step=21982&nodes=choice&open=none");
  const nodes = page.locator(".node");
  await expect(nodes).toHaveCount(9);
  await page.locator(".fold").first().hover();
  await expect(page.getByRole("tooltip")).toContainText("227 calls, 1,558 rejected, 4 solutions");
  await page.locator(".fold").first().click();
  await expect(nodes).toHaveCount(15);
  await expectStep(player, 21982);

  await button("Unfold all").click();
  expect((await page.locator(".viewport .crowd.solved .dots").getAttribute("d")).match(/M/g)).toHaveLength(92);
  for (let clicks = 0; clicks < 7; clicks++) await button("Zoom in").click();
  await expect.poll(() => nodes.count()).toBeGreaterThan(20);
  expect(await nodes.count()).toBeLessThan(600);
  const ids = () => nodes.evaluateAll((all) => all.map((node) => node.dataset.id));
  const before = await ids();
  await page.mouse.move(900, 200);
  await page.mouse.down();
  await page.mouse.move(500, 200, { steps: 4 });
  await page.mouse.up();
  expect(await ids()).not.toEqual(before);
  await expectStep(player, 21982);
  await button("Follow the path").click();
  await expect(page.locator(".node.current")).toBeInViewport();

  await open("n=12&step=1");
  await button("Unfold all").click();
  await expect(page.getByRole("status")).toContainText("20,000 nodes");
});

test.describe("on a touch screen", () => {
  test.use({ viewport: { width: 375, height: 760 }, hasTouch: true, isMobile: true });

  test("two fingers zoom the tree", async ({ page, open, context, button }) => {
    await open("n=8&step=9000&nodes=choice");
    await button("Tree").click();
    const size = async () => (await page.locator(".node.current .halo").boundingBox()).width;
    const before = await size();
    const { x, y } = await page.locator(".node.current").boundingBox();
    const session = await context.newCDPSession(page);
    const touch = (type, spread) =>
      session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: spread
          ? [
              { x, y },
              { x: x + spread, y },
            ]
          : [],
      });
    await touch("touchStart", 40);
    for (const spread of [50, 60, 70, 80, 90]) await touch("touchMove", spread);
    await touch("touchEnd");
    await expect.poll(size).toBeGreaterThan(1.4 * before);
  });
});

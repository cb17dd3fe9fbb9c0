// The element on ordinary pages, and under a script's control.
import { createServer } from "node:http";
import sirv from "sirv";
import { allReady, expect, expectStep, test } from "./support.js";

const TAG = "<backtrack-viz></backtrack-viz>";

test("Chinese is right whatever the page's encoding", async ({ page }) => {
  const files = sirv("dist", { setHeaders: (response) => response.setHeader("content-type", "text/javascript") });
  const server = createServer((request, response) =>
    files(request, response, () => {
      const meta = request.url === "/gbk" ? `<meta charset="gbk">` : "";
      response.writeHead(200, { "content-type": "text/html" });
      response.end(`<!doctype html>${meta}<script src="/backtrack-viz.js"></script><backtrack-viz lang="zh">`);
    }),
  );
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  try {
    for (const path of ["/none", "/gbk"]) {
      await page.goto(`http://127.0.0.1:${server.address().port}${path}`);
      expect(await page.evaluate(() => document.characterSet)).not.toBe("UTF-8");
      await expect(page.getByRole("button", { name: "播放" })).toBeVisible();
    }
  } finally {
    server.close().closeAllConnections();
  }
});

for (const width of [360, 1366]) {
  test(`at ${width} px, it fills a flex row, a centred grid and a table cell`, async ({ page, host }) => {
    await page.setViewportSize({ width, height: 768 });
    await host(`<div style="display:flex">${TAG}</div>
      <div style="display:flex;flex-direction:column;align-items:center">${TAG}</div>
      <div style="display:grid;place-items:center">${TAG}</div>
      <table><tr><td>${TAG}</table>`);
    for (const player of await page.locator("[part~=player]").all()) {
      expect((await player.boundingBox()).width).toBeGreaterThan(Math.min(0.85 * width, 600));
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
  });
}

test("Share links to this player in its host page, where that can be found", async ({ page, host }) => {
  const { url } = await host(`${TAG}<backtrack-viz n="5" step="7"></backtrack-viz>`);
  const players = page.locator("backtrack-viz");
  const link = page.getByRole("textbox", { name: "Link to this step" });
  const share = () => players.last().getByRole("button", { name: "Share" }).click();
  await players.last().evaluate((element) => element.seek(30));
  await share();
  const address = await link.inputValue();
  expect(address).toBe(`${url}/#backtrack-viz=2&n=5&step=30`);
  await page.goto("about:blank");
  await page.goto(address);
  await expectStep(players.last(), 30);
  await expectStep(players.first(), 0);
  await expect(players.last()).toBeInViewport();

  for (const place of ["/?id=7", "/#/route"]) {
    await page.evaluate((place) => history.replaceState(null, "", place), place);
    await share();
    await expect(page.getByText("No link can point at a player in this page")).toBeVisible();
    await expect(link).toHaveCount(0);
    await page.keyboard.press("Escape");
  }
});

test("a link scrolls to its player among many, and then leaves the reader alone", async ({ page, host }) => {
  const { url } = await host(`<p style="height:300px">Text</p>${TAG}`.repeat(6));
  const topOf = (number) =>
    page
      .locator("backtrack-viz")
      .nth(number - 1)
      .evaluate((element) => Math.round(element.getBoundingClientRect().top));
  for (const number of [2, 4, 5]) {
    await page.goto("about:blank");
    await page.goto(`${url}/#backtrack-viz=${number}&n=5`);
    await allReady(page);
    await expect.poll(async () => Math.abs(await topOf(number))).toBeLessThan(2);
  }
  await page.mouse.wheel(0, -1e5);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);
  await page.evaluate(async () => {
    document.querySelector("p").style.height = "400px";
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("a bad presentation setting shows its message over a working player", async ({ page, open, button, player }) => {
  for (const setting of ["code=rust", "speed=0", "lang=fr", "panels=x", "theme=blue", "loop=x", "step=x"]) {
    await open(setting);
    await expect(page.getByRole("alert")).toContainText(setting.split("=")[0]);
    await button("Next step").click();
    await expectStep(player, 1);
  }
});

test("commands act in the order of their calls, among changes of attributes", async ({ page, host, player }) => {
  await host(TAG);
  const step = await player.evaluate(async (element) => {
    element.setAttribute("n", 5);
    element.seek(10);
    element.setAttribute("n", 6);
    await element.seek(44);
    return element.step;
  });
  expect(step).toBe(44);
  await player.evaluate(async (element) => {
    element.setAttribute("n", 5);
    element.play();
    element.setAttribute("n", 7);
    element.pause();
    await element.ready;
    await new Promise((resolve) => setTimeout(resolve, 100));
  });
  await expect(page.getByRole("button", { name: "Play" })).toBeVisible();
  await expectStep(player, 0);
});

test("a player that is moved during a long seek still gets there", async ({ host, player }) => {
  await host(TAG);
  const moved = await player.evaluate(async (element) => {
    for (const [name, text] of Object.entries({ problem: "knight", n: 6, step: 5e6 })) element.setAttribute(name, text);
    await new Promise((resolve) => setTimeout(resolve));
    const { step } = element;
    element.remove();
    await new Promise((resolve) => setTimeout(resolve, 30));
    document.body.append(element);
    return step;
  });
  expect(moved).toBeLessThan(5e6);
  await expectStep(player, 5e6);
});

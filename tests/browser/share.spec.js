import { readFileSync } from "node:fs";
import { allReady, expect, expectStep, fileUrl, openMore, save, test } from "./support.js";

const ITEMS = ["<img src=x onerror=alert(1)>", '"', "&</script>", "=1+1"];
const HOSTILE = new URLSearchParams({ problem: "permutations", items: JSON.stringify(ITEMS), step: 16 });

async function expectHostileMoment(page) {
  await expect(page.locator(".sentence")).toContainText(`record [${ITEMS[0]}, ${ITEMS[1]}`);
  await expect(page.locator(".picture .tile.placed.solved")).toHaveText(["<img src=x …", ...ITEMS.slice(1)]);
  await expect(page.locator("img")).toHaveCount(0);
}

test("the link, the tag, the iframe and the download all open on this moment", async ({
  page,
  host,
  button,
}, testInfo) => {
  const server = await host("");
  await page.goto(`${server.url}/backtrack-viz.html?token=secret#${HOSTILE}`);
  await expectHostileMoment(page);
  await button("Share").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  const offline = await save(page, "One file that works offline: HTML", testInfo);
  await openMore(page);
  const [, tag, iframe] = await page
    .getByRole("dialog")
    .getByRole("textbox")
    .evaluateAll((boxes) => boxes.map((box) => box.value));
  expect(link + tag + iframe).not.toContain("secret");
  expect(tag + iframe).not.toContain("127.0.0.1");

  for (const address of [fileUrl(offline), link]) {
    await page.goto(address);
    await expectHostileMoment(page);
  }
  await host(tag);
  await expectHostileMoment(page);
  await host(iframe);
  await expectHostileMoment(page.frameLocator("iframe"));
});

test("on a published site, the tag and the iframe point at that site", async ({ page, button }) => {
  const site = "https://course.example/viz/";
  await page.route(`${site}**`, (route) => route.fulfill({ path: route.request().url().slice(site.length) }));
  await page.goto(`${site}index.html#n=5`);
  await button("Share").click();
  await expect(page.getByRole("textbox", { name: "Iframe" })).toBeVisible();
  await openMore(page);
  await expect(page.getByRole("textbox", { name: "Script" })).toHaveValue(new RegExp(`"${site}dist/backtrack-viz.js"`));
  await expect(page.getByRole("textbox", { name: "Iframe" })).toHaveValue(new RegExp(`"${site}index.html#n=5"`));
});

test("images stand alone, and items stay text in them and in tables", async ({ page, open, button }, testInfo) => {
  await open(HOSTILE);
  await button("Share").click();
  const results = readFileSync(await save(page, "Results: CSV", testInfo), "utf8")
    .trim()
    .split("\r\n");
  expect(results).toHaveLength(25);
  const path = `"[<img src=x onerror=alert(1)>, "", &</script>, =1+1]"`;
  expect(results.slice(0, 2)).toEqual([`"solution","step","path","stored","flaw"`, `1,16,${path},${path},`]);
  const trace = readFileSync(await save(page, "Every step: CSV", testInfo), "utf8")
    .trim()
    .split("\r\n");
  expect([trace.length, trace[14]]).toEqual([383, `14,"choose",3,"'=1+1",,`]);
  const png = readFileSync(await save(page, "Board: PNG", testInfo));
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16) > 900]).toEqual(["PNG", true]);

  const svg = await save(page, "Whole tree: SVG", testInfo);
  expect(readFileSync(svg, "utf8")).not.toContain("var(");
  await page.goto(fileUrl(svg));
  await expect(page.locator("parsererror, img")).toHaveCount(0);
  await expect(page.locator(".node")).toHaveCount(65);
  await expect(page.locator(".node.solved")).toHaveCount(24);
  await expect(page.locator(".node.solved .star").first()).toHaveCSS("fill", "rgb(0, 112, 90)");
  await expect(page.locator(".node.solved").first().locator(".state").last()).toHaveText("=1+1");
});

test("exports that are too big are refused, with the limit", async ({ page, open, button, player }) => {
  await open("problem=permutations&items=abcdefghij&step=5");
  await button("Share").click();
  await openMore(page);
  for (const [label, limit] of [
    ["Results: CSV", "100,000"],
    ["Every step: CSV", "1,000,000"],
    ["Whole tree: SVG", "20,000"],
  ]) {
    await button(label).click();
    await expect(page.getByRole("status")).toContainText(limit);
  }
  expect(await player.evaluate((element) => element.toSVG())).toContain('class="node path');
  await expectStep(player, 5);
});

test("a refused clipboard leaves text to select", async ({ page, host, problems }) => {
  await host(`<iframe sandbox="allow-scripts" width="1200" height="700" src="/backtrack-viz.html"></iframe>`, {
    "permissions-policy": "clipboard-write=()",
  });
  await allReady(page);
  const frame = page.frameLocator("iframe");
  await frame.getByRole("button", { name: "Copy the complete program" }).click();
  await expect(frame.getByRole("dialog").getByRole("textbox")).toHaveValue(/def backtrack/);
  // Chromium logs the refusal.
  problems.length = 0;
});

test("a figure's legend is below its last caption", async ({ page, open, player }) => {
  await open("step=12");
  await page.setContent(await player.evaluate((it) => it.toSVG()));
  const [caption, key] = await Promise.all(
    ["row 1", "attacked"].map((text) => page.getByText(text, { exact: true }).boundingBox()),
  );
  expect(key.y).toBeGreaterThan(caption.y + caption.height);
});

// What banners and exports say about a run is true, and what was not checked is not reported as wrong.
import { readFileSync } from "node:fs";
import { expect, save, test } from "./support.js";

test("long runs are compared in the background", async ({ page, open }) => {
  await open("problem=permutations&items=abcdefgh&compare=problem=permutations-swap&step=9999999");
  await expect(page.locator(".banner")).toContainText("the same 40,320 results in another order");
});

test("runs that are too long to compare are not called different", async ({ page, open }) => {
  await open("problem=permutations&items=abcdefghijkl&compare=problem=permutations-swap&step=99000000000");
  await expect(page.locator(".banner strong")).toHaveText(/479,001,600 results each\.$/);
});

test("a bug's effect is stated only as far as it is known", async ({ page, open }) => {
  await open("n=12&limit=1&mistake=no-left-diagonal&step=9999");
  await expect(page.locator(".banner")).toContainText("could not be fully checked");
  await expect(page.locator(".result small")).toHaveText("#1 not checked");
  await open("mistake=no-undo&step=9999");
  await expect(page.locator(".sentence")).toContainText("with this bug it found no solution");
});

test("First wrong step tells equal items apart", async ({ page, open, button }) => {
  await open("problem=permutations&items=1,2,2&mistake=no-undo");
  await button("First wrong step").click();
  await expect(page.locator(".banner")).toContainText("would undo 2′.");
});

test("results that are not stored yet are no duplicates under no-copy", async ({ page, open, button }, testInfo) => {
  await open("problem=permutations&mistake=no-copy");
  await button("Share").click();
  const table = readFileSync(await save(page, "Results: CSV", testInfo), "utf8");
  expect(table.trim().split("\r\n")).toHaveLength(7);
  expect(table).not.toContain("duplicate");
});

test("a figure's title has the items as they were given", async ({ open, player }) => {
  await open("problem=permutations-swap&step=20");
  expect(await player.evaluate((element) => element.toSVG("board"))).toContain("ordering of [1, 2, 3].");
});

test("every frame of a GIF says that a bug is on", async ({ page, open, button }, testInfo) => {
  await open("problem=permutations&mistake=no-undo&step=2");
  // Each frame is an SVG image that is drawn on a canvas.
  await page.evaluate(() => {
    window.drawn = [];
    const { prototype } = OffscreenCanvasRenderingContext2D;
    const { drawImage } = prototype;
    prototype.drawImage = function (image, ...place) {
      drawn.push(decodeURIComponent(image.src).includes("A bug is on: Choices are never undone"));
      drawImage.call(this, image, ...place);
    };
  });
  await button("Share").click();
  await save(page, "Animation of steps: GIF", testInfo);
  expect(await page.evaluate(() => drawn)).toEqual([true, true, true]);
});

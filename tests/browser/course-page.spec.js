// What frameworks, documentation sites and printers do to the element.
import { allReady, expect, expectStep, test } from "./support.js";

const TAG = "<backtrack-viz></backtrack-viz>";
const [LIGHT, DARK] = ["rgb(255, 255, 255)", "rgb(20, 24, 31)"];

test("every setting can be set as a property, even before the element is defined", async ({ host, player }) => {
  await host(TAG);
  const broken = await player.evaluate(({ constructor: { observedAttributes } }) => {
    const element = document.createElement("backtrack-viz");
    const attributeAfter = (name, value) => Object.assign(element, { [name]: value }).getAttribute(name);
    const attributes = (name) => [5, undefined, true, false, [[1, 2]], null].map((it) => attributeAfter(name, it));
    const expected = JSON.stringify(["5", null, "", null, "[[1,2]]", null]);
    return observedAttributes.filter((name) => JSON.stringify(attributes(name)) !== expected);
  });
  expect(broken).toEqual([]);

  await player.evaluate((element) => {
    // An element of another document is not upgraded until it is inserted here.
    const early = document.implementation.createHTMLDocument().createElement("backtrack-viz");
    element.replaceWith(Object.assign(early, { problem: "permutations", items: [7, 8], step: 2 }));
  });
  await expectStep(player, 2);
  expect(await player.evaluate(({ state, problem }) => [state.path, problem])).toEqual([[7], "permutations"]);
});

test("it follows a site that turns dark without a color-scheme, unless told otherwise", async ({ page, host }) => {
  await host(`<main style="color:oklch(0.9 0 0)">${TAG}<backtrack-viz theme="light"></backtrack-viz></main>`);
  const [following, fixed] = await page.locator(".app").all();
  await expect(following).toHaveCSS("background-color", DARK);
  await expect(fixed).toHaveCSS("background-color", LIGHT);
  for (const [style, background] of [
    ["color:#333", LIGHT],
    ["color:#ccc", DARK],
    ["color:#fff;color-scheme:light", LIGHT],
  ]) {
    await page.locator("main").evaluate((main, style) => main.setAttribute("style", style), style);
    await expect(following).toHaveCSS("background-color", background);
  }
});

test("the page gets its shortcuts and a clicker's keys, but no stray arrow", async ({ page, host, button }) => {
  await host(`${TAG}<script>keys=[];onkeydown=(e)=>void (e.key!="Control"&&keys.push(e.key))</script>`);
  await page.getByRole("textbox", { name: "n" }).press("Control+a");
  await button("Next step").click();
  for (const key of ["Control+k", "Home", "ArrowLeft", "End", "ArrowRight", "PageDown"]) await page.keyboard.press(key);
  expect(await page.evaluate(() => keys)).toEqual(["k", "PageDown"]);
});

test("it fits a laptop's window, unless the page gives it a height", async ({ page, host }) => {
  await page.setViewportSize({ width: 720, height: 650 });
  await host(`${TAG}<backtrack-viz style="height:900px"></backtrack-viz>
    <backtrack-viz style="--bv-max-height:none"></backtrack-viz>`);
  for (const name of ["settings", "tree", "board", "sentence", "controls"])
    await expect(page.locator(`[part~=${name}]`).first()).toBeInViewport({ ratio: 0.99 });
  const heights = await page.locator(".app").evaluateAll((apps) => apps.map((app) => app.offsetHeight));
  expect(heights.slice(0, 2)).toEqual([578, 900]);
  expect(heights[2]).toBeGreaterThan(700);
});

test("a printed player is one figure of its step, on one sheet", async ({ page, host, player }) => {
  await page.setViewportSize({ width: 375, height: 650 });
  await host(`<backtrack-viz step="44" theme="dark"></backtrack-viz>`.repeat(3));
  await player.getByRole("button", { name: "Code" }).click();
  // Each figure is over half a sheet high. If they could be split, two sheets would hold them.
  const pdf = await page.pdf({ format: "A4" });
  expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(3);
  await expect(page.locator(".printout")).toHaveCount(0);

  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.emulateMedia({ media: "print" });
  await allReady(page);
  await expect(player.getByRole("button")).toHaveCount(0);
  await expect(player.locator(".node:not(.rejected):visible")).toHaveCount(9);
  await expect(player.locator(".piece:visible")).toHaveCount(4);
  await expect(player.locator(".printout")).toContainText(/N-Queens.*step 44.*Solution 1: record/s);
  await expect(player.locator(".app")).toHaveCSS("background-color", LIGHT);
});

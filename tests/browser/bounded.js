// Caps on what a player may draw and allocate, however large its run is.
import { expect } from "./support.js";

const MOST_ELEMENTS = 5000;
const MOST_WASM_MEGABYTES = 400;
const MOST_SVG_MEGABYTES = 4;

/** Keeps hold of the memory of each wasm instance that the page starts. Call it before the page opens. */
export const watchMemory = (page) =>
  page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    window.memories = [];
    WebAssembly.instantiate = async (...given) => {
      const made = await instantiate(...given);
      window.memories.push((made.instance ?? made).exports.memory);
      return made;
    };
  });

export async function expectBounded(page, player) {
  const elements = await player.evaluate((element) => element.shadowRoot.querySelectorAll("*").length);
  expect(elements).toBeLessThan(MOST_ELEMENTS);
  const bytes = await page.evaluate(() => window.memories.reduce((sum, { buffer }) => sum + buffer.byteLength, 0));
  expect(bytes).toBeGreaterThan(0);
  expect(bytes / 1e6).toBeLessThan(MOST_WASM_MEGABYTES);
}

/** Visits steps all over a run, forwards and back, and ends on the last of `steps`. */
export async function sweep(page, player, steps = [1, 200_000, 199_999, 700, 20_000, Infinity]) {
  for (const step of steps) {
    await player.evaluate((element, goal) => element.seek(goal), step);
    await expectBounded(page, player);
  }
  const svg = await player.evaluate((element) => element.toSVG("tree").then((text) => text.length));
  expect(svg / 1e6).toBeLessThan(MOST_SVG_MEGABYTES);
}

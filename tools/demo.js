// Records the animations in the READMEs from the built page. ImageMagick joins the frames.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { fileUrl } from "../tests/browser/support.js";
import { browserPath } from "./browser.js";
import { run } from "./shell.js";

const FIRST_SOLUTION = 44;
/** Milliseconds into a step's motion, and the hundredths of a second to hold that frame. */
const FRAMES = [
  [110, 8],
  [1000, 34],
];

const browser = await chromium.launch({ executablePath: browserPath() });
for (const [lang, output] of Object.entries({ en: "docs/demo.gif", zh: "docs/demo.zh.gif" })) {
  const folder = mkdtempSync(join(tmpdir(), "demo-"));
  const page = await browser.newPage({ viewport: { width: 1100, height: 600 } });
  await page.goto(`${fileUrl("index.html")}#lang=${lang}&panels=board,tree,sentence`);
  const frames = [];
  for (let step = 1; step <= FIRST_SOLUTION; step++) {
    for (const [time, hold] of FRAMES) {
      await page.locator("backtrack-viz").evaluate(
        async (player, [step, time]) => {
          if (player.step !== step) await player.seek(step);
          for (const motion of player.shadowRoot.getAnimations()) {
            motion.pause();
            motion.currentTime = time;
          }
        },
        [step, time],
      );
      const path = join(folder, `${frames.length}.png`);
      await page.screenshot({ path });
      frames.push("-delay", String(step === FIRST_SOLUTION && time === 1000 ? 250 : hold), path);
    }
  }
  run("convert", [...frames, "+dither", "-remap", frames.at(-1), "-layers", "Optimize", output]);
  rmSync(folder, { recursive: true });
}
await browser.close();

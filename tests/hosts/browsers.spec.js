// The core flow in the browsers that Playwright's Chromium is not.
import { writeFileSync } from "node:fs";
import { test } from "@playwright/test";
import { serve } from "../browser/support.js";
import { actions, BROWSERS, PLAYER, part } from "./drivers.js";

async function coreFlow(browser) {
  const { goto, evaluate, press, screenshot } = browser;
  const { see, clickOn } = actions(browser);
  const server = await serve("dist");
  try {
    await goto(`${server.url}/backtrack-viz.html#speed=200&theme=dark&lang=en`);
    await see(`Boolean(${part(".node")})`).toBe(true);
    await see(`getComputedStyle(${part(".app")}).backgroundColor`).toBe("rgb(20, 24, 31)");
    await clickOn("button.next");
    await press("n");
    await see(`${part(".sentence")}.textContent.trim()`).toBe("Solution 1: record [1, 3, 0, 2].");
    await clickOn(".node.rejected");
    await see(`${PLAYER}.step`).toBe(8);
    await clickOn(".primary");
    await see("location.hash").toContain("step=112");
    await see(`${PLAYER}.toSVG().then((svg) => svg.match(/class="node /g).length)`).toBeGreaterThan(4);

    await goto(`${server.url}/lesson/en.html`);
    await see(`${part(".stop-navigation i")}?.textContent`).toMatch(/^1 \//);
    await evaluate(`${PLAYER}.scrollIntoView()`);
    await clickOn(".stop-navigation .primary");
    await see(`${PLAYER}.stop`).toBe(1);

    await goto(`${server.url}/backtrack-viz.html?lang=en`);
    await evaluate(`location.hash = "n=12&step=9000000&lang=en"`);
    await see(`${part("[role=slider]")}?.getAttribute("aria-valuetext")`).toBe("Step 9,000,000 of 12,686,634");
    writeFileSync(test.info().outputPath("screen.png"), await screenshot(), "base64");
  } finally {
    server.close();
  }
}

test.describe.configure({ timeout: 270_000 });

for (const [name, drive] of Object.entries(BROWSERS)) test(name, () => drive(coreFlow));

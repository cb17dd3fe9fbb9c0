// The core flow and the textbooks' figures in the browsers that Playwright's Chromium is not.
import { writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { FIGURES, inspect, WHOLE } from "../browser/figures.js";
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

/** Runs in the page, and shows a new player with these settings. */
function show(settings, style) {
  const player = Object.assign(document.createElement("backtrack-viz"), { lang: "en", style });
  document.body.replaceChildren(Object.assign(player, Object.fromEntries(new URLSearchParams(settings))));
  return player.ready;
}

/** The checks of `figures.spec.js`, in a course page's column. */
async function figures(browser) {
  const { goto, evaluate } = browser;
  const { see } = actions(browser);
  const server = await serve("dist", { "/": `<!doctype html><script src="backtrack-viz.js"></script><body>` });
  try {
    await goto(`${server.url}/`);
    await see("location.origin + document.readyState").toBe(`${server.url}complete`);
    for (const [figure, [settings, calls]] of Object.entries(FIGURES)) {
      await evaluate(`(${show})("${settings}&step=99999", "width:702px;height:722px")`);
      // On a slow machine, the whole tree is laid out a few frames later.
      await expect(async () => {
        const seen = await evaluate(`(${inspect})(${part(".viewport")})`);
        expect(seen, figure).toMatchObject({ calls, ...WHOLE });
        expect(seen.smallestText, figure).toBeGreaterThanOrEqual(11);
      }).toPass({ timeout: 10_000 });
    }
    // A player has a greatest height, unless the page gives it a height of its own.
    for (const [style, height] of Object.entries({ "": 570, "height:900px": 900 })) {
      await evaluate(`(${show})("step=9", "width:700px;--bv-max-height:570px;${style}")`);
      await see(`${part(".app")}.offsetHeight`).toBe(height);
    }
  } finally {
    server.close();
  }
}

test.describe.configure({ timeout: 270_000 });

for (const [name, drive] of Object.entries(BROWSERS)) {
  test(name, () =>
    drive(async (browser) => {
      await coreFlow(browser);
      await figures(browser);
    }),
  );
}

// Running and checking programs in the browsers that Playwright's Chromium is not.
import { expect, test } from "@playwright/test";
import { serve } from "../../../tests/browser/support.js";
import { actions, BROWSERS, part } from "../../../tests/hosts/drivers.js";
import { COUNTDOWNS } from "./support.js";

async function programFlow(browser) {
  const { goto, evaluate } = browser;
  const { see, clickOn } = actions(browser);
  const server = await serve("dist");
  try {
    const source = COUNTDOWNS.python;
    await goto(`${server.url}/backtrack-viz.html?${new URLSearchParams({ problem: "python", source, lang: "en" })}`);
    await see(`Boolean(${part(".cm-content")})`).toBe(true);
    await clickOn(".workbench .primary");
    const hints = () => evaluate(`${part(".hints")}.textContent`);
    await expect.poll(hints, { timeout: 60_000 }).toContain("No hint was found");
    await see(`${part(".position")}.textContent`).toContain("/ 30");
    // This second Python starts from an image of the first.
    for (const [problem, source] of Object.entries(COUNTDOWNS)) {
      const totals = `BacktrackViz.search(${JSON.stringify({ problem, source })}).then((run) => run.totals())`;
      expect(await evaluate(`${totals}.then(({ steps }) => steps)`)).toBe(30);
    }
    const unfinished = {
      problem: "javascript",
      source: "function f(n) { return n ? f(n - 1) : []; }",
      exercise: "queens",
    };
    await goto(`${server.url}/backtrack-viz.html?${new URLSearchParams({ ...unfinished, lang: "en" })}`);
    await see(`${part(".workbench .primary")}?.textContent`).toBe("Check");
    await clickOn(".workbench .primary");
    await expect.poll(hints, { timeout: 60_000 }).toContain("Wrong for n = 1.");
  } finally {
    server.close();
  }
}

test.describe.configure({ timeout: 270_000 });

for (const [name, drive] of Object.entries(BROWSERS)) test(name, () => drive(programFlow));

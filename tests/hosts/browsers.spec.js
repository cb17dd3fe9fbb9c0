// The core flow in the browsers that Playwright's Chromium is not.
import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { COUNTDOWNS } from "../../programs/tests/browser/support.js";
import { serve } from "../browser/support.js";
import { need } from "./support.js";

const PLAYER = `document.querySelector("backtrack-viz")`;
const part = (selector) => `${PLAYER}.shadowRoot?.querySelector('${selector}')`;

async function coreFlow({ goto, evaluate, click, press, screenshot }) {
  const server = await serve("dist");
  const see = (expression) => expect.poll(() => evaluate(expression));
  const clickOn = async (selector) => {
    const centre = `((box) => [box.x + box.width / 2, box.y + box.height / 2].map(Math.round))`;
    await click(...(await evaluate(`${centre}(${part(selector)}.getBoundingClientRect())`)));
  };
  try {
    await goto(`${server.url}/backtrack-viz.html#speed=200&theme=dark&lang=en`);
    await see(`Boolean(${part(".node")})`).toBe(true);
    await see(`getComputedStyle(${part(".app")}).backgroundColor`).toBe("rgb(20, 24, 31)");
    await clickOn("button.next");
    await press("n");
    await see(`${part(".sentence")}.textContent.trim()`).toBe("Solution 1: record [1, 3, 0, 2].");
    await clickOn(".node.rejected");
    await see(`${PLAYER}.step`).toBe(4);
    await clickOn(".primary");
    await see("location.hash").toContain("step=112");
    await see(`${PLAYER}.toSVG().then((svg) => svg.match(/class="node /g).length)`).toBeGreaterThan(4);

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

    await goto(`${server.url}/lesson/en.html`);
    await see(`${part(".way i")}?.textContent`).toMatch(/^1 \//);
    await evaluate(`${PLAYER}.scrollIntoView()`);
    await clickOn(".way .primary");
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

test("Firefox", async () => {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: need("firefox-esr") });
  try {
    const page = await browser.newPage();
    await page.setViewport({ width: 1366, height: 768 });
    await coreFlow({
      goto: (url) => page.goto(url),
      evaluate: (expression) => page.evaluate(expression),
      click: (x, y) => page.mouse.click(x, y),
      press: (key) => page.keyboard.press(key),
      screenshot: () => page.screenshot({ encoding: "base64" }),
    });
  } finally {
    await browser.close();
  }
});

test("WebKit", async () => {
  const spare = await serve("dist");
  spare.close();
  const command = ["-a", "-s", "-screen 0 1400x900x24", need("WebKitWebDriver"), `--port=${new URL(spare.url).port}`];
  const driver = spawn(need("xvfb-run"), command, { detached: true, stdio: "ignore" });
  const send = async (path, body) => {
    const response = await fetch(spare.url + path, body && { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(value.message);
    return value;
  };
  try {
    await expect(() => send("/status")).toPass();
    const session = `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
    const act = (source) => send(`${session}/actions`, { actions: [{ id: source.type, ...source }] });
    await send(`${session}/window/rect`, { width: 1366, height: 800 });
    await coreFlow({
      goto: (url) => send(`${session}/url`, { url }),
      evaluate: (expression) => send(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
      click: (x, y) =>
        act({
          type: "pointer",
          actions: [
            { type: "pointerMove", x, y },
            { type: "pointerDown", button: 0 },
            { type: "pointerUp", button: 0 },
          ],
        }),
      press: (value) =>
        act({
          type: "key",
          actions: [
            { type: "keyDown", value },
            { type: "keyUp", value },
          ],
        }),
      screenshot: () => send(`${session}/screenshot`),
    });
  } finally {
    process.kill(-driver.pid);
  }
});

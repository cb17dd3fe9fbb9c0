// Drives Firefox and WebKit through one small interface: `goto`, `evaluate`, `click`, `press` and `screenshot`.
import { spawn } from "node:child_process";
import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { serve } from "../browser/support.js";
import { need } from "./support.js";

export const PLAYER = `document.querySelector("backtrack-viz")`;
export const part = (selector) => `${PLAYER}.shadowRoot?.querySelector('${selector}')`;

export function actions({ evaluate, click }) {
  const see = (expression) => expect.poll(() => evaluate(expression));
  const clickOn = async (selector) => {
    const centre = `((box) => [box.x + box.width / 2, box.y + box.height / 2].map(Math.round))`;
    await click(...(await evaluate(`${centre}(${part(selector)}.getBoundingClientRect())`)));
  };
  return { see, clickOn };
}

async function inFirefox(flow) {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: need("firefox-esr") });
  try {
    const page = await browser.newPage();
    await page.setViewport({ width: 1366, height: 768 });
    await flow({
      goto: (url) => page.goto(url),
      evaluate: (expression) => page.evaluate(expression),
      click: (x, y) => page.mouse.click(x, y),
      press: (key) => page.keyboard.press(key),
      screenshot: () => page.screenshot({ encoding: "base64" }),
    });
  } finally {
    await browser.close();
  }
}

async function inWebKit(flow) {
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
    // WebDriver's own limit of 30 seconds is too short to compile C++ on a busy machine.
    await send(`${session}/timeouts`, { script: test.info().timeout });
    await send(`${session}/window/rect`, { width: 1366, height: 800 });
    await flow({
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
}

/** Each starts its browser, and passes that interface to a flow. */
export const BROWSERS = { Firefox: inFirefox, WebKit: inWebKit };

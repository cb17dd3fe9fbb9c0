import { defineConfig } from "@playwright/test";
import { ADDONS } from "./tools/addons.js";
import { browserPath } from "./tools/browser.js";

const V8_FLAGS = [
  // Without this, Debian's headless shell crashes where wasm should trap on a wild address.
  "--wasm-enforce-bounds-checks",
  // Most tests end before it has paid to optimize Python or Clang.
  "--wasm-tiering-budget=400000000",
];
const launchOptions = {
  // With no window around it, a new tab takes a third of the time.
  executablePath: browserPath("chromium-headless-shell"),
  args: [`--js-flags=${V8_FLAGS.join(" ")}`],
};

export default defineConfig({
  projects: [{ name: "core", testDir: "tests" }, ...ADDONS.map((name) => ({ name, testDir: `${name}/tests` }))],
  reporter: "list",
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: process.env.CI ? 30_000 : 6_000 },
  forbidOnly: Boolean(process.env.CI),
  use: { viewport: { width: 1366, height: 768 }, launchOptions },
});

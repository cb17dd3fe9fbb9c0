import { defineConfig } from "@playwright/test";
import { browserPath } from "./tools/browser.js";

export default defineConfig({
  testDir: "tests",
  reporter: "list",
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: process.env.CI ? 30_000 : 6_000 },
  forbidOnly: Boolean(process.env.CI),
  use: { viewport: { width: 1366, height: 768 }, launchOptions: { executablePath: browserPath() } },
});

import { createServer } from "node:http";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect } from "@playwright/test";
import axe from "axe-core";
import sirv from "sirv";

export const fileUrl = (path) => pathToFileURL(resolve(path)).href;

/** Serves a folder, and some pages from memory, on a port of its own. */
export async function serve(folder, pages = {}, headers = {}) {
  const files = sirv(folder, { dev: true });
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    const page = pages[request.url];
    if (page === undefined) files(request, response);
    else response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end(page);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}`, requests, close };
}

export const allReady = (page) =>
  page.evaluate(() => Promise.all([...document.querySelectorAll("backtrack-viz")].map((player) => player.ready)));

export async function violations(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ iframes: false, preload: false }));
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`));
}

/** Opens the second row of controls, and clicks one of its buttons. */
export async function jump(scope, name) {
  const opener = scope.getByRole("button", { name: "More controls" });
  if ((await opener.getAttribute("aria-expanded")) === "false") await opener.click();
  await scope.getByRole("button", { name, exact: true }).click();
}

export const openStrategy = (scope) => scope.getByRole("button", { name: /^Strategy/ }).click();

/** Opens the part of the Share sheet that is under More. */
export const openMore = (scope) => scope.getByRole("dialog").locator("summary").click();

/** Clicks a button, which may be under More, and returns the path of the file that it downloads. */
export async function save(page, label, testInfo) {
  const button = page.getByRole("button", { name: label, exact: true, includeHidden: true });
  await button.waitFor({ state: "attached" });
  if (await button.isHidden()) await openMore(page);
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  const path = testInfo.outputPath(download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

/** Opens a course page with this markup in it, and returns its server. */
async function openCourse(page, body, headers) {
  const head = `<title>Course</title><link rel="icon" href="/blank"><script src="/backtrack-viz.js"></script>`;
  const pages = { "/": `<!doctype html><html lang="en">${head}<body>${body}`, "/blank": "" };
  const server = await serve("dist", pages, headers);
  await page.goto(server.url);
  await allReady(page);
  return server;
}

function watch(page) {
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.stack));
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  return problems;
}

/** Every test fails on an uncaught error or a console error. */
export const test = base.extend({
  problems: [
    async ({ page }, use) => {
      const problems = watch(page);
      await use(problems);
      expect(problems).toEqual([]);
    },
    { auto: true },
  ],
  lasting: [
    async ({ browser }, use) => {
      const page = await browser.newPage();
      const [problems, server] = [watch(page), await openCourse(page, "")];
      await use({ page, problems });
      server.close();
    },
    { scope: "worker" },
  ],
  /** A page that outlives the test, for calls to the script: Python and Clang take seconds to load. */
  library: async ({ lasting: { page, problems } }, use) => {
    await use(page);
    expect(problems.splice(0)).toEqual([]);
  },
  /** Opens index.html from disk. */
  open: ({ page }, use) =>
    use(async (settings = "") => {
      await page.goto("about:blank");
      await page.goto(`${fileUrl("index.html")}#${settings}`);
      await allReady(page);
    }),
  host: async ({ page }, use) => {
    const servers = [];
    await use(async (body, headers) => {
      servers.push(await openCourse(page, body, headers));
      return servers.at(-1);
    });
    for (const server of servers) server.close();
  },
  player: ({ page }, use) => use(page.locator("backtrack-viz").first()),
  button: ({ page }, use) => use((name) => page.getByRole("button", { name, exact: true })),
});

/** The button that opens the picker. It reads as the title of the problem on show. */
export const problemButton = (scope) => scope.locator("button.problem");

export async function pickProblem(scope, name) {
  await problemButton(scope).click();
  await scope.locator(`.card[value="${name}"]`).click();
}

/** The built-in problems, in the picker's order. */
export async function problemNames(page) {
  await problemButton(page).click();
  const names = await page.locator(".card:has(svg)").evaluateAll((all) => all.map(({ value }) => value));
  await page.keyboard.press("Escape");
  expect(names.length).toBeGreaterThan(0);
  return names;
}

export const expectStep = (player, step) => expect(player).toHaveJSProperty("step", step);
export const stepOf = (player) => player.evaluate((element) => element.step);
export { expect };

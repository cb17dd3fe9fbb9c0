// Runs the examples in the manual. A `console.log` ends in a comment with what it prints.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { expect, serve } from "./support.js";

export const PAGES = [
  "README.md",
  "README.zh.md",
  ...readdirSync("docs", { recursive: true })
    .filter((it) => it.endsWith(".md"))
    .map((it) => `docs/${it.replaceAll("\\", "/")}`),
];
export const matches = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
export const blocks = (text, language) => matches(text, new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms"));
const printed = (code) => matches(code, /console\.log.* \/\/ (.*)/g);

/** The pages whose examples need this add-on, or none. Such a page says so in a comment: `<!-- add-on: name -->`. */
export const pagesOf = (addon) =>
  PAGES.filter((path) => /^<!-- add-on: (\S+) -->/m.exec(readFileSync(path, "utf8"))?.[1] === addon);

/** The tests of one page's HTML and JavaScript examples, each as its title and its body. */
export function examplesIn(path) {
  const examples = [];
  const text = readFileSync(path, "utf8").replaceAll("\r", "");

  for (const [index, code] of blocks(text, "html").entries()) {
    examples.push([
      `${path}: page ${index + 1}`,
      async ({ page }) => {
        const logs = [];
        page.on("console", (message) => logs.push(message.text()));
        const server = await serve("dist", { "/": `<!doctype html><link rel="icon" href="data:,">${code}` });
        await page.goto(server.url);
        const scope = code.includes("<iframe") ? page.frameLocator("iframe") : page;
        if (/<iframe|<backtrack-viz/.test(code)) await expect(scope.locator(".node, .statement").first()).toBeVisible();
        await expect.poll(() => logs, { timeout: 60_000 }).toEqual(printed(code));
        server.close();
      },
    ]);
  }

  for (const [index, code] of blocks(text, "js").entries()) {
    examples.push([
      `${path}: script ${index + 1}`,
      () => {
        const output = execFileSync(process.execPath, ["--input-type=module", "-e", code], {
          encoding: "utf8",
          env: { ...process.env, FORCE_COLOR: "0" },
        });
        expect(output.trim().split("\n")).toEqual(printed(code));
      },
    ]);
  }
  return examples;
}

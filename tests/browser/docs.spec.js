// Every example in the manual runs. A `console.log` ends in a comment with what it prints.
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, serve, test } from "./support.js";

const PAGES = [
  "README.md",
  "README.zh.md",
  ...readdirSync("docs")
    .filter((it) => it.endsWith(".md"))
    .map((it) => `docs/${it}`),
];
const matches = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
const blocks = (text, language) => matches(text, new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms"));
const printed = (code) => matches(code, /console\.log.* \/\/ (.*)/g);

for (const path of PAGES) {
  const text = readFileSync(path, "utf8").replaceAll("\r", "");

  for (const [index, code] of blocks(text, "html").entries()) {
    test(`${path}: page ${index + 1}`, async ({ page }) => {
      const logs = [];
      page.on("console", (message) => logs.push(message.text()));
      const server = await serve("dist", { "/": `<!doctype html><link rel="icon" href="data:,">${code}` });
      await page.goto(server.url);
      const scope = code.includes("<iframe") ? page.frameLocator("iframe") : page;
      if (/<iframe|<backtrack-viz/.test(code)) await expect(scope.locator(".node, .statement").first()).toBeVisible();
      await expect.poll(() => logs, { timeout: 60_000 }).toEqual(printed(code));
      server.close();
    });
  }

  for (const [index, code] of blocks(text, "js").entries()) {
    test(`${path}: script ${index + 1}`, () => {
      const output = execFileSync(process.execPath, ["--input-type=module", "-e", code], {
        encoding: "utf8",
        env: { ...process.env, FORCE_COLOR: "0" },
      });
      expect(output.trim().split("\n")).toEqual(printed(code));
    });
  }

  for (const source of blocks(text, "python")) {
    test(`${path}: the program gets its hint`, async ({ open, player, button }) => {
      await open(new URLSearchParams({ problem: "python", source }));
      await button("Run").click();
      const [line] = matches(text, /line (\d+) is not undone/g);
      await expect(player.locator(".hint")).toContainText(`Line ${line}: this change is not undone`, {
        timeout: 60_000,
      });
    });
  }
}

test("each link of the lecture opens on its step", async ({ open, player }) => {
  const links = matches(readFileSync("docs/teaching.md", "utf8"), /`#(problem=.*?)`/g);
  expect(links.length).toBeGreaterThan(5);
  for (const link of links) {
    await open(link);
    await expect(player.locator(".alert"), link).toBeEmpty();
    await expect(player.locator(".tree")).toHaveCount(link.includes("compare") ? 2 : 1);
    await expect(player).toHaveJSProperty(
      "step",
      Number(new URLSearchParams(link).get("step") ?? link.includes("practice")),
    );
  }
});

test("links between pages lead somewhere", () => {
  for (const path of PAGES) {
    for (const link of matches(readFileSync(path, "utf8"), /\]\((?!http)(.*?)\)/g)) {
      const [file, anchor] = link.split("#");
      const target = file ? join(dirname(path), file) : path;
      expect(existsSync(target), `${path}: ${link}`).toBe(true);
      if (anchor) expect(readFileSync(target, "utf8").toLowerCase()).toContain(`# ${anchor.replaceAll("-", " ")}`);
    }
  }
});

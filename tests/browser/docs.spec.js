// Every example in the manual runs, and every link leads somewhere.
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { examplesIn, matches, PAGES, pagesOf } from "./manual.js";
import { expect, test } from "./support.js";

for (const [title, body] of pagesOf(undefined).flatMap(examplesIn)) test(title, body);

test("each link of the lecture opens on its step", async ({ open, player }) => {
  const pages = ["docs/teaching.md", "docs/guides/lecture.md", "docs/guides/lecture.zh.md"];
  const links = new Set(pages.flatMap((path) => matches(readFileSync(path, "utf8"), /`#(problem=.*?)`/g)));
  expect(links.size).toBeGreaterThan(5);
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

// The built files themselves: their size, their encoding and their licence notices.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { bundle } from "../../tools/bundle.js";
import { notices } from "../../tools/notices.js";
import { project } from "../hosts/support.js";
import { allReady, expect, fileUrl, test } from "./support.js";

const read = (path) => readFileSync(path, "utf8");
const beyondAscii = (text) => text.match(/\P{ASCII}+/gu) ?? [];

test("the one script stays under 400 KB gzipped", () => {
  expect(gzipSync(readFileSync("dist/backtrack-viz.js")).length).toBeLessThan(400_000);
});

test("every built script is ASCII", () => {
  for (const extension of ["js", "mjs", "html"])
    expect(beyondAscii(read(`dist/backtrack-viz.${extension}`)), extension).toEqual([]);
});

test("escaping keeps the meaning of patterns, templates and strings", async () => {
  const source = `const tag = ([text]) => text;
    export const values = [/^[，、]$/.test("、"), /^[😀-😎]$/u.test("😁"), tag\`皇后 😀\`, "é"];`;
  const { code } = await bundle(join(project({ "entry.js": source }), "entry.js"), { globalName: "entry" });
  expect(beyondAscii(code)).toEqual([]);
  expect(new Function(`${code}return entry.values`)()).toEqual([true, true, "皇后 😀", "é"]);
});

test("an exported page has an ASCII script that names its libraries", async ({ page, open, button }) => {
  await open("lang=en");
  await button("Share").click();
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "One file that works offline: HTML" }).click();
  const [script] = read(await (await download).path()).match(/<script>.*<\/script>/s);
  expect(script).toContain("lit-html (BSD-3-Clause)");
  expect(beyondAscii(script)).toEqual([]);
});

for (const [name, head, encoding] of [
  ["no charset", "", "windows-1252"],
  ["GBK", `<meta charset="gbk">`, "GBK"],
]) {
  test(`a page with ${name} shows the same Chinese as one in UTF-8`, async ({ page }) => {
    // From disk, no header tells the browser how the page or the script is encoded.
    const show = async (head) => {
      const html = `<!doctype html>${head}<script src="${fileUrl("dist/backtrack-viz.js")}"></script>
        <backtrack-viz lang="zh" step="44"></backtrack-viz>`;
      await page.goto(fileUrl(join(project({ "page.html": html }), "page.html")));
      await allReady(page);
      await expect(page.locator(".sentence")).toContainText("记录");
      await expect(page.locator(".position")).toContainText("112");
      return page.locator(".app").textContent();
    };
    const text = await show(head);
    expect(await page.evaluate(() => document.characterSet)).toBe(encoding);
    expect(text).toBe(await show(`<meta charset="utf-8">`));
  });
}

test("the notices hold the licences of what the script bundles, and of no build tool", () => {
  const core = read("dist/THIRD-PARTY-NOTICES.txt");
  const names = (text) => [...text.matchAll(/^={80}\n(\S+) \d/gm)].map(([, name]) => name);
  expect(names(core)).toEqual(expect.arrayContaining(["lit-html", "sugar-high", "serde", "wasm-bindgen", "rust-std"]));
  for (const name of ["pyodide", "@codemirror/view", "esbuild", "serde_derive", "fastrand"])
    expect(names(core)).not.toContain(name);
  expect(core).toContain(read("node_modules/lit-html/LICENSE").trim());
  for (const name of names(core)) expect(read("dist/backtrack-viz.js").slice(0, 2000)).toContain(`${name} (`);
});

test("a new dependency gets its notice, and is refused if it has no licence text", async () => {
  const folder = project({
    "entry.js": `import "@new/library";`,
    "node_modules/@new/library/package.json": JSON.stringify({ name: "@new/library", version: "1.2.3" }),
    "node_modules/@new/library/index.js": "console.log(1);",
  });
  const { packages } = await bundle(join(folder, "entry.js"));
  expect(() => notices("It", packages)).toThrow("@new/library 1.2.3 is bundled, but has no licence text");
  project({ "node_modules/@new/library/LICENCE.md": "Use it freely." });
  expect(notices("It", packages)).toMatch(/@new\/library 1\.2\.3.*Use it freely\./s);
});

// The player inside sites that their real tools have built, set up as docs/embedding.md says.
import { readFileSync } from "node:fs";
import { expect, expectStep, serve, test } from "../browser/support.js";
import { expectSnippets, snippets } from "./markdown.js";
import { need, project, runIn } from "./support.js";

const script = readFileSync("dist/backtrack-viz.js");
const PLAYER = `<backtrack-viz n="4"></backtrack-viz>`;
const DARK = "rgb(20, 24, 31)";

let server;
test.afterEach(() => server?.close());

/** Presses the keys that these hosts turn pages on. */
async function drive(page, player) {
  const url = page.url();
  await page.getByRole("button", { name: "Next step" }).click();
  for (const key of ["ArrowRight", "n", "n", "p", ".", "ArrowLeft"]) await page.keyboard.press(key);
  await expectStep(player, 43);
  await expect(page.locator(".node.current")).toBeVisible();
  expect(page.url()).toBe(url);
}

test("MkDocs Material, with instant navigation and a dark palette", async ({ page, player }) => {
  const mkdocs = need("mkdocs");
  const folder = project({
    "docs/backtrack-viz.js": script,
    "docs/index.md": "# Home\n\n[On to the queens](queens.md)",
    "docs/shared.md": snippets,
    "docs/queens.md": `# Queens\n\n${PLAYER}\n\n<script src="../backtrack-viz.js"></script>\n\n[Back home](index.md)`,
  });
  server = await serve(`${folder}/site`);
  const palette = [
    ["default", "Go dark"],
    ["slate", "Go light"],
  ].map(([scheme, name]) => ({ scheme, toggle: { name, icon: "material/brightness-4" } }));
  const theme = { name: "material", font: false, features: ["navigation.instant", "navigation.footer"], palette };
  project({
    "mkdocs.yml": JSON.stringify({
      site_name: "Course",
      site_url: server.url,
      theme,
      extra_javascript: ["backtrack-viz.js"],
    }),
  });
  runIn(folder, mkdocs, "build");

  await page.goto(server.url, { waitUntil: "networkidle" });
  await page.evaluate(() => Object.assign(window, { isSameDocument: true }));
  for (const link of ["On to the queens", "Back home", "On to the queens"])
    await page.getByRole("link", { name: link }).click();
  await drive(page, player);
  expect(await page.evaluate(() => window.isSameDocument)).toBe(true);
  await page.getByTitle("Go dark").click();
  await expect(page.locator(".app")).toHaveCSS("background-color", DARK);
  await expectSnippets(page, `${folder}/site/shared/index.html`);
});

test("mdBook, with its arrow keys, small root font and themes", async ({ page, player }) => {
  const mdbook = need("mdbook");
  const folder = project({
    "backtrack-viz.js": script,
    "book.toml": `[book]\ntitle = "Course"\n[output.html]\nadditional-js = ["backtrack-viz.js"]`,
    "src/SUMMARY.md": "- [Queens](queens.md)\n- [Next](next.md)",
    "src/queens.md": `# Queens\n\n${PLAYER}`,
    "src/next.md": snippets,
  });
  runIn(folder, mdbook, "build");
  server = await serve(`${folder}/book`);
  await page.goto(`${server.url}/queens.html`);
  await drive(page, player);
  await expect(page.locator(".app")).toHaveCSS("font-size", "15px");
  await page.getByTitle("Change theme").click();
  await page.getByRole("menuitem", { name: "Navy" }).click();
  await expect(page.locator(".app")).toHaveCSS("background-color", DARK);
  await expectSnippets(page, `${folder}/book/next.html`);
});

test("Sphinx with Furo and MyST, with its arrow keys and its dark toggle", async ({ page, player }) => {
  const sphinx = need("sphinx-build");
  const folder = project({
    "_static/backtrack-viz.js": script,
    "conf.py": `extensions = ["myst_parser"]\nhtml_theme = "furo"\nhtml_theme_options = {"navigation_with_keys": True}
html_static_path = ["_static"]\nhtml_js_files = ["backtrack-viz.js"]`,
    "index.md": `# Queens\n\n${PLAYER}\n\n\`\`\`{toctree}\nnext\n\`\`\``,
    "next.md": snippets,
  });
  runIn(folder, sphinx, ".", "_build");
  server = await serve(`${folder}/_build`, { "/favicon.ico": "" });
  await page.goto(server.url);
  await drive(page, player);
  for (const key of ["End", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
  await expectStep(player, 111);
  await page.locator(".theme-toggle:visible").click();
  await expect(page.locator(".app")).toHaveCSS("background-color", DARK);
  await expectSnippets(page, `${folder}/_build/next.html`);
});

test("Hugo, with raw HTML switched on", async ({ page }) => {
  const hugo = need("hugo");
  const folder = project({
    "hugo.toml": "[markup.goldmark.renderer]\nunsafe = true",
    "layouts/index.html": "{{ .Content }}",
    "content/_index.md": `---\ntitle: Course\n---\n${snippets}`,
  });
  runIn(folder, hugo);
  await expectSnippets(page, `${folder}/public/index.html`);
});

test("reveal.js, on a scaled slide that starts hidden", async ({ page, player }) => {
  const slides = `<section>Title</section><section>${PLAYER}</section><section>End</section>`;
  const reveal = "/node_modules/reveal.js/dist/reveal";
  server = await serve(".", {
    "/": `<!doctype html><link rel="icon" href="data:,"><link rel="stylesheet" href="${reveal}.css">
      <div class="reveal"><div class="slides">${slides}</div></div>
      <script src="${reveal}.js"></script><script src="/dist/backtrack-viz.js"></script>
      <script>Reveal.initialize({ width: 1100, height: 1000, hash: true, transition: "none" })</script>`,
  });
  await page.goto(server.url);
  await page.waitForFunction(() => Reveal.isReady());
  await page.keyboard.press("ArrowRight");
  await expect(page).toHaveURL(/#\/1/);
  await drive(page, player);

  const { x, y, width } = await page.getByRole("slider").boundingBox();
  await page.mouse.click(x + width / 2, y + 5);
  await expectStep(player, 56);
  await page.keyboard.press("Escape");
  await page.keyboard.press("ArrowRight");
  await expect(page).toHaveURL(/#\/2/);

  // Past either end of the run, a clicker turns the slide.
  for (const [end, key, slide] of [
    ["End", "PageDown", 2],
    ["End", "ArrowRight", 2],
    ["Home", "PageUp", 0],
  ]) {
    await page.evaluate(() => Reveal.slide(1));
    await page.getByRole("button", { name: "Next step" }).click();
    await page.keyboard.press(end);
    await expectStep(player, end === "End" ? 112 : 0);
    expect(await page.evaluate(() => Reveal.getIndices().h)).toBe(1);
    await page.keyboard.press(key);
    expect(await page.evaluate(() => Reveal.getIndices().h)).toBe(slide);
  }
});

// Installing from outside the checkout. The git tests use the last commit.
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, fileUrl, serve, test } from "../browser/support.js";
import { need, project, runIn } from "./support.js";

let folder;
test.beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "backtrack-viz-"));
});
test.afterEach(() => rmSync(folder, { recursive: true }));

async function expectInstalled(page, source) {
  const use = `import { search } from "backtrack-viz";
    for (const event of await search({ n: 6, limit: 1 })) if (event.kind === "solution") console.log(event.path.join());`;
  const html = `<link rel="icon" href="data:,"><backtrack-viz step="44"></backtrack-viz>
    <script type="module" src="node_modules/backtrack-viz/dist/backtrack-viz.mjs"></script>`;
  project({ "package.json": "{}", "use.mjs": use, "use.mts": use, "index.html": html }, folder);
  runIn(folder, need("npm"), "install", "--no-audit", source);
  expect(runIn(folder, process.execPath, "use.mjs")).toBe("1,3,5,0,2,4\n");
  runIn(
    folder,
    process.execPath,
    resolve("node_modules/typescript/bin/tsc"),
    "--strict",
    "--noEmit",
    "--module",
    "nodenext",
    "use.mts",
  );
  const server = await serve(folder);
  await page.goto(server.url);
  await expect(page.locator(".sentence")).toHaveText("Solution 1: record [1, 3, 0, 2].");
  server.close();
}

test("the tarball runs in Node and in a page, with types", async ({ page }) => {
  // Packing the checkout itself would rebuild dist/ under the other tests.
  const staged = join(folder, "staged");
  const { scripts: _, ...manifest } = JSON.parse(readFileSync("package.json"));
  project({ "package.json": JSON.stringify(manifest) }, staged);
  cpSync("dist", join(staged, "dist"), { recursive: true });
  await expectInstalled(page, join(staged, runIn(staged, need("npm"), "pack").trim()));
  // Each folder in the package comes with its notices.
  const installed = join(folder, "node_modules/backtrack-viz");
  const folders = readdirSync(join(installed, "dist")).map((name) => `dist/${name}`);
  for (const notices of ["dist", ...folders].map((it) => `${it}/THIRD-PARTY-NOTICES.txt`).filter(existsSync))
    expect(readFileSync(join(installed, notices))).toEqual(readFileSync(notices));
});

test("a git URL builds and runs", async ({ page }) => {
  test.skip(!process.env.CI, "it compiles everything again, so only CI runs it");
  test.setTimeout(1_200_000);
  await expectInstalled(page, `git+${fileUrl(".")}`);
});

test("another Cargo project can depend on the crate by git URL", () => {
  test.skip(!process.env.CI, "it compiles everything again, so only CI runs it");
  test.setTimeout(600_000);
  const manifest = `[package]\nname = "user"\nedition = "2024"\n[dependencies]\nbacktrack-viz = { git = "${fileUrl(".")}" }`;
  const main = `fn main() { print!("{}", backtrack_viz::Settings::from_query("n=8").search().unwrap().count()) }`;
  expect(runIn(project({ "Cargo.toml": manifest, "src/main.rs": main }, folder), "cargo", "run", "-q")).toBe("21982");
});

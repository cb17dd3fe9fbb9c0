// Installing from outside the checkout. The git tests use the last commit.
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { build } from "esbuild";
import { expect, expectStep, fileUrl, serve, test } from "../browser/support.js";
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

test("a React 19 app sets properties, hears events and has types", async ({ page, player }) => {
  test.skip(!process.env.CI, "it downloads React, so only CI runs it");
  const app = `import "backtrack-viz/react";
    import { useState } from "react";
    import { createRoot } from "react-dom/client";
    function App() {
      const [found, setFound] = useState("");
      return <backtrack-viz problem="permutations" items={[7, 8]} step={5} lang={found ? undefined : "zh"}
        title={found} onsolution={({ detail }) => setFound(detail.path.join())} />;
    }
    // @ts-expect-error: there is no such setting.
    <backtrack-viz itmes="1" />;
    createRoot(document.querySelector("main")!).render(<App />);`;
  const html = `<link rel="icon" href="data:,"><main lang="en"></main><script src="app.js"></script>`;
  project({ "package.json": "{}", "app.tsx": app, "index.html": html }, folder);
  const react = ["react", "react-dom", "@types/react", "@types/react-dom"].map((name) => `${name}@19`);
  runIn(folder, need("npm"), "install", "--no-audit", "--prefer-offline", ...react);
  const installed = join(folder, "node_modules/backtrack-viz");
  cpSync("package.json", join(installed, "package.json"));
  for (const name of readdirSync("dist").filter((name) => /\.m[jt]s$/.test(name)))
    cpSync(join("dist", name), join(installed, "dist", name));
  const options = "--strict --noEmit --jsx react-jsx --module preserve".split(" ");
  runIn(folder, process.execPath, resolve("node_modules/typescript/bin/tsc"), ...options, "app.tsx");
  await build({ entryPoints: [join(folder, "app.tsx")], bundle: true, jsx: "automatic", outdir: folder });

  await page.goto(fileUrl(join(folder, "index.html")));
  await expectStep(player, 5);
  for (const _ of [1, 2]) await page.getByRole("button", { name: /^(下一步|Next step)$/ }).click();
  await expect(player).toHaveAttribute("title", "7,8");
  await expect(page.getByRole("button", { name: "Play" })).toBeVisible();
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

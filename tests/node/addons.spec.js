// The visualizer does not depend on any add-on.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { expect, test } from "@playwright/test";

const OWN_FOLDERS = ["www", "tests", "tools", "bench"];

/** The paths of a file's relative imports, from the top of the repository. */
function importsOf(path) {
  const specifiers = readFileSync(path, "utf8").matchAll(/^(?:import|export|\}) .*?"(\.[^"]*)";$/gm);
  return [...specifiers].map(([, specifier]) => join(dirname(path), specifier));
}

test("the visualizer imports only its own files and what its own build makes", () => {
  const files = OWN_FOLDERS.flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
  );
  const imported = files.filter((path) => /\.[jt]s$/.test(path)).flatMap(importsOf);
  const isOwn = (path) => OWN_FOLDERS.includes(path.split(sep)[0]) || ["build", "dist"].includes(dirname(path));
  expect(imported).toContain(join("www", "addon"));
  expect(imported.filter((path) => !isOwn(path))).toEqual([]);
});

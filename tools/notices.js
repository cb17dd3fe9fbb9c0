// Finds the libraries that a build bundles, and writes their licence notices.
// A library is `{ name, version, license, source, folder }`.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { outputOf } from "./shell.js";

export const NOTICES = "THIRD-PARTY-NOTICES.txt";
/** Has a folder for each library whose package lacks some or all of its texts. */
const EXTRA_TEXTS = "tools/licenses";
const LICENSE_FILE = /^(licen[cs]e|unlicense|copying|copyright|notice)/i;
const RULE = "=".repeat(80);

export function npmPackage(folder) {
  const { name, version, license, repository } = JSON.parse(readFileSync(join(folder, "package.json")));
  return { name, version, license, source: repository?.url ?? repository, folder };
}

/** The packages that these files belong to. */
export function npmPackages(paths) {
  const folders = paths.flatMap((path) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []);
  return [...new Set(folders)].sort().map(npmPackage);
}

/** The crates that are linked into `root` when it is built for `target`, and Rust's standard library. */
export function crates(root, target) {
  const cargo = (...args) => outputOf("cargo", [...args, "--locked"]);
  const tree = cargo(
    "tree",
    "--package",
    root,
    "--target",
    target,
    "--edges",
    "normal,no-proc-macro",
    "--prefix",
    "none",
  );
  const linked = new Set(tree.match(/^\S+ v\S+/gm));
  const metadata = JSON.parse(cargo("metadata", "--format-version", "1", "--filter-platform", target));
  const dependencies = metadata.packages
    .filter(({ id, name, version }) => linked.has(`${name} v${version}`) && !metadata.workspace_members.includes(id))
    .map((crate) => ({ ...crate, source: crate.repository, folder: dirname(crate.manifest_path) }));
  const standard = {
    name: "rust-std",
    version: outputOf("rustc", ["--version"]).split(" ")[1],
    license: "MIT OR Apache-2.0",
    source: "https://github.com/rust-lang/rust",
  };
  return [...dependencies, standard];
}

function filesIn(folder) {
  if (!existsSync(folder)) return [];
  const files = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile());
  return files.map(({ name }) => ({ name, path: join(folder, name) }));
}

function notice({ name, version, license, source, folder }, textFolders) {
  const own = folder ? filesIn(folder).filter((file) => LICENSE_FILE.test(file.name)) : [];
  const extra = textFolders.map((parent) => `${parent}/${name}`);
  const files = [...own, ...extra.flatMap(filesIn)];
  if (files.length === 0)
    throw new Error(`${name} ${version} is bundled, but has no licence text. Put it in ${extra.at(-1)}/.`);
  const heading = [RULE, `${name} ${version}`, license && `Licence: ${license}`, source && `Source: ${source}`, RULE];
  const texts = files.map((file) => `--- ${file.name} ---\n\n${readFileSync(file.path, "utf8").trimEnd()}`);
  return [heading.filter(Boolean).join("\n"), ...texts].join("\n\n");
}

/** The full text of every library's licence. It throws if a library has none. An add-on may give folders like `EXTRA_TEXTS`. */
export function notices(product, libraries, moreTextFolders = []) {
  const sections = new Set(libraries.map((library) => notice(library, [EXTRA_TEXTS, ...moreTextFolders])));
  return `${[`${product} contains the following libraries.`, ...sections].join("\n\n")}\n`;
}

/** A comment that names the libraries, for a script that is copied without its notices. */
export function banner(libraries) {
  const names = new Set(libraries.map(({ name, license }) => (license ? `${name} (${license})` : name)));
  return `/*! backtrack-viz, MIT licence. It contains ${[...names].join(", ")}.
Their copyright notices and licences are in ${NOTICES}, which comes with each release. */\n`;
}

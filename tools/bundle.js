// Bundles TypeScript, with the styles, programs and wasm that it imports, into one script.
import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";
import { npmPackages } from "./notices.js";

/** A style sheet and those that it imports, as one minified text. */
async function bundleStyles(path) {
  const { outputFiles } = await build({ entryPoints: [path], bundle: true, minify: true, write: false });
  return outputFiles[0].text.trim();
}

const cssAsText = {
  name: "css-as-text",
  setup({ onLoad }) {
    onLoad({ filter: /\.css$/ }, async ({ path }) => ({ contents: await bundleStyles(path), loader: "text" }));
  },
};

/** A module that has no file. `getContents` gives its source, whose imports start from `resolveDir`. */
function virtualModule(name, resolveDir, getContents) {
  return {
    name,
    setup({ onResolve, onLoad }) {
      onResolve({ filter: new RegExp(`^${name}$`) }, ({ path }) => ({ path, namespace: name }));
      onLoad({ filter: /.*/, namespace: name }, () => ({ contents: getContents(), resolveDir }));
    },
  };
}

/**
 * A module called `name`, whose default export holds every file under `folder` that ends in `suffix`. Each is
 * keyed by its path without the suffix. esbuild can import a folder by itself, but only asynchronously.
 */
export function folderModule(name, folder, suffix) {
  return virtualModule(name, folder, () => {
    const files = readdirSync(folder, { recursive: true }).map((file) => file.replaceAll("\\", "/"));
    // Files of one name are alike, and so compress better side by side.
    const byName = (a, b) => basename(a).localeCompare(basename(b), "en");
    const paths = files
      .filter((file) => file.endsWith(suffix))
      .sort()
      .sort(byName);
    const imports = paths.map((path, index) => `import file${index} from "./${path}";`);
    const entries = paths.map((path, index) => `"${path.slice(0, -suffix.length)}": file${index}`);
    return `${imports.join("")} export default { ${entries} };`;
  });
}

/** The two modules of `www/addons.d.ts`. */
function addonModules(addons) {
  const folders = addons.map((addon) => `./${addon}/www/registration`);
  const imports = folders.map((folder, index) => `import addon${index} from "${folder}/index.ts";`);
  const names = folders.map((_, index) => `addon${index}`);
  const exports = folders.map((folder) => `export * from "${folder}/exports.ts";`);
  return [
    virtualModule("all-addons", ".", () => `${imports.join("")} export default [${names}];`),
    virtualModule("addon-exports", ".", () => `${exports.join("")} export {};`),
  ];
}

/**
 * A classic script is decoded in its page's encoding, so only ASCII is safe. esbuild escapes strings and names, but
 * not regular expressions and tagged templates. The same escape works there, though `String.raw` would keep it as written.
 */
function toAscii(code) {
  const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return code.replace(/[\u0080-\uffff]/g, escaped);
}

/** The `code` of one classic script, and the npm `packages` that are in it. It registers the `addons` in these folders. */
export async function bundle(entry, { addons = [], loader, plugins = [], ...options } = {}) {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    format: "iife",
    target: "es2022",
    // Unused code can only be dropped from an ES module.
    mainFields: ["module", "browser", "main"],
    legalComments: "eof",
    // The script is also written into pages, where a `</script` in one of its strings would end it.
    supported: { "inline-script": true },
    loader: { ".gz": "base64", ".listing": "text", ...loader },
    plugins: [
      cssAsText,
      ...addonModules(addons),
      folderModule("all-stories", "www/problems", "/words.ts"),
      folderModule("all-listings", "www", ".listing"),
      ...plugins,
    ],
    ...options,
  });
  const [{ inputs }] = Object.values(metafile.outputs);
  return { code: toAscii(outputFiles[0].text), packages: npmPackages(Object.keys(inputs)) };
}

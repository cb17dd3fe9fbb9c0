import { readFile } from "node:fs/promises";
import { build, transform } from "esbuild";

/** Style sheets and programs are imported as text, and templates lose their indents. */
const inlineText = {
  name: "inline-text",
  setup({ onLoad }) {
    const read = async (path) => (await readFile(path, "utf8")).replaceAll("\r", "");
    onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(await read(path), { loader: "css", minify: true });
      return { contents: code.trim(), loader: "text" };
    });
    onLoad({ filter: /\.(listing|py)$/ }, async ({ path }) => ({ contents: await read(path), loader: "text" }));
    onLoad({ filter: /www.views.*\.ts$/ }, async ({ path }) => ({
      contents: (await read(path)).replace(/^ +/gm, ""),
      loader: "ts",
    }));
  },
};

/** One classic script, as text. */
export async function bundle(entry, options) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    format: "iife",
    target: "es2022",
    legalComments: "eof",
    loader: { ".gz": "base64" },
    plugins: [inlineText],
    ...options,
  });
  return outputFiles[0].text;
}

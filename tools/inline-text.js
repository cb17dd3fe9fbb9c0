// An esbuild plugin: style sheets and listings are imported as text, and templates lose their indents.
import { readFile } from "node:fs/promises";
import { transform } from "esbuild";

export const inlineText = {
  name: "inline-text",
  setup(build) {
    build.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(await readFile(path, "utf8"), { loader: "css", minify: true });
      return { contents: code.trim(), loader: "text" };
    });
    build.onLoad({ filter: /\.listing$/ }, async ({ path }) => ({
      contents: (await readFile(path, "utf8")).replaceAll("\r", ""),
      loader: "text",
    }));
    build.onLoad({ filter: /www.views.*\.ts$/ }, async ({ path }) => ({
      contents: (await readFile(path, "utf8")).replace(/^ +/gm, ""),
      loader: "ts",
    }));
  },
};

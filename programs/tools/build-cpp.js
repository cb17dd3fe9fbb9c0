// Builds dist/cpp/: the add-on script, the sandbox page, Clang, and the headers that it has compiled.
import { readdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { createTar, parseTar } from "nanotar";
import { buildAddon } from "./build-addon.js";
import { buildParts } from "./parts.js";

const CLANG = "node_modules/@yowasp/clang";
const SOURCE = "programs/www/cpp";
const MODULES = ["llvm.core.wasm", "llvm.core2.wasm", "llvm.core3.wasm", "llvm.core4.wasm"];
const HEADERS = readdirSync(`${SOURCE}/include`).map((name) => `${SOURCE}/include/${name}`);

async function makeFiles() {
  console.error("Compiling the C++ library's headers. This is only done once.");
  const outfile = "build/cpp/clang.js";
  await build({ entryPoints: [`${SOURCE}/clang.ts`], bundle: true, packages: "external", format: "esm", outfile });
  const { clang, LINKED } = await import(pathToFileURL(outfile));
  const headers = Object.fromEntries(HEADERS.map((path) => [path.split("/").at(-1), readFileSync(path)]));
  const compile = async (...flags) => {
    const { output, errors } = await clang(flags, headers);
    if (!output) throw new Error(errors);
    return output;
  };
  // The precompiled header holds the text of every header that it was made from, so none has to ship.
  const isLinked = ({ name }) => LINKED.some((path) => path.startsWith(`/usr/${name}`));
  const libraries = parseTar(readFileSync(`${CLANG}/gen/llvm-resources.tar`), { filter: isLinked });
  return {
    ...Object.fromEntries(MODULES.map((name) => [name, readFileSync(`${CLANG}/gen/${name}`)])),
    "llvm-resources.tar": createTar(libraries, { attrs: { mtime: 0 } }),
    "prelude.pch": await compile("-emit-pch", "-fpch-instantiate-templates", "-fmodules-embed-all-files", "prelude.h"),
    "macros.h": await compile("-E", "-dM", "-include", "library.h", "macros.h"),
  };
}

export async function buildCpp(crates) {
  const sources = [`${CLANG}/package.json`, `${SOURCE}/clang.ts`, ...HEADERS, "programs/tools/build-cpp.js"];
  await buildParts("cpp", sources, makeFiles);
  await buildAddon({ name: "cpp", title: "C++", libraries: crates });
}

// What the TypeScript takes from Rust before the engine has loaded: its types, and the names of the settings.
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const EVENTS = ["step", "solution", "end", "error", "answer", "score", "verdict"];

/** The engine that has just been built, running in Node. */
export async function startEngine() {
  const engine = await import(pathToFileURL("build/engine.js"));
  engine.initSync({ module: readFileSync("build/engine_bg.wasm") });
  return engine;
}

export function writeNames(engine) {
  writeFileSync("build/names.json", JSON.stringify(engine.names()));
}

/** The data types of the engine that was built into `folder`. They come before the classes that wrap a pointer. */
export function dataTypes(folder) {
  const declarations = readFileSync(`${folder}/engine.d.ts`, "utf8");
  return declarations.split(/(?:\/\*\*(?:(?!\*\/).)*\*\/\s*)?export class/s)[0];
}

/** Declares the tag for React's JSX. It is a file of its own, since it needs React's types. */
function reactTypes(settingNames) {
  const union = (names) => names.map((name) => `"${name}"`).join(" | ");
  return `import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { BacktrackVizElement, Setting } from "./backtrack-viz.mjs";

type SettingName = ${union(settingNames)};
type EventName = ${union(EVENTS)};

export type BacktrackVizProps = Omit<DetailedHTMLProps<HTMLAttributes<BacktrackVizElement>, BacktrackVizElement>, SettingName> &
  { [Name in SettingName]?: Setting | object } &
  { [Name in EventName as \`on\${Name}\`]?: (event: CustomEvent) => void };

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "backtrack-viz": BacktrackVizProps;
    }
  }
}
`;
}

/** Writes the package's types: `www/api.d.ts`, the generated ones that it builds on, and those for JSX. */
export function shipDeclarations(settingNames) {
  const types = dataTypes("build");
  writeFileSync("build/types.d.ts", types);
  const api = readFileSync("www/api.d.ts", "utf8").replaceAll("../build/types", "./backtrack-viz-engine.mjs");
  writeFileSync("dist/backtrack-viz.d.mts", api);
  writeFileSync("dist/backtrack-viz-engine.d.mts", types);
  writeFileSync("dist/backtrack-viz-react.d.mts", reactTypes(settingNames));
}

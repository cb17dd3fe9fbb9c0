// Downloads Pyodide, which the build has cut into classic scripts. Scripts load where `fetch` cannot, such as from disk.
import names from "../../../build/python/parts.json";
import { ADDON_URL } from "../sandbox";
import type { Packed } from "./worker";

declare global {
  /** Where each `part-*.js` leaves its piece of a file. */
  var BacktrackVizPythonParts: string[];
}

globalThis.BacktrackVizPythonParts ??= [];

/** Its message is the address of a script that did not load. */
export class MissingPart extends Error {}

/** Those that are loading or have loaded. */
const parts: (Promise<string> | undefined)[] = [];

async function loadPart(index: number): Promise<string> {
  const script = Object.assign(document.createElement("script"), { src: new URL(`part-${index}.js`, ADDON_URL).href });
  await new Promise((settle) => Object.assign(document.head.appendChild(script), { onload: settle, onerror: settle }));
  script.remove();
  const piece = BacktrackVizPythonParts[index];
  delete BacktrackVizPythonParts[index];
  if (piece) return piece;
  parts[index] = undefined;
  throw new MissingPart(script.src);
}

/** Each file, gzipped and in base64. `progress` gets the share that has loaded. */
export async function loadParts(progress?: (share: number) => void): Promise<Packed> {
  let loaded = 0;
  const load = async (_: string, index: number): Promise<string> => {
    parts[index] ??= loadPart(index);
    const piece = await parts[index];
    progress?.(++loaded / names.length);
    return piece;
  };
  const pieces = await Promise.all(names.map(load));
  const file = (name: string) => pieces.filter((_, index) => names[index] === name);
  return Object.fromEntries([...new Set(names)].map((name) => [name, file(name)]));
}

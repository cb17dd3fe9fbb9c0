// Downloads Pyodide.
import { names } from "../../../build/python/parts.json";
import { loadPart } from "../parts";
import type { Packed } from "./worker";

/** Those that are loading or have loaded. */
const parts: (Promise<string> | undefined)[] = [];

/** `progress` gets the share that has loaded. */
export async function loadParts(progress?: (share: number) => void): Promise<Packed> {
  let loaded = 0;
  const load = async (_: string, index: number): Promise<string> => {
    parts[index] ??= loadPart("python", index);
    const piece = await parts[index].catch((error) => {
      parts[index] = undefined;
      throw error;
    });
    progress?.(++loaded / names.length);
    return piece;
  };
  const pieces = await Promise.all(names.map(load));
  const file = (name: string) => pieces.filter((_, index) => names[index] === name);
  return Object.fromEntries([...new Set(names)].map((name) => [name, file(name)]));
}

import type { Definition } from "../api";
import { ADDON_SUBJECTS } from "./addons";
import { catalog, load, word } from "./load";
import type { Value } from "./types";

/** A definition, as `src/wasm/custom.rs` reads it. */
export interface Defined extends Definition {
  name: string;
  explain(functionName: string, path: Value[], cause: unknown): Error;
}

const REQUIRED = ["choices", "isSolution"] as const;
const OPTIONAL = ["check", "maximize", "minimize", "bound", "node"] as const;
const PARTS: string[] = ["title", "task", ...REQUIRED, ...OPTIONAL];

/** The defined problems, oldest first. If two have the same name, the later one is used. */
export const defined: Defined[] = [];
/** Dispatches `define`, for players that were waiting for a problem. */
export const definitions = new EventTarget();

export function define(name: string, definition: Definition): void {
  if (!String(name).trim()) throw new Error(`Cannot define "${name}": a problem needs a name.`);
  for (const part of [...REQUIRED, ...OPTIONAL.filter((part) => definition?.[part])]) {
    if (typeof definition?.[part] !== "function")
      throw new TypeError(`Cannot define "${name}": ${part} must be a function.`);
  }
  const unknown = Object.keys(definition).find((part) => !PARTS.includes(part));
  if (unknown) throw new TypeError(`Cannot define "${name}": ${unknown} is none of ${PARTS.join(", ")}.`);
  if (definition.maximize && definition.minimize)
    throw new TypeError(`Cannot define "${name}": give maximize or minimize, not both.`);
  if (definition.bound && !definition.maximize && !definition.minimize)
    throw new TypeError(`Cannot define "${name}": bound needs maximize or minimize.`);
  const explain = (functionName: string, path: Value[], cause: unknown): Error => {
    const where = JSON.stringify(path).replace(/(?<=.{60}).+/, "…]");
    const message = `Problem "${name}", ${functionName}() at path ${where}: ${(cause as Error)?.message ?? cause}`;
    return new Error(message, { cause });
  };
  defined.push({ title: name, ...definition, name: String(name), explain });
  definitions.dispatchEvent(new Event("define"));
  // An engine that cannot load is reported by whatever needs it.
  load().then(
    () => warnIfTaken(String(name)),
    () => {},
  );
}

/** This is a warning and not an error, because the built-in names are only known once the wasm has loaded. */
function warnIfTaken(name: string): void {
  if ([...catalog(), ...ADDON_SUBJECTS].some((taken) => taken.name === word(name)))
    console.warn(`Cannot define "${name}": a built-in problem has that name, and keeps it. Pick another.`);
}

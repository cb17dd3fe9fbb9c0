import type { Definition, Value } from "../api";
import { entryOf } from "./load";
import { problemKey } from "./settings";

/** A definition, as `src/wasm/custom.rs` reads it. */
export interface Defined extends Definition {
  /** Tells one definition of a name from the next. */
  serial: number;
  explain(functionName: string, path: Value[], cause: unknown): Error;
}

export const defined = new Map<string, Defined>();
/** Dispatches `define`, for players that were waiting for a problem. */
export const definitions = new EventTarget();

let serial = 0;

export function definitionOf(problem?: string): Defined | undefined {
  const key = problemKey(problem);
  // Stored links to a built-in problem mean the same on every page.
  return defined.has(key) && !entryOf(key) ? defined.get(key) : undefined;
}

export function define(name: string, definition: Definition): void {
  const key = problemKey(String(name));
  if (!key) throw new Error(`Cannot define "${name}": a problem needs a name.`);
  for (const part of ["choices", "isSolution", ...(definition?.check ? ["check"] : [])] as (keyof Definition)[]) {
    if (typeof definition?.[part] !== "function")
      throw new TypeError(`Cannot define "${name}": ${part} must be a function.`);
  }
  const unknown = Object.keys(definition).find((part) => !/^(title|task|choices|check|isSolution)$/.test(part));
  if (unknown)
    throw new TypeError(`Cannot define "${name}": ${unknown} is none of title, task, choices, check and isSolution.`);
  const explain = (functionName: string, path: Value[], cause: unknown): Error => {
    const where = JSON.stringify(path).replace(/(?<=.{60}).+/, "…]");
    return new Error(`Problem "${name}", ${functionName}() at path ${where}: ${(cause as Error)?.message ?? cause}`, {
      cause,
    });
  };
  defined.set(key, { title: name, ...definition, serial: ++serial, explain });
  definitions.dispatchEvent(new Event("define"));
}

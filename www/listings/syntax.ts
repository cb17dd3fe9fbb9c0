import type { Value } from "../api";
import type { Code } from "../engine/types";

/** The kinds of item, which the typed languages must declare. */
export type ItemType = "int" | "long" | "double" | "string";

/** The few things that every listing in a language writes in the same way. */
interface Syntax {
  comment: string;
  list(items: string): string;
  /** Adds `path` to the results. It stores a copy, except under the mistake `no-copy`. */
  record(path: string): string;
  /** Ends the program on the last wanted result. */
  stop(limit: number): string[];
  booleans: Record<"true" | "false", string>;
  types?: Record<ItemType, string>;
  suffixes?: Partial<Record<ItemType, string>>;
}

const python: Syntax = {
  comment: "#",
  list: (items) => `[${items}]`,
  record: (path) => `results.append(${path}«no-copy?¦[:]»)`,
  stop: (limit) => [`if len(results) == ${limit}:`, "    finish()"],
  booleans: { true: "True", false: "False" },
};

const C_BOOLEANS = { true: "true", false: "false" };

export const SYNTAX: Record<Code, Syntax> = {
  python,
  template: python,
  javascript: {
    comment: "//",
    list: (items) => `[${items}]`,
    record: (path) => `results.push(«no-copy?${path}¦[...${path}]»);`,
    stop: (limit) => [`if (results.length === ${limit})`, "  finish();"],
    booleans: C_BOOLEANS,
  },
  cpp: {
    comment: "//",
    list: (items) => `{${items}}`,
    record: (path) => `results.push_back(«no-copy?&¦»${path});`,
    stop: (limit) => [`if (results.size() == ${limit})`, "  finish();"],
    booleans: C_BOOLEANS,
    types: { int: "int", long: "long long", double: "double", string: "string" },
  },
  java: {
    comment: "//",
    list: (items) => `Arrays.asList(${items})`,
    record: (path) => `results.add(«no-copy?${path}¦new ArrayList<>(${path})»);`,
    stop: (limit) => [`if (results.size() == ${Math.min(limit, 2 ** 31 - 1)})`, "  finish();"],
    booleans: C_BOOLEANS,
    types: { int: "Integer", long: "Long", double: "Double", string: "String" },
    suffixes: { long: "L", double: "d" },
  },
};

export function itemType(items: readonly Value[]): ItemType {
  if (items.some((item) => typeof item === "string")) return "string";
  if (!items.every(Number.isInteger)) return "double";
  return items.every((item) => Math.abs(Number(item)) < 2 ** 31) ? "int" : "long";
}

/** A value as source code. JSON's strings are valid in all four languages. */
export function literal(value: Value, syntax: Syntax, suffix = ""): string {
  if (typeof value === "object") return syntax.list(value.map((item) => literal(item, syntax, suffix)).join(", "));
  if (typeof value === "boolean") return syntax.booleans[`${value}`];
  return JSON.stringify(value) + (typeof value === "number" ? suffix : "");
}

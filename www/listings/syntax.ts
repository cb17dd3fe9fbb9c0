import type { Value } from "../api";
import type { Code } from "../engine/types";

/** The kinds of item, which the typed languages must declare. */
export type ItemType = "int" | "long" | "double" | "string";

/** The few things that every listing in a language writes in the same way. */
interface Syntax {
  comment: string;
  list(items: string): string;
  /** Records `it`, as a copy or as itself. */
  record(it: string): string;
  /** Ends the program on the last wanted result. */
  stop(limit: number): string[];
  /** The words of a Python condition that it spells in another way. */
  spellings: Record<string, string>;
  types?: Record<ItemType, string>;
  suffixes?: Partial<Record<ItemType, string>>;
}

const python: Syntax = {
  comment: "#",
  list: (items) => `[${items}]`,
  record: (it) => `results.append(${it}«no-copy?¦[:]»)`,
  stop: (limit) => [`if len(results) == ${limit}:`, "    finish()"],
  spellings: {},
};

const C_SPELLINGS = { and: "&&", True: "true", False: "false" };

export const SYNTAX: Record<Code, Syntax> = {
  python,
  template: python,
  javascript: {
    comment: "//",
    list: (items) => `[${items}]`,
    record: (it) => `results.push(«no-copy?${it}¦[...${it}]»);`,
    stop: (limit) => [`if (results.length === ${limit})`, "  finish();"],
    spellings: { ...C_SPELLINGS, "==": "===" },
  },
  cpp: {
    comment: "//",
    list: (items) => `{${items}}`,
    record: (it) => `results.push_back(«no-copy?&¦»${it});`,
    stop: (limit) => [`if (results.size() == ${limit})`, "  finish();"],
    spellings: C_SPELLINGS,
    types: { int: "int", long: "long long", double: "double", string: "string" },
  },
  java: {
    comment: "//",
    list: (items) => `Arrays.asList(${items})`,
    record: (it) => `results.add(«no-copy?${it}¦new ArrayList<>(${it})»);`,
    stop: (limit) => [`if (results.size() == ${Math.min(limit, 2 ** 31 - 1)})`, "  finish();"],
    spellings: C_SPELLINGS,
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
  return JSON.stringify(value) + (typeof value === "number" ? suffix : "");
}

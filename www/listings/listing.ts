// Writes the program that some settings describe, from `problems/<name>/<language>.listing` inside
// `listings/program/<language>.listing`. docs/architecture.md describes the § and «» marks.
import LISTINGS from "all-listings";
import type { Code, Summary } from "../engine/types";
import { itemType, literal, SYNTAX } from "./syntax";

/** A part of the backtracking template. */
export type Role = "end" | "choices" | "choose" | "recurse" | "undo";

export interface Line {
  text: string;
  /** The kinds of step that highlight this line. See `Cue` in `src/scene`. */
  cues: string[];
  /** Whether the current mistake has changed this line. */
  changed: boolean;
  /** Whether the line is left out on screen, and only appears in the copied program. */
  hidden: boolean;
  /** The part of the template that starts on this line, even if a mistake has commented the line out. */
  role: Role | undefined;
  /** False for the data at the top, and true from the first function that is shown. */
  isFunction: boolean;
}

/** The marks that give a line its role. They do not highlight it. */
const ROLES: Record<string, Role> = { end: "end", choices: "choices", call: "recurse" };
/** Cues that are also roles. In a run of lines with such a cue, the first line gets the role. */
const GROUPS: Role[] = ["choose", "undo"];
const FUNCTION_HEAD = /^def |^\w[^=]*\) \{$/;
/** The inputs that contain items. Their numbers need the suffix of the item type, such as Java's `L`. */
const ITEM_LISTS = ["items", "vertices", "edges"];

/** For a cue, the mistake that comments out its lines in every listing. */
const REMOVED_BY: Record<string, string> = { undo: "no-undo", "return:solution": "no-return" };

/** Keeps, of each run of `§if`s up to an `§end`, the first branch whose flags all hold. */
function pickBranches(lines: string[], holds: (flag: string) => boolean): string[] {
  let [keeps, hasKept] = [true, false];
  return lines.filter((line) => {
    if (line === "§end") [keeps, hasKept] = [true, false];
    else if (line.startsWith("§if ")) {
      keeps = !hasKept && line.split(" ").slice(1).every(holds);
      hasKept ||= keeps;
    } else return keeps;
    return false;
  });
}

/** The lines of a listing that apply, up to any `§stop`, with each `§include` replaced by the listing that it names. */
function body(folder: string, code: Code, holds: (flag: string) => boolean): string[] {
  const lines = pickBranches((LISTINGS[`${folder}/${code}`] ?? "").trimEnd().split("\n"), holds);
  return lines.slice(0, lines.includes("§stop") ? lines.indexOf("§stop") : undefined).flatMap((line) => {
    const included = /^§include (.*)/.exec(line)?.[1];
    return included ? body(included, code, holds) : line;
  });
}

export function listing({ problem, inputs, flags, mistake, limit }: Summary, code: Code): Line[] {
  const syntax = SYNTAX[code];
  const on = new Set([problem, mistake, limit && "limit", ...flags]);
  const holds = (flag: string): boolean => (flag[0] === "!" ? !on.has(flag.slice(1)) : on.has(flag));
  const items = inputs.find(({ name }) => name === "items" || name === "vertices")?.value;
  const kind = Array.isArray(items) ? itemType(items) : "int";
  const placeholders: Record<string, string | undefined> = {
    item: syntax.types?.[kind],
    type: syntax.types?.[kind],
    ...Object.fromEntries(
      inputs.map(({ name, value }) => [
        name,
        literal(value, syntax, ITEM_LISTS.includes(name) ? syntax.suffixes?.[kind] : ""),
      ]),
    ),
  };

  const expand = (line: string): string[] => {
    const [, indent, directive, argument = ""] = /^( *)§(\w+) ?(.*)/.exec(line) ?? [];
    if (directive === "body") return body(`problems/${problem}`, code, holds).flatMap(expand);
    if (directive === "record") {
      const stop = limit ? syntax.stop(limit).map((text) => indent + text) : [];
      return [`${indent}${syntax.record(argument)} § solution`, ...stop];
    }
    if (directive !== "start" && directive !== "type") return [line];
    placeholders[directive] = argument;
    return [];
  };

  let [hidden, isFunction] = [false, false];
  let tagsAbove: string[] = [];
  const expanded = body("listings/program", code, holds).flatMap(expand);
  return expanded.flatMap((line) => {
    if (line === "§hide" || line === "§show") {
      hidden = line === "§hide";
      return [];
    }
    const [template = "", marks] = line.split(" § ");
    const tags = marks?.split(" ") ?? [];
    const removed = tags.some((tag) => tag === `-${mistake}` || REMOVED_BY[tag] === mistake);
    const text = template.replace(/«(.*?)»/g, (_, inside: string) => {
      const taken = inside.split("¦").find((option) => !option.includes("?") || holds(option.split("?")[0] ?? ""));
      return placeholders[inside] ?? taken?.split("?").at(-1) ?? "";
    });
    const opened = GROUPS.find((group) => tags.includes(group) && !tagsAbove.includes(group));
    tagsAbove = tags;
    isFunction ||= !hidden && FUNCTION_HEAD.test(text);
    return {
      text: removed ? text.replace(/\S/, `${syntax.comment} $&`) : text,
      cues: removed ? [] : tags.filter((tag) => /^\w/.test(tag) && !ROLES[tag]),
      changed: removed || tags.includes(`*${mistake}`) || template.includes(`${mistake}?`),
      hidden,
      role: opened ?? tags.map((tag) => ROLES[tag]).find(Boolean),
      isFunction,
    };
  });
}

/** The bare test of the end condition, as the listing spells it. Subsets have none. */
export function endCondition(lines: Line[]): string | undefined {
  const line = lines.find(({ role }) => role === "end");
  return line?.text.trim().replace(/^if (?:\((.*)\) \{|(.*):)$/, "$1$2");
}

export function program(lines: Line[]): string {
  return `${lines.map((line) => line.text).join("\n")}\n`;
}

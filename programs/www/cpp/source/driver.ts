// The function that starts a program: it calls `main`, or what a judge would call.
import { takers } from "../../callee";
import type { Calls } from "./calls";
import { is, type Node, parametersOf, typeOf } from "./tree";

/** The function that a judge would call. */
export interface Outermost {
  /** Such as `subsets`, or `Solution().subsets`. */
  callee: string;
  parameters: string[];
  /** How many of them have no default value. */
  required: number;
}

/**
 * `main`; the outermost function, on an example that is given at run time; the one that takes a case's `count`
 * arguments; or some code.
 */
export type Start = "main" | "example" | { count: number } | { code: string };

const countIn = (start: Start): number | undefined =>
  typeof start === "object" && "count" in start ? start.count : undefined;

/** Clang reports the driver's lines from this number on. */
export const DRIVER_LINE = 1_000_000;

function classOf(func: Node, { tree }: Calls): Node | undefined {
  return tree.nodes.find(
    (it) => is(it, "CXXRecordDecl") && it.inner?.some(({ id }) => id === func.id || id === func.previousDecl),
  );
}

function isPublic(func: Node, record: Node): boolean {
  const members = record.inner ?? [];
  const before = members.slice(
    0,
    members.findIndex(({ id }) => id === func.id || id === func.previousDecl),
  );
  return (
    (before.findLast((it) => is(it, "AccessSpecDecl"))?.access ??
      (record.tagUsed === "class" ? "private" : "public")) === "public"
  );
}

/** The first top-level function or method that no other calls. One that leads to a search is preferred. */
function outermostFunction(calls: Calls, count?: number): Node | undefined {
  const callable = calls.functions.filter((func) => {
    const record = classOf(func, calls);
    const isPlain = is(func, "FunctionDecl", "CXXMethodDecl") && !/^(main$|operator)/.test(func.name ?? "");
    return isPlain && !calls.tree.functionAround(func) && (!record || isPublic(func, record));
  });
  const leading = callable.filter((func) => calls.leadsToSearch(func));
  const described = callable.map((func) => ({
    func,
    name: func.name ?? "",
    parameters: parametersOf(func).length,
    required: parametersOf(func).filter(({ init }) => !init).length,
  }));
  const candidates =
    count !== undefined ? takers<Node>(described, count, calls) : leading.length > 0 ? leading : callable;
  const isBelow = (func: Node, other: Node): boolean =>
    calls.reachedBy(other).has(func) && !calls.reachedBy(func).has(other);
  const tops = candidates.filter((func) => !candidates.some((other) => isBelow(func, other)));
  return tops.find((top) => !calls.isSearch(top)) ?? tops[0];
}

export function outermost(calls: Calls, start: Start): Outermost | undefined {
  const func = outermostFunction(calls, countIn(start));
  if (!func) return undefined;
  const owner = classOf(func, calls)?.name;
  const parameters = parametersOf(func);
  return {
    callee: `${owner ? `${owner}().` : ""}${func.name}`,
    parameters: parameters.map(({ name }) => name ?? ""),
    required: parameters.filter(({ init }) => !init).length,
  };
}

/** A parameter beyond those that a case gives starts empty, and may collect the results. */
function callOnExample(calls: Calls, start: Start): string {
  const [func, target] = [outermostFunction(calls, countIn(start)), outermost(calls, start)];
  if (!func || !target) return "";
  const count = countIn(start) ?? target.required;
  const types = parametersOf(func).slice(0, Math.max(count, target.required)).map(typeOf);
  const names = types.map((_, index) => `_bv_given${index}`);
  const given = types.map(
    (type, index) =>
      `auto ${names[index]}=${index < count ? `_bv::given<__remove_cvref(${type})>()` : `std::remove_cvref_t<${type}>{}`};`,
  );
  const shown = names.filter((_, index) => index === 0 || index >= count);
  return `${given.join("")}_bv::showResult(${[`[&]{return ${target.callee}(${names});}`, ...shown]});`;
}

function callOfMain({ functions }: Calls): string {
  const main = functions.find(({ name }) => name === "main");
  if (!main) return "";
  // The arguments and the environment may be declared with `const` in any place.
  const given = parametersOf(main).map((it, index) => (index ? `(${typeOf(it)})(given+${index - 1})` : "1"));
  return `char name[]="program",*given[]={name,nullptr};main(${given});`;
}

export function driver(calls: Calls, start: Start): string {
  let body = start === "main" ? callOfMain(calls) : callOnExample(calls, start);
  if (typeof start === "object" && "code" in start) {
    // The last of its statements gives the value to show.
    const [, before, last] = /^([\s\S]*;)?([^;]+?)[;\s]*$/.exec(start.code) ?? [];
    body = `${before ?? ""}_bv::showResult([&]{return ${last ?? ""}\n;});`;
  }
  return `\n#line ${DRIVER_LINE}\n[[clang::export_name("run")]] void _bv_run(){${body}std::exit(0);}\n`;
}

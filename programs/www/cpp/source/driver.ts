// The function that starts a program: it calls `main`, or what a judge would call.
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

/** `main`; the outermost function, on an example that is given at run time; or some code. */
export type Start = "main" | "example" | { code: string };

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
function outermostFunction(calls: Calls): Node | undefined {
  const callable = calls.functions.filter((func) => {
    const record = classOf(func, calls);
    const isPlain = is(func, "FunctionDecl", "CXXMethodDecl") && !/^(main$|operator)/.test(func.name ?? "");
    return isPlain && !calls.tree.functionAround(func) && (!record || isPublic(func, record));
  });
  const leading = callable.filter((func) => calls.leadsToSearch(func));
  const candidates = leading.length > 0 ? leading : callable;
  const isBelow = (func: Node, other: Node): boolean =>
    calls.reachedBy(other).has(func) && !calls.reachedBy(func).has(other);
  const tops = candidates.filter((func) => !candidates.some((other) => isBelow(func, other)));
  return tops.find((top) => !calls.isSearch(top)) ?? tops[0];
}

export function outermost(calls: Calls): Outermost | undefined {
  const func = outermostFunction(calls);
  if (!func) return undefined;
  const owner = classOf(func, calls)?.name;
  const parameters = parametersOf(func);
  return {
    callee: `${owner ? `${owner}().` : ""}${func.name}`,
    parameters: parameters.map(({ name }) => name ?? ""),
    required: parameters.filter(({ init }) => !init).length,
  };
}

function callOnExample(calls: Calls): string {
  const [func, target] = [outermostFunction(calls), outermost(calls)];
  if (!func || !target) return "";
  const types = parametersOf(func).slice(0, target.required).map(typeOf);
  const names = types.map((_, index) => `_bv_given${index}`);
  const given = types.map((type, index) => `auto ${names[index]}=_bv::given<__remove_cvref(${type})>();`);
  return `${given.join("")}_bv::showResult([&]{return ${target.callee}(${names});}${names[0] ? `,${names[0]}` : ""});`;
}

function callOfMain({ functions }: Calls): string {
  const main = functions.find(({ name }) => name === "main");
  if (!main) return "";
  return parametersOf(main).length > 0 ? 'char name[]="program",*given[]={name,nullptr};main(1,given);' : "main();";
}

export function driver(calls: Calls, start: Start): string {
  let body = start === "main" ? callOfMain(calls) : callOnExample(calls);
  if (typeof start === "object") {
    // The last of its statements gives the value to show.
    const [, before, last] = /^([\s\S]*;)?([^;]+?)[;\s]*$/.exec(start.code) ?? [];
    body = `${before ?? ""}_bv::showResult([&]{return ${last ?? ""}\n;});`;
  }
  return `\n#line ${DRIVER_LINE}\n[[clang::export_name("run")]] void _bv_run(){${body}std::exit(0);}\n`;
}

// Has a program's outermost function called on the arguments of an exercise's case.
import type { AnyNode } from "acorn";
import type { Calls } from "./calls";
import { EXAMPLE } from "./example";
import { outermost } from "./outermost";
import { isFunction } from "./tree";

/** Whether a statement only gives a name to a function or a class, even one that is wrapped. */
function defines(statement: AnyNode): boolean {
  const isCode = (node: AnyNode): boolean =>
    isFunction(node) ||
    node.type.startsWith("Class") ||
    (node.type === "CallExpression" && node.arguments.some(isFunction) && node.callee.type === "Identifier");
  if (statement.type === "VariableDeclaration") return statement.declarations.some(({ init }) => init && isCode(init));
  if (statement.type.startsWith("Export")) return true;
  if (statement.type !== "ExpressionStatement") return isCode(statement);
  return statement.expression.type === "AssignmentExpression" && isCode(statement.expression.right);
}

/** Removes the program's own test calls, and keeps its line numbers. */
export function withoutTrial(source: string, calls: Calls): string {
  const others = calls.tree.program.body.filter((statement) => !defines(statement));
  const isTrial = (statement: AnyNode): boolean =>
    calls.calledIn(statement).some((func) => calls.leadsToSearch(func)) ||
    /\b(stdin|readFileSync|createInterface|prompt)\b/.test(calls.tree.text(statement));
  const first = others.findIndex(isTrial);
  const blank = (text: string, { start, end }: AnyNode): string =>
    text.slice(0, start) + text.slice(start, end).replace(/[^\n]/g, " ") + text.slice(end);
  return first < 0 ? source : others.slice(first).reduce(blank, source);
}

/** Empty if no function takes that many arguments. */
export function caseCode(calls: Calls, count: number): string {
  const target = outermost(calls, count);
  return target ? `${EXAMPLE}.answer(await ${target.callee}(...${EXAMPLE}.begin()))` : "";
}

/** What was returned, and the first argument as it was left. */
export function outcomeOf(value: unknown, [first]: unknown[]): string {
  return JSON.stringify([value, first], (_, item) => {
    if (typeof item === "bigint") return Number(item);
    if (typeof item === "number" && !Number.isFinite(item)) return String(item);
    return item instanceof Object && Symbol.iterator in item && !Array.isArray(item) ? [...item] : item;
  });
}

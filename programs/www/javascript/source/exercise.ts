// Has a program's outermost function called on the arguments of an exercise's case.
import type { AnyNode } from "acorn";
import { arranged, type Job } from "../../job";
import type { Calls } from "./calls";
import { EXAMPLE, shaped } from "./example";
import type { Outermost } from "./outermost";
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

/** The case's arguments, and then an empty value for each further parameter that needs one. */
export function argumentsFor({ parameters, required }: Outermost, job: Job): unknown[] {
  const given = arranged(job, parameters);
  const further = parameters.slice(given.length, required.length);
  return [...given, ...further.map((name) => (job.counters?.includes(name) ? 0 : []))];
}

export function caseCode(target: Outermost, job: Job, source: string): string {
  const argument = (value: unknown, index: number): string => {
    const code = `[...${EXAMPLE}.begin()][${index}]`;
    return Array.isArray(value) ? shaped(code, target.parameters[index] ?? "", source) : code;
  };
  return `${EXAMPLE}.answer(await ${target.callee}(${argumentsFor(target, job).map(argument)}))`;
}

/** What was returned, and some arguments as they were left. */
export function outcomeOf(value: unknown, left: unknown[]): string {
  return JSON.stringify([value, ...left], (_, item) => {
    if (typeof item === "bigint") return Number(item);
    if (typeof item === "number" && !Number.isFinite(item)) return String(item);
    return item instanceof Object && Symbol.iterator in item && !Array.isArray(item) ? [...item] : item;
  });
}

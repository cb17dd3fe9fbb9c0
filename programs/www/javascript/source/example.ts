// Turns what is typed into the `call` box, which may be a judge's example, into code.
import { bareExample } from "../../example";
import { type Argument, inOrder, valuesIn } from "../../pasted";
import type { Outermost } from "./outermost";
import { Tree } from "./tree";

/** The name by which that code knows `EXAMPLE_HELPERS`, and `show`, which prints its value. */
export const EXAMPLE = "$bvExample";

/** A judge writes trees and linked lists as arrays. A parameter's name, comment or use tells them apart. */
export function shaped(code: string, parameter: string, source: string): string {
  const name = parameter.replaceAll("$", "\\$");
  const isShape = (type: string, usualNames: RegExp, field: string): boolean =>
    new RegExp(`\\{${type}\\}\\s+${name}\\b|\\b${name}\\??\\.${field}\\b`).test(source) ||
    (usualNames.test(parameter) && new RegExp(`\\.${field}\\b`).test(source));
  if (!code.startsWith("[") || !parameter) return code;
  if (isShape("TreeNode", /^(root|tree)\d?$/, "left")) return `${EXAMPLE}.tree(${code})`;
  return isShape("ListNode", /^(head\w?|l\d|list\d)$/, "next") ? `${EXAMPLE}.list(${code})` : code;
}

function applied(values: Argument[], { callee, parameters }: Outermost, source: string): string {
  const ordered = inOrder(values, parameters);
  return `${callee}(${ordered.map(({ code }, index) => shaped(code, parameters[index] ?? "", source))})`;
}

/** Statements to put after the program, the last of which shows its value. It throws if `call` does not parse. */
export function callCode(call: string, target: Outermost | undefined, source: string): string {
  const text = bareExample(call);
  const values = valuesIn(text);
  if (values?.length && target && values.length < target.required.length) {
    throw new TypeError(`${target.callee}(${target.required.join(", ")}) needs more values than the example has`);
  }
  const code = values?.length && target ? applied(values, target, source) : text;
  const last = new Tree(code).program.body.at(-1);
  if (last?.type !== "ExpressionStatement") return `{${code}\n}`;
  const { expression } = last;
  const given = expression.type === "CallExpression" ? expression.arguments : [];
  const watched = given.filter(({ type }) => type === "ArrayExpression" || type === "Identifier");
  const value = watched
    .reduceRight(
      (text, { start, end }) => `${text.slice(0, start)}${EXAMPLE}.watch(${text.slice(start, end)})${text.slice(end)}`,
      code.slice(0, expression.end),
    )
    .slice(expression.start);
  return `{${code.slice(0, last.start)};${EXAMPLE}.show(await(${value}))}`;
}

// Reads the `call` box: a judge's example, a call whose arguments are plain values, or any other C++.
import { type Expression, parseExpressionAt } from "acorn";
import { bareExample } from "../example";
import { type Argument, cleaned, inOrder, valuesIn } from "../pasted";
import type { Outermost } from "./source/driver";

/** The arguments of an example, and the function that it names if it names one. */
export interface Example {
  callee?: string;
  given: Argument[];
}

function literalOf(node: Expression): unknown {
  if (node.type === "ArrayExpression") return node.elements.map((item) => literalOf(item as Expression));
  if (node.type === "UnaryExpression") return (node.operator === "-" ? -1 : 1) * Number(literalOf(node.argument));
  if (node.type !== "Literal") throw new SyntaxError("not a plain value");
  return node.value;
}

const parsed = ({ code }: Argument): unknown => literalOf(parseExpressionAt(code, 0, { ecmaVersion: "latest" }));

/** Nothing if the text has to be compiled. */
export function exampleIn(call: string): Example | undefined {
  const text = bareExample(cleaned(call)).trim();
  const [, callee, inside = text] = /^((?:\w+\(\)\.)?\w+)\(([\s\S]*)\);?$/.exec(text) ?? [];
  const bracketed = inside.replace(
    /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[{}]/g,
    (it) => ({ "{": "[", "}": "]" })[it] ?? it,
  );
  try {
    const given = valuesIn(bracketed);
    given?.forEach(parsed);
    return given && { callee, given };
  } catch {
    return undefined;
  }
}

export function valuesFor({ given }: Example, { parameters }: Outermost): unknown[] {
  return inOrder(given, parameters).map(parsed);
}

/** Whether the example calls the outermost function with exactly its required arguments. */
export function suits({ callee, given }: Example, target: Outermost): boolean {
  return (
    callee === undefined ||
    (target.callee.split(".").at(-1) === callee.split(".").at(-1) && given.length === target.required)
  );
}

export function offerOf(target: Outermost | undefined): string {
  return target ? `${target.callee}(${target.parameters.slice(0, target.required).join(", ")})` : "";
}

// Takes a test apart, so that the record can say which part decided it and with what values. JavaScript and C++ share
// this, and python/conditions.py does the same for Python.
import type { Site } from "../job";

/** What this module needs to know about a language's syntax tree. */
export interface Syntax<Node> {
  /** A built-in operator and its operands, ignoring any brackets around it. */
  operation(node: Node): [operator: string, ...operands: Node[]] | undefined;
  isLiteral(node: Node): boolean;
  /** Whether the recorder can log the value of this term. */
  isLoggable(node: Node): boolean;
  /** The statements of a block, or else the node alone. */
  statements(node: Node): readonly Node[];
  /** The block or the `if` that a statement stands in, if it stands directly in one. */
  enclosing(node: Node): Node | undefined;
  /** Whether a statement is a `return`, a `break` or a `continue`. */
  isJump(node: Node): boolean;
  countSearchCalls(node: Node): number;
  text(node: Node): string;
}

/** An expression whose outcome is logged, and the terms whose values are logged with it. */
export interface Condition<Node> {
  node: Node;
  terms: Node[];
  details: Pick<Site, "part" | "comparison">;
}

const COMPARISON = /^([<>]=?|[=!]==?)$/;
/** A statement that only gives up. */
const GIVING_UP = /^(break|continue|return\s*(false|0|null)?)\s*;?$/;

/** The whole test, and then its parts if it has any. */
export function conditionsOf<Node>(test: Node, syntax: Syntax<Node>): [Condition<Node>, ...Condition<Node>[]] {
  /** `chain` is the operator that joins the parts here. Under a `!`, it is the other one. */
  const split = (node: Node, chain?: "and" | "or"): Condition<Node>[] => {
    const [operator, ...operands] = syntax.operation(node) ?? [];
    const own = operator === "&&" ? "and" : operator === "||" ? "or" : undefined;
    if (operator === "!") return operands.flatMap((it) => split(it, chain && (chain === "and" ? "or" : "and")));
    if (own && own === (chain ?? own)) return operands.flatMap((it) => split(it, own));
    return [condition(node, syntax, chain ?? "only")];
  };
  const parts = split(test);
  return [condition(test, syntax), ...(parts[0]?.node === test ? [] : parts)];
}

function condition<Node>(node: Node, syntax: Syntax<Node>, part?: Site["part"]): Condition<Node> {
  const [operator = "", ...sides] = syntax.operation(node) ?? [];
  const termsOf = (sum: Node): { sign: string; term: Node }[] => {
    const [sign, rest, term] = syntax.operation(sum) ?? [];
    return (sign === "+" || sign === "-") && rest && term
      ? [...termsOf(rest), { sign, term }]
      : [{ sign: "+", term: sum }];
  };
  const [left = [], right = []] = sides.map(termsOf);
  const terms = [...left, ...right].map(({ term }) => term);
  // The outcome of `seen[i] == 0` says all that its values would.
  const isFlagTest = /^[=!]/.test(operator) && sides.some(syntax.isLiteral);
  if (!COMPARISON.test(operator) || isFlagTest || !terms.every(syntax.isLoggable))
    return { node, terms: [], details: { part } };
  const signs = (side: { sign: string }[]): string => side.map(({ sign }) => sign).join("");
  return { node, terms, details: { part, comparison: [signs(left), operator.slice(0, 2), signs(right)] } };
}

/** An `if` or a conditional expression. */
export interface Branch<Node> {
  node: Node;
  test: Node;
  /** What runs if the test holds, and what runs if it fails. */
  arms: readonly Node[];
  /** The search function that it is in. */
  search: Node;
}

/** The statements that run after this one, up to a jump or the end of its loop or function. */
function following<Node>(node: Node, syntax: Syntax<Node>): readonly Node[] {
  const parent = syntax.enclosing(node);
  if (!parent) return [];
  const siblings = syntax.statements(parent);
  const later = siblings.includes(node) ? siblings.slice(siblings.indexOf(node) + 1) : [];
  return later.some(syntax.isJump) ? later : [...later, ...following(parent, syntax)];
}

/** What each outcome of a test leads to. If one arm jumps away, the following statements belong to the other. */
export function branchingOf<Node>({ node, test, arms, search }: Branch<Node>, syntax: Syntax<Node>): Site["branching"] {
  if (syntax.countSearchCalls(test) > 0) return undefined;
  const blocks = [arms[0], arms[1]].map((arm) => (arm ? syntax.statements(arm) : []));
  const jumps = blocks.map((block) => block.slice(-1).some(syntax.isJump));
  const described = blocks.map((block, index) => {
    const reached = !jumps[index] && jumps[1 - index] ? [...block, ...following(node, syntax)] : block;
    const isAlternative = Boolean(jumps[index] || blocks[1 - index]?.length);
    return {
      calls: reached.reduce((sum, it) => sum + syntax.countSearchCalls(it), 0),
      acts: isAlternative && block.some((it) => !GIVING_UP.test(syntax.text(it))),
    };
  });
  return {
    arms: described,
    otherCalls: described.reduce((left, arm) => left - arm.calls, syntax.countSearchCalls(search)),
  };
}

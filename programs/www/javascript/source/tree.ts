// A parsed program, with the ways to move about in it.
import { type AnyNode, type Options, type Program, parse } from "acorn";

export type Of<Type extends AnyNode["type"]> = Extract<AnyNode, { type: Type }>;
export type Func = Of<"FunctionDeclaration" | "FunctionExpression" | "ArrowFunctionExpression">;
export type Call = Of<"CallExpression" | "NewExpression">;
export type Loop = Of<"ForStatement" | "ForInStatement" | "ForOfStatement" | "WhileStatement" | "DoWhileStatement">;
export type ParseError = SyntaxError & { pos: number; loc: { line: number } };

export const isFunction = (node: AnyNode): node is Func => node.type.includes("Function");
export const isCall = (node: AnyNode): node is Call => node.type === "CallExpression" || node.type === "NewExpression";
export const isLoop = (node: AnyNode): node is Loop => /^(For|While|DoWhile)/.test(node.type);

/** In the order of the source. */
export function childrenOf(node: AnyNode): AnyNode[] {
  if (node.type === "Property" && node.shorthand) return [node.value];
  const children: AnyNode[] = Object.values(node)
    .flat()
    .filter((value) => typeof value?.type === "string");
  return children.sort((a, b) => a.start - b.start);
}

/** A node and all that is inside it, without going into those that `isEntered` refuses. */
export function nodesIn(node: AnyNode, isEntered: (node: AnyNode) => boolean = () => true): AnyNode[] {
  return [node, ...childrenOf(node).flatMap((child) => (isEntered(child) ? nodesIn(child, isEntered) : []))];
}

/** The `name` of `object.name`, or of a method or property that is being defined. */
export function fieldName(node: AnyNode): string | undefined {
  if (!("computed" in node) || node.computed) return undefined;
  const key = node.type === "MemberExpression" ? node.property : node.key;
  if (key.type === "PrivateIdentifier") return `#${key.name}`;
  return key.type === "Identifier" ? key.name : undefined;
}

/** The variables that a target such as `[a, { b = 1 }]` sets. */
export function namesSetBy(target: AnyNode | null): Of<"Identifier">[] {
  switch (target?.type) {
    case "Identifier":
      return [target];
    case "VariableDeclaration":
      return target.declarations.flatMap(({ id }) => namesSetBy(id));
    case "ArrayPattern":
    case "ObjectPattern":
    case "RestElement":
    case "SequenceExpression":
      return childrenOf(target).flatMap(namesSetBy);
    case "Property":
      return namesSetBy(target.value);
    case "AssignmentPattern":
    case "AssignmentExpression":
      return namesSetBy(target.left);
    default:
      return [];
  }
}

function parseScriptOrModule(source: string): Program {
  const options: Options = {
    ecmaVersion: "latest",
    locations: true,
    ranges: true,
    allowReturnOutsideFunction: true,
    allowAwaitOutsideFunction: true,
  };
  try {
    return parse(source, options);
  } catch (asScript) {
    try {
      return parse(source, { ...options, sourceType: "module" });
    } catch (asModule) {
      // Report the error of the parse that got further.
      throw (asModule as ParseError).pos > (asScript as ParseError).pos ? asModule : asScript;
    }
  }
}

export class Tree {
  readonly program: Program;
  readonly nodes: AnyNode[];
  #parents = new Map<AnyNode, AnyNode>();

  /** What follows `callStart` is the call, and not the learner's program. */
  constructor(
    readonly source: string,
    readonly callStart = source.length,
  ) {
    this.program = parseScriptOrModule(source);
    this.nodes = nodesIn(this.program);
    for (const node of this.nodes) for (const child of childrenOf(node)) this.#parents.set(child, node);
  }

  /** The program is its own parent. */
  parent(node: AnyNode): AnyNode {
    return this.#parents.get(node) ?? node;
  }

  /** Innermost first. */
  ancestors(node: AnyNode): AnyNode[] {
    const parent = this.#parents.get(node);
    return parent ? [parent, ...this.ancestors(parent)] : [];
  }

  functionAround(node: AnyNode): Func | undefined {
    return this.ancestors(node).find(isFunction);
  }

  text(node: AnyNode): string {
    return this.source.slice(node.start, node.end);
  }

  line(node: AnyNode, edge: "start" | "end" = "start"): number {
    return node.start < this.callStart ? (node.loc?.[edge].line ?? 0) : 0;
  }

  isCallee(node: AnyNode): boolean {
    const parent = this.parent(node);
    return isCall(parent) && parent.callee === node;
  }

  /** Whether an expression is assigned to, updated or deleted. */
  isTarget(node: AnyNode): boolean {
    const parent = this.parent(node);
    switch (parent.type) {
      case "AssignmentExpression":
      case "AssignmentPattern":
      case "ForInStatement":
      case "ForOfStatement":
        return parent.left === node;
      case "Property":
        return parent.value === node && this.parent(parent).type === "ObjectPattern";
      case "UnaryExpression":
        return parent.operator === "delete";
      case "VariableDeclarator":
        return parent.id === node;
      default:
        return ["UpdateExpression", "ArrayPattern", "RestElement"].includes(parent.type);
    }
  }
}

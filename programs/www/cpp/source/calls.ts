// Which of a program's functions call which, and so which are searches.
import { bare, is, isCall, isFunction, isLoop, type Node, parametersOf, type Tree, typeOf } from "./tree";

export class Calls {
  readonly functions: Node[];
  /** The functions that can reach themselves. */
  readonly searches: Node[];
  /** The lambda that each variable holds. */
  #lambdas = new Map<Node, Node>();
  #reached = new Map<Node, Set<Node>>();

  constructor(readonly tree: Tree) {
    this.functions = tree.nodes.filter((node) => isFunction(node) && tree.children(node).length > 0);
    for (const func of this.functions) {
      const holder = this.#holderOf(func);
      if (holder) this.#lambdas.set(holder, func);
    }
    // A recursive copy or delete does not count as a search.
    const maySearch = (func: Node): boolean => is(func, "FunctionDecl", "CXXMethodDecl") && func.name !== "main";
    this.searches = this.functions.filter((func) => maySearch(func) && this.reachedBy(func).has(func));
  }

  /** The variable that a lambda is put into. */
  #holderOf(func: Node): Node | undefined {
    const ancestors = this.tree.ancestors(func);
    if (!this.isLambda(func)) return undefined;
    const holder = ancestors.find((node) => is(node, "VarDecl", "CXXOperatorCallExpr", "CompoundStmt"));
    if (is(holder, "VarDecl")) return holder;
    const target = holder?.inner?.[1];
    return holder && target && operatorOf(holder) === "=" ? this.tree.declarationOf(bare(target)) : undefined;
  }

  isLambda(func: Node): boolean {
    return this.tree
      .ancestors(func)
      .slice(0, 2)
      .some((node) => is(node, "LambdaExpr"));
  }

  nameOf(func: Node): string {
    return (this.isLambda(func) ? (this.#holderOf(func)?.name ?? "lambda") : func.name) ?? "";
  }

  /** Whether a variable holds a function, as `dfs` and `self` do. */
  isCode(variable: Node): boolean {
    return /\(lambda at |^(const )?(std::)?function<|\(\*\)\(/.test(typeOf(variable)) || this.#lambdas.has(variable);
  }

  /** The program's own function that a call goes to. */
  calleeOf(call: Node): Node | undefined {
    const [callee, object] = (call.inner ?? []).map(bare);
    if (is(call, "CXXConstructExpr") || !callee) return undefined;
    const direct = this.tree.declarationOf(callee);
    if (direct && isFunction(direct)) return direct;
    const variable = operatorOf(call) === "()" ? this.tree.declarationOf(object) : direct;
    return variable && (this.#lambdas.get(variable) ?? this.#selfOf(variable));
  }

  /** A combinator hands a lambda a wrapper of itself, as its first parameter. */
  #selfOf(variable: Node): Node | undefined {
    const func = this.tree.parent(variable);
    return func && this.isLambda(func) && parametersOf(func)[0] === variable && /lambda at/.test(typeOf(variable))
      ? func
      : undefined;
  }

  calledIn(node: Node): Node[] {
    return this.tree.within(node).flatMap((inner) => (isCall(inner) && this.calleeOf(inner)) || []);
  }

  /** What a function calls, directly or not. */
  reachedBy(func: Node): Set<Node> {
    const reached = this.#reached.get(func) ?? new Set(this.calledIn(func));
    if (!this.#reached.has(func)) for (const next of reached) for (const it of this.calledIn(next)) reached.add(it);
    this.#reached.set(func, reached);
    return reached;
  }

  isSearch(func: Node | undefined): boolean {
    return func !== undefined && this.searches.includes(func);
  }

  leadsToSearch(func: Node): boolean {
    return [...this.reachedBy(func)].some((reached) => this.isSearch(reached));
  }

  /** The search function that directly contains `node`. */
  searchAround(node: Node): Node | undefined {
    const func = this.tree.functionAround(node);
    return this.isSearch(func) ? func : undefined;
  }

  /** True of a search function's loop whose body calls one. */
  isLoggedLoop(node: Node): boolean {
    const body = isLoop(node) && this.searchAround(node) && loopBody(node);
    return Boolean(body && this.calledIn(body).some((func) => this.isSearch(func)));
  }
}

export function loopBody(loop: Node): Node | undefined {
  return is(loop, "DoStmt") ? loop.inner?.[0] : loop.inner?.at(-1);
}

/** Such as `+=` or `[]`, whether it is built in or overloaded. */
export function operatorOf(node: Node): string | undefined {
  if (is(node, "ArraySubscriptExpr")) return "[]";
  const callee = is(node, "CXXOperatorCallExpr") && node.inner?.[0];
  return callee ? bare(callee).referencedDecl?.name?.replace("operator", "") : node.opcode;
}

export function operandsOf(node: Node): Node[] {
  return node.inner?.slice(is(node, "CXXOperatorCallExpr") ? 1 : 0) ?? [];
}

export function isAssignment(node: Node): boolean {
  return /^(\+\+|--|([-+*/%&|^]|<<|>>)?=)$/.test(operatorOf(node) ?? "");
}

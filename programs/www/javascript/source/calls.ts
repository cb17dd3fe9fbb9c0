// Which functions call which, and so which are search functions.
import type { AnyNode } from "acorn";
import type { Scopes, Variable } from "./scopes";
import { type Call, type Func, fieldName, isCall, isFunction, isLoop, nodesIn, type Tree } from "./tree";

/** Methods that call a function once for each item. */
const ITERATES = /^(forEach|some|every|map|flatMap|filter|reduce|reduceRight|find|findIndex|findLast|from)$/;
/** These call back after their caller has returned, which is not recursion. */
const DEFERS = /^(on|once|question|then|catch|finally|nextTick|setTimeout|setInterval|setImmediate|queueMicrotask)$/;
const isBuiltInMethod = (name: string): boolean => [Array, Set, Map, String].some((type) => name in type.prototype);

export class Calls {
  readonly functions: Func[];
  readonly searches: Func[];
  #methods = new Map<string, AnyNode[]>();
  #reached = new Map<Func, Set<Func>>();

  constructor(
    readonly tree: Tree,
    readonly scopes: Scopes,
  ) {
    for (const node of tree.nodes) this.#noteMethod(node);
    this.functions = tree.nodes.filter(isFunction);
    const direct = new Map(this.functions.map((func) => [func, this.calledIn(func)]));
    for (const func of this.functions) {
      const reached = new Set(direct.get(func));
      for (const next of reached) for (const callee of direct.get(next) ?? []) reached.add(callee);
      this.#reached.set(func, reached);
    }
    // A callback is in a cycle only as a part of the function around it.
    const named = new Set(tree.nodes.filter(isCall).flatMap((call) => this.#namedBy(call)));
    this.searches = this.functions.filter((func) => named.has(func) && this.reachedBy(func).has(func));
  }

  reachedBy(func: Func): Set<Func> {
    return this.#reached.get(func) ?? new Set();
  }

  isSearch(func: Func): boolean {
    return this.searches.includes(func);
  }

  leadsToSearch(func: Func): boolean {
    return this.searches.some((search) => this.reachedBy(func).has(search));
  }

  callsSearch(call: Call): boolean {
    return this.#namedBy(call).some((func) => this.isSearch(func));
  }

  /** The functions that are called, or handed to a call, by the code of `node` itself. */
  calledIn(node: AnyNode): Func[] {
    return nodesIn(node, (inner) => !isFunction(inner))
      .filter(isCall)
      .flatMap((call) => this.calledBy(call));
  }

  calledBy(call: Call): Func[] {
    return [call.callee, ...this.#callbacksOf(call)].flatMap((node) => this.meanings(node));
  }

  /** The search function that directly contains `node`, if any. */
  searchAround(node: AnyNode): Func | undefined {
    const func = this.tree.functionAround(node);
    if (!func || node.start < func.body.start) return undefined;
    if (this.isSearch(func)) return func;
    return this.isLoggedLoop(func) ? this.searchAround(func) : undefined;
  }

  /** Whether this is a loop, or a callback that serves as one, whose passes go into the log. */
  isLoggedLoop(node: AnyNode): boolean {
    if (isLoop(node)) return this.calledIn(node.body).some((f) => this.leadsToSearch(f)) && !!this.searchAround(node);
    if (!isFunction(node) || this.isSearch(node)) return false;
    const call = this.tree.parent(node);
    const iterates = isCall(call) && ITERATES.test(fieldName(call.callee) ?? "");
    return iterates && this.leadsToSearch(node) && !!this.searchAround(node);
  }

  /** Whether a variable holds a function, a class or a module. */
  isCode(variable: Variable): boolean {
    const isCode = (value: AnyNode): boolean =>
      /Function|Class|Import/.test(value.type) || /^require\([^)]*\)$/.test(this.tree.text(value));
    return variable.values.some(isCode) || (variable.values.length > 0 && this.#isCalled(variable));
  }

  /** The functions that an expression may stand for. */
  meanings(node: AnyNode, followed: AnyNode[] = []): Func[] {
    if (isFunction(node)) return [node];
    if (followed.includes(node)) return [];
    return this.#sourcesOf(node).flatMap((source) => this.meanings(source, [...followed, node]));
  }

  #sourcesOf(node: AnyNode): AnyNode[] {
    if (node.type === "Identifier") {
      const variable = this.scopes.variable(node);
      return variable && this.isCode(variable) ? variable.values : [];
    }
    // A wrapper, such as `memoize(f)` or `f.bind(this)`, stands for what it wraps.
    if (node.type === "CallExpression") return fieldName(node.callee) === "bind" ? [node.callee] : node.arguments;
    if (node.type !== "MemberExpression") return [];
    const name = fieldName(node) ?? "";
    if (["call", "apply", "bind"].includes(name)) return [node.object];
    const isProvided = node.object.type === "Identifier" && /^(Math|console|JSON|Object)$/.test(node.object.name);
    const isOwn = node.object.type === "ThisExpression" || !(isProvided || isBuiltInMethod(name));
    return isOwn ? (this.#methods.get(name) ?? []) : [];
  }

  #isCalled(variable: Variable): boolean {
    return variable.uses.some((use) => this.tree.isCallee(use));
  }

  #callbacksOf({ callee, arguments: given }: Call): AnyNode[] {
    if (DEFERS.test(fieldName(callee) ?? this.tree.text(callee))) return [];
    const mayBeFunction = (node: AnyNode): boolean =>
      isFunction(node) || node.type === "Identifier" || this.tree.text(node).startsWith("this.");
    return given.filter(mayBeFunction);
  }

  #namedBy(call: Call): Func[] {
    const names = [call.callee, ...this.#callbacksOf(call)].filter((node) => !isFunction(node));
    const inPlace = isFunction(call.callee) && call.callee.id ? [call.callee] : [];
    return [...inPlace, ...names.flatMap((node) => this.meanings(node))];
  }

  #noteMethod(node: AnyNode): void {
    const note = (name: string | undefined, value: AnyNode | null | undefined): void => {
      if (name && value) this.#methods.set(name, [...(this.#methods.get(name) ?? []), value]);
    };
    if (node.type === "AssignmentExpression") note(fieldName(node.left), node.right);
    if (node.type === "PropertyDefinition") note(fieldName(node), node.value);
    if (node.type === "MethodDefinition" && node.kind === "method") note(fieldName(node), node.value);
    if (node.type === "Property" && node.kind === "init") note(fieldName(node), node.value);
  }
}

// The part of a record's `about` that the source alone decides: functions, variables, sites and reads.

import type { AnyNode } from "acorn";
import type { Site } from "../../job";
import { MUTATORS } from "../writes";
import type { Calls } from "./calls";
import type { Scopes, Variable } from "./scopes";
import { type Func, fieldName, isCall, isFunction, namesSetBy, nodesIn, type Tree } from "./tree";

/** A variable that is logged: its index, and the search function that it belongs to. */
export interface Logged {
  index: number;
  search: Func | undefined;
}

const distinct = <Item>(items: Item[]): Item[] => [...new Set(items)];

export class JsSourceFacts {
  readonly tree: Tree;
  readonly scopes: Scopes;
  #variables: { name: string; function: number | null }[] = [];
  #indexes = new Map<string, number>();
  #sites: Site[] = [{ line: 0, text: "", reads: [], binds: [], within: null }];
  /** The search functions, and those that they reach. */
  #involved: Set<Func>;

  constructor(readonly calls: Calls) {
    this.tree = calls.tree;
    this.scopes = calls.scopes;
    this.#involved = new Set(calls.searches.flatMap((search) => [...calls.reachedBy(search)]));
  }

  site(node: AnyNode, details?: Partial<Site>): number {
    return (
      this.#sites.push({ line: this.tree.line(node), text: "", reads: [], binds: [], within: null, ...details }) - 1
    );
  }

  /** The site of a test. A `case` has two `parts`: the subject of its `switch`, and its own value. */
  testSite(node: AnyNode, parts: AnyNode[], details?: Partial<Site>): number {
    const helpers = new Set(parts.flatMap((part) => this.calls.calledIn(part)));
    for (const helper of helpers) {
      if (!this.calls.isSearch(helper)) for (const next of this.calls.calledIn(helper)) helpers.add(next);
    }
    const places = [...parts, ...[...helpers].filter((helper) => !this.calls.isSearch(helper))];
    const text = parts.map((part) => this.tree.text(part).replace(/\s*\n\s*/g, " ")).join(" === ");
    return this.site(node, { text, reads: this.#names(places.flatMap((place) => nodesIn(place))), ...details });
  }

  logged(name: AnyNode): Logged | undefined {
    const variable = this.scopes.variable(name);
    if (!variable || this.calls.isCode(variable)) return undefined;
    const search = variable.owner && this.calls.searchAround(variable.owner.body);
    return search || this.#isShared(variable) ? { index: this.#index(variable, search), search } : undefined;
  }

  /** What a search function's CALL holds: `this` if it is used, then each name that its parameters set. */
  parameters(search: Func): { name: string; index: number }[] {
    const keepsThis = (node: AnyNode): boolean => !isFunction(node) || node.type === "ArrowFunctionExpression";
    const usesThis = nodesIn(search, keepsThis).some(({ type }) => type === "ThisExpression");
    const self = { name: "this", owner: search, hides: 0, values: [], uses: [] };
    const named = search.params.flatMap(namesSetBy).flatMap((name) => this.scopes.variable(name) ?? []);
    return [...(usesThis ? [self] : []), ...named].map((it) => ({ name: it.name, index: this.#index(it, search) }));
  }

  /** It is complete once the whole program has been instrumented. */
  toJSON(): object {
    const functions = this.calls.searches.map((search) => ({
      name: this.#nameOf(search),
      line: this.tree.line(search),
      parameters: this.parameters(search).map(({ index }) => index),
    }));
    const used = [...this.#involved].flatMap((func) => nodesIn(func.body, (inner) => !isFunction(inner)));
    const sets = this.tree.nodes.filter(isCall).filter(({ callee }) => this.tree.text(callee) === "Set");
    return {
      functions,
      variables: this.#variables,
      sites: this.#sites,
      reads: this.#names(used.filter((node) => this.#isRead(node))),
      madeDistinct: this.#names(sets.flatMap((call) => nodesIn(call, (inner) => !isFunction(inner)))),
    };
  }

  /** Whether a search, or a function that it reaches, names a variable that outlives its call. */
  #isShared({ owner, uses }: Variable): boolean {
    const users = uses.flatMap((use) => this.tree.functionAround(use) ?? []);
    const holdsSearch = (func: Func): boolean =>
      this.calls.searches.some((search) => this.tree.ancestors(search).includes(func));
    if (owner && this.#involved.has(owner) && !holdsSearch(owner)) return false;
    return users.some((user) => user !== owner && this.#involved.has(user));
  }

  /**
   * Variables with the same name in one function share an index, since a reader sees two loops' `i` as one variable.
   */
  #index({ name, owner, hides }: Variable, search: Func | undefined): number {
    const key = `${name} ${(search ?? owner)?.start} ${hides}`;
    const variable = { name, function: search ? this.calls.searches.indexOf(search) : null };
    const index = this.#indexes.get(key) ?? this.#variables.push(variable) - 1;
    this.#indexes.set(key, index);
    return index;
  }

  #nameOf(func: Func): string {
    if (func.id) return func.id.name;
    const holder = this.tree.ancestors(func).find((node) => !isCall(node)) ?? func;
    if (holder.type === "VariableDeclarator") return this.tree.text(holder.id);
    if (holder.type === "AssignmentExpression") return fieldName(holder.left) ?? this.tree.text(holder.left);
    return fieldName(holder) ?? "function";
  }

  /** The variables and fields among `nodes`. */
  #names(nodes: AnyNode[]): string[] {
    const nameOf = (node: AnyNode): string | undefined => {
      if (node.type === "MemberExpression") return this.tree.isCallee(node) ? undefined : fieldName(node);
      const variable = this.scopes.variable(node);
      return variable && !this.calls.isCode(variable) ? variable.name : undefined;
    };
    return distinct(nodes.flatMap((node) => nameOf(node) ?? [])).filter((name) => name !== "length");
  }

  #isRead(node: AnyNode): boolean {
    const parent = this.tree.parent(node);
    return !(isCall(parent) && this.calls.callsSearch(parent)) && !this.#isOnlyWritten(node);
  }

  /** True of `a` in `a = 1`, `a[i][j]++` and `a.push(1);`. */
  #isOnlyWritten(node: AnyNode): boolean {
    if (this.tree.isTarget(node)) return true;
    const parent = this.tree.parent(node);
    if (parent.type !== "MemberExpression" || parent.object !== node) return false;
    if (!this.tree.isCallee(parent)) return this.#isOnlyWritten(parent);
    const isDiscarded = /^(ExpressionStatement|SequenceExpression)$/.test(
      this.tree.parent(this.tree.parent(parent)).type,
    );
    return isDiscarded && MUTATORS.has(fieldName(parent) ?? "");
  }
}

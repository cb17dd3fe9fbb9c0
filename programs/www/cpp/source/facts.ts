// The part of a record's `about` that the source alone decides: functions, variables, sites and reads.
import type { Site } from "../../job";
import { type Calls, isAssignment, operandsOf, operatorOf } from "./calls";
import { bare, is, isCall, type Node, parametersOf, type Tree, typeOf } from "./tree";

/** A variable that is logged. It `isShared` unless each call of a search function has its own. */
export interface Logged {
  index: number;
  isShared: boolean;
}

const CHANGES = /^(push|pop|emplace)(_back|_front)?$|^(insert|erase|clear)$/;
/** A number or a string that is passed by reference is one variable for all calls, as a global is. */
const SHARED_REFERENCE =
  /^((un)?signed|int|long|short|bool|char|float|double|(std::)?(basic_)?string(<char>)?|\w+_t|ll|LL| )+&$/;

const distinct = <Item>(items: Item[]): Item[] => [...new Set(items)];

export class CppSourceFacts {
  readonly tree: Tree;
  #variables: { name: string; function: number | null }[] = [];
  #indexes = new Map<string, number>();
  #sites: Site[] = [{ line: 0, text: "", reads: [], binds: [], within: null }];
  /** The search functions, and those that they reach. */
  #involved: Set<Node>;
  /** The variables that those name, and that outlive their calls. */
  #shared: Set<Node>;

  constructor(readonly calls: Calls) {
    const { tree } = calls;
    this.tree = tree;
    this.#involved = new Set(calls.searches.flatMap((search) => [...calls.reachedBy(search)]));
    const namedFromOutside = (func: Node): Node[] =>
      tree
        .within(func)
        .flatMap((node) => tree.declarationOf(node) ?? [])
        .filter((it) => it.storageClass === "static" || !this.#involved.has(tree.functionAround(it) ?? it));
    this.#shared = new Set([...this.#involved].flatMap(namedFromOutside));
  }

  site(node: Node, details?: Partial<Site>): number {
    return (
      this.#sites.push({ line: this.tree.line(node), text: "", reads: [], binds: [], within: null, ...details }) - 1
    );
  }

  testSite(test: Node, details: Partial<Site>): number {
    const { calls, tree } = this;
    const helpers = calls.calledIn(test).filter((func) => !calls.isSearch(func));
    const reached = helpers.flatMap((helper) => [helper, ...calls.reachedBy(helper)]);
    const places = [test, ...reached.filter((func) => !calls.isSearch(func))];
    return this.site(test, {
      text: tree.text(test),
      reads: this.#names(places.flatMap((place) => tree.within(place))),
      ...details,
    });
  }

  logged(variable: Node): Logged | undefined {
    if (!variable.name || this.calls.isCode(variable)) return undefined;
    const search = this.calls.searchAround(variable);
    const isPassedOn = search && is(variable, "ParmVarDecl") && SHARED_REFERENCE.test(typeOf(variable));
    if (isPassedOn || this.#shared.has(variable)) {
      const owner = this.tree.functionAround(variable);
      return { index: this.#index(variable.name, owner, true), isShared: true };
    }
    return search && { index: this.#index(variable.name, search, false), isShared: false };
  }

  /** The index of a search function's `this`, if it uses that. */
  thisOf(search: Node): number | undefined {
    return this.tree.usesThis(search) ? this.#index("this", search, false) : undefined;
  }

  /** It is complete once the whole program has been instrumented. */
  toJSON(): { sites: Site[] } & Record<string, unknown> {
    const { calls, tree } = this;
    const functions = calls.searches.map((search) => {
      const own = parametersOf(search).flatMap((it) => this.logged(it) ?? []);
      const parameters = [this.thisOf(search) ?? [], own.filter((it) => !it.isShared).map((it) => it.index)].flat();
      return { name: calls.nameOf(search), line: tree.line(search), parameters };
    });
    const used = [...this.#involved].flatMap((func) => tree.within(func));
    const isDistinctMaker = (node: Node): boolean =>
      is(node, "CXXConstructExpr", "CXXTemporaryObjectExpr")
        ? /^(std::)?(unordered_)?set</.test(typeOf(node))
        : isCall(node) && /^(std::)?unique\b/.test(tree.text(node));
    return {
      functions,
      variables: this.#variables,
      sites: this.#sites,
      reads: this.#names(used.filter((node) => this.#isRead(node))),
      madeDistinct: this.#names(tree.nodes.filter(isDistinctMaker).flatMap((node) => tree.within(node))),
    };
  }

  /**
   * Variables with the same name in one function share an index, since a reader sees two loops' `i` as one variable.
   */
  #index(name: string, owner: Node | undefined, isShared: boolean): number {
    const key = `${name} ${owner?.id} ${isShared}`;
    const variable = { name, function: owner && !isShared ? this.calls.searches.indexOf(owner) : null };
    const index = this.#indexes.get(key) ?? this.#variables.push(variable) - 1;
    this.#indexes.set(key, index);
    return index;
  }

  /** The variables and fields among `nodes`. */
  #names(nodes: Node[]): string[] {
    const declared = nodes.flatMap((node) => this.tree.declarationOf(node) ?? []);
    const isData = (it: Node): boolean =>
      is(it, "VarDecl", "ParmVarDecl", "BindingDecl", "FieldDecl") && !this.calls.isCode(it);
    return distinct(declared.filter(isData).flatMap(({ name }) => name ?? []));
  }

  #isRead(node: Node): boolean {
    const isCopy = (it: Node | undefined): boolean => is(it, "CXXConstructExpr");
    const holder = this.tree.holder(node);
    const receiver = holder && isCopy(holder) ? this.tree.holder(holder) : holder;
    const isHandedOn = receiver && isCall(receiver) && this.calls.isSearch(this.calls.calleeOf(receiver));
    return !isHandedOn && !this.#isOnlyWritten(node);
  }

  /** True of `a` in `a = 1`, `a[i][j]++` and `a.push_back(1);`. */
  #isOnlyWritten(node: Node): boolean {
    const holder = this.tree.holder(node);
    const [first] = holder ? operandsOf(holder) : [];
    if (!holder || !first || bare(first) !== node) return false;
    if (isAssignment(holder)) return true;
    if (!is(holder, "MemberExpr")) return operatorOf(holder) === "[]" && this.#isOnlyWritten(holder);
    const call = this.tree.holder(holder);
    if (!call || !is(call, "CXXMemberCallExpr") || typeOf(holder)[0] !== "<") return this.#isOnlyWritten(holder);
    return CHANGES.test(holder.name ?? "") && !is(this.tree.holder(call), "MemberExpr");
  }
}

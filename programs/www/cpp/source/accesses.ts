// Finds the expressions that change memory or reach into it, and says which of include/hooks.h goes around each.
import { type Calls, isAssignment, operandsOf, operatorOf } from "./calls";
import type { Wrapping } from "./edits";
import type { CppSourceFacts } from "./facts";
import { bare, is, isCall, type Node, type Tree, typeOf } from "./tree";

const INDEXED = /^(const )?(std::)?(vector|array|deque|bitset|basic_string|string)\b/;
const KEYED = /^(std::)?(unordered_)?(set|map)</;
const STREAM = /stream\b/;
const ITERATOR = /iter(ator)?\b/;
/** Methods that are not `const`, only because what they return can be written to. */
const ACCESSORS = /^(at|front|back|top|find|(lower|upper)_bound|equal_range|data|r?(begin|end)|get|value|reserve)$/;
const RANGE_STARTS = /^(r?begin|data)$/;
const AT_THE_END = /^(push|pop|emplace)_back$/;

const isVariableLength = (type: string): boolean => /\[[^\]]*[^\d\]][^\]]*\]/.test(type);
export const isArray = (node: Node): boolean => typeOf(node).endsWith("]") && !/\([*&]\)/.test(typeOf(node));
/** An array whose length is only known at run time cannot go through a template. */
export const isUntyped = (node: Node): boolean => isVariableLength(typeOf(node));
const isPointer = (node: Node): boolean => /\*(const|__restrict)?$|\(\*\)\[/.test(typeOf(node));
const isConstant = (node: Node): boolean => /^const [^*]*$|\*const$/.test(typeOf(node));
const isWritable = (node: Node): boolean => node.valueCategory === "lvalue" && !isConstant(node);
const isBit = (node: Node): boolean => /__bit_reference/.test(typeOf(node));

export class Accesses {
  #tree: Tree;
  #calls: Calls;
  #wrappings = new Map<Node, Wrapping[]>();

  constructor(private readonly facts: CppSourceFacts) {
    this.#tree = facts.tree;
    this.#calls = facts.calls;
  }

  /**
   * The hooks to wrap around an expression. Call this on a parent before its children, since the parent decides how
   * they are used.
   */
  around(node: Node): Wrapping[] {
    const operator = operatorOf(node);
    const [first] = operandsOf(node);
    const isOwn = isCall(node) && this.#calls.calleeOf(node) !== undefined;
    if (isOwn) this.#ownCall(node);
    else if (first && isAssignment(node)) this.#write(first, "Assigned");
    else if (first && operator === "[]") this.#subscript(node, bare(first));
    else if (isCall(node)) this.#libraryCall(node);
    else if (first && (operator === "*" ? is(node, "UnaryOperator") : node.isArrow)) this.#dereference(first);
    else if (first && node.castKind === "ArrayToPointerDecay") this.#decay(node, bare(first));
    else if (first && is(node, "CXXNewExpr") && node.isArray) this.#newArray(node, first);
    else if (first && is(node, "CXXDeleteExpr")) this.#add(first, "_bv::released(", ")");
    return this.#wrappings.get(node) ?? [];
  }

  #add(node: Node, before: string, after: string): void {
    this.#wrappings.set(node, [...(this.#wrappings.get(node) ?? []), [before, after]]);
  }

  #write(node: Node, change: "Assigned" | "Appended" | "Reordered"): void {
    const target = bare(node);
    const isFit = isBit(target) || (isWritable(target) && !isUntyped(target) && !STREAM.test(typeOf(target)));
    const declaration = this.#tree.declarationOf(target);
    if (!isFit || declaration?.isBitfield || (declaration && this.#isLeftOut(declaration))) return;
    this.#add(target, `_bv::Write{${this.facts.site(target)},_bv::${change}}.to(`, ")");
  }

  /** A helper's counter is not in the record, and neither is a function. */
  #isLeftOut(variable: Node): boolean {
    if (this.#calls.isCode(variable) || !/Var|Binding|Field/.test(variable.kind ?? "")) return true;
    const func = this.#tree.functionAround(variable);
    const isCounter = /^(int|long long|size_t|unsigned long)$/.test(typeOf(variable)) && !is(variable, "BindingDecl");
    return isCounter && func !== undefined && !this.#calls.leadsToSearch(func) && !this.facts.logged(variable);
  }

  #subscript(node: Node, items: Node): void {
    const type = typeOf(items);
    if (KEYED.test(type)) {
      if (isWritable(items)) this.#add(items, "_bv::keyed(0,", ")");
      return;
    }
    // `&a[n]` is the end of a range, and reads nothing.
    if (this.#tree.holder(node)?.opcode === "&" && is(this.#tree.holder(node), "UnaryOperator")) return;
    if (isUntyped(node) || is(items, "StringLiteral")) return;
    if (!INDEXED.test(type) && !isArray(items) && !isPointer(items)) return;
    const site = this.facts.site(node, { text: this.#tree.text(items) });
    this.#add(items, `_bv::at(${site},${isUntyped(items) ? "+" : ""}`, ")");
  }

  #dereference(pointer: Node): void {
    if (is(bare(pointer), "CXXThisExpr") || (isCall(bare(pointer)) && operatorOf(bare(pointer)) === "->")) return;
    if (isUntyped(pointer) || isArray(bare(pointer))) return;
    this.#add(pointer, `_bv::live(${this.facts.site(pointer, { text: this.#tree.text(pointer) })},`, ")");
  }

  /** An array loses its length as it becomes a pointer, so the recorder is told of it first. */
  #decay(cast: Node, array: Node): void {
    const holder = this.#tree.holder(cast);
    const isKept =
      holder && (isCall(holder) ? this.#calls.calleeOf(holder) : is(holder, "VarDecl") || holder.opcode === "=");
    if (isKept && !isUntyped(array) && !is(array, "StringLiteral", "PredefinedExpr"))
      this.#add(array, "_bv::decay(", ")");
  }

  #newArray(made: Node, length: Node): void {
    this.#add(made, "_bv::made(", ")");
    if (this.#tree.start(length) > this.#tree.start(made)) this.#add(length, "_bv::newLength=(", ")");
  }

  /** C passes a counter as `&count`. */
  #ownCall(call: Node): void {
    for (const argument of call.inner?.slice(1).map(bare) ?? []) {
      if (
        is(argument, "UnaryOperator") &&
        argument.opcode === "&" &&
        is(argument.inner?.[0], "DeclRefExpr") &&
        !isUntyped(argument)
      )
        this.#add(argument, "_bv::lend(", ")");
    }
  }

  /** The library is not instrumented, so any argument that it could change is compared after the call. */
  #libraryCall(call: Node): void {
    const [callee, ...given] = call.inner ?? [];
    if (!callee || /^(<<|\(\)|->|[!=<>]=?|[-+*])$/.test(operatorOf(call) ?? "")) return;
    const name = bare(callee).name ?? bare(callee).referencedDecl?.name ?? "";
    if (is(call, "CXXMemberCallExpr")) {
      this.#method(bare(callee), given);
      if (name !== "swap") return;
    }
    if (/^(printf|puts|strlen|strn?cmp|m(in|ax)|make_\w+|get|tie)$/.test(name) && name !== "tie") return;
    for (const argument of given) {
      if (isWritable(argument) || isBit(argument)) this.#write(argument, name === "swap" ? "Assigned" : "Reordered");
      else this.#range(argument);
    }
  }

  #method(member: Node, given: Node[]): void {
    const [object] = member.inner ?? [];
    const name = member.name ?? "";
    if (!object || ACCESSORS.test(name) || name.startsWith("operator")) return;
    if (member.isArrow) {
      if (!/^const /.test(typeOf(object)) && !is(bare(object), "CXXThisExpr")) this.#pointee(object);
    } else if (!isWritable(object)) {
      if (isBit(object)) this.#write(object, "Assigned");
    } else if (KEYED.test(typeOf(object)) && this.#isByKey(name, given)) {
      this.#add(bare(object), `_bv::keyed(${this.facts.site(member)},`, ")");
    } else this.#write(object, AT_THE_END.test(name) ? "Appended" : "Reordered");
  }

  #isByKey(method: string, given: Node[]): boolean {
    const isOneValue =
      given.length === 1 && !ITERATOR.test(typeOf(given[0])) && !/^(std::)?initializer_list/.test(typeOf(given[0]));
    return method === "emplace" || ((method === "insert" || method === "erase") && isOneValue);
  }

  /** The container that an argument such as `v.begin() + 1`, `a + n` or `&x` points into. */
  #range(argument: Node): void {
    const node = bare(argument);
    const [first] = operandsOf(node);
    const member = is(node, "CXXMemberCallExpr") && first && bare(first);
    const object = member && RANGE_STARTS.test(member.name ?? "") && !member.isArrow && member.inner?.[0];
    if (/^const [^*]*\*$/.test(typeOf(argument))) return;
    if (object) this.#write(object, "Reordered");
    else if (isArray(node) && !isUntyped(node)) this.#write(node, "Reordered");
    else if (first && (/^[-+]$/.test(operatorOf(node) ?? "") || is(node, "CXXConstructExpr", "CStyleCastExpr")))
      this.#range(first);
    else if (first && is(node, "UnaryOperator") && node.opcode === "&") this.#write(first, "Reordered");
    else if ((isPointer(node) || isArray(node)) && is(node, "DeclRefExpr", "MemberExpr", "ArraySubscriptExpr"))
      this.#pointee(node);
  }

  #pointee(pointer: Node): void {
    if (/\[.*\[|\(\*\)/.test(typeOf(pointer)) && isUntyped(pointer)) return;
    this.#add(pointer, `_bv::Write{${this.facts.site(pointer)}}.through(+`, ")");
  }
}

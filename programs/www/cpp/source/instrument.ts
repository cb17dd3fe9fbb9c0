// Inserts the hooks of include/hooks.h into a program. Each expression is still evaluated once, in its turn.
import { branchingOf, conditionsOf, type Syntax } from "../../tracing/conditions";
import { Accesses, isArray, isUntyped } from "./accesses";
import { type Calls, isAssignment, loopBody, operandsOf } from "./calls";
import { Edits, type Wrapping } from "./edits";
import type { CppSourceFacts } from "./facts";
import { syntaxOf } from "./syntax";
import { bare, bodyOf, is, isCall, isFunction, isLoop, type Node, parametersOf, type Tree, typeOf } from "./tree";

type Role = "Local" | "Given";

const LABELS = ["CaseStmt", "DefaultStmt", "LabelStmt"];
const isScalar = (node: Node): boolean =>
  /\*(const)?$|^(const |(un)?signed |long )*(int|long|bool|char|double|float)$/.test(typeOf(node));

/** The result has a character for each byte, as the tree's source has. */
export function instrument(facts: CppSourceFacts): string {
  return new Rewriter(facts).program();
}

class Rewriter {
  #tree: Tree;
  #calls: Calls;
  #edits: Edits;
  #accesses: Accesses;
  #syntax: Syntax<Node>;
  #loopSites = new Map<Node, number>();
  /** The hook around each test, each part of one, and each term of a comparison. */
  #hooks = new Map<Node, Wrapping>();
  #guards = 0;

  constructor(readonly facts: CppSourceFacts) {
    this.#tree = facts.tree;
    this.#calls = facts.calls;
    this.#syntax = syntaxOf(facts.calls);
    this.#edits = new Edits(this.#tree);
    this.#accesses = new Accesses(facts);
  }

  program(): string {
    this.#declaration(this.#tree.root);
    return String(this.#edits);
  }

  /** Declares an object whose constructor and destructor do the work. */
  #guard(type: string, ...given: unknown[]): string {
    return `_bv::${type} _bv_${this.#guards++}{${given}};`;
  }

  // Declarations

  /** Outside functions, an expression may have to be constant, so it is left alone. */
  #declaration(node: Node): void {
    if (isFunction(node)) {
      this.#function(node);
      return;
    }
    for (const child of this.#tree.children(node)) {
      if (is(child, "CXXNewExpr")) this.#expression(child);
      else this.#declaration(child);
    }
    if (is(node, "CXXRecordDecl", "ClassTemplateSpecializationDecl")) this.#listFields(node);
    const isGlobal = is(node, "VarDecl") && is(this.#tree.parent(node), "TranslationUnitDecl", "NamespaceDecl");
    if (isGlobal && node.storageClass !== "extern" && this.facts.logged(node) && !/::\s*$/.test(this.#beforeName(node)))
      this.#edits.insert(this.#declarationEnd(node), this.#watch(node, "Local"));
  }

  #beforeName(variable: Node): string {
    return this.#tree.source.slice(this.#tree.start(variable), variable.loc?.offset);
  }

  /** Past the semicolon of `int a, b = 1;`. */
  #declarationEnd(variable: Node): number {
    const tree = this.#tree;
    const siblings = tree.children(tree.parent(variable) ?? variable);
    const last = siblings.findLast((it) => tree.start(it) === tree.start(variable)) ?? variable;
    return tree.source.indexOf(";", tree.end(last)) + 1;
  }

  #listFields(record: Node): void {
    if (!record.completeDefinition || record.tagUsed === "union") return;
    const fields = this.#tree
      .children(record)
      .filter((it) => is(it, "FieldDecl") && it.name && !it.isBitfield && !this.#calls.isCode(it));
    const listed = fields.map(({ name }) => `_bv::field("${name}",this->${name});`).join("");
    const title = `_bv::part(nullptr,nullptr,0,"${record.name ?? "struct"}");`;
    this.#edits.insert(this.#tree.end(record) - 1, `public:void _bv_fields(){${title}${listed}}`);
  }

  /**
   * A variable that is not logged is still watched if a search may receive it, so that the end of its lifetime is
   * known.
   */
  #watch(variable: Node, role: Role): string {
    if (is(variable, "DecompositionDecl"))
      return this.#tree
        .children(variable)
        .filter((it) => is(it, "BindingDecl"))
        .map((it) => this.#watch(it, role))
        .join("");
    const { name } = variable;
    const logged = this.facts.logged(variable);
    const func = this.#tree.functionAround(variable);
    const mayBeLent =
      name && func && this.#calls.leadsToSearch(func) && !isScalar(variable) && !this.#calls.isCode(variable);
    if (!is(variable, "VarDecl", "ParmVarDecl", "BindingDecl") || !(logged || mayBeLent)) return "";
    const kind = logged ? (logged.isShared ? "Shared" : role) : "Unlogged";
    const site = kind === "Local" ? this.facts.site(variable) : 0;
    const watching = (value: unknown): string => this.#guard("Watch", `_bv::${kind}`, logged?.index ?? 0, site, value);
    if (isUntyped(variable)) {
      const isFlat = isArray(variable) && !/\]\s*\[/.test(typeOf(variable));
      const pointer = `_bv_pointer${this.#guards}`;
      return `auto ${pointer}=${isFlat ? `_bv::lend(+${name},sizeof ${name}/sizeof*${name})` : `(void*)${name}`};${watching(pointer)}`;
    }
    const guard = watching(name);
    return variable.storageClass === "static" && func ? `static ${guard}` : guard;
  }

  // Calls

  #function(func: Node): void {
    const body = bodyOf(func);
    if (!body || !this.#calls.functions.includes(func)) return;
    let start = this.#guard("Visit");
    const self = this.#calls.isSearch(func) ? this.facts.thisOf(func) : undefined;
    if (self !== undefined) start += this.#guard("Watch", "_bv::Given", self, 0, "*this");
    else if (this.#calls.leadsToSearch(func) && this.#tree.usesThis(func))
      start += this.#guard("Watch", "_bv::Unlogged", 0, 0, "*this");
    start += parametersOf(func)
      .map((it) => this.#watch(it, "Given"))
      .join("");
    if (this.#calls.isSearch(func)) {
      const exit = this.facts.site(body, { line: this.#tree.lineAt(this.#tree.end(body) - 1) });
      start += this.#guard("Call", this.#calls.searches.indexOf(func), exit);
    }
    this.#edits.insert(this.#tree.start(body) + 1, start);
    for (const statement of this.#tree.children(body)) this.#statement(statement);
  }

  #return(node: Node): void {
    const [value] = this.#tree.children(node);
    const search = this.#calls.searchAround(node);
    if (!search) {
      if (value) this.#expression(value);
      return;
    }
    const site = this.facts.site(node);
    if (!value) this.#edits.insert(this.#tree.start(node), `_bv::returning(${site});`);
    else if (typeOf(value) === "void") this.#expression(value, [[" (", `),_bv::returning(${site})`]]);
    else this.#expression(value, [[` _bv::returns${this.#returnType(value)}(${site},`, ")"]], true);
  }

  /** With its type named, `returns` converts a value as `return` would, and takes a list in braces. */
  #returnType(value: Node): string {
    const isInTemplate = this.#tree.ancestors(value).some((it) => is(it, "FunctionTemplateDecl", "ClassTemplateDecl"));
    if (isInTemplate && this.#tree.text(value)[0] !== "{") return "";
    return `<${typeOf(value)}${value.valueCategory === "lvalue" ? "&" : ""}>`;
  }

  // Statements

  /** The body of an `if` or a loop, which may have no braces of its own. */
  #body(node: Node, start = ""): void {
    this.#edits.wrap(node, [[`{${start}`, "}"]], () => this.#statement(node), this.#tree.statementEnd(node));
  }

  #statement(node: Node): void {
    const children = this.#tree.children(node);
    if (is(node, "CompoundStmt")) for (const child of children) this.#statement(child);
    else if (is(node, ...LABELS, "AttributedStmt")) this.#statement(node.inner?.at(-1) ?? node);
    else if (!is(node, "NullStmt")) {
      this.#edits.insert(this.#tree.start(node), `_bv::line(${this.#tree.line(node)});`);
      if (isLoop(node)) this.#loop(node);
      else if (is(node, "IfStmt", "SwitchStmt")) this.#branch(node);
      else if (is(node, "ReturnStmt")) this.#return(node);
      else this.#expression(node);
      if (is(node, "DeclStmt") && !this.#mayBeJumpedOver(node))
        this.#edits.insert(this.#tree.end(node), children.map((child) => this.#watch(child, "Local")).join(""));
    }
  }

  /** A `goto` or a `case` may jump past a plain declaration, but not past a guard object. */
  #mayBeJumpedOver(declaration: Node): boolean {
    const tree = this.#tree;
    const block = tree.ancestors(declaration).find((it) => is(it, "CompoundStmt")) ?? declaration;
    const hasNoValue = tree.children(declaration).every((it) => !it.init);
    return (
      hasNoValue && tree.children(block).some((it) => is(it, ...LABELS) && tree.start(it) > tree.start(declaration))
    );
  }

  #branch(node: Node): void {
    const children = this.#tree.children(node);
    const armCount = node.hasElse ? 2 : 1;
    const [heads, arms] = [children.slice(0, -armCount), children.slice(-armCount)];
    const test = heads.at(-1);
    const isLogged = is(node, "IfStmt") && !node.hasVar && !node.isConstexpr;
    if (test && isLogged) this.#hookTest(node, test, arms);
    for (const head of heads) this.#expression(head);
    for (const arm of arms) this.#body(arm);
  }

  #hookTest(branch: Node, test: Node, arms: Node[]): void {
    const search = this.#calls.searchAround(test);
    if (!search) return;
    const branching = branchingOf({ node: branch, test, arms, search }, this.#syntax);
    for (const { node, terms, details } of conditionsOf(test, this.#syntax)) {
      const site = this.facts.testSite(node, node === test ? { ...details, branching } : details);
      this.#hooks.set(node, [` _bv::test(${site},(bool)(`, `),${terms.length})`]);
      for (const term of terms) this.#hooks.set(term, [" _bv::term((", "))"]);
    }
  }

  // Loops

  /** What a loop declares or sets in its head. */
  #loopVariables(loop: Node): Node[] {
    const head = is(loop, "ForStmt") ? loop.inner?.[0] : is(loop, "CXXForRangeStmt") ? loop.inner?.at(-2) : undefined;
    const variablesOf = (node: Node): Node[] => {
      if (is(node, "VarDecl", "BindingDecl")) return [node];
      const [target] = isAssignment(node) ? operandsOf(node) : [];
      const assigned = target && is(bare(target), "DeclRefExpr") && this.#tree.declarationOf(bare(target));
      return assigned && this.facts.logged(assigned)?.isShared === false ? [assigned] : [];
    };
    const all = head?.kind ? this.#tree.within(head).flatMap(variablesOf) : [];
    return all.filter((it) => this.facts.logged(it)?.isShared === false);
  }

  #loop(loop: Node): void {
    const tree = this.#tree;
    const body = loopBody(loop) ?? loop;
    const line = `_bv::line(${tree.line(loop)})`;
    let start = "_bv::tick();";
    const wrappings: Wrapping[] = [];
    if (this.#calls.isLoggedLoop(loop)) {
      const variables = this.#loopVariables(loop);
      const outer = tree.ancestors(loop).find((it) => this.#loopSites.has(it) || isFunction(it));
      const binds = variables.flatMap((variable) => this.facts.logged(variable)?.index ?? []);
      const site = this.facts.site(loop, { binds, within: (outer && this.#loopSites.get(outer)) ?? null });
      this.#loopSites.set(loop, site);
      wrappings.push([`{${this.#guard("Loop", site)}`, "}"]);
      start = `${variables.map((variable) => this.#watch(variable, "Given")).join("")}_bv::pass(${site});`;
    }
    const parts = (): void => {
      for (const part of tree.children(loop)) {
        const isRepeated = !is(loop, "CXXForRangeStmt") && !is(part, "DeclStmt") && !loop.hasVar;
        if (part === body) this.#body(body, `${line};${start}`);
        else this.#expression(part, isRepeated && tree.start(part) > 0 ? [[`(${line},(`, "))"]] : []);
      }
    };
    this.#edits.wrap(loop, wrappings, parts, tree.statementEnd(loop));
  }

  // Expressions

  /** `isArgument` says that `outer` ends in the opening of an argument, which a comma would cut in two. */
  #expression(node: Node, outer: Wrapping[] = [], isArgument = false): void {
    if (isFunction(node) || is(node, "CXXRecordDecl")) {
      this.#declaration(node);
      return;
    }
    if (is(node, "CompoundStmt")) return;
    const [test, ...arms] = is(node, "ConditionalOperator") ? this.#tree.children(node) : [];
    if (test) this.#hookTest(node, test, arms);
    const hook = this.#hooks.get(node);
    const wrappings: Wrapping[] = hook ? [...outer, hook] : [...outer];
    if (isArgument && bare(node).opcode === ",") wrappings.push(["(", ")"]);
    wrappings.push(...this.#accesses.around(node));
    if (isCall(node) && this.#calls.isSearch(this.#calls.calleeOf(node)))
      wrappings.push([`(_bv::calling(${this.facts.site(node)}),`, ")"]);
    this.#edits.wrap(node, wrappings, () => {
      for (const child of this.#tree.children(node)) this.#expression(child);
    });
  }
}

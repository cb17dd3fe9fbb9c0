// Clang's syntax tree of a program, as `-ast-dump=json` gives it, cut down to what the program's author wrote.

interface Location {
  offset?: number;
  tokLen?: number;
  /** Where a macro was used. */
  expansionLoc?: Location;
}

export interface Node {
  id: string;
  /** Absent in the placeholder for a part that is left out, such as a loop's condition. */
  kind?: string;
  inner?: Node[];
  loc?: Location;
  range?: { begin: Location; end: Location };
  name?: string;
  type?: { qualType: string; desugaredQualType?: string };
  valueCategory?: "lvalue" | "xvalue" | "prvalue";
  opcode?: string;
  castKind?: string;
  referencedDecl?: Node;
  referencedMemberDecl?: string;
  previousDecl?: string;
  storageClass?: string;
  tagUsed?: string;
  access?: string;
  constexpr?: boolean;
  completeDefinition?: boolean;
  explicitObjectParameter?: boolean;
  init?: string;
  hasInit?: boolean;
  hasVar?: boolean;
  hasElse?: boolean;
  isArray?: boolean;
  isArrow?: boolean;
  isBitfield?: boolean;
  isConstexpr?: boolean;
  isImplicit?: boolean;
}

const FUNCTIONS = /^(Function|CXXMethod|CXXConstructor|CXXDestructor|CXXConversion)Decl$/;
/** Nodes that Clang puts around an expression, and that have no text of their own. */
const WRAPPERS = /^(ImplicitCastExpr|ExprWithCleanups|MaterializeTemporaryExpr|CXXBindTemporaryExpr|ConstantExpr)$/;
/** Nodes whose insides are not run where they stand, or stand elsewhere in the text. */
const SEALED =
  /^(BindingDecl|ParmVarDecl|FieldDecl|EnumDecl|StaticAssertDecl|Type\w+Decl|ConstantExpr|UnaryExprOrTypeTraitExpr|OpaqueValueExpr|CXXDefault\w+Expr|CXXCtorInitializer)$/;

export const is = (node: Node | undefined, ...kinds: string[]): boolean => kinds.includes(node?.kind ?? "");
export const isLoop = (node: Node): boolean => is(node, "ForStmt", "WhileStmt", "DoStmt", "CXXForRangeStmt");
export const isCall = (node: Node): boolean => is(node, "CallExpr", "CXXMemberCallExpr", "CXXOperatorCallExpr");
export const bodyOf = (func: Node): Node | undefined => func.inner?.find((node) => is(node, "CompoundStmt"));
export const isFunction = (node: Node): boolean => FUNCTIONS.test(node.kind ?? "") && bodyOf(node) !== undefined;
export const parametersOf = (func: Node): Node[] => func.inner?.filter((node) => is(node, "ParmVarDecl")) ?? [];
export const typeOf = (node: Node | undefined): string => node?.type?.desugaredQualType ?? node?.type?.qualType ?? "";
const isDefined = (node: Node): boolean => isFunction(node) || Boolean(node.inner?.some(isDefined));
const placed = (location: Location | undefined): Location => location?.expansionLoc ?? location ?? {};

/** An expression without the conversions and brackets around it. */
export function bare(node: Node): Node {
  const [inner] = node.inner ?? [];
  return inner && (WRAPPERS.test(node.kind ?? "") || is(node, "ParenExpr")) ? bare(inner) : node;
}

/** A template is replaced by one of its instantiations, in which names and types are resolved. */
function writtenChildren(node: Node): Node[] {
  const inner = node.inner?.filter(({ kind }) => kind) ?? [];
  if (SEALED.test(node.kind ?? "") || (node.constexpr && !node.name?.startsWith("operator()"))) return [];
  if (is(node, "FunctionTemplateDecl", "ClassTemplateDecl")) return inner.filter(isDefined).slice(-1);
  if (is(node, "LambdaExpr")) return inner[0]?.inner?.filter(({ name }) => name === "operator()").slice(0, 1) ?? [];
  if (is(node, "CXXForRangeStmt")) {
    const [init, range, , , , , variable, body] = node.inner ?? [];
    // Clang has made up the variable's value.
    for (const declared of variable?.inner ?? [])
      declared.inner = declared.inner?.filter((child) => is(child, "BindingDecl"));
    return [init, variable, range?.inner?.[0]?.inner?.[0], body].filter((it) => it?.kind) as Node[];
  }
  return inner.filter((child) => !child.isImplicit);
}

export class Tree {
  /** Parents before children, in the order of the text. */
  readonly nodes: Node[] = [];
  #parents = new Map<Node, Node>();
  #children = new Map<Node, Node[]>();
  /** Where each declaration's name stands. The instances of a template share that. */
  #places = new Map<string, number>();
  #declarations = new Map<number, Node>();
  #bodies = new Set<number>();
  #lineStarts: number[];

  /** `source` has a character for each byte of the program, since Clang counts bytes. */
  constructor(
    readonly root: Node,
    readonly source: string,
  ) {
    this.#lineStarts = [0, ...[...source.matchAll(/\n/g)].map(({ index }) => index + 1)];
    this.#notePlaces(root);
    this.#add(root);
  }

  #notePlaces(node: Node): void {
    const { offset } = placed(node.loc);
    if (offset !== undefined) {
      this.#places.set(node.id, offset);
      if (node.previousDecl && (isFunction(node) || is(node, "VarDecl"))) this.#places.set(node.previousDecl, offset);
    }
    for (const child of node.inner ?? []) this.#notePlaces(child);
  }

  #add(node: Node): void {
    this.nodes.push(node);
    const place = this.#places.get(node.id);
    if (place !== undefined) this.#declarations.set(place, node);
    const children = writtenChildren(node).filter((child) => this.#isFirstAtItsBody(child));
    this.#children.set(node, children);
    for (const child of children) {
      this.#parents.set(child, node);
      this.#add(child);
    }
  }

  /** A member of a class template that is defined outside the class comes twice: as an instance, and then as written. */
  #isFirstAtItsBody(node: Node): boolean {
    const body = isFunction(node) && bodyOf(node);
    if (!body) return true;
    const isFirst = !this.#bodies.has(this.start(body));
    this.#bodies.add(this.start(body));
    return isFirst;
  }

  children(node: Node): readonly Node[] {
    return this.#children.get(node) ?? [];
  }

  parent(node: Node): Node | undefined {
    return this.#parents.get(node);
  }

  /** Innermost first. */
  ancestors(node: Node): Node[] {
    const parent = this.parent(node);
    return parent ? [parent, ...this.ancestors(parent)] : [];
  }

  /** The nearest node above an expression that is more than a conversion or brackets. */
  holder(node: Node): Node | undefined {
    return this.ancestors(node).find((above) => bare(above) === above);
  }

  functionAround(node: Node): Node | undefined {
    return this.ancestors(node).find(isFunction);
  }

  /** A node and all that is in it, without the functions that are defined there. */
  within(node: Node): Node[] {
    return [node, ...this.children(node).flatMap((child) => (isFunction(child) ? [] : this.within(child)))];
  }

  usesThis(func: Node): boolean {
    return this.within(func).some((node) => is(node, "CXXThisExpr"));
  }

  /** The program's own declaration that a name or a member refers to. */
  declarationOf(node: Node | undefined): Node | undefined {
    const id = node?.referencedDecl?.id ?? node?.referencedMemberDecl;
    return this.#declarations.get(this.#places.get(id ?? "") ?? -1);
  }

  start(node: Node): number {
    return placed(node.range?.begin).offset ?? 0;
  }

  end(node: Node): number {
    const { offset = 0, tokLen = 0 } = placed(node.range?.end);
    return offset + tokLen;
  }

  /** Clang leaves the semicolon out of most statements. */
  statementEnd(node: Node): number {
    if (is(node, "CompoundStmt", "NullStmt", "DeclStmt")) return this.end(node);
    const last = /^(If|For|While|CXXForRange|Switch|Case|Default|Label|Attributed)Stmt$/.test(node.kind ?? "");
    return last ? this.statementEnd(node.inner?.at(-1) ?? node) : this.source.indexOf(";", this.end(node)) + 1;
  }

  lineAt(offset: number): number {
    return this.#lineStarts.findLastIndex((start) => start <= offset) + 1;
  }

  line(node: Node): number {
    return this.lineAt(this.start(node));
  }

  /** Its source, on one line. */
  text(node: Node): string {
    const text = new TextDecoder().decode(toBytes(this.source.slice(this.start(node), this.end(node))));
    return text.replace(/\s*\n\s*/g, " ").replaceAll("__null", "NULL");
  }
}

export const toBytes = (bytewise: string): Uint8Array => Uint8Array.from(bytewise, (byte) => byte.charCodeAt(0));
export const toBytewise = (text: string): string =>
  Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join("");

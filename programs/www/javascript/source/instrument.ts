// Rewrites a program so that it tells a recorder what it does. Each expression is still evaluated once, in its turn.
import type { AnyNode } from "acorn";
import { branchingOf, conditionsOf, type Syntax } from "../../tracing/conditions";
import { INDIRECT_MUTATOR, MUTATORS } from "../writes";
import type { Calls } from "./calls";
import type { JsSourceFacts } from "./facts";
import { importAsRequire } from "./modules";
import { syntaxOf } from "./syntax";
import {
  type Call,
  childrenOf,
  type Func,
  fieldName,
  isCall,
  isFunction,
  isLoop,
  type Loop,
  namesSetBy,
  type Of,
  type Tree,
} from "./tree";

/** The names by which the rewritten program knows its `Tracer` and its `Writes`. */
export const TRACER = "$bvTracer";
export const WRITES = "$bvWrites";

const quote = JSON.stringify;
const isDirective = (node: AnyNode): boolean => node.type === "ExpressionStatement" && node.directive !== undefined;

export function instrument(facts: JsSourceFacts): string {
  return new Rewriter(facts).program();
}

class Rewriter {
  #tree: Tree;
  #calls: Calls;
  #syntax: Syntax<AnyNode>;
  #loopSites = new Map<AnyNode, number>();
  /** The hook around each test, each part of one, and each term of a comparison. */
  #hooks = new Map<AnyNode, (code: string) => string>();

  constructor(readonly facts: JsSourceFacts) {
    this.#tree = facts.tree;
    this.#calls = facts.calls;
    this.#syntax = syntaxOf(facts.calls);
  }

  program(): string {
    const { body, sourceType } = this.#tree.program;
    const isImport = (node: AnyNode): boolean => node.type === "ImportDeclaration";
    const hoisted = [...body.filter(isImport), ...body.filter((node) => !isImport(node))];
    return (sourceType === "module" ? '"use strict";' : "") + this.#statements(hoisted);
  }

  #code(node: AnyNode): string {
    const rewritten = this.#rewrite(node);
    const code = rewritten === undefined ? this.#copy(node) : ` ${rewritten}`;
    return this.#hooks.get(node)?.(code) ?? code;
  }

  /** The code of an expression, safe to use as an argument. */
  #value(node: AnyNode): string {
    return `(${this.#code(node)})`;
  }

  /** A node's own text, around the code that `codeOf` gives for each child. */
  #copy(node: AnyNode, codeOf: (child: AnyNode) => string | undefined = () => undefined): string {
    let [code, position] = ["", node.start];
    for (const child of childrenOf(node)) {
      code += this.#tree.source.slice(position, child.start) + (codeOf(child) ?? this.#code(child));
      position = child.end;
    }
    return code + this.#tree.source.slice(position, node.end);
  }

  #rewrite(node: AnyNode): string | undefined {
    if (isFunction(node)) return this.#function(node);
    if (isLoop(node)) return this.#loop(node, "");
    // An optional chain can only be wrapped whole.
    if (isCall(node)) return this.#isOptional(node) ? this.#call(node) : this.#afterCall(node, this.#call(node));
    switch (node.type) {
      case "BlockStatement":
        return `{${this.#statements(node.body)}}`;
      case "IfStatement": {
        const otherwise = node.alternate ? `else{${this.#statements([node.alternate])}}` : "";
        return `if(${this.#test(node)}){${this.#statements([node.consequent])}}${otherwise}`;
      }
      case "ConditionalExpression":
        return this.#copy(node, (child) => (child === node.test ? this.#test(node) : undefined));
      case "SwitchStatement":
        return this.#switch(node);
      case "LabeledStatement":
        return this.#labelled(node, "");
      case "CatchClause": {
        const start = `${TRACER}.caught();${this.#leaveLoops(node)};${this.#bind(namesSetBy(node.param ?? null))};`;
        return this.#copy(node, (child) => (child === node.body ? `{${start}${this.#code(child)}}` : undefined));
      }
      case "ReturnStatement":
        return this.#return(node, node.argument);
      case "YieldExpression":
        return this.#yield(node);
      case "VariableDeclarator":
        return this.#declarator(node);
      case "AssignmentExpression":
        return this.#bind(namesSetBy(node.left), this.#copy(node));
      case "UpdateExpression":
        return this.#bind(namesSetBy(node.argument), this.#copy(node));
      case "MemberExpression":
        return this.#isSlot(node) ? `${this.#slot(node)}.value` : undefined;
      case "UnaryExpression":
        return this.#isSlot(node.argument) ? `${this.#slot(node.argument)}.delete()` : undefined;
      case "PropertyDefinition":
        return `${this.#field(node)};`;
      case "ChainExpression":
        return isCall(node.expression) ? this.#afterCall(node.expression, this.#copy(node)) : undefined;
      default:
        return importAsRequire(node, (child) => this.#code(child));
    }
  }

  /** Browsers disagree about the stacks of evaluated code, so each statement notes its own line. */
  #statements(nodes: AnyNode[]): string {
    return nodes.map((node) => `${isDirective(node) ? "" : `${this.#at(node)};`}${this.#code(node)};\n`).join("");
  }

  #at(node: AnyNode): string {
    return `${TRACER}.line=${this.#tree.line(node)}`;
  }

  // Calls

  /** The constant that holds the open call of a search function. */
  #frame(search: Func): string {
    return `$bvFrame${this.#calls.searches.indexOf(search)}`;
  }

  #frameAround(node: AnyNode): string | undefined {
    const search = this.#calls.searchAround(node);
    return search && this.#frame(search);
  }

  #function(func: Func): string {
    const { body, params } = func;
    const statements = body.type === "BlockStatement" ? body.body : [];
    const directives = this.#statements(statements.filter(isDirective));
    const start = this.#functionStart(func);
    const rest =
      body.type === "BlockStatement"
        ? this.#statements(statements.filter((node) => !isDirective(node)))
        : `${this.#at(body)};${this.#return(body, body)}`;
    const block = `{${directives}${start};${this.#calls.isSearch(func) ? this.#guarded(func, rest) : rest}}`;
    if (func.type !== "ArrowFunctionExpression")
      return this.#copy(func, (child) => (child === body ? block : undefined));
    return `${func.async ? "async" : ""}(${params.map((param) => this.#code(param))})=>${block}`;
  }

  #functionStart(func: Func): string {
    const names = func.params.flatMap(namesSetBy);
    if (this.#calls.isLoggedLoop(func)) return this.#pass(func, names);
    if (!this.#calls.isSearch(func)) return `${TRACER}.tick();${this.#bind(names)}`;
    const values = this.facts.parameters(func).map(({ name }) => name);
    const end = this.facts.site(func, { line: this.#tree.line(func, "end") });
    return `const ${this.#frame(func)}=${TRACER}.enter(${this.#calls.searches.indexOf(func)},${end},[${values}])`;
  }

  #guarded(search: Func, body: string): string {
    const frame = this.#frame(search);
    return `try{${body}}catch(error){throw ${TRACER}.raise(${frame},error)}finally{${TRACER}.leave(${frame})}`;
  }

  #return(node: AnyNode, argument: AnyNode | null | undefined): string {
    const value = argument ? this.#value(argument) : "void 0";
    const func = this.#tree.functionAround(node);
    if (!func || !this.#calls.isSearch(func)) return `return ${value};`;
    return `return ${TRACER}.returns(${this.#frame(func)},${this.facts.site(node)},${value});`;
  }

  #yield(node: Of<"YieldExpression">): string | undefined {
    const frame = this.#frameAround(node);
    if (!frame || node.delegate) return undefined;
    const value = node.argument ? this.#value(node.argument) : "void 0";
    return `yield ${TRACER}.yields(${frame},${this.facts.site(node)},${value})`;
  }

  #call(call: Call): string {
    const isSearch = this.#calls.callsSearch(call);
    const mutator = call.type === "CallExpression" ? this.#mutator(call) : undefined;
    const argument = (node: AnyNode): string => {
      if (node.type === "SpreadElement") return this.#code(node);
      return this.#calls.isLoggedLoop(node) ? `(${this.#openLoop(node)},${this.#code(node)})` : this.#value(node);
    };
    const callee = mutator ?? this.#code(call.callee);
    const given = call.arguments.map(argument);
    // An empty spread names the site after the arguments, which may make calls of their own.
    if (isSearch) given.push(`...${TRACER}.calling(${this.facts.site(call)})`);
    if (call.type === "NewExpression") return `new(${callee})(${given})`;
    // Parentheses would end an optional chain, but a callee such as `(a || b)` needs its own.
    const isBare = mutator || /^(Identifier|Super|MemberExpression|CallExpression)$/.test(call.callee.type);
    const isOptional = call.optional || (mutator && this.#isOptional(call.callee));
    return `${isBare ? callee : `(${callee})`}${isOptional ? "?." : ""}(${given})`;
  }

  /** Once the program's own functions have run, the line is the caller's again, and a callback's loop is over. */
  #afterCall(call: Call, code: string): string {
    if (call.type === "CallExpression" && this.#calls.calledBy(call).length === 0) return code;
    const resumed = `${TRACER}.resume(${this.#tree.line(call)},${code})`;
    return call.arguments.some((node) => this.#calls.isLoggedLoop(node)) ? this.#leaveLoops(call, resumed) : resumed;
  }

  /** Whether a `?.` in an expression can skip the rest of it. */
  #isOptional(node: AnyNode): boolean {
    if (node.type === "MemberExpression") return node.optional || this.#isOptional(node.object);
    return node.type === "CallExpression" && (node.optional || this.#isOptional(node.callee));
  }

  // Tests

  #test(branch: Of<"IfStatement"> | Of<"ConditionalExpression">): string {
    const { test, consequent, alternate } = branch;
    const search = this.#calls.searchAround(test);
    if (!search) return this.#code(test);
    const frame = this.#frame(search);
    const arms = alternate ? [consequent, alternate] : [consequent];
    const branching = branchingOf({ node: branch, test, arms, search }, this.#syntax);
    for (const { node, terms, details } of conditionsOf(test, this.#syntax)) {
      const site = this.facts.testSite(node, [node], node === test ? { ...details, branching } : details);
      this.#hooks.set(node, (code) => ` ${TRACER}.test(${frame},${site},(${code}),${terms.length})`);
      for (const term of terms) this.#hooks.set(term, (code) => ` ${TRACER}.term(${frame},(${code}))`);
    }
    return this.#code(test);
  }

  #switch({ discriminant, cases }: Of<"SwitchStatement">): string {
    const frame = this.#frameAround(discriminant);
    const label = (test: AnyNode): string => {
      if (!frame) return this.#value(test);
      const site = this.facts.testSite(test, [discriminant, test]);
      return `${TRACER}.match(${frame},${site},$bvSubject,${this.#value(test)})`;
    };
    const arms = cases.map(
      ({ test, consequent }) => `${test ? `case ${label(test)}` : "default"}:${this.#statements(consequent)}`,
    );
    return `{const $bvSubject=${this.#value(discriminant)};switch($bvSubject){${arms.join("")}}}`;
  }

  // Loops

  /** The logged loops of the same search function whose passes `node` is in, innermost first. */
  #loopsAround(node: AnyNode): AnyNode[] {
    const ancestors = this.#tree.ancestors(node);
    const search = this.#calls.searchAround(node);
    const own = search ? ancestors.slice(0, ancestors.indexOf(search)) : [];
    const holds = ({ body }: Loop | Func): boolean => body.start <= node.start && node.end <= body.end;
    return own.filter((loop) => this.#calls.isLoggedLoop(loop) && holds(loop as Loop | Func));
  }

  #loopNames(loop: AnyNode): Of<"Identifier">[] {
    if (isFunction(loop)) return loop.params.flatMap(namesSetBy);
    if (loop.type === "ForStatement") return namesSetBy(loop.init ?? null);
    return "left" in loop ? namesSetBy(loop.left) : [];
  }

  #loopSite(loop: AnyNode): number {
    const [outer] = this.#loopsAround(loop);
    const binds = this.#loopNames(loop).flatMap((name) => this.facts.logged(name)?.index ?? []);
    const site =
      this.#loopSites.get(loop) ?? this.facts.site(loop, { binds, within: outer ? this.#loopSite(outer) : null });
    this.#loopSites.set(loop, site);
    return site;
  }

  #openLoop(loop: AnyNode): string {
    return `${TRACER}.open(${this.#frameAround(loop)},${this.#loopSite(loop)})`;
  }

  #pass(loop: AnyNode, names: Of<"Identifier">[]): string {
    const values = names.filter((name) => this.facts.logged(name)).map(({ name }) => name);
    return `${TRACER}.pass(${this.#frameAround(loop)},${this.#loopSite(loop)},[${values}])`;
  }

  /** Ends the loops that `node` is not in: a labelled `break` or an exception may have left several. */
  #leaveLoops(node: AnyNode, value = "0"): string {
    const frame = this.#frameAround(node);
    const [loop] = this.#loopsAround(node);
    return frame ? `${TRACER}.backIn(${frame},${loop ? this.#loopSite(loop) : 0},${value})` : value;
  }

  #labelled(node: Of<"LabeledStatement">, outer: string): string {
    const labels = `${outer}${node.label.name}:`;
    if (node.body.type === "LabeledStatement") return this.#labelled(node.body, labels);
    const code = isLoop(node.body) ? this.#loop(node.body, labels) : `${labels}{${this.#code(node.body)}}`;
    return `{${code};${this.#leaveLoops(node)}}`;
  }

  #loop(loop: Loop, labels: string): string {
    const isLogged = this.#calls.isLoggedLoop(loop);
    const names = this.#loopNames(loop);
    const start = isLogged ? this.#pass(loop, names) : `${TRACER}.tick();${"left" in loop ? this.#bind(names) : ""}`;
    const code = this.#copy(loop, (child) => {
      if (child === loop.body) return `{${this.#at(loop)};${start};${this.#statements([child])}}`;
      const isRepeated = ("test" in loop && child === loop.test) || ("update" in loop && child === loop.update);
      return isRepeated ? `(${this.#at(child)},${this.#code(child)})` : undefined;
    });
    return isLogged ? `{${this.#openLoop(loop)};${labels}${code};${this.#leaveLoops(loop)}}` : labels + code;
  }

  // Writes

  /** Code that has the value of `code`, and then logs what the variables `names` hold. */
  #bind(names: AnyNode[], code = "0"): string {
    return names.reduce((inner, name) => {
      const logged = this.facts.logged(name);
      if (!logged || this.#isSetByPass(name)) return inner;
      const { index, search } = logged;
      const write = `${inner},${this.facts.site(name)},${index},${this.#tree.text(name)}`;
      if (!search) return `${TRACER}.bind(${write})`;
      // A default value is worked out before its call is open.
      if (name.start < search.body.start) return inner;
      const method = this.#calls.searchAround(name) === search ? "bindOwn" : "bindOuter";
      return `${TRACER}.${method}(${write},${this.#frame(search)})`;
    }, code);
  }

  /** True of each `i` in the head of `for (let i = 0; i < n; i++)`, if its passes are logged. */
  #isSetByPass(name: AnyNode): boolean {
    const loop = this.#tree.ancestors(name).find(isLoop);
    if (loop?.type !== "ForStatement" || loop.init?.type !== "VariableDeclaration") return false;
    const { scopes } = this.facts;
    const isDeclared = namesSetBy(loop.init).some((declared) => scopes.variable(declared) === scopes.variable(name));
    return isDeclared && name.start < loop.body.start && this.#calls.isLoggedLoop(loop);
  }

  /** `let a = 1, b = f()` logs `a` before `f` runs, by way of a declarator that declares nothing. */
  #declarator(node: Of<"VariableDeclarator">): string | undefined {
    const declaration = this.#tree.parent(node) as Of<"VariableDeclaration">;
    const holder = this.#tree.parent(declaration);
    if (("left" in holder && holder.left === declaration) || (!node.init && declaration.kind === "var"))
      return undefined;
    const bind = this.#bind(namesSetBy(node.id));
    return bind === "0" ? undefined : `${this.#copy(node)},{}=${bind}`;
  }

  #isSlot(node: AnyNode): node is Of<"MemberExpression"> {
    return node.type === "MemberExpression" && node.object.type !== "Super" && this.#tree.isTarget(node);
  }

  /** Stands in for `object[key]` wherever that is written to. */
  #slot(target: Of<"MemberExpression">): string {
    const name = fieldName(target);
    const place = `${this.facts.site(target)},${this.#value(target.object)}`;
    if (name?.startsWith("#")) {
      return `${WRITES}.privateSlot(${place},${quote(name)},it=>it.${name},(it,value)=>it.${name}=value)`;
    }
    const isStrict = this.facts.scopes.isStrict(target);
    const appends = this.#tree.text(target.property) === `${this.#tree.text(target.object)}.length`;
    return `${WRITES}.slot(${place},${name ? quote(name) : this.#value(target.property)},${isStrict},${appends})`;
  }

  /** A field's first value is a write like any other, since its object may be known already. */
  #field(field: Of<"PropertyDefinition">): string {
    const name = fieldName(field);
    if (!name || !field.value || isFunction(field.value)) return this.#copy(field);
    const define = `${WRITES}.define(${this.facts.site(field)},this,${quote(name)},${this.#value(field.value)})`;
    return this.#copy(field, (child) => (child === field.value ? define : undefined));
  }

  /** Stands in for a callee such as `path.push`. */
  #mutator(call: Of<"CallExpression">): string | undefined {
    const { callee } = call;
    if (callee.type !== "MemberExpression" || callee.object.type === "Super") return undefined;
    const [name = "", text] = [fieldName(callee), this.#tree.text(callee)];
    const method = INDIRECT_MUTATOR.test(text) ? "indirect" : MUTATORS.has(name) && "method";
    if (!method) return undefined;
    const isOptional = this.#isOptional(call);
    const site = this.facts.site(call);
    return `${WRITES}.${method}(${site},${this.#value(callee.object)},${quote(name)},${isOptional ? null : quote(text)})`;
  }
}

// Which variable each name in a program stands for.
import type { AnyNode } from "acorn";
import { analyze, type Scope } from "eslint-scope";
import { type Func, isFunction, type Tree } from "./tree";

export interface Variable {
  name: string;
  /** The function that declares it, if any does. */
  owner: Func | undefined;
  /** How many variables of the same name it hides. */
  hides: number;
  /** The functions, classes, imports and expressions that it is set to. */
  values: AnyNode[];
  /** Each place that names it. */
  uses: AnyNode[];
}

function countNamed(name: string, scope: Scope | null): number {
  return scope ? Number(scope.set.has(name)) + countNamed(name, scope.upper) : 0;
}

export class Scopes {
  #variables = new Map<AnyNode, Variable>();
  #strictBlocks = new Set<AnyNode>();

  constructor(readonly tree: Tree) {
    const { sourceType } = tree.program;
    const options = { ecmaVersion: 2022, sourceType, nodejsScope: sourceType === "script", optimistic: true };
    const { scopes, globalScope } = analyze(tree.program as never, options);
    for (const scope of scopes) {
      const block = scope.block as AnyNode;
      if (scope.isStrict) this.#strictBlocks.add(block);
      const owner = isFunction(block) ? block : tree.functionAround(block);
      for (const { name, identifiers, references } of scope.variables) {
        const uses = [...identifiers, ...references.map(({ identifier }) => identifier)] as AnyNode[];
        if (identifiers.length > 0) this.#add({ name, owner, hides: countNamed(name, scope.upper), uses });
      }
    }
    // Assigning to a name that was never declared makes a global variable.
    const undeclared = globalScope?.through ?? [];
    const named = undeclared.map(({ identifier }) => identifier);
    for (const name of new Set(undeclared.filter((use) => use.isWrite()).map((use) => use.identifier.name))) {
      this.#add({ name, owner: undefined, hides: 0, uses: named.filter((use) => use.name === name) as AnyNode[] });
    }
  }

  /** Nothing for what the language or the host provides. */
  variable(node: AnyNode): Variable | undefined {
    return this.#variables.get(node);
  }

  isStrict(node: AnyNode): boolean {
    return this.tree.ancestors(node).some((block) => this.#strictBlocks.has(block));
  }

  #add(declared: Omit<Variable, "values">): void {
    const variable = { ...declared, values: declared.uses.flatMap((use) => this.#valueGivenAt(use) ?? []) };
    for (const use of variable.uses) this.#variables.set(use, variable);
  }

  #valueGivenAt(use: AnyNode): AnyNode | null | undefined {
    const parent = this.tree.parent(use);
    if (parent.type === "VariableDeclarator") return parent.id === use ? parent.init : null;
    if (parent.type === "AssignmentExpression") return parent.left === use ? parent.right : null;
    return parent.type.startsWith("Import") || ("id" in parent && parent.id === use) ? parent : null;
  }
}

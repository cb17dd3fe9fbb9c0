// Finds the function that a judge would call.
import type { AnyNode } from "acorn";
import { takers } from "../../callee";
import type { Calls } from "./calls";
import { type Func, fieldName, isCall, namesSetBy, type Tree } from "./tree";

export interface Outermost {
  /** Such as `subsets`, or `new Solution().subsets`. */
  callee: string;
  /** Those that have no default value. */
  required: string[];
  parameters: string[];
}

/** An expression that gives a function, class or object at the program's top level. */
function pathTo(node: AnyNode, tree: Tree): string | undefined {
  if (node.type.endsWith("Declaration") && "id" in node && node.id) return tree.text(node.id);
  const parent = tree.parent(node);
  switch (parent.type) {
    case "CallExpression":
      return pathTo(parent, tree);
    case "VariableDeclarator":
      return tree.text(parent.id);
    case "AssignmentExpression":
      return tree.text(parent.left).replace(/^(.+)\.prototype\b/, "new $1()");
    case "ExportDefaultDeclaration":
      return "module.exports";
    case "Property":
    case "MethodDefinition":
    case "PropertyDefinition": {
      const [name, holder] = [fieldName(parent), tree.parent(parent)];
      const owner = pathTo(parent.type === "Property" ? holder : tree.parent(holder), tree);
      if (!owner || !name || name.startsWith("#")) return undefined;
      if (name === "constructor") return `new ${owner}`;
      return parent.type === "Property" || parent.static ? `${owner}.${name}` : `new ${owner}().${name}`;
    }
    default:
      return undefined;
  }
}

/** Of the top-level functions that lead to a search, the first that no other calls. `count` is how many arguments it has to take. */
export function outermost(calls: Calls, count?: number): Outermost | undefined {
  const { tree } = calls;
  const isCallback = (func: Func): boolean => isCall(tree.parent(func)) && !calls.isSearch(func);
  const required = (func: Func): AnyNode[] => func.params.filter(({ type }) => type !== "AssignmentPattern");
  const callable = calls.functions.filter(
    (func) => !tree.functionAround(func) && !isCallback(func) && pathTo(func, tree),
  );
  const described = callable.map((func) => ({
    func,
    name: pathTo(func, tree) ?? "",
    parameters: func.params.length,
    required: required(func).length,
  }));
  const candidates =
    count === undefined ? callable.filter((func) => calls.leadsToSearch(func)) : takers(described, count, calls);
  const isBelow = (func: Func, other: Func): boolean =>
    calls.reachedBy(other).has(func) && !calls.reachedBy(func).has(other);
  const tops = candidates.filter((func) => !candidates.some((other) => isBelow(func, other)));
  const func = tops.find((top) => !calls.isSearch(top)) ?? tops[0];
  if (!func) return undefined;
  const nameOf = (param: AnyNode): string => namesSetBy(param)[0]?.name ?? "";
  return {
    callee: pathTo(func, tree) ?? "",
    required: required(func).map((param) => tree.text(param)),
    parameters: func.params.map(nameOf),
  };
}

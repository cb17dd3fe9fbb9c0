// Describes Acorn's tree to tracing/conditions.ts.
import type { AnyNode } from "acorn";
import type { Syntax } from "../../tracing/conditions";
import type { Calls } from "./calls";
import { isCall, nodesIn } from "./tree";

export function syntaxOf(calls: Calls): Syntax<AnyNode> {
  return {
    operation(node) {
      if (node.type === "UnaryExpression") return [node.operator, node.argument];
      const isBinary = node.type === "BinaryExpression" || node.type === "LogicalExpression";
      return isBinary ? [node.operator, node.left, node.right] : undefined;
    },
    isLiteral: (node) => node.type === "Literal",
    isLoggable: () => true,
    statements: (node) => (node.type === "BlockStatement" ? node.body : [node]),
    enclosing: (node) => [calls.tree.parent(node)].find(({ type }) => /^(Block|If)Statement$/.test(type)),
    isJump: (node) => /^(Return|Break|Continue)Statement$/.test(node.type),
    countSearchCalls: (node) => nodesIn(node).filter((it) => isCall(it) && calls.callsSearch(it)).length,
    text: (node) => calls.tree.text(node),
  };
}

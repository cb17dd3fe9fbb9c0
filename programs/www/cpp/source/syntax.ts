// Describes Clang's tree to tracing/conditions.ts.
import type { Syntax } from "../../tracing/conditions";
import type { Calls } from "./calls";
import { bare, is, isCall, type Node, typeOf } from "./tree";

const ARITHMETIC = /^(const |(un)?signed |long )*(int|long|short|char|double|float)$/;

export function syntaxOf(calls: Calls): Syntax<Node> {
  const { tree } = calls;
  return {
    operation(node) {
      const own = bare(node);
      return is(own, "UnaryOperator", "BinaryOperator") ? [own.opcode ?? "", ...tree.children(own)] : undefined;
    },
    isLiteral: (node) => /Literal(Expr)?$/.test(bare(node).kind ?? ""),
    isLoggable: (node) => ARITHMETIC.test(typeOf(bare(node))),
    statements: (node) => (is(node, "CompoundStmt") ? tree.children(node) : [node]),
    enclosing: (node) => [tree.parent(node)].find((it) => is(it, "CompoundStmt", "IfStmt")),
    isJump: (node) => is(node, "ReturnStmt", "BreakStmt", "ContinueStmt"),
    countSearchCalls: (node) =>
      tree.within(node).filter((it) => isCall(it) && calls.isSearch(calls.calleeOf(it))).length,
    text: (node) => tree.text(node),
  };
}

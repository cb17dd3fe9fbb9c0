"""Rewrites a program in ways that must change no count: other names, other words, negated tests, and a wrapper."""

import ast
import re

MISLEADING = "Found with pruning, not a solution: "


class Disguise(ast.NodeTransformer):
    def __init__(self, tree: ast.Module) -> None:
        nodes = list(ast.walk(tree))
        own = {it.id for it in nodes if isinstance(it, ast.Name) and isinstance(it.ctx, ast.Store)}
        own |= {it.arg for it in nodes if isinstance(it, ast.arg)}
        own |= {it.name for it in nodes if isinstance(it, ast.FunctionDef)}
        kept = {it.attr for it in nodes if isinstance(it, ast.Attribute)} | {"self", "__init__"}
        self.names = {name: f"v{index}" for index, name in enumerate(sorted(own - kept, reverse=True))}

    def generic_visit(self, node: ast.AST) -> ast.AST:
        for field in ("id", "arg", "name"):
            if not isinstance(node, ast.keyword) and getattr(node, field, None) in self.names:
                setattr(node, field, self.names[getattr(node, field)])
        return super().generic_visit(node)

    def visit_Global(self, node: ast.Global | ast.Nonlocal) -> ast.AST:
        return ast.Nonlocal([self.names.get(name, name) for name in node.names])

    visit_Nonlocal = visit_Global

    def visit_If(self, node: ast.If) -> ast.AST:
        self.generic_visit(node)
        return ast.If(ast.UnaryOp(ast.Not(), node.test), node.orelse or [ast.Pass()], node.body)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        for argument in node.args if getattr(node.func, "id", "") == "print" else ():
            if isinstance(argument, ast.Constant) and re.search("[a-z]{3}", str(argument.value)):
                argument.value = MISLEADING
        return self.generic_visit(node)


def disguise(source: str) -> str:
    tree = ast.parse(source)
    wrapped = ast.parse("def main(): pass\nmain()")
    function = wrapped.body[0]
    assert isinstance(function, ast.FunctionDef)
    function.body = Disguise(tree).visit(tree).body
    return ast.unparse(ast.fix_missing_locations(wrapped))

"""Reads a program as people type and paste it."""

import ast
import re
import textwrap
from typing import cast

from judge import PYTHON_2_NAMES
from limits import FILE
from program import is_cache


def clean(text: str) -> str:
    """Copied code comes with its indent, its fences and its non-breaking spaces. Lines keep their numbers."""
    text = re.sub(r"\r\n?", "\n", text.lstrip("\ufeff").replace("\xa0", " "))
    return textwrap.dedent(re.sub(r"(?m)^[ \t]*```.*", "", text))


class NamedLambdas(ast.NodeTransformer):
    """Turns `f = lambda: …` into a `def`, which can be a search function."""

    def visit_Assign(self, node: ast.Assign) -> ast.stmt:
        match node:
            case ast.Assign([ast.Name(name)], ast.Lambda(arguments, body)):
                function = cast(ast.FunctionDef, ast.parse(f"def {name}(): pass").body[0])
                function.args, function.body = arguments, [ast.copy_location(ast.Return(body), body)]
                return ast.copy_location(function, node)
            case ast.Assign([ast.Name(name)], ast.Call(decorator, [ast.Lambda() as body], [])) if is_cache(decorator):
                function = cast(
                    ast.FunctionDef, self.visit_Assign(ast.copy_location(ast.Assign(node.targets, body), node))
                )
                function.decorator_list = [decorator]
                return function
        return node


def divide_as_python_2(tree: ast.Module) -> None:
    """Judges still take Python 2. A program that uses its names, and has no fractions, divides whole numbers."""
    nodes = list(ast.walk(tree))
    used = {it.id for it in nodes if isinstance(it, ast.Name)}
    assigned = {it.id for it in nodes if isinstance(it, ast.Name) and isinstance(it.ctx, ast.Store)}
    has_fractions = "float" in used or any(
        isinstance(getattr(it, "value", None), float) or getattr(it, "module", None) == "__future__" for it in nodes
    )
    if used.difference(assigned).isdisjoint(PYTHON_2_NAMES) or has_fractions:
        return
    for node in nodes:
        if isinstance(node, (ast.BinOp, ast.AugAssign)) and isinstance(node.op, ast.Div):
            node.op = ast.FloorDiv()


def gather_methods(tree: ast.Module) -> None:
    """A judge's methods are often pasted without their class. This puts them back into one."""
    used = {it.id for it in ast.walk(tree) if isinstance(it, ast.Name)}
    functions = [it for it in tree.body if isinstance(it, ast.FunctionDef) and it.name not in used]
    methods: list[ast.stmt] = [it for it in functions if it.args.args and it.args.args[0].arg == "self"]
    if methods and "Solution" not in [getattr(it, "name", None) for it in tree.body]:
        owner = cast(ast.ClassDef, ast.copy_location(ast.parse("class Solution: pass").body[0], methods[0]))
        owner.body = methods
        tree.body = [owner if it is methods[0] else it for it in tree.body if it not in methods[1:]]


def parse(source: str) -> ast.Module:
    tree = ast.parse(source, FILE)
    divide_as_python_2(tree)
    gather_methods(tree)
    return cast(ast.Module, NamedLambdas().visit(tree))

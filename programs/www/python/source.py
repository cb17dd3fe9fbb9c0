"""Reads a program as people type and paste it."""

import ast
import re
import textwrap
from typing import cast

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


def parse(source: str) -> ast.Module:
    return NamedLambdas().visit(ast.parse(source, FILE))

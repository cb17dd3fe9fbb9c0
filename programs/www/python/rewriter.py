"""Copies a program's tree node by node, and numbers the sites and variables that its hooks will name."""

import ast
from typing import Any

from program import Program
from scopes import Variable

Operand = ast.expr | int | str | None


def load(name: str) -> ast.Name:
    return ast.Name(name, ast.Load())


def expression(operand: Operand) -> ast.expr:
    return operand if isinstance(operand, ast.AST) else ast.Constant(operand)


def pack(*operands: Operand) -> ast.Tuple:
    return ast.Tuple([*map(expression, operands)], ast.Load())


def hook(path: str, *operands: Operand) -> ast.Call:
    owner, method = path.split(".")
    return ast.Call(ast.Attribute(load(f"_bv_{owner}"), method, ast.Load()), [*map(expression, operands)], [])


def assign(name: str, value: ast.expr) -> ast.Assign:
    return ast.Assign([ast.Name(name, ast.Store())], value)


class Rewriter:
    """Builds a new tree, and leaves the one that `program` describes as it is. `visit_If` rewrites an `If`."""

    def __init__(self, program: Program, source: str) -> None:
        self.program = program
        self.lines = source.encode().split(b"\n")
        self.sites: list[dict[str, Any]] = []
        self.site(None)
        self.variables = {it: index for index, it in enumerate(program.outside_variables())}

    def site(self, line: int | None, **facts: Any) -> int:
        # The job's `call` comes after the last line.
        line = line if line and line <= len(self.lines) else 0
        self.sites.append({"line": line, "text": "", "reads": [], "binds": [], "within": None, **facts})
        return len(self.sites) - 1

    def index(self, variable: Variable) -> int:
        return self.variables.setdefault(variable, len(self.variables))

    def search_index(self, function: ast.AST) -> int | None:
        return self.program.searches.index(function) if function in self.program.searches else None

    def host(self, node: ast.AST) -> ast.AST:
        return self.program.scope_of[node].host.node

    def is_in_search(self, node: ast.AST) -> bool:
        return self.host(node) in self.program.searches

    def text(self, node: ast.expr | ast.pattern) -> str:
        if node.lineno != node.end_lineno or node.lineno > len(self.lines):
            return ast.unparse(node)
        return self.lines[node.lineno - 1][node.col_offset : node.end_col_offset].decode()

    def visit(self, node: Any) -> Any:
        if isinstance(node, list):
            visited = map(self.visit, node)
            return [it for each in visited for it in (each if isinstance(each, list) else [each])]
        if not isinstance(node, ast.AST):
            return node
        result = getattr(self, f"visit_{type(node).__name__}", self.copy)(node)
        for it in result if isinstance(result, list) else [result]:
            if not hasattr(it, "lineno"):
                ast.copy_location(it, node)
        return result

    def copy(self, node: ast.AST, **replaced: Any) -> Any:
        fields = {name: self.visit(value) for name, value in ast.iter_fields(node) if name not in replaced}
        return ast.copy_location(type(node)(**fields, **replaced), node)

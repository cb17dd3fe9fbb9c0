"""Finds the scope that each node of a program is evaluated in, and the variable that each name means."""

import ast
from collections.abc import Iterator
from typing import NamedTuple, cast

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
Function = ast.FunctionDef | ast.AsyncFunctionDef
Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


class Scope:
    def __init__(self, node: ast.AST, parent: "Scope | None") -> None:
        self.node, self.parent = node, parent
        self.module: Scope = parent.module if parent else self
        # Lambdas and comprehensions count as part of the function, class or module that holds them.
        self.host: Scope = parent.host if parent and isinstance(node, (ast.Lambda, *COMPREHENSIONS)) else self
        self.assigned: set[str] = set()
        self.defined: dict[str, list[ast.AST]] = {}
        self.declared: dict[str, ast.Global | ast.Nonlocal] = {}

    @property
    def is_class(self) -> bool:
        return isinstance(self.node, ast.ClassDef)

    @property
    def class_name(self) -> str:
        assert isinstance(self.node, ast.ClassDef)
        return self.node.name

    def outwards(self) -> Iterator["Scope"]:
        yield self
        if self.parent:
            yield from self.parent.outwards()

    def owner(self, name: str) -> "Scope":
        for scope in self.outwards():
            if scope.is_class and scope is not self:
                continue
            if isinstance(scope.declared.get(name), ast.Global):
                break
            if name not in scope.declared and (name in scope.assigned or name in scope.defined):
                return scope
        return self.module

    def variable(self, name: str) -> "Variable | None":
        """None for a function, a class, an import or a builtin."""
        owner = self.owner(name)
        return Variable(owner, name) if name in owner.assigned and name not in owner.defined else None

    def enclosing_class(self) -> "Scope | None":
        return next((scope for scope in self.outwards() if scope.is_class), None)


class Variable(NamedTuple):
    scope: Scope
    name: str


def parameters(function: Function | ast.Lambda) -> list[str]:
    given = function.args
    return [it.arg for it in (*given.posonlyargs, *given.args, given.vararg, *given.kwonlyargs, given.kwarg) if it]


def captured(node: ast.AST) -> str | None:
    """The name that an `except` clause or a part of a pattern binds."""
    match node:
        case (
            ast.ExceptHandler(name=name)
            | ast.MatchAs(name=name)
            | ast.MatchStar(name=name)
            | ast.MatchMapping(rest=name)
        ):
            return name
    return None


class Scopes:
    def __init__(self, tree: ast.Module) -> None:
        self.module = Scope(tree, None)
        self.scope_of: dict[ast.AST, Scope] = {}
        self.opened_by: dict[ast.AST, Scope] = {tree: self.module}
        self.parents = {child: node for node in ast.walk(tree) for child in ast.iter_child_nodes(node)}
        self.visit(self.module, *tree.body)
        for scope in self.opened_by.values():
            for name in scope.assigned & scope.declared.keys():
                scope.owner(name).assigned.add(name)

    def open(self, node: ast.AST, parent: Scope) -> Scope:
        self.opened_by[node] = Scope(node, parent)
        return self.opened_by[node]

    def visit(self, scope: Scope, *nodes: ast.AST) -> None:
        for node in nodes:
            self.scope_of[node] = scope
            self.note_binding(scope, node)
            match node:
                case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.Lambda() | ast.ClassDef():
                    inner = self.open(node, scope)
                    inner.assigned.update([] if isinstance(node, ast.ClassDef) else parameters(node))
                    body = node.body if isinstance(node.body, list) else [node.body]
                    self.visit(scope, *[child for child in ast.iter_child_nodes(node) if child not in body])
                    self.visit(inner, *body)
                case ast.ListComp() | ast.SetComp() | ast.DictComp() | ast.GeneratorExp():
                    self.visit(self.open(node, scope), *ast.iter_child_nodes(node))
                case ast.comprehension() if scope.parent and node is cast(Comprehension, scope.node).generators[0]:
                    self.visit(scope.parent, node.iter)
                    self.visit(scope, node.target, *node.ifs)
                case ast.NamedExpr(target, value):
                    self.visit(next(it for it in scope.outwards() if not isinstance(it.node, COMPREHENSIONS)), target)
                    self.visit(scope, value)
                case _:
                    self.visit(scope, *ast.iter_child_nodes(node))

    @staticmethod
    def note_binding(scope: Scope, node: ast.AST) -> None:
        match node:
            case ast.Name(name, ast.Store() | ast.Del()):
                scope.assigned.add(name)
            case ast.FunctionDef(name) | ast.AsyncFunctionDef(name) | ast.ClassDef(name):
                scope.defined.setdefault(name, []).append(node)
            case ast.Global(names) | ast.Nonlocal(names):
                scope.declared.update(dict.fromkeys(names, node))
            case _ if captured_name := captured(node):
                scope.assigned.add(captured_name)

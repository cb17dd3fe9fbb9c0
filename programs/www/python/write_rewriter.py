"""Rewrites a program's writes to variables and objects, so that they go through writes.py or shortcuts.py."""

import ast
from typing import Any, TypeGuard

from program import Program, walk
from rewriter import Operand, Rewriter, assign, hook, load, pack
from scopes import COMPREHENSIONS, Variable, captured
from shortcuts import SHORTCUTS
from writes import CHANGING_FUNCTIONS, CHANGING_METHODS


class WriteRewriter(Rewriter):
    def __init__(self, program: Program, source: str) -> None:
        super().__init__(program, source)
        self.shortcut_sites: list[int] = []
        aliases = [it for it in program.scope_of if isinstance(it, ast.alias) and it.name in CHANGING_FUNCTIONS]
        self.changing_functions = CHANGING_FUNCTIONS | {it.asname for it in aliases if it.asname}

    # Variables

    def is_logged(self, variable: Variable | None) -> TypeGuard[Variable]:
        if variable is None or isinstance(variable.scope.node, (ast.Lambda, *COMPREHENSIONS)):
            return False
        return variable in self.variables or variable.scope.node in self.program.searches

    def bind(self, variable: Variable, place: Any, value: ast.expr, host: ast.AST) -> ast.expr:
        operands = self.site(place.lineno), self.index(variable), value
        if variable.scope.node not in self.program.searches:
            return hook("writes.bind_outside", *operands)
        if variable.scope.node is host:
            return hook("calls.bind", load("_bv_frame"), *operands)
        return hook("writes.bind", *operands)

    def binds(self, *targets: ast.AST | None) -> list[ast.Expr]:
        """Statements that log the variables which these targets have just set."""
        statements = []
        for node in walk(filter(None, targets)):
            name = node.id if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store) else captured(node)
            variable = self.program.scope_of[node].variable(name) if name else None
            if self.is_logged(variable):
                statements.append(ast.Expr(self.bind(variable, node, load(variable.name), self.host(node))))
        return statements

    def visit_Assign(self, node: ast.Assign) -> list[ast.stmt]:
        return [*self.store(self.copy(node)), *self.binds(*node.targets)]

    def store(self, statement: ast.Assign) -> list[ast.stmt]:
        """Where it can be, a `slot` is written by a plain call, which is quicker."""
        match statement.targets:
            case [ast.Subscript(ast.Name("_bv_items"), ast.Tuple([ast.Constant(int(site)), *place]))]:
                return [ast.Expr(self.write("set_item", site, statement.value, *place))]
            case [ast.Subscript(ast.Name("_bv_fields"), ast.Tuple(place))]:
                return [ast.Expr(hook("writes.set_field", statement.value, *place))]
            case [ast.Tuple(targets)] if all(isinstance(it, ast.Subscript) for it in targets):  # Such as a swap
                names = [f"_bv_part{place}" for place in range(len(targets))]
                unpacked = ast.Tuple([ast.Name(it, ast.Store()) for it in names], ast.Store())
                parts = [ast.Assign([target], load(name)) for target, name in zip(targets, names, strict=True)]
                return [ast.Assign([unpacked], statement.value), *[it for part in parts for it in self.store(part)]]
        return [statement]

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.stmt | list[ast.stmt]:
        return [self.copy(node, annotation=node.annotation), *self.binds(node.target)] if node.value else node

    def visit_NamedExpr(self, node: ast.NamedExpr) -> ast.expr:
        variable, result = self.program.variable(node.target), self.copy(node)
        return self.bind(variable, node, result, self.host(node)) if self.is_logged(variable) else result

    def visit_With(self, node: ast.With) -> ast.stmt:
        result = self.copy(node)
        result.body[:0] = self.binds(*[item.optional_vars for item in node.items])
        return result

    def visit_ExceptHandler(self, node: ast.ExceptHandler) -> ast.AST:
        result = self.copy(node)
        variable = self.program.scope_of[node].variable(node.name) if node.name else None
        if self.is_logged(variable):
            result.body.insert(0, ast.Expr(self.bind(variable, node, load(variable.name), self.host(node))))
        return result

    # Objects

    def write(self, method: str, site: int, *operands: Operand) -> ast.expr:
        if method not in SHORTCUTS:
            return hook(f"writes.{method}", site, *operands)
        self.shortcut_sites.append(site)
        return hook(f"site{site}.{method}", *operands)

    def field(self, node: ast.Attribute) -> str:
        """An attribute's name, mangled if it is private."""
        owner = self.program.scope_of[node].enclosing_class()
        is_private = node.attr.startswith("__") and not node.attr.endswith("__")
        return f"_{owner.class_name.lstrip('_')}{node.attr}" if owner and is_private else node.attr

    @staticmethod
    def slot(kind: str, site: int, owner: ast.expr, key: Operand, context: ast.expr_context) -> ast.expr:
        """A target that makes the write and logs it: `a[i]` becomes `_bv_items[site, a, i]`."""
        return ast.Subscript(load(f"_bv_{kind}"), pack(site, owner, key), context)

    def visit_Subscript(self, node: ast.Subscript) -> ast.expr:
        if isinstance(node.ctx, ast.Load):
            return self.copy(node)
        return self.slot("items", self.site(node.lineno), self.visit(node.value), self.visit(node.slice), node.ctx)

    def visit_Attribute(self, node: ast.Attribute) -> ast.expr:
        if not isinstance(node.ctx, ast.Load):
            return self.slot("fields", self.site(node.lineno), self.visit(node.value), self.field(node), node.ctx)
        if node.attr in CHANGING_METHODS | self.changing_functions:
            return hook("writes.watch", self.site(node.lineno), self.copy(node))
        return self.copy(node)

    def visit_Name(self, node: ast.Name) -> ast.expr:
        if node.id in self.changing_functions and isinstance(node.ctx, ast.Load):
            return hook("writes.watch", self.site(node.lineno), self.copy(node))
        return self.copy(node)

    def visit_AugAssign(self, node: ast.AugAssign) -> list[ast.stmt]:
        target, site = node.target, self.site(node.lineno)

        def apply(old: ast.expr) -> ast.expr:
            return hook("writes.augment", site, type(node.op).__name__, old, self.visit(node.value))

        if isinstance(target, ast.Name):
            return [assign(target.id, apply(load(target.id))), *self.binds(target)]
        owner, key = load("_bv_owner"), load("_bv_key")
        steps = [assign(owner.id, self.visit(target.value))]
        old: ast.expr
        if isinstance(target, ast.Subscript):
            steps.append(assign(key.id, self.visit(target.slice)))
            old, new = ast.Subscript(owner, key, ast.Load()), self.slot("items", site, owner, key, ast.Store())
        else:
            old = ast.Attribute(owner, target.attr, ast.Load())
            new = self.slot("fields", site, owner, self.field(target), ast.Store())
        return [*steps, *self.store(ast.Assign([new], apply(old)))]

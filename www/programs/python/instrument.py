"""Rewrites a program so that it tells the recorder of its calls, passes, tests and writes.

The hooks are methods of `_bv_calls` (calls.py) and `_bv_writes` (writes.py). Each of the program's expressions is
still evaluated once, and in the same order.
"""

import ast
from typing import Any

from log import FAILED, HELD
from program import Program, is_cache, walk
from scopes import COMPREHENSIONS, Variable, captured, parameters
from shortcuts import SHORTCUTS
from writes import CHANGING_FUNCTIONS, CHANGING_METHODS, METHOD_HOOKS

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


def returns(site: int, value: Operand) -> list[ast.stmt]:
    """Notes a call's ending in its frame, and returns the value. A `finally` may yet end the call in another way."""
    ending = lambda context: ast.Attribute(load("_bv_frame"), "ending", context)
    noted = ast.Subscript(ending(ast.Load()), ast.Constant(1), ast.Load())
    return [ast.Assign([ending(ast.Store())], pack(site, value)), ast.Return(noted)]


class Instrumenter:
    """Builds a new tree, and leaves the one that `program` describes as it is."""

    def __init__(self, program: Program, source: str) -> None:
        self.program = program
        self.lines = source.encode().split(b"\n")
        self.sites: list[dict[str, Any]] = []
        self.site(None)
        self.shortcut_sites: list[int] = []
        self.loop_sites: dict[ast.AST, int] = {}
        self.open_loops: list[tuple[ast.AST, int]] = []
        self.variables = {it: index for index, it in enumerate(program.outside_variables())}
        self.functions = [self.describe(function) for function in program.searches]
        aliases = [it for it in program.around if isinstance(it, ast.alias) and it.name in CHANGING_FUNCTIONS]
        self.changing_functions = CHANGING_FUNCTIONS | {it.asname for it in aliases if it.asname}

    def about(self) -> dict[str, Any]:
        return {
            "functions": self.functions,
            "variables": [
                {"name": it.name, "function": self.search_index(it.scope.host.node)} for it in self.variables
            ],
            "sites": self.sites,
            "reads": self.program.read_by_search(),
            "madeDistinct": self.program.made_distinct(),
        }

    def describe(self, function: ast.FunctionDef) -> dict[str, Any]:
        scope = self.program.opened_by[function]
        indexes = [self.index(Variable(scope, name)) for name in self.program.logged_parameters(function)]
        return {"name": function.name, "line": function.lineno, "parameters": indexes}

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
        return self.program.around[node].host.node

    def is_in_search(self, node: ast.AST) -> bool:
        return self.host(node) in self.program.searches

    def text(self, node: ast.AST) -> str:
        if node.lineno != node.end_lineno or node.lineno > len(self.lines):
            return ast.unparse(node)
        return self.lines[node.lineno - 1][node.col_offset : node.end_col_offset].decode()

    # Walking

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

    # Functions and calls

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.stmt:
        result = self.copy(node)
        result.decorator_list.insert(0, load("_bv_steady_hash"))
        return result

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.stmt:
        result, index = self.copy(node), self.search_index(node)
        start = 0 if ast.get_docstring(node) is None else 1
        if index is None:
            scope = self.program.opened_by[node]
            shared = [it for name in parameters(node) if (it := Variable(scope, name)) in self.variables]
            result.body[start:start] = [ast.Expr(self.bind(it, node, load(it.name), node)) for it in shared]
            return result
        names = self.program.logged_parameters(node)
        frame = load("_bv_frame")
        enter = assign(frame.id, hook("calls.enter", index, pack(*map(load, names))))
        end = returns(self.site(node.end_lineno), None)
        fail = ast.ExceptHandler(None, None, [ast.Expr(hook("calls.fail", frame)), ast.Raise()])
        leave = ast.Expr(hook("calls.leave", frame))
        result.body[start:] = [enter, ast.Try([*result.body[start:], *end], [fail], [], [leave])]
        for place, decorator in enumerate(node.decorator_list):
            if is_cache(decorator):
                result.decorator_list[place] = self.watch_cache(node, result.decorator_list[place])
        return result

    visit_AsyncFunctionDef = visit_FunctionDef

    def watch_cache(self, function: ast.FunctionDef, decorator: ast.expr) -> ast.expr:
        names = pack(*self.program.logged_parameters(function))
        return hook("calls.watch_cache", self.search_index(function), names, decorator)

    def visit_Return(self, node: ast.Return) -> ast.stmt | list[ast.stmt]:
        if not self.is_in_search(node):
            return self.copy(node)
        return returns(self.site(node.lineno), self.visit(node.value))

    def visit_Yield(self, node: ast.Yield) -> ast.expr:
        if not self.is_in_search(node):
            return self.copy(node)
        return ast.Yield(hook("calls.yields", load("_bv_frame"), self.site(node.lineno), self.visit(node.value)))

    def visit_YieldFrom(self, node: ast.YieldFrom) -> ast.expr:
        if not self.is_in_search(node) or self.program.is_search_call(node.value):
            return self.copy(node)
        return ast.YieldFrom(
            hook("calls.yields_from", load("_bv_frame"), self.site(node.lineno), self.visit(node.value))
        )

    def visit_Call(self, node: ast.Call) -> ast.expr:
        is_search = self.program.is_search_call(node)
        is_positional = not node.keywords and not any(isinstance(it, ast.Starred) for it in node.args)
        method = METHOD_HOOKS.get((getattr(node.func, "attr", None), len(node.args)))
        if method and is_positional and not is_search:
            result = self.write(method, self.site(node.lineno), *self.visit([node.func.value, *node.args]))
        else:
            result = self.copy(node)
        if is_search:
            self.announce(result, self.site(node.lineno))
        elif is_cache(node.func) and len(node.args) == 1:
            for function in self.program.meanings(node.args[0])[:1]:
                if function in self.program.searches:
                    result.func = self.watch_cache(function, result.func)
        for argument in node.args:
            if argument in self.loop_sites:
                result = hook("calls.done", load("_bv_frame"), self.loop_sites[argument], result)
        return result

    @staticmethod
    def announce(call: ast.Call, site: int) -> None:
        """Notes the site as the call's last part is evaluated, since the other parts may make calls of their own."""
        if call.keywords or call.args and isinstance(call.args[-1], ast.Starred):
            last = (call.keywords or call.args)[-1]
            last.value = hook("calls.announce", site, last.value)
        elif call.args:
            call.args[-1] = hook("calls.announce", site, call.args[-1])
        else:
            call.func = hook("calls.announce", site, call.func)

    # Tests

    def outcome(self, site: int, is_held: bool) -> ast.expr:
        return hook("calls.test", load("_bv_frame"), site << 4 | (HELD if is_held else FAILED), is_held)

    def note_outcome(self, site: int, is_held: bool) -> ast.stmt:
        # Unless a generator can be open inside it, the call that is running is the innermost.
        if self.program.has_search_generator:
            return ast.Expr(self.outcome(site, is_held))
        return ast.Expr(hook("words.append", site << 4 | (HELD if is_held else FAILED)))

    def test_site(self, node: ast.expr) -> int:
        return self.site(node.lineno, text=self.text(node), reads=self.program.read_by_test(node))

    def test(self, node: ast.expr) -> ast.expr:
        if not self.is_in_search(node):
            return self.visit(node)
        site = self.test_site(node)
        return ast.IfExp(self.visit(node), self.outcome(site, True), self.outcome(site, False))

    def visit_IfExp(self, node: ast.IfExp) -> ast.expr:
        return self.copy(node, test=self.test(node.test))

    def visit_If(self, node: ast.If) -> ast.stmt:
        if not self.is_in_search(node):
            return self.copy(node)
        site, result = self.test_site(node.test), self.copy(node)
        result.body.insert(0, self.note_outcome(site, True))
        result.orelse.insert(0, self.note_outcome(site, False))
        return result

    def visit_Match(self, node: ast.Match) -> ast.stmt:
        cases = []
        for case in node.cases:
            result = self.copy(case, pattern=case.pattern)
            binds = self.binds(case.pattern)
            if binds and case.guard:  # A pattern's names are set even if its guard then fails.
                result.guard = ast.BoolOp(ast.And(), [pack(*[it.value for it in binds]), result.guard])
            else:
                result.body[:0] = binds
            cases.append(result)
            # Only the last case can match everything, and then nothing may follow it.
            is_default = case is node.cases[-1] and not case.guard and matches_everything(case.pattern)
            if self.is_in_search(node) and not is_default:
                guards = [case.guard] if case.guard else []
                text = " if ".join(map(self.text, [case.pattern, *guards]))
                reads = self.program.read_by_test(node.subject, *guards)
                site = self.site(case.pattern.lineno, text=f"{self.text(node.subject)}: case {text}", reads=reads)
                result.body.insert(0, self.note_outcome(site, True))
                cases.append(ast.match_case(ast.MatchAs(), self.outcome(site, False), [ast.Pass()]))
        return self.copy(node, cases=cases)

    # Loops

    def open_loop(self, node: ast.AST, line: int, target: ast.expr | None) -> tuple[int, ast.expr]:
        """The site of a logged loop, and the hook that begins a pass."""
        names = [
            it for it in walk([target] if target else []) if isinstance(it, ast.Name) and isinstance(it.ctx, ast.Store)
        ]
        variables = [it for it in map(self.program.variable, names) if it]
        around = [site for host, site in self.open_loops if host is self.host(node)]
        site = self.site(line, binds=[*map(self.index, variables)], within=around[-1] if around else None)
        self.open_loops.append((self.host(node), site))
        values = [load(it.name) for it in variables]
        if len(values) == 1:
            return site, hook("calls.begin_simple_pass", load("_bv_frame"), site, *values)
        return site, hook("calls.begin_pass", load("_bv_frame"), site, pack(*values))

    def visit_For(self, node: ast.For | ast.While) -> ast.stmt | list[ast.stmt]:
        target = getattr(node, "target", None)
        if not self.is_in_search(node) or not self.program.calls_search(*node.body):
            result = self.copy(node)
            result.body[:0] = [ast.Expr(hook("limits.tick")), *self.binds(target)]
            return result
        result = self.copy(node, body=[], orelse=[])
        site, begin = self.open_loop(node, node.lineno, target)
        result.body = [ast.Expr(begin), *self.visit(node.body)]
        self.open_loops.pop()
        result.orelse = [ast.Expr(hook("calls.done", load("_bv_frame"), site)), *self.visit(node.orelse)]
        if not node.orelse and not any(isinstance(it, ast.Break) for it in walk(node.body)):
            return result
        return [result, ast.Expr(hook("calls.close_loop", load("_bv_frame"), site))]

    visit_While = visit_AsyncFor = visit_For

    def visit_ListComp(self, node: ast.expr) -> ast.expr:
        # A generator expression's loop ends with the call that it is handed to. Elsewhere, its end is not known.
        is_lazy = isinstance(node, ast.GeneratorExp)
        has_end = not is_lazy or node in getattr(self.program.parents[node], "args", [])
        items = [node.key, node.value] if isinstance(node, ast.DictComp) else [node.elt]
        clauses, sites = [], []
        for place, clause in enumerate(node.generators):
            result = self.copy(clause, ifs=[])
            body = [*clause.ifs, *node.generators[place + 1 :], *items]
            if has_end and self.is_in_search(node) and self.program.calls_search(*body):
                site, begin = self.open_loop(node, clause.target.lineno, clause.target)
                sites.append(site)
                result.ifs = [begin, *map(self.test, clause.ifs)]
            else:
                result.ifs = self.visit(clause.ifs)
            clauses.append(result)
        result = self.copy(node, generators=clauses)
        del self.open_loops[len(self.open_loops) - len(sites) :]
        if sites and is_lazy:
            self.loop_sites[node] = sites[0]
        return hook("calls.done", load("_bv_frame"), sites[0], result) if sites and not is_lazy else result

    visit_SetComp = visit_DictComp = visit_GeneratorExp = visit_ListComp

    # Variables

    def is_logged(self, variable: Variable | None) -> bool:
        if variable is None or isinstance(variable.scope.node, (ast.Lambda, *COMPREHENSIONS)):
            return False
        return variable in self.variables or variable.scope.node in self.program.searches

    def bind(self, variable: Variable, place: ast.AST, value: ast.expr, host: ast.AST) -> ast.expr:
        operands = self.site(place.lineno), self.index(variable), value
        if variable.scope.node not in self.program.searches:
            return hook("writes.bind_outside", *operands)
        if variable.scope.node is host:
            return hook("calls.bind", load("_bv_frame"), *operands)
        return hook("writes.bind", *operands)

    def binds(self, *targets: ast.AST | None) -> list[ast.stmt]:
        """Statements that log the variables which these targets have just set."""
        statements = []
        for node in walk(filter(None, targets)):
            name = node.id if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store) else captured(node)
            variable = self.program.around[node].variable(name) if name else None
            if self.is_logged(variable):
                statements.append(ast.Expr(self.bind(variable, node, load(name), self.host(node))))
        return statements

    def visit_Assign(self, node: ast.Assign) -> list[ast.stmt]:
        return [*self.store(self.copy(node)), *self.binds(*node.targets)]

    def store(self, statement: ast.Assign) -> list[ast.stmt]:
        """Where it can be, a `slot` is written by a plain call, which is quicker."""
        match statement.targets:
            case [ast.Subscript(ast.Name("_bv_items"), ast.Tuple([ast.Constant(site), *place]))]:
                return [ast.Expr(self.write("set_item", site, statement.value, *place))]
            case [ast.Subscript(ast.Name("_bv_fields"), ast.Tuple(place))]:
                return [ast.Expr(hook("writes.set_field", statement.value, *place))]
            case [ast.Tuple(targets)] if all(isinstance(it, ast.Subscript) for it in targets):  # Such as a swap
                names = [f"_bv_part{place}" for place in range(len(targets))]
                unpack = ast.Assign([ast.Tuple([ast.Name(it, ast.Store()) for it in names], ast.Store())], statement.value)
                parts = [ast.Assign([target], load(name)) for target, name in zip(targets, names)]
                return [unpack, *[it for part in parts for it in self.store(part)]]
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
        variable = self.program.around[node].variable(node.name) if node.name else None
        if self.is_logged(variable):
            result.body.insert(0, ast.Expr(self.bind(variable, node, load(node.name), self.host(node))))
        return result

    # Objects

    def write(self, method: str, site: int, *operands: Operand) -> ast.expr:
        if method not in SHORTCUTS:
            return hook(f"writes.{method}", site, *operands)
        self.shortcut_sites.append(site)
        return hook(f"site{site}.{method}", *operands)

    def field(self, node: ast.Attribute) -> str:
        """An attribute's name, mangled if it is private."""
        owner = self.program.around[node].enclosing_class()
        is_private = owner and node.attr.startswith("__") and not node.attr.endswith("__")
        return f"_{owner.node.name.lstrip('_')}{node.attr}" if is_private else node.attr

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
        apply = lambda old: hook("writes.augment", site, type(node.op).__name__, old, self.visit(node.value))
        if isinstance(target, ast.Name):
            return [assign(target.id, apply(load(target.id))), *self.binds(target)]
        owner, key = load("_bv_owner"), load("_bv_key")
        steps = [assign(owner.id, self.visit(target.value))]
        if isinstance(target, ast.Subscript):
            steps.append(assign(key.id, self.visit(target.slice)))
            old, new = ast.Subscript(owner, key, ast.Load()), self.slot("items", site, owner, key, ast.Store())
        else:
            old = ast.Attribute(owner, target.attr, ast.Load())
            new = self.slot("fields", site, owner, self.field(target), ast.Store())
        return [*steps, *self.store(ast.Assign([new], apply(old)))]


def matches_everything(pattern: ast.pattern) -> bool:
    if isinstance(pattern, ast.MatchOr):
        return matches_everything(pattern.patterns[-1])
    return isinstance(pattern, ast.MatchAs) and (not pattern.pattern or matches_everything(pattern.pattern))


def instrument(program: Program, source: str) -> tuple[ast.Module, dict[str, Any], list[int]]:
    """The rewritten program, the part of the record's `about` that its text gives, and the sites with a `Shortcut`."""
    instrumenter = Instrumenter(program, source)
    tree = instrumenter.visit(program.module.node)
    return ast.fix_missing_locations(tree), instrumenter.about(), instrumenter.shortcut_sites

"""Rewrites a program so that it tells the recorder of its calls, passes and tests, as well as its writes.

A hook is a method of a name such as `_bv_calls`, which recorder.py supplies. Each of the program's expressions is
still evaluated once, and in the same order.
"""

import ast
from typing import Any

from conditions import DUAL, branching_of, chain_of, comparison_of
from opcodes import FAILED, HELD
from program import Program, is_cache, walk
from rewriter import Operand, assign, hook, load, pack
from scopes import Comprehension, Function, Variable, parameters
from write_rewriter import WriteRewriter
from writes import METHOD_HOOKS


def returns(site: int, value: Operand) -> list[ast.stmt]:
    """Notes a call's ending in its frame, and returns the value. A `finally` may yet end the call in another way."""

    def ending(context: ast.expr_context) -> ast.expr:
        return ast.Attribute(load("_bv_frame"), "ending", context)

    noted = ast.Subscript(ending(ast.Load()), ast.Constant(1), ast.Load())
    return [ast.Assign([ending(ast.Store())], pack(site, value)), ast.Return(noted)]


class Instrumenter(WriteRewriter):
    def __init__(self, program: Program, source: str) -> None:
        super().__init__(program, source)
        self.loop_sites: dict[ast.AST, int] = {}
        self.open_loops: list[tuple[ast.AST, int]] = []
        # The terms of the comparisons that are being rewritten.
        self.terms: set[ast.expr] = set()
        self.functions = [self.describe(function) for function in program.searches]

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

    # Functions and calls

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.stmt:
        result = self.copy(node)
        result.decorator_list.insert(0, load("_bv_stable_hash"))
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

    def watch_cache(self, function: Function, decorator: ast.expr) -> ast.expr:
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
        method = METHOD_HOOKS.get((getattr(node.func, "attr", ""), len(node.args)))
        result: Any
        if isinstance(node.func, ast.Attribute) and method and is_positional and not is_search:
            result = self.write(method, self.site(node.lineno), *self.visit([node.func.value, *node.args]))
        else:
            result = self.copy(node)
        if is_search:
            self.set_call_site(result, self.site(node.lineno))
        elif is_cache(node.func) and len(node.args) == 1:
            for function in self.program.possible_functions(node.args[0])[:1]:
                if function in self.program.searches:
                    result.func = self.watch_cache(function, result.func)
        for argument in node.args:
            if argument in self.loop_sites:
                result = hook("calls.done", load("_bv_frame"), self.loop_sites[argument], result)
        return result

    @staticmethod
    def set_call_site(call: ast.Call, site: int) -> None:
        """Notes the site as the call's last part is evaluated, since the other parts may make calls of their own."""
        last = (call.keywords or call.args or [None])[-1]
        if isinstance(last, (ast.keyword, ast.Starred)):
            last.value = hook("calls.set_call_site", site, last.value)
        elif call.args:
            call.args[-1] = hook("calls.set_call_site", site, call.args[-1])
        else:
            call.func = hook("calls.set_call_site", site, call.func)

    # Tests

    def outcome(self, site: int, is_held: bool) -> ast.expr:
        """Logs how a test came out, and has that value."""
        entry = site << 4 | (HELD if is_held else FAILED)
        # Unless a generator can be open inside it, the call that is running is the innermost.
        if self.program.has_search_generator:
            return hook("calls.test", load("_bv_frame"), entry, is_held)
        return ast.BoolOp(ast.Or(), [hook("words.append", entry), ast.Constant(is_held)])

    def test(self, node: ast.expr, branch: ast.If | ast.IfExp | None = None) -> ast.expr:
        if not self.is_in_search(node):
            return self.visit(node)
        facts = {"branching": branch and branching_of(self.program, branch)}
        if chain_of(node)[0] or isinstance(getattr(node, "op", None), ast.Not):
            return self.log_outcome(self.test_site(node, **facts), self.parts(node, None))
        return self.condition(node, **facts)

    def parts(self, node: ast.expr, chain: str | None) -> ast.expr:
        """A test in which each part logs its outcome. `chain` is the operator that joins the parts here."""
        own, operands = chain_of(node)
        if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
            return ast.UnaryOp(node.op, self.parts(node.operand, DUAL[chain]))
        if own and own == (chain or own):
            return ast.BoolOp(ast.And() if own == "and" else ast.Or(), [self.parts(it, own) for it in operands])
        return self.condition(node, part=chain or "only")

    def condition(self, node: ast.expr, **facts: Any) -> ast.expr:
        comparison, terms = comparison_of(node)
        site = self.test_site(node, comparison=comparison, **facts)
        if not terms:
            return self.log_outcome(site, self.visit(node))
        self.terms = self.terms | set(terms)
        compared = self.visit(node)
        self.terms = self.terms - set(terms)
        return hook("calls.compare", load("_bv_frame"), site, len(terms), compared)

    def visit(self, node: Any) -> Any:
        result = super().visit(node)
        is_term = isinstance(node, ast.expr) and node in self.terms
        return ast.copy_location(hook("calls.term", load("_bv_frame"), result), node) if is_term else result

    def test_site(self, node: ast.expr, **facts: Any) -> int:
        operands = [node] if node in self.program.parents else [*ast.iter_child_nodes(node)]
        reads = self.program.read_by_test(*[it for it in operands if isinstance(it, ast.expr)])
        return self.site(node.lineno, text=self.text(node), reads=reads, **facts)

    def log_outcome(self, site: int, test: ast.expr) -> ast.expr:
        return ast.IfExp(test, self.outcome(site, True), self.outcome(site, False))

    def visit_If(self, node: ast.If | ast.IfExp) -> ast.AST:
        return self.copy(node, test=self.test(node.test, node))

    visit_IfExp = visit_If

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
                text = " if ".join([self.text(case.pattern), *map(self.text, guards)])
                reads = self.program.read_by_test(node.subject, *guards)
                site = self.site(case.pattern.lineno, text=f"{self.text(node.subject)}: case {text}", reads=reads)
                result.body.insert(0, ast.Expr(self.outcome(site, True)))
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

    def visit_ListComp(self, node: Comprehension) -> ast.expr:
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


def matches_everything(pattern: ast.pattern) -> bool:
    if isinstance(pattern, ast.MatchOr):
        return matches_everything(pattern.patterns[-1])
    return isinstance(pattern, ast.MatchAs) and (not pattern.pattern or matches_everything(pattern.pattern))


def instrument(program: Program, source: str) -> tuple[ast.Module, dict[str, Any], list[int]]:
    """The rewritten program, the part of the record's `about` that its text gives, and the sites with a `Shortcut`."""
    instrumenter = Instrumenter(program, source)
    tree = instrumenter.visit(program.module.node)
    return ast.fix_missing_locations(tree), instrumenter.about(), instrumenter.shortcut_sites

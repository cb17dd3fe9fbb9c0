"""Static analysis of a program: its call graph, and the variables that each function uses."""

import ast
from collections import deque
from collections.abc import Iterable

from scopes import FUNCTIONS, Function, Scope, Scopes, Variable, parameters
from writes import CHANGING_METHODS

BUILTIN_METHODS = {name for kind in (list, dict, set, str, deque) for name in dir(kind)}
CONTAINER_MAKERS: set[str | None] = {"list", "dict", "set", "deque", "defaultdict", "Counter", "OrderedDict", "sorted"}
CONTAINER_DISPLAYS = (ast.List, ast.Dict, ast.Set, ast.ListComp, ast.DictComp, ast.SetComp, ast.BinOp)


def last_name(node: ast.AST | None) -> str | None:
    """The `b` of `b` and of `a.b`."""
    return getattr(node, "id", getattr(node, "attr", None))


def is_cache(decorator: ast.AST) -> bool:
    return last_name(getattr(decorator, "func", decorator)) in ("cache", "lru_cache")


def walk(nodes: Iterable[ast.AST]) -> list[ast.AST]:
    return [inner for node in nodes for inner in ast.walk(node)]


class Program(Scopes):
    def __init__(self, tree: ast.Module) -> None:
        super().__init__(tree)
        self.tree = tree
        self.functions = [node for node in self.opened_by if isinstance(node, FUNCTIONS)]
        self.methods = [it for it in self.functions if self.scope_of[it].is_class]
        self.containers = {last_name(it) for it in self.scope_of if self.is_given_container(it)}
        self.contents: dict[ast.AST, list[ast.AST]] = {node: [] for node in self.opened_by}
        for node, scope in self.scope_of.items():
            self.contents[scope.host.node].append(node)
        self.callees: dict[ast.AST, set[ast.AST]] = {it: self.mentioned(self.contents[it]) for it in self.functions}
        self.searches = [
            it for it in self.functions if isinstance(it, ast.FunctionDef) and it in self.reach(self.callees[it])
        ]
        self.has_search_generator = any(
            isinstance(node, (ast.Yield, ast.YieldFrom)) for it in self.searches for node in self.contents[it]
        )
        self.searching_nodes = [
            node for it in self.functions if it in self.reach(self.searches) for node in self.contents[it]
        ]

    def is_given_container(self, target: ast.AST) -> bool:
        statement = self.parents[target]
        if not isinstance(statement, (ast.Assign, ast.AnnAssign)) or target is statement.value:
            return False
        value = statement.value
        return isinstance(value, CONTAINER_DISPLAYS) or last_name(getattr(value, "func", None)) in CONTAINER_MAKERS

    def possible_functions(self, node: ast.AST) -> list[Function]:
        """The program's functions that an expression may stand for."""
        match node:
            case ast.Name(name, ast.Load()):
                found = self.scope_of[node].owner(name).defined.get(name, [])
                constructors = [it for it in self.methods if it.name == "__init__" and self.scope_of[it].node in found]
                return [it for it in found if isinstance(it, FUNCTIONS)] + constructors * self.is_called(node)
            case ast.Attribute(receiver, name, ast.Load()):
                named = [it for it in self.methods if it.name == name]
                own = [it for it in named if self.scope_of[it] is self.scope_of[node].enclosing_class()]
                if last_name(receiver) in ("self", "cls"):
                    return own or named
                if last_name(getattr(receiver, "func", None)) == "super":
                    return [it for it in named if it.lineno < node.lineno and it not in own]
                if of_class := [it for it in named if self.scope_of[it].class_name == last_name(receiver)]:
                    return of_class
                is_builtin = name in BUILTIN_METHODS and last_name(receiver) in self.containers - {None}
                return named if self.is_called(node) and not is_builtin else []
        return []

    def is_called(self, node: ast.AST) -> bool:
        return getattr(self.parents.get(node), "func", None) is node

    def mentioned(self, nodes: Iterable[ast.AST]) -> set[ast.AST]:
        """The functions that these nodes call, or hand to something that may call them."""
        used = [node for node in nodes if not isinstance(self.parents.get(node), ast.Attribute)]
        return {function for node in used for function in self.possible_functions(node)}

    def reach(self, functions: Iterable[ast.AST], avoiding: Iterable[ast.AST] = ()) -> set[ast.AST]:
        found: set[ast.AST] = set()
        due = set(functions)
        while due := due.difference(found, avoiding):
            found |= due
            due = {callee for function in due for callee in self.callees[function]}
        return found

    def is_search_call(self, node: ast.AST) -> bool:
        return isinstance(node, ast.Call) and any(it in self.searches for it in self.possible_functions(node.func))

    def calls_search(self, *nodes: ast.AST) -> bool:
        return not self.mentioned(walk(nodes)).isdisjoint(self.searches)

    def variable(self, node: ast.AST) -> Variable | None:
        return self.scope_of[node].variable(node.id) if isinstance(node, ast.Name) else None

    def is_shared(self, node: ast.AST) -> bool:
        """Whether a name means a variable from outside the function that it is in."""
        variable = self.variable(node)
        return variable is not None and variable.scope.host is not self.scope_of[node].host

    def outside_variables(self) -> list[Variable]:
        """Those that no search function owns, but that the search names."""
        shared = [self.variable(node) for node in self.searching_nodes if self.is_shared(node)]
        return [it for it in dict.fromkeys(shared) if it and it.scope.host.node not in self.searches]

    def logged_parameters(self, function: Function) -> list[str]:
        names = parameters(function)
        if function in self.methods and names and "staticmethod" not in map(last_name, function.decorator_list):
            receiver = Variable(self.opened_by[function], names[0])
            return names if receiver in map(self.variable, walk(function.body)) else names[1:]
        return names

    def names(self, nodes: Iterable[ast.AST]) -> list[str]:
        """The variables and fields among these nodes."""
        names = (last_name(node) for node in nodes if self.variable(node) or self.is_field(node))
        return list(dict.fromkeys(filter(None, names)))

    def is_field(self, node: ast.AST) -> bool:
        return isinstance(node, ast.Attribute) and not self.is_called(node)

    def outlives_helper(self, node: ast.AST) -> bool:
        """False for the local variables of functions that are not search functions."""
        return not isinstance(node, ast.Name) or self.is_shared(node) or self.scope_of[node].host.node in self.searches

    def read_by_test(self, *parts: ast.AST) -> list[str]:
        nodes = walk(parts)
        helpers = self.reach(self.mentioned(nodes), avoiding=self.searches)
        nodes += [node for it in self.functions if it in helpers for node in self.contents[it]]
        return self.names(filter(self.outlives_helper, nodes))

    def is_read(self, node: ast.Name | ast.Attribute) -> bool:
        """False for what is only written to, or handed whole to a search function."""
        parent = self.parents[node]
        if not isinstance(node.ctx, ast.Load):
            return False
        if self.is_search_call(self.parents[parent] if isinstance(parent, ast.keyword) else parent):
            return False
        return not self.leads_to_write(node)

    def leads_to_write(self, node: ast.AST) -> bool:
        """True for the `a` and `a.b` of `a.b[i] = x`, and of `a.b.append(x)` as a statement."""
        parent = self.parents[node]
        if not isinstance(parent, (ast.Attribute, ast.Subscript)) or parent.value is not node:
            return False
        if self.is_called(parent):
            call = self.parents[parent]
            is_write = last_name(parent) in CHANGING_METHODS and isinstance(self.parents[call], ast.Expr)
            return is_write or self.is_search_call(call)
        return not isinstance(parent.ctx, ast.Load) or self.leads_to_write(parent)

    def read_by_search(self) -> list[str]:
        named = [node for node in self.searching_nodes if isinstance(node, (ast.Name, ast.Attribute))]
        return self.names(node for node in named if self.outlives_helper(node) and self.is_read(node))

    def made_distinct(self) -> list[str]:
        sources: list[ast.AST] = []
        for node in self.scope_of:
            match node:
                case ast.Call(ast.Name("set" | "frozenset") | ast.Attribute(attr="fromkeys"), [source, *_]):
                    sources.append(source)
                case ast.SetComp(generators=clauses):
                    sources += [clause.iter for clause in clauses]
                case ast.Set(items):
                    sources += [item for item in items if isinstance(item, ast.Starred)]
        return self.names(walk(sources))

    def is_top_level(self, scope: Scope) -> bool:
        return scope is self.module or scope.is_class and scope.parent is self.module

    def entry_points(self) -> list[Function]:
        """The functions and methods that can be called from outside."""
        return [it for it in self.functions if self.is_top_level(self.scope_of[it]) and not it.name.endswith("__")]

    def outermost(self, candidates: list[Function]) -> Function | None:
        """The one that no other calls. Of several, the last public one that leads to a search."""
        reached = {it: self.reach([it]) for it in candidates}

        def rank(function: Function) -> tuple[bool, ...]:
            is_called = any(function in reached[other] and other not in reached[function] for other in candidates)
            return not reached[function].isdisjoint(self.searches), not is_called, not function.name.startswith("_")

        return max(reversed(candidates), key=rank, default=None)

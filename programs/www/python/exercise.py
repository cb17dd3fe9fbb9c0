"""Makes a program call its outermost function on the arguments of an exercise's case."""

import ast
import json
import re
from typing import Any, NamedTuple

import judge
from example import link_arguments, required, signature
from program import Program, last_name, walk
from scopes import Function

DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
TEST_NAME = re.compile(r"_*(run_?)?test", re.IGNORECASE)


class Call(NamedTuple):
    """What a job says of its call, apart from the values. See `Job` in job.ts."""

    given: int
    names: tuple[str, ...]
    counters: tuple[str, ...]


def needed(program: Program, function: Function) -> list[str]:
    return [it.arg for it in signature(program, function)[1] if it.arg in required(function)]


def function_for(program: Program, count: int) -> Function | None:
    """The outermost that takes `count` arguments. A search that needs more wins over a helper of its own."""
    takers = [
        it
        for it in program.entry_points()
        if count <= len(signature(program, it)[1]) and (it in program.searches or not TEST_NAME.match(it.name))
    ]
    exact = [it for it in takers if len(needed(program, it)) <= count]
    leading = [it for it in takers if not program.reach([it]).isdisjoint(program.searches)]
    is_helper = program.reach(leading).issuperset(exact)
    return program.outermost([it for it in exact if it in leading] or (leading if is_helper else exact))


def without_test_code(program: Program) -> list[ast.stmt]:
    def is_test_code(statement: ast.stmt) -> bool:
        nodes = walk([statement])
        searches = not program.reach(program.mentioned(nodes)).isdisjoint(program.searches)
        takes_over = not {"input", "stdin", "unittest"}.isdisjoint(map(last_name, nodes))
        return not isinstance(statement, DEFINITIONS) and (searches or takes_over)

    body = program.tree.body
    end = next((index for index, it in enumerate(body) if is_test_code(it)), len(body))
    return body[:end] + [it for it in body[end:] if isinstance(it, DEFINITIONS)]


def statements(program: Program, call: Call, line_count: int) -> list[ast.stmt]:
    """The program without its own test code, and then the call if a function takes it."""
    kept, function = without_test_code(program), function_for(program, call.given)
    if not function:
        return kept
    callee, parameters = signature(program, function)
    own = [it.arg for it in parameters][: call.given]
    order = list(map(call.names.index, own)) if sorted(own) == sorted(call.names) else list(range(call.given))
    arguments = [f"_bv_case.argument({index})" for index in order]
    for name in needed(program, function)[call.given :]:
        arguments.append("0" if name in call.counters else "_bv_case.collector()")
    tree = ast.parse(f"_bv_case.answer({callee}({', '.join(arguments)}))")
    link_arguments(program, function, [it for it in ast.walk(tree) if isinstance(it, ast.Call)][1])
    return kept + ast.increment_lineno(tree, line_count).body


class Case:
    """Supplies the arguments of that call, and receives its return value."""

    def __init__(self, given: list[Any]) -> None:
        self.given, self.was_called = given, False
        self.collectors: list[list[Any]] = []
        self.outcome: str | None = None

    def argument(self, index: int) -> Any:
        self.was_called = True
        return self.given[index]

    def collector(self) -> list[Any]:
        self.collectors.append([])
        return self.collectors[-1]

    def answer(self, value: Any) -> None:
        values = [judge.written(value), self.given[0], *self.collectors]
        self.outcome = json.dumps(values, default=plain, skipkeys=True)


def plain(value: Any) -> Any:
    return list(value) if hasattr(value, "__iter__") else str(value)

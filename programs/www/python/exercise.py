"""Makes a program call its outermost function on the arguments of an exercise's case."""

import ast
import json
from typing import Any

from example import required, signature
from program import Program, last_name, walk
from scopes import Function

DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)


def statements(program: Program, names: tuple[str, ...], line_count: int) -> list[ast.stmt]:
    """The program without its own test code, and then a call with the named arguments if a function takes that many."""

    def fits(function: Function) -> bool:
        given = signature(program, function)[1]
        return sum(it.arg in required(function) for it in given) <= len(names) <= len(given)

    def is_test_code(statement: ast.stmt) -> bool:
        nodes = walk([statement])
        searches = not program.reach(program.mentioned(nodes)).isdisjoint(program.searches)
        reads_input = not {"input", "stdin"}.isdisjoint(map(last_name, nodes))
        return not isinstance(statement, DEFINITIONS) and (searches or reads_input)

    body = program.tree.body
    end = next((index for index, it in enumerate(body) if is_test_code(it)), len(body))
    kept = body[:end] + [it for it in body[end:] if isinstance(it, DEFINITIONS)]
    function = program.outermost([it for it in program.entry_points() if fits(it)])
    if not function:
        return kept
    own = [it.arg for it in signature(program, function)[1]][: len(names)]
    order = own if sorted(own) == sorted(names) else names
    arguments = ", ".join(f"_bv_case.argument({names.index(name)})" for name in order)
    call = ast.parse(f"_bv_case.answer({signature(program, function)[0]}({arguments}))")
    return kept + ast.increment_lineno(call, line_count).body


class Case:
    """Supplies the arguments of that call, and receives its return value."""

    def __init__(self, given: list[Any]) -> None:
        self.given, self.was_called = given, False
        self.outcome: str | None = None

    def argument(self, index: int) -> Any:
        self.was_called = True
        return self.given[index]

    def answer(self, value: Any) -> None:
        self.outcome = json.dumps([value, self.given[0]], default=plain, skipkeys=True)


def plain(value: Any) -> Any:
    return list(value) if hasattr(value, "__iter__") else str(value)

"""Runs one trial of an experiment. It is not recorded, since instrumenting takes far longer than a small case."""

import ast
import collections
import sys
import warnings
from collections.abc import Iterator
from functools import lru_cache
from types import CodeType
from typing import Any

import exercise
import source
from environment import Output, environment
from limits import FILE
from program import Program
from recorder import Recording

TOOL = sys.monitoring.COVERAGE_ID
EVENTS = sys.monitoring.events
# The environment hides this function from programs.
set_recursion_limit = sys.setrecursionlimit
# Beyond the calls of a search, the stack holds the recorder's own frames and a few helpers.
SPARE_FRAMES = 50


@lru_cache(1)
def harness(text: str, call: exercise.Call) -> tuple[set[str], CodeType]:
    """The first lines of the top-level statements that a check leaves out, and the call that it adds."""
    tree, lines = source.parse(text), text.split("\n")
    kept = exercise.statements(Program(tree), call, len(lines))
    added = ast.Module([it for it in kept if it not in tree.body], [])
    dropped = {lines[it.lineno - 1] for it in tree.body if it not in kept}
    return dropped, compile(ast.fix_missing_locations(added), FILE, "exec", dont_inherit=True)


@lru_cache(64)
def compiled(text: str, dropped: frozenset[str]) -> CodeType:
    if not dropped:
        return compile(text, FILE, "exec", dont_inherit=True)
    tree, lines = ast.parse(text, FILE), text.split("\n")
    tree.body = [it for it in tree.body if lines[it.lineno - 1] not in dropped]
    return compile(tree, FILE, "exec", dont_inherit=True)


def with_inner(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from with_inner(constant)


class Trial(Recording):
    def __init__(self, job: dict[str, Any]) -> None:
        super().__init__(job)
        self.fuel: int = job["trial"]["fuel"]
        self.work = 0
        self.lines: set[int] = set()

    def tick(self, *_: Any) -> None:
        self.work += 1
        if self.work > self.fuel:
            self.limits.stop("steps")

    def note_line(self, _: CodeType, line: int) -> Any:
        self.lines.add(line)
        return sys.monitoring.DISABLE

    def watch(self, program: CodeType) -> None:
        """Counts calls and passes of loops. It also notes the lines, if the program is not edited."""
        if not sys.monitoring.get_tool(TOOL):
            sys.monitoring.use_tool_id(TOOL, "trial")
        for event in (EVENTS.PY_START, EVENTS.JUMP):
            sys.monitoring.register_callback(TOOL, event, self.tick)
        events = EVENTS.PY_START | EVENTS.JUMP
        if "source" not in self.job["trial"]:
            sys.monitoring.register_callback(TOOL, EVENTS.LINE, self.note_line)
            sys.monitoring.restart_events()
            events |= EVENTS.LINE
        for code in with_inner(program):
            sys.monitoring.set_local_events(TOOL, code, events)

    def run(self) -> None:
        # An edit that makes no sense is expected, and the compiler need not say so.
        warnings.simplefilter("ignore")
        call = self.exercise_call()
        dropped, ending = harness(self.source, call) if call else (set(), None)
        program = compiled(source.clean(self.job["trial"].get("source", self.source)), frozenset(dropped))
        self.watch(program)
        hooks = {"case": self.case}
        with environment(self.stdin, Output(self.print), hooks, collections.defaultdict, True) as namespace:
            set_recursion_limit(self.job["limits"]["depth"] + SPARE_FRAMES)
            exec(program, namespace)
            if ending:
                exec(ending, namespace)

    def summary(self) -> dict[str, Any]:
        return super().summary() | {"work": self.work, "lines": sorted(self.lines)}

"""Runs a job of job.ts, and writes the record that docs/record.md describes. It interprets nothing."""

import ast
import json
import linecache
import sys
import traceback
from functools import lru_cache
from types import CodeType
from typing import Any, NamedTuple

import example
import exercise
import source
from calls import Calls
from environment import Input, Output, environment
from instrument import instrument
from limits import FILE, Limits
from log import Log, valid_text
from opcodes import PRINT
from program import Program
from shortcuts import Shortcut
from writes import Targets, Writes

SPELLING = {"true": "True", "false": "False", "null": "None"}
NO_FACTS: dict[str, Any] = {"functions": [], "variables": [], "sites": [], "reads": [], "madeDistinct": []}
LIMIT_OF_ERROR: dict[type, str] = {EOFError: "input", MemoryError: "memory", RecursionError: "depth"}


class Compiled(NamedTuple):
    code: CodeType
    facts: dict[str, Any]
    shortcut_sites: list[int]


def compiled(tree: ast.Module, text: str) -> Compiled:
    tree, facts, shortcut_sites = instrument(Program(tree), text)
    return Compiled(compile(tree, FILE, "exec", dont_inherit=True), facts, shortcut_sites)


@lru_cache(1)
def compiled_for_cases(text: str, call: exercise.Call | None) -> tuple[Compiled, str]:
    """Also gives the offer."""
    tree = source.parse(text)
    program = Program(tree)
    if call:
        tree.body = exercise.statements(program, call, text.count("\n") + 1)
    offer = example.offer(program)
    return compiled(tree, text), offer


class Recording:
    """Takes a `Job` with the `limits` to keep to."""

    def __init__(self, job: dict[str, Any]) -> None:
        self.job, self.source, self.stdin = job, source.clean(job["source"]), Input(job["input"])
        self.line_count = self.source.count("\n") + 1
        self.log = Log()
        self.limits = Limits(self.log, job["limits"])
        self.facts, self.offer = NO_FACTS, ""
        self.case = exercise.Case(job.get("given", []))
        self.output: list[str] = []
        self.room = job["limits"]["output"]
        self.failure: dict[str, Any] | None = None
        self.end: int | None = None

    def compile_with_call(self) -> Compiled:
        tree = source.parse(self.source)
        program = Program(tree)
        self.offer = example.offer(program)
        try:
            call = example.parse_call(program, self.job["call"])
        except SyntaxError as error:
            # A fault in the program itself comes first.
            self.facts = compiled(tree, self.source).facts
            error.lineno = 0
            raise
        # Its lines come after the program's, and so can be told from them.
        tree.body += [ast.increment_lineno(statement, self.line_count) for statement in call]
        return compiled(tree, self.source)

    def exercise_call(self) -> exercise.Call | None:
        names, counters = (tuple(self.job.get(it, ())) for it in ("names", "counters"))
        return exercise.Call(len(self.case.given), names, counters) if self.case.given else None

    def run(self) -> None:
        is_check = self.job.get("isCheck", False)
        if is_check:
            made, self.offer = compiled_for_cases(self.source, self.exercise_call())
        else:
            made = self.compile_with_call()
        code, self.facts, shortcut_sites = made
        linecache.cache[FILE] = len(self.source), None, self.source.splitlines(keepends=True), FILE

        calls = Calls(self.log, self.limits, self.facts["sites"])
        writes = Writes(self.log, self.job["undo"], calls.defer)
        hooks = {
            "words": self.log.words,
            "case": self.case,
            "calls": calls,
            "limits": self.limits,
            "writes": writes,
            "items": Targets(writes.set_item, writes.delete_item),
            "fields": Targets(writes.set_field, writes.delete_field),
            **{f"site{site}": Shortcut(site, writes) for site in shortcut_sites},
        }
        with environment(self.stdin, Output(self.print), hooks, writes.defaultdict, is_check) as namespace:
            exec(code, namespace)

    def print(self, text: str) -> None:
        if self.limits.reached:
            self.limits.check()
        if kept := text[: self.room]:
            self.output.append(kept)
            lines = (line for frame, line in traceback.walk_stack(sys._getframe()) if frame.f_code.co_filename == FILE)
            self.log.words.extend((PRINT, self.log.word(kept), next(lines, 0)))
            self.room -= len(kept)
        if len(kept) < len(text):
            self.limits.stop("output")

    def end_by(self, error: BaseException) -> None:
        self.end = vars(error).get("_bv_logged", self.log.size())
        if isinstance(error, SystemExit):
            return
        lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == FILE]
        line = lines[-1] if lines else error.lineno if isinstance(error, SyntaxError) else 1
        try:
            detail = error.msg if isinstance(error, SyntaxError) else str(error)
        except BaseException:
            detail = ""
        self.fail(line, type(error).__name__ + (f": {detail}" if detail else ""), self.limit_behind(error))

    def limit_behind(self, error: BaseException) -> str | None:
        # Unlike `input`, the other ways to read give an empty text, which the program then fails to parse.
        lacks_input = self.stdin.was_read and not self.job["input"].strip()
        if lacks_input and isinstance(error, (ValueError, IndexError, StopIteration)):
            return "input"
        return LIMIT_OF_ERROR.get(type(error))

    def fail(self, line: int | None, message: str, limit: str | None) -> None:
        line = line if line and line <= self.line_count else 0
        self.failure = {"line": line, "message": valid_text(message[:300]), "limit": limit}

    def summary(self) -> dict[str, Any]:
        return {
            "about": json.dumps({"constants": self.log.constants, "spelling": SPELLING, **self.facts}),
            "output": "".join(self.output),
            "failure": self.failure,
            "offer": self.offer,
            "isRecursive": bool(self.facts["functions"]),
            "hasRun": self.limits.steps > 0,
            "steps": self.limits.steps,
            "wasCalled": self.case.was_called,
            "outcome": self.case.outcome,
        }

    def record(self) -> tuple[bytes, str]:
        """Runs the job, and gives its `JobResult`: the log, and the rest as JSON."""
        try:
            self.run()
        except BaseException as error:
            self.end_by(error)
        if self.limits.reached:
            limit, line, self.end = self.limits.reached
            self.fail(line, "", limit)
        # Packing may add constants.
        self.log.pack()
        end = self.log.size() if self.end is None else self.end
        return bytes(memoryview(self.log.packed)[: 4 * end]), json.dumps(self.summary())

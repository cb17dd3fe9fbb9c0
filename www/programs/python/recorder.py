"""Runs a program and writes down what its recursive functions do. It interprets nothing.

A record is three numbers: an operation of `src/recording/record.rs`, and its two operands.
"""

import ast
import io
import json
import re
import sys
import textwrap
import time
import traceback
from array import array
from collections import deque

from instrument import instrument

ENTER, LEAVE, AT, VALUE, OBJECT, CONTENT, GREW, SHRANK, YIELD, CHANGED, PRINT = range(11)
FILE = "<program>"
NOTHING = 0xFFFFFFFF
CONTAINERS = (list, set, dict, deque)
LONG = 100
LIMITS = {"steps": 600_000, "depth": 300, "output": 100_000, "seconds": 20, "idle": 3, "records": 20_000_000, "text": 60_000_000}
# What online judges import for their users.
PRELUDE = "from typing import *\nfrom collections import *\nimport collections, copy, functools, itertools, math, string"


class Stop(BaseException):
    """A limit was reached. `except Exception` does not catch it."""


def snapshot(value, depth=3):
    if depth and isinstance(value, dict):
        return {key: snapshot(item, depth - 1) for key, item in value.items()}
    if depth and isinstance(value, list):
        return [snapshot(item, depth - 1) for item in value] if value and isinstance(value[0], CONTAINERS) else value[:]
    return value.copy() if isinstance(value, CONTAINERS) else value


def describe(value):
    if isinstance(value, (*CONTAINERS, tuple)) and len(value) > LONG:
        return f"[… {len(value)} items]"
    try:
        # The order of a set depends on its history.
        if isinstance(value, set) and value:
            return "{" + ", ".join(sorted(map(repr, value), key=lambda text: (len(text), text)))[:600] + "}"
        return repr(value[:600] if isinstance(value, str) else value)[:600]
    except Exception:
        return "…"


def to_json(value):
    try:
        text = json.dumps(value, allow_nan=False, default=lambda it: list(it) if isinstance(it, (set, frozenset, deque)) else describe(it))
    except Exception:
        text = None
    return text if text and len(text) < 5000 else json.dumps(describe(value))


class Recorder:
    def __init__(self, namespace):
        self.namespace, self.given = namespace, set(namespace)
        self.log, self.texts, self.stack, self.objects, self.stored = array("I"), {}, [], {}, {}
        self.steps = self.steps_seen = self.ticks = self.output = self.text_size = 0
        self.stopped, self.raised = None, (None, 0)
        self.started = self.active = time.monotonic()

    def text(self, text):
        if text not in self.texts:
            self.texts[text] = len(self.texts)
            self.text_size += len(text)
        return self.texts[text]

    def stop(self, limit):
        self.stopped = self.stopped or limit
        raise Stop

    def tick(self):
        """Called in every pass of every loop."""
        self.ticks += 1
        if self.ticks & 1023 and not self.stopped:
            return
        now = time.monotonic()
        if self.steps != self.steps_seen:
            self.steps_seen, self.active = self.steps, now
        usage = {"seconds": now - self.started, "idle": now - self.active, "records": len(self.log), "text": self.text_size}
        for limit, used in usage.items():
            if used > LIMITS[limit] or self.stopped:
                self.stop(limit)

    def enter(self, site, variables):
        # A call is four steps, and the pass that led to it was counted as one.
        self.steps += 3
        self.tick()
        if len(self.stack) >= LIMITS["depth"]:
            self.stop("depth")
        if not self.stack:
            self.globals = [name for name, it in self.namespace.items() if name not in self.given and not callable(it) and type(it) is not type(sys)]
        frame = {}
        self.stack.append(frame)
        self.log.extend((ENTER, site, sys._getframe(2).f_lineno))
        self.at(frame, site, variables)
        return frame

    def at(self, frame, site, variables, candidate=None, value=NOTHING):
        # A generator's callers go on running while it is suspended, and are not followed.
        if self.stopped or not self.stack or frame is not self.stack[-1]:
            return
        if self.steps > LIMITS["steps"]:
            self.stop("steps")
        variables.pop("_bv_frame", None)
        for name, it in getattr(variables.get("self"), "__dict__", {}).items():
            variables["self." + name] = it
        for name in self.globals:
            variables.setdefault(name, self.namespace.get(name))
        for name, it in variables.items():
            is_same = frame.get(name, frame) is it
            if isinstance(it, CONTAINERS):
                size, kept = self.objects.get(id(it), (-1, None))
                if not is_same:
                    self.log.extend((OBJECT, self.text(name), id(it)))
                if size != len(it) or size <= LONG and kept != it:
                    self.note_content(name, it, size if is_same else -2, kept)
            elif not is_same and name != "self" and not callable(it):
                self.log.extend((VALUE, self.text(name), self.text(describe(it))))
            frame[name] = it
        for name, (it, kept) in self.stored.items():
            if it != kept:
                self.log.extend((CHANGED, self.text(name), self.text(describe(it))))
                self.stored[name] = None, None
        if candidate:
            self.steps += 1
            try:
                value = candidate()
                value = self.text(str(value) if type(value) is int else to_json(value))
            except Exception:
                value = NOTHING
        self.log.extend((AT, site, value))

    def note_content(self, name, it, size, kept):
        self.objects[id(it)] = len(it), snapshot(it) if len(it) <= LONG or isinstance(it, set) else None
        self.log.extend((CONTENT, id(it), self.text(describe(it))))
        if len(it) < size:
            self.log.extend((SHRANK, self.text(name), 0))
        elif len(it) == size + 1 and not isinstance(it, dict):
            new = next(iter(it - kept)) if isinstance(it, set) else it[-1]
            self.log.extend((GREW, self.text(name), self.text(to_json(new))))
            if isinstance(new, CONTAINERS):
                self.stored[name] = new, snapshot(new)

    def exits(self, frame, site, variables, value):
        frame[0] = site, value
        return value

    def yields(self, frame, site, variables, value):
        if not self.stopped and self.stack:
            self.log.extend((YIELD, self.text(to_json(value)), frame is self.stack[-1]))
            self.at(frame, site, variables)
        return value

    def leave(self, frame, site, variables):
        if self.stopped or not self.stack or frame is not self.stack[-1]:
            return
        if sys.exception() and sys.exception() is not self.raised[0]:
            self.raised = sys.exception(), len(self.log)
        site, value = frame.get(0, (site, None))
        is_plain = type(value) in (bool, int, list, tuple, str) and value
        self.at(frame, site, variables, value=self.text(to_json(value)) if is_plain else NOTHING)
        self.log.extend((LEAVE, 0, 0))
        self.stack.pop()

    def write(self, text):
        self.log.extend((PRINT, self.text(text[: max(0, LIMITS["output"] - self.output)]), 0))
        self.output += len(text)
        if self.output > LIMITS["output"]:
            self.stop("output")

    def flush(self):
        pass


def record(source):
    """The record's numbers, and everything else about it as JSON."""
    namespace = {"__name__": "__main__", "_bv": None, "_bv_locals": locals}
    exec(PRELUDE, namespace)
    recorder = namespace["_bv"] = Recorder(namespace)
    about = {"error": None}
    sys.setrecursionlimit(1000)
    streams = sys.stdin, sys.stdout, sys.stderr
    sys.stdin, sys.stdout, sys.stderr = io.StringIO(), recorder, recorder
    try:
        # Code copied from a page comes with its indent, its fences and its non-breaking spaces.
        source = re.sub(r"(?m)^\s*?```.*", lambda fence: "\n" * fence[0].count("\n"), source.lstrip("\ufeff").replace("\xa0", " "))
        tree = ast.parse(textwrap.dedent(source), FILE)
        about |= instrument(tree)
        exec(compile(tree, FILE, "exec"), namespace)
    except SystemExit:
        pass
    except BaseException as error:
        lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == FILE]
        limit = recorder.stopped or {MemoryError: "memory", RecursionError: "depth"}.get(type(error))
        message = f"{type(error).__name__}: {getattr(error, 'msg', error)}"[:300]
        about["error"] = {"line": lines[-1] if lines else getattr(error, "lineno", 1), "message": message, "limit": limit}
        if error is recorder.raised[0]:
            del recorder.log[recorder.raised[1] :]
    recorder.stopped = recorder.stopped or "end"
    sys.stdin, sys.stdout, sys.stderr = streams
    return recorder.log.tobytes(), json.dumps(about | {"texts": list(recorder.texts)})

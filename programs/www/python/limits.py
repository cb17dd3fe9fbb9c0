"""Stops a program that goes past one of the `LIMITS` of job.ts."""

import sys
import traceback
from itertools import islice
from time import monotonic
from typing import NoReturn

from log import Log

FILE = "main.py"
# Checks are this many steps apart, or this many passes of loops that are not logged.
INTERVAL = 1024


class Stop(BaseException):
    """A limit was reached. `except Exception` does not catch it."""


class Limits:
    def __init__(self, log: Log, most: dict[str, int]) -> None:
        self.log, self.most = log, most
        log.when_full = self.check
        self.steps = self.steps_seen = 0
        # The step after which the limits are next checked.
        self.next_check = 0
        self.ticks_left = INTERVAL
        self.started = self.active = monotonic()
        # Which limit was reached first, on what line, and how long the log was then.
        self.reached: tuple[str, int, int] | None = None

    def tick(self) -> None:
        """Called in each pass of a loop that is not logged."""
        self.ticks_left -= 1
        if self.ticks_left < 0:
            self.check()

    def check(self) -> None:
        self.log.pack()
        now = monotonic()
        if self.steps != self.steps_seen:
            self.steps_seen, self.active = self.steps, now
        records = self.log.size() + self.log.text_size // 4
        usage = {"steps": self.steps, "seconds": now - self.started, "idle": now - self.active, "records": records}
        for limit, used in usage.items():
            if used > self.most[limit] or self.reached:
                self.stop(limit)
        self.ticks_left = INTERVAL
        self.next_check = min(self.steps + INTERVAL, self.most["steps"])

    def stop(self, limit: str) -> NoReturn:
        stack = traceback.walk_stack(sys._getframe())
        lines = (line for frame, line in stack if frame.f_code.co_filename == FILE)
        # A call that is too deep has not begun, so the line is that of its caller.
        line = next(islice(lines, int(limit == "depth"), None), 0)
        self.reached = self.reached or (limit, line, self.log.size())
        # A bare `except` can swallow the exception, so every later tick raises it again.
        self.ticks_left = self.next_check = 0
        raise Stop

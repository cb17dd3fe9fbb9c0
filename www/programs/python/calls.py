"""Logs the calls, passes, tests and own variables of search functions."""

import functools
import inspect
import sys
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from limits import Limits
from log import BIND, CALL, DONE, LEAST, MOST, PASS, RAISE, RECALL, RETURN, YIELD, Log

Undo = Callable[[], Any]


class Frame:
    """An open call."""

    __slots__ = ("loops", "ending", "unlogged", "pass_undos", "call_undos")

    def __init__(self) -> None:
        self.loops: list[int] = []
        # The site and value of its `return`, or None while it has none or is raising.
        self.ending: tuple[int, Any] | None = None
        # The site and value of each variable that it set while a generator was open inside it.
        self.unlogged: dict[int, tuple[int, Any]] = {}
        self.pass_undos: list[Undo] = []
        self.call_undos: list[Undo] = []


def take_back(undos: list[Undo]) -> None:
    while undos:
        undos.pop()()


class Calls:
    def __init__(self, log: Log, limits: Limits, sites: list[dict[str, Any]]) -> None:
        self.log, self.words, self.limits = log, log.words, limits
        self.outer_loops = [site["within"] for site in sites]
        # The first frame stands for the program outside any call.
        self.top = Frame()
        self.stack = [self.top]
        self.count = self.site = 0
        self.last_yield: tuple[Any, int] = None, -1

    def announce(self, site: int, value: Any) -> Any:
        self.site = site
        return value

    def enter(self, function: int, arguments: Iterable[Any]) -> Frame:
        if len(self.stack) > self.limits.most["depth"]:
            self.limits.stop("depth")
        self.limits.step(3 if self.top.loops else 4)
        self.log.add([self.site << 4 | CALL, function], arguments)
        self.site = 0
        self.count += 1
        self.top = Frame()
        self.stack.append(self.top)
        return self.top

    def returns(self, frame: Frame, site: int, value: Any) -> Any:
        frame.ending = site, value
        return value

    def fail(self, frame: Frame) -> None:
        frame.ending = None
        # If nothing catches the exception, the log is cut back to here.
        vars(sys.exception()).setdefault("_bv_logged", self.log.size())

    def leave(self, frame: Frame) -> None:
        if frame is not self.top:
            if frame not in self.stack:
                return
            while frame is not self.top:  # Generators that it did not run to their end
                self.close((RAISE,))
        if frame.ending is None:
            self.close((RAISE,))
            return
        site, value = frame.ending
        if value is not True and (frame.pass_undos or frame.call_undos):
            take_back(frame.pass_undos)
            take_back(frame.call_undos)
        self.close((site << 4 | RETURN, self.log.word(value)))

    def close(self, entry: tuple[int, ...]) -> None:
        self.words += entry
        self.stack.pop()
        self.top = self.stack[-1]
        while self.top.unlogged:
            variable, (site, value) = self.top.unlogged.popitem()
            self.bind(self.top, site, variable, value)

    def defer(self, undo: Undo) -> None:
        (self.top.pass_undos if self.top.loops else self.top.call_undos).append(undo)

    def watch_cache(self, function: int, names: tuple[str, ...], cache: Callable) -> Callable:
        """The decorator `cache`, made to log its hits."""

        def decorate(original: Callable) -> Callable:
            cached, signature = cache(original), inspect.signature(original)
            is_simple = all(it.kind <= it.POSITIONAL_OR_KEYWORD for it in signature.parameters.values())

            @functools.wraps(cached)
            def watched(*args: Any, **keywords: Any) -> Any:
                count = self.count
                value = cached(*args, **keywords)
                if self.count == count:
                    if not is_simple or not len(args) == len(names) == len(signature.parameters):
                        bound = signature.bind(*args, **keywords)
                        bound.apply_defaults()
                        args = tuple(bound.arguments[name] for name in names)
                    self.enter(function, args)
                    self.close((RECALL, self.log.word(value)))
                return value

            for name in {"cache_info", "cache_clear"}.intersection(dir(cached)):
                setattr(watched, name, getattr(cached, name))
            # A program's own decorator may have the same name, and need not give a function.
            return watched if hasattr(cached, "cache_info") and not inspect.isgeneratorfunction(original) else cached

        return decorate

    def yields(self, frame: Frame, site: int, value: Any) -> Any:
        last, logged = self.last_yield
        is_passed_on = frame is not self.top and value is last and logged == self.log.size()
        if frame in self.stack and not is_passed_on:
            self.words += site << 4 | YIELD, self.log.word(value), len(self.stack) - 1 - self.stack.index(frame)
            self.last_yield = value, self.log.size()
        return value

    def yields_from(self, frame: Frame, site: int, values: Iterable[Any]) -> Iterator[Any]:
        iterator, sent = iter(values), None
        while True:
            try:
                value = next(iterator) if sent is None else iterator.send(sent)
            except StopIteration as end:
                return end.value
            sent = yield self.yields(frame, site, value)

    def bind(self, frame: Frame, site: int, variable: int, value: Any) -> Any:
        if frame is self.top:
            self.words += site << 4 | BIND, variable, self.log.word(value)
        else:
            frame.unlogged[variable] = site, value
        return value

    def test(self, frame: Frame, entry: int, is_held: bool) -> bool:
        if frame is self.top:
            self.words.append(entry)
        return is_held

    def begin_pass(self, frame: Frame, site: int, values: tuple[Any, ...]) -> bool:
        """Gives True, so that it can be a comprehension's condition."""
        if frame is not self.top:
            self.limits.tick()
            return True
        if frame.pass_undos:
            take_back(frame.pass_undos)
        loops = frame.loops
        if not loops:
            loops.append(site)
        elif loops[-1] != site:
            while loops and loops[-1] not in (site, self.outer_loops[site]):
                self.words.append(loops.pop() << 4 | DONE)
            if site not in loops:
                loops.append(site)
        # This is the busiest hook, so it spells out `limits.step` and the usual case of `log.add`.
        limits = self.limits
        limits.steps += 1
        if limits.steps > limits.next_check:
            limits.check()
        if len(values) == 1 and type(value := values[0]) is int and LEAST <= value <= MOST:
            self.words.append(16 * site + PASS)
            self.words.append(4 * value)
        else:
            self.log.add([site << 4 | PASS], values)
        return True

    def done(self, frame: Frame, site: int, value: Any = None) -> Any:
        """A loop is over, whether or not it had a pass."""
        if site in frame.loops:
            self.close_loop(frame, site)
        elif frame is self.top:
            self.words.append(site << 4 | DONE)
        return value

    def close_loop(self, frame: Frame, site: int) -> None:
        """Ends a loop that is still open, and any that an exception left open inside it."""
        while frame is self.top and site in frame.loops:
            if frame.pass_undos:
                take_back(frame.pass_undos)
            self.words.append(frame.loops.pop() << 4 | DONE)

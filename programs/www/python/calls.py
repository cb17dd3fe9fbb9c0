"""Logs the calls, passes, tests and own variables of search functions."""

import functools
import inspect
import sys
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import Any, cast

from limits import Limits
from log import NULL, Log
from opcodes import BIND, CALL, DONE, FAILED, HELD, PASS, RAISE, RECALL, RETURN, YIELD

Undo = Callable[[], Any]
# A longer text in a comparison is logged as null.
LONGEST_TERM = 12


class Frame:
    """A call. One is made for each, so what few calls need is kept in `Calls`."""

    __slots__ = ("caller", "depth", "loops", "ending", "terms")

    def __init__(self, caller: "Frame", depth: int) -> None:
        self.caller = caller
        self.depth = depth
        # The sites of its open loops, innermost first.
        self.loops: tuple[int, ...] = ()
        # The site and value of its `return`, or None while it has none or is raising.
        self.ending: tuple[int, Any] | None = None
        # The words of the comparison that it is in the middle of.
        self.terms: list[int] = []


def run_undos(undos: dict[Frame, list[Undo]], frame: Frame) -> None:
    for undo in reversed(undos.pop(frame, ())):
        undo()


class Calls:
    def __init__(self, log: Log, limits: Limits, sites: list[dict[str, Any]]) -> None:
        self.log, self.words, self.limits = log, log.words, limits
        self.max_depth = limits.most["depth"]
        self.outer_loops = [site["within"] for site in sites]
        # The first frame stands for the program outside any call. It never returns, so its caller is never read.
        self.top = Frame(cast(Frame, None), 0)
        self.site = 0
        self.last_yield: tuple[Any, int] = None, -1
        # The site and value of each variable that a call set while a generator was open inside it.
        self.unlogged: dict[Frame, dict[int, tuple[int, Any]]] = defaultdict(dict)
        self.pass_undos: dict[Frame, list[Undo]] = defaultdict(list)
        self.call_undos: dict[Frame, list[Undo]] = defaultdict(list)

    def set_call_site(self, site: int, value: Any) -> Any:
        self.site = site
        return value

    def enter(self, function: int, arguments: Iterable[Any]) -> Frame:
        caller, limits = self.top, self.limits
        if caller.depth >= self.max_depth:
            limits.stop("depth")
        limits.steps += 3 if caller.loops else 4
        if limits.steps > limits.next_check:
            limits.check()
        entry = [16 * self.site + CALL, function]
        for value in arguments:
            entry.append(4 * value if type(value) is int else self.log.word(value))
        self.words += entry
        self.site = 0
        frame = self.top = Frame(caller, caller.depth + 1)
        return frame

    def is_open(self, frame: Frame) -> bool:
        inner = self.top
        while inner.depth > frame.depth:
            inner = inner.caller
        return inner is frame

    def fail(self, frame: Frame) -> None:
        frame.ending = None
        # If nothing catches the exception, the log is cut back to here.
        vars(sys.exception()).setdefault("_bv_logged", self.log.size())

    def leave(self, frame: Frame) -> None:
        if frame is not self.top:
            if not self.is_open(frame):
                return
            while frame is not self.top:  # Generators that it did not run to their end
                self.close(RAISE)
        if frame.ending is None:
            self.close(RAISE)
            return
        site, value = frame.ending
        if (self.pass_undos or self.call_undos) and value is not True:
            run_undos(self.pass_undos, frame)
            run_undos(self.call_undos, frame)
        word = NULL if value is None else self.log.word(value)
        self.words.append(16 * site + RETURN)
        self.words.append(word)
        self.top = frame.caller
        if self.unlogged:
            self.log_deferred_binds()

    def close(self, *entry: int) -> None:
        self.words += entry
        self.top = self.top.caller
        self.log_deferred_binds()

    def log_deferred_binds(self) -> None:
        for variable, (site, value) in reversed(self.unlogged.pop(self.top, {}).items()):
            self.bind(self.top, site, variable, value)

    def defer(self, undo: Undo) -> None:
        (self.pass_undos if self.top.loops else self.call_undos)[self.top].append(undo)

    def watch_cache(self, function: int, names: tuple[str, ...], cache: Callable) -> Callable:
        """The decorator `cache`, made to log its hits."""

        def decorate(original: Callable) -> Callable:
            cached, signature = cache(original), inspect.signature(original)
            is_simple = all(it.kind <= it.POSITIONAL_OR_KEYWORD for it in signature.parameters.values())

            @functools.wraps(cached)
            def watched(*args: Any, **keywords: Any) -> Any:
                steps = self.limits.steps
                value = cached(*args, **keywords)
                if self.limits.steps == steps:
                    if not is_simple or not len(args) == len(names) == len(signature.parameters):
                        bound = signature.bind(*args, **keywords)
                        bound.apply_defaults()
                        args = tuple(bound.arguments[name] for name in names)
                    self.enter(function, args)
                    self.close(RECALL, self.log.word(value))
                return value

            for name in {"cache_info", "cache_clear"}.intersection(dir(cached)):
                setattr(watched, name, getattr(cached, name))
            # A program's own decorator may have the same name, and need not give a function.
            return watched if hasattr(cached, "cache_info") and not inspect.isgeneratorfunction(original) else cached

        return decorate

    def yields(self, frame: Frame, site: int, value: Any) -> Any:
        last, logged = self.last_yield
        is_passed_on = frame is not self.top and value is last and logged == self.log.size()
        if self.is_open(frame) and not is_passed_on:
            self.words += 16 * site + YIELD, self.log.word(value), self.top.depth - frame.depth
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
            word = 4 * value if type(value) is int else self.log.word(value)
            self.words += 16 * site + BIND, variable, word
        else:
            self.unlogged[frame][variable] = site, value
        return value

    def test(self, frame: Frame, entry: int, is_held: bool) -> bool:
        if frame is self.top:
            self.words.append(entry)
        return is_held

    def term(self, frame: Frame, value: Any) -> Any:
        if type(value) is int:
            frame.terms.append(4 * value)
        else:
            is_plain = type(value) is float or type(value) is str and len(value) <= LONGEST_TERM
            frame.terms.append(self.log.word(value) if is_plain else NULL)
        return value

    def compare(self, frame: Frame, site: int, term_count: int, outcome: Any) -> bool:
        """Logs a test that is a comparison, with the values that `term` has noted."""
        is_held = bool(outcome)
        if frame is self.top:
            self.words.append(16 * site + (HELD if is_held else FAILED))
            self.words += frame.terms[-term_count:]
        del frame.terms[-term_count:]
        return is_held

    def begin_pass(self, frame: Frame, site: int, values: tuple[Any, ...]) -> bool:
        """Gives True, so that it can be a comprehension's condition."""
        if frame is not self.top:
            self.limits.tick()
            return True
        if self.pass_undos:
            run_undos(self.pass_undos, frame)
        while frame.loops and frame.loops[0] not in (site, self.outer_loops[site]):
            self.end_innermost(frame)
        if site not in frame.loops:
            frame.loops = site, *frame.loops
        limits = self.limits
        limits.steps += 1
        if limits.steps > limits.next_check:
            limits.check()
        self.log.add([16 * site + PASS], values)
        return True

    def begin_simple_pass(self, frame: Frame, site: int, value: Any) -> bool:
        """The same for a loop with one variable. It is the busiest hook, and so has a fast path."""
        loops = frame.loops
        if frame is not self.top or self.pass_undos or loops and loops[0] != site:
            return self.begin_pass(frame, site, (value,))
        if not loops:
            frame.loops = (site,)
        limits = self.limits
        limits.steps += 1
        if limits.steps > limits.next_check:
            limits.check()
        word = 4 * value if type(value) is int else self.log.word(value)
        self.words.append(16 * site + PASS)
        self.words.append(word)
        return True

    def done(self, frame: Frame, site: int, value: Any = None) -> Any:
        """A loop is over, whether or not it had a pass."""
        if frame is not self.top:
            return value
        if site not in frame.loops:
            self.words.append(16 * site + DONE)
        elif len(frame.loops) == 1 and not self.pass_undos:
            self.words.append(16 * site + DONE)
            frame.loops = ()
        else:
            self.close_loop(frame, site)
        return value

    def close_loop(self, frame: Frame, site: int) -> None:
        """Ends a loop that is still open, and any that an exception left open inside it."""
        while frame is self.top and site in frame.loops:
            if self.pass_undos:
                run_undos(self.pass_undos, frame)
            self.end_innermost(frame)

    def end_innermost(self, frame: Frame) -> None:
        self.words.append(16 * frame.loops[0] + DONE)
        frame.loops = frame.loops[1:]

"""A program's environment: standard streams, threads, the names that a judge supplies, and seeded randomness."""

import builtins
import codecs
import collections
import io
import os
import random
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import ModuleType, SimpleNamespace
from typing import Any, cast

import judge
from limits import FILE

# Each level of a search may pass through a cache's or a comprehension's frames too.
RECURSION_LIMIT = 2000
MISSING = object()


class Input(io.BytesIO):
    was_read = False

    def __init__(self, text: str) -> None:
        text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\xa0", " ")
        super().__init__((text if text.endswith("\n") or not text else text + "\n").encode(errors="replace"))

    def __getattribute__(self, name: str) -> Any:
        if name.startswith("read") and name != "readable":
            self.was_read = True
        return super().__getattribute__(name)

    def fileno(self) -> int:
        return 0

    def close(self) -> None:
        pass


class Output(io.RawIOBase):
    def __init__(self, write: Callable[[str], None]) -> None:
        self.write_text, self.decode = write, codecs.getincrementaldecoder("utf-8")("replace").decode

    def write(self, data: Any) -> int:
        self.write_text(self.decode(data))
        return len(data)

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def close(self) -> None:
        pass


def text_stream(raw: Any) -> io.TextIOWrapper:
    return io.TextIOWrapper(raw, encoding="utf-8", errors="replace", newline="\n", write_through=True)


def stream_patches(stdin: Input, stdout: Output, is_check: bool) -> list[tuple[Any, str, Any]]:
    """In a check, prompts and standard error are no part of the output."""
    stderr, real_input = Output(lambda text: None) if is_check else stdout, input
    real_open, real_print, real_read, real_write, real_fstat = open, print, os.read, os.write, os.fstat
    files = {0: stdin, "/dev/stdin": stdin, 1: stdout, "/dev/stdout": stdout, 2: stderr}

    def open_file(file: Any, mode: str = "r", *args: Any, **keywords: Any) -> Any:
        if file not in files:
            return real_open(file, mode, *args, **keywords)
        return files[file] if "b" in mode else text_stream(files[file])

    def print_whole(*values: Any, file: Any = None, flush: bool = False, **keywords: Any) -> None:
        """One `print` is one write, and so one entry of the log."""
        text = io.StringIO()
        real_print(*values, file=text, **keywords)
        real_print(text.getvalue(), end="", file=file, flush=flush)

    patches = [
        (sys, name, text_stream(raw)) for name, raw in (("stdin", stdin), ("stdout", stdout), ("stderr", stderr))
    ]
    return [
        *patches,
        *[(sys, f"__{name}__", stream) for _, name, stream in patches],
        (builtins, "open", open_file),
        (io, "open", open_file),
        (builtins, "print", print_whole),
        (builtins, "input", (lambda prompt="": real_input()) if is_check else real_input),
        (os, "read", lambda file, size: stdin.read(size) if file == 0 else real_read(file, size)),
        (os, "write", lambda file, data: files[file].write(data) if file in (1, 2) else real_write(file, data)),
        (os, "fstat", lambda file: SimpleNamespace(st_size=len(stdin.getvalue())) if file == 0 else real_fstat(file)),
    ]


def stable_hasher() -> Callable[[Any], Any]:
    """A class decorator. Instances hash to a serial number, and not their address, so sets keep one order."""
    serials: dict[int, tuple[int, Any]] = {}

    def serial_of(instance: Any) -> int:
        return serials.setdefault(id(instance), (len(serials), instance))[0]

    def stable_hash(kind: Any) -> Any:
        if isinstance(kind, type) and kind.__hash__ is object.__hash__:
            cast(Any, kind).__hash__ = serial_of
        return kind

    return stable_hash


@contextmanager
def patched(patches: list[tuple[Any, str, Any]]) -> Iterator[None]:
    originals = [(owner, name, vars(owner).get(name, MISSING)) for owner, name, _ in patches]
    for owner, name, value in patches:
        setattr(owner, name, value)
    try:
        yield
    finally:
        for owner, name, value in reversed(originals):
            if value is MISSING:
                delattr(owner, name)
            else:
                setattr(owner, name, value)


@contextmanager
def environment(
    stdin: Input, stdout: Output, hooks: dict[str, Any], defaultdict: type, is_check: bool
) -> Iterator[dict[str, Any]]:
    """Gives the globals of a new `__main__`."""
    main = sys.modules["__main__"] = ModuleType("__main__")
    main.__file__ = FILE
    stable_hash, seed = stable_hasher(), random.Random.seed
    shared_generator = cast(Any, random.random).__self__
    hooks = hooks | {"stable_hash": stable_hash, "build": judge.build, "display": judge.Display()}
    names = judge.names() | {"defaultdict": defaultdict, "exit": sys.exit, "quit": sys.exit}
    names |= {f"_bv_{name}": hook for name, hook in hooks.items()}
    stable_hash(judge.ListNode)
    stable_hash(judge.TreeNode)
    random.seed(0)
    sys.setrecursionlimit(RECURSION_LIMIT)
    patches = [
        *stream_patches(stdin, stdout, is_check),
        *[(builtins, name, value) for name, value in names.items()],
        (collections, "defaultdict", defaultdict),
        (sys, "argv", [FILE]),
        (sys, "setrecursionlimit", lambda limit: None),
        (os, "_exit", sys.exit),
        (random.Random, "seed", lambda self, a=None, version=2: seed(self, 0 if a is None else a, version)),
        (random, "seed", lambda a=None, version=2: seed(shared_generator, 0 if a is None else a, version)),
        # A browser's Python has no threads, and programs start one only to get a larger stack.
        (threading, "stack_size", lambda size=0: 0),
        (threading.Thread, "start", lambda thread: thread.run()),
        (threading.Thread, "join", lambda thread, timeout=None: None),
    ]
    # Wrapping the input has looked up its read methods, which does not count as reading.
    stdin.was_read = False
    with patched(patches):
        yield vars(main)

"""The words of a record, and how Python's values become words. docs/record.md describes both.

In Pyodide, a call, an `id` and a shift each cost several times as much as a `list.append` or a product.
So the busiest paths, here and in the hooks, add word by word and work out a whole number's word on the spot.
"""

import re
import struct
import sys
from array import array
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from enum import Enum
from numbers import Number
from types import MemberDescriptorType, SimpleNamespace
from typing import Any

from opcodes import FILL, INSTANCE, LIST, MAP, SET, TUPLE

CONSTANT, OBJECT = 1, 2
# The word of None, which is the first constant.
NULL = CONSTANT
LEAST, MOST = -(2**31), 2**31 - 1
LISTS = (list, deque, bytearray, array)
BASES: dict[Any, int] = {
    list: LIST,
    deque: LIST,
    bytearray: LIST,
    array: LIST,
    tuple: TUPLE,
    set: SET,
    frozenset: SET,
    dict: MAP,
}
# The modules of the program's classes, and of those that a judge would supply.
OWN_MODULES = ("__main__", "judge")
# Objects nested more deeply are filled from a queue, so that a long linked list cannot exhaust the stack.
MAX_NESTING = 50
BATCH = 100_000


def base_of(value: Any) -> type[Any] | None:
    """The built-in container that a value is, or extends."""
    kind = type(value)
    return kind if kind in BASES else next((base for base in BASES if issubclass(kind, base)), None)


def is_instance(value: Any) -> bool:
    kind = type(value)
    return (
        kind is SimpleNamespace
        or kind.__module__ in OWN_MODULES
        and not issubclass(kind, (Enum, BaseException, type, Number, str))
    )


def own_fields(instance: Any) -> dict[str, Any]:
    """Read without running any of the program's code."""
    fields = {}
    for kind in reversed(type(instance).__mro__[:-1]):
        for name in vars(kind) if "__slots__" in vars(kind) else ():
            if isinstance(slot := vars(kind)[name], MemberDescriptorType):
                try:
                    fields[name] = slot.__get__(instance)
                except AttributeError:
                    pass
    return fields | (object.__getattribute__(instance, "__dict__") if type(instance).__dictoffset__ else {})


def is_data(member: Any) -> bool:
    """False for a method, a property or any other descriptor."""
    return not callable(member) and not hasattr(type(member), "__get__")


def class_fields(kind: type) -> dict[str, Any]:
    """The data that a class holds for its instances, as in `class Solution: results = []`."""
    members = {
        name: it for base in reversed(kind.__mro__) if base.__module__ in OWN_MODULES for name, it in vars(base).items()
    }
    return {name: it for name, it in members.items() if is_data(it) and not name.startswith(("__", "_abc_", "_bv_"))}


def rank(member: Any) -> tuple:
    """Orders a set's members, without running any of the program's code."""
    if type(member) in (int, bool, float):
        return 0, member
    if type(member) is str:
        return 1, member
    return (2, [*map(rank, member)]) if isinstance(member, tuple) else (3,)


def shown(value: Any) -> str:
    if isinstance(value, Enum):
        return f"{type(value).__name__}.{value.name}"
    if type(value) in (range, bytes, slice):
        return re.sub(r" at 0x\w+", "", repr(value))[:200]
    name = getattr(value, "__name__", None) if type(value).__module__ == "builtins" else None
    return f"<{type(value).__name__} {name}>" if name else f"<{type(value).__name__}>"


def valid_text(text: str) -> str:
    """JSON cannot carry half of a surrogate pair to Rust."""
    return text if text.isascii() else text.encode(errors="replace").decode()


class Log:
    def __init__(self) -> None:
        # A list is much the quickest to add to, and bytes take a fifth of its room.
        self.words: list[int] = []
        self.packed = bytearray()
        # Called when large objects have added a `BATCH` of words.
        self.when_full: Callable[[], None] = self.pack
        self.constants: list[Any] = [None]
        self.text_size = 0
        self.constant_words: dict[Any, int] = {None: NULL}
        # The number of each known object that can change, by its `id`. `kept` stops that id from being used again.
        self.numbers: dict[int, int] = {}
        self.kept: list[Any] = []
        self.frozen_words: dict[tuple[int, ...], int] = {}
        # Pairs of whole numbers, which a search of a grid makes afresh at each step.
        self.cell_words: dict[tuple[int, int], int] = {}
        self.words_by_id: dict[int, int] = {}
        # The `__dict__` of each known instance that has one, by the instance's `id`.
        self.dicts: dict[int, dict[str, Any]] = {}
        # A class's own data is logged as fields of the first of its instances that is met.
        self.first_instances: dict[type, Any] = {}
        self.count = self.nesting = 0
        self.unfilled: list[tuple[int, Any]] = []

    def size(self) -> int:
        return len(self.packed) // 4 + len(self.words)

    def pack(self) -> None:
        layout = f"<{len(self.words)}i"
        try:
            self.packed += struct.pack(layout, *self.words)
        except struct.error:  # A whole number is too large for a word, which is quicker to find here than in each hook.
            words = [it if LEAST <= it <= MOST else self.plain(it // 4) for it in self.words]
            self.packed += struct.pack(layout, *words)
        self.words.clear()

    def add(self, words: list[int], values: Iterable[Any]) -> None:
        """Logs an entry that ends in these values, after the `FILL` of any that is new."""
        for value in values:
            words.append(4 * value if type(value) is int else self.word(value))
        self.words += words

    def word(self, value: Any) -> int:
        kind = type(value)
        if kind is list:
            address = id(value)
            return self.words_by_id[address] if address in self.words_by_id else self.register_list(value, address)
        if value is None or kind is bool or kind is str:
            if value in self.constant_words:
                return self.constant_words[value]
            return self.constant(value, valid_text(value) if kind is str else value)
        if kind is int:
            return 4 * value
        if kind is tuple and len(value) == 2 and type(value[0]) is int and type(value[1]) is int:
            if value not in self.cell_words:
                self.cell_words[value] = self.frozen(value, tuple)
            return self.cell_words[value]
        return self.words_by_id.get(id(value)) or self.register(value)

    def constant(self, key: Any, constant: Any) -> int:
        word = self.constant_words[key] = 4 * len(self.constants) + CONSTANT
        self.constants.append(constant)
        self.text_size += len(str(constant))
        return word

    def described(self, how: str, text: str) -> int:
        return self.constant_words.get((how, text)) or self.constant((how, text), {how: text})

    def register(self, value: Any) -> int:
        base = base_of(value)
        if base in (tuple, frozenset) and self.nesting < MAX_NESTING:
            return self.frozen(value, base)
        if not base and not is_instance(value):
            return self.plain(value)
        if not base and type(value).__dictoffset__:
            self.dicts[id(value)] = object.__getattribute__(value, "__dict__")
        number = self.numbers[id(value)] = self.new_number()
        word = self.remember(value, number << 2 | OBJECT)
        if self.nesting < MAX_NESTING:
            self.fill(0, number, value)
        else:
            self.unfilled.append((number, value))
        return word

    def register_list(self, value: list, address: int) -> int:
        """A fast path through `register` and `fill`, for the copy that a search makes of each result."""
        if self.nesting:
            return self.register(value)
        number = self.numbers[address] = self.count
        word = self.words_by_id[address] = 4 * number + OBJECT
        self.count += 1
        self.kept.append(value)
        self.nesting = 1
        try:
            items = [4 * it if type(it) is int else self.word(it) for it in value]
        finally:
            self.nesting = 0
        words = self.words
        words += FILL, number, LIST, len(items)
        words += items
        if len(words) > BATCH:
            self.when_full()
        if self.unfilled:
            self.fill_queued()
        return word

    def remember(self, value: Any, word: int) -> int:
        self.kept.append(value)
        self.words_by_id[id(value)] = word
        return word

    def new_number(self) -> int:
        self.count += 1
        return self.count - 1

    def plain(self, value: Any) -> int:
        if isinstance(value, str) and not isinstance(value, Enum):
            return self.word(str.__str__(value))
        if not isinstance(value, Number) or isinstance(value, Enum) or type(value).__module__ in OWN_MODULES:
            return self.described("shown", shown(value))
        try:
            return self.described("number", str(value))
        except ValueError:  # It has more digits than Python will print.
            return self.described("shown", shown(value))

    def frozen(self, value: tuple | frozenset, base: type) -> int:
        """Equal tuples share a word, so that one can be found again as a key."""
        key = (BASES[base], *self.contents(value, base))
        if key not in self.frozen_words:
            number = self.new_number()
            self.frozen_words[key] = number << 2 | OBJECT
            self.words += FILL, number, key[0], len(key) - 1, *key[1:]
        self.fill_queued()
        # A long one is likely to be handed down from call to call.
        return self.remember(value, self.frozen_words[key]) if len(key) > 5 else self.frozen_words[key]

    def fill(self, site: int, number: int, value: Any) -> None:
        base = base_of(value)
        words = self.contents(value, base)
        self.words += site << 4 | FILL, number, BASES.get(base, INSTANCE), len(words), *words
        if len(self.words) > BATCH:
            self.when_full()
        self.fill_queued()

    def fill_queued(self) -> None:
        if self.unfilled and not self.nesting:
            self.nesting = 1
            while self.unfilled:
                self.fill(0, *self.unfilled.pop())
            self.nesting = 0

    def contents(self, value: Any, base: type[Any] | None) -> list[int]:
        self.nesting += 1
        try:
            parts = value if type(value) in (list, tuple) else self.parts(value, base)
            return [4 * it if type(it) is int else self.word(it) for it in parts]
        finally:
            self.nesting -= 1

    def parts(self, value: Any, base: type[Any] | None) -> Iterable[Any]:
        if base is None:
            return (None, sys.intern(type(value).__name__), *flatten(self.fields(value).items()))
        if base is dict:
            return flatten(value.items() if type(value).__module__ == "collections" else dict.items(value))
        return sorted(base.__iter__(value), key=rank) if BASES[base] == SET else base.__iter__(value)

    def fields(self, instance: Any) -> dict[str, Any]:
        is_first = self.first_instances.setdefault(type(instance), instance) is instance
        return class_fields(type(instance)) | own_fields(instance) if is_first else own_fields(instance)

    def field(self, instance: Any, name: str, default: Any) -> Any:
        own = own_fields(instance)
        return own[name] if name in own else self.fields(instance).get(name, default)


def flatten(pairs: Iterable[tuple[Any, Any]]) -> Iterator[Any]:
    return (it for pair in pairs for it in pair)

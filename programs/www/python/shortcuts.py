"""Fast paths that make and log a search's commonest writes. Any other write goes to writes.py."""

from typing import Any

from opcodes import DROP, POP, PUSH, PUT
from writes import ABSENT, Writes, stored

# The hooks of `Writes` that a `Shortcut` also has, with the site left out.
SHORTCUTS = {"set_item", "append", "pop_last", "add", "remove"}


class Shortcut:
    """Serves one site. A site mostly writes to the same object each time, so that object is looked up only once."""

    __slots__ = ("site", "writes", "log", "words", "is_undone", "target", "entry", "number")

    def __init__(self, site: int, writes: Writes) -> None:
        self.site, self.writes, self.log, self.words = site, writes, writes.log, writes.words
        self.is_undone = site in writes.undone_sites
        self.target: Any = ABSENT
        self.entry = self.number = 0

    def retarget(self, target: Any, kind: type, operation: int) -> bool:
        """Caches another target, if it is a known object whose type is exactly `kind`."""
        if type(target) is not kind or self.is_undone or (number := self.log.numbers.get(id(target))) is None:
            return False
        self.target, self.entry, self.number = target, 16 * self.site + operation, number
        return True

    def set_item(self, value: Any, target: Any, key: Any) -> None:
        if type(key) is not int or key < 0 or target is not self.target and not self.retarget(target, list, PUT):
            return self.writes.set_item(value, self.site, target, key)
        target[key] = value
        word = 4 * value if type(value) is int else self.log.word(value)
        words = self.words
        words.append(self.entry)
        words.append(self.number)
        words.append(4 * key)
        words.append(word)

    def append(self, target: Any, item: Any) -> Any:
        if target is not self.target and not self.retarget(target, list, PUSH):
            return self.writes.append(self.site, target, item)
        target.append(item)
        word = 4 * item if type(item) is int else self.log.word(item)
        words = self.words
        words.append(self.entry)
        words.append(self.number)
        words.append(word)

    def pop_last(self, target: Any) -> Any:
        if target is not self.target and not self.retarget(target, list, POP):
            return self.writes.pop_last(self.site, target)
        item = target.pop()
        self.words.append(self.entry)
        self.words.append(self.number)
        return item

    def add(self, target: Any, member: Any) -> Any:
        if target is not self.target and not self.retarget(target, set, PUSH):
            return self.writes.add(self.site, target, member)
        # A member's own `__hash__` may run this site again, and change its cached target.
        number, size = self.number, len(target)
        target.add(member)
        self.log_member(number, member if len(target) > size else stored(target, member))

    def remove(self, target: Any, member: Any) -> Any:
        if target is not self.target and not self.retarget(target, set, DROP):
            return self.writes.remove(self.site, target, member)
        number = self.number
        if type(member) is not int and type(member) is not str:
            member = stored(target, member)
        target.remove(member)
        self.log_member(number, member)

    def log_member(self, number: int, member: Any) -> None:
        word = 4 * member if type(member) is int else self.log.word(member)
        words = self.words
        words.append(self.entry)
        words.append(number)
        words.append(word)

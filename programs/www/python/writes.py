"""Makes a program's writes for it, and logs those that change a known object."""

import operator
from collections import Counter, OrderedDict, defaultdict, deque
from collections.abc import Callable
from functools import partial
from itertools import islice
from types import BuiltinMethodType, MethodDescriptorType, MethodType, MethodWrapperType, WrapperDescriptorType
from typing import Any

from log import LISTS, Log, base_of, rank
from opcodes import BIND, DROP, POP, PUSH, PUT

# By method and number of arguments. These hooks are quicker than comparing an object before and after.
METHOD_HOOKS = {
    ("append", 1): "append",
    ("extend", 1): "extend",
    ("add", 1): "add",
    ("pop", 0): "pop_last",
    ("pop", 1): "pop",
    ("pop", 2): "pop",
    ("remove", 1): "remove",
    ("discard", 1): "discard",
    ("setdefault", 2): "setdefault",
}
CHANGING_METHODS = {name for name, _ in METHOD_HOOKS} | set(
    """insert sort reverse clear update popitem appendleft extendleft popleft rotate subtract move_to_end fromlist
    difference_update intersection_update symmetric_difference_update
    __setitem__ __delitem__ __setattr__ __delattr__ __iadd__ __ior__""".split()
)
# Functions that change their first argument.
CHANGING_FUNCTIONS = set(
    """heappush heappop heapify heapreplace heappushpop insort insort_left insort_right shuffle
    heappush_max heappop_max heapify_max heapreplace_max heappushpop_max
    setitem delitem iadd iconcat ior setattr delattr""".split()
)
OPERATORS = {
    "Add": operator.iadd,
    "Sub": operator.isub,
    "Mult": operator.imul,
    "MatMult": operator.imatmul,
    "Div": operator.itruediv,
    "FloorDiv": operator.ifloordiv,
    "Mod": operator.imod,
    "Pow": operator.ipow,
    "LShift": operator.ilshift,
    "RShift": operator.irshift,
    "BitOr": operator.ior,
    "BitXor": operator.ixor,
    "BitAnd": operator.iand,
}
HUGE = 10_000
ABSENT = object()


def is_huge(value: Any) -> bool:
    slots, due = 0, [value]
    while due and slots <= HUGE:
        if base := base_of(item := due.pop()):
            slots += base.__len__(item)
            due += islice(dict.values(item) if base is dict else base.__iter__(item), HUGE)
    return slots > HUGE


def has_unique_word(key: Any) -> bool:
    """Whether every key that equals this one has the same word, which is not so of 1.0 or a dataclass."""
    kind = type(key)
    if kind is int or kind is str or key is None:
        return True
    if kind is not tuple and not isinstance(key, (tuple, frozenset)):
        return kind.__eq__ is object.__eq__
    for part in key:
        if type(part) is not int and not has_unique_word(part):
            return False
    return True


def stored(container: Any, key: Any) -> Any:
    """The key as a set or map holds it."""
    return key if has_unique_word(key) else next((it for it in container if it is key or it == key), key)


class Writes:
    def __init__(self, log: Log, undone_sites: list[int], defer: Callable[[Callable[[], Any]], None]) -> None:
        """`defer` is given a way to take back each write that is made at one of `undone_sites`."""
        self.log, self.words, self.numbers = log, log.words, log.numbers
        self.undone_sites, self.defer = set(undone_sites) - {0}, defer
        self.defaultdict = self.watched_defaultdict()
        self.maps = {dict, defaultdict, self.defaultdict, Counter, OrderedDict}

    def watched_defaultdict(self) -> type:
        """A defaultdict grows when it is read, at no site of a write."""

        def missing(table: defaultdict, key: Any) -> Any:
            value = defaultdict.__missing__(table, key)
            if id(table) in self.numbers:
                self.log_put(0, table, key, value, ABSENT)
            return value

        return type(
            "defaultdict", (defaultdict,), {"__missing__": missing, "__module__": "collections", "__slots__": ()}
        )

    # Variables

    def bind(self, site: int, variable: int, value: Any) -> Any:
        self.words += 16 * site + BIND, variable, self.log.word(value)
        return value

    def bind_outside(self, site: int, variable: int, value: Any) -> Any:
        if type(value) is not int and id(value) not in self.log.words_by_id and is_huge(value):
            self.log.remember(value, self.log.described("shown", f"<{type(value).__name__}>"))
        return self.bind(site, variable, value)

    # Entries, for a change that has been made to a known object

    def log_push(self, site: int, target: Any, item: Any) -> None:
        self.words += 16 * site + PUSH, self.numbers[id(target)], self.log.word(item)

    def log_put(self, site: int, target: Any, key: Any, value: Any, old: Any) -> None:
        self.words += 16 * site + PUT, self.numbers[id(target)], self.log.word(key), self.log.word(value)
        if site in self.undone_sites:
            self.defer(partial(self.restore, target, key, old))

    def log_drop(self, site: int, target: Any, key: Any, old: Any) -> None:
        self.words += 16 * site + DROP, self.numbers[id(target)], self.log.word(key)
        if site in self.undone_sites:
            self.defer(partial(self.restore, target, key, old))

    def log_member(self, site: int, target: set, member: Any) -> None:
        self.log_push(site, target, member)
        if site in self.undone_sites:
            self.defer(partial(self.restore, target, member, ABSENT))

    def refill(self, site: int, target: Any) -> None:
        self.log.fill(site, self.numbers[id(target)], target)

    def restore(self, target: Any, key: Any, old: Any) -> None:
        if isinstance(target, set):
            (self.discard if old is ABSENT else self.add)(0, target, key)
        elif isinstance(target, dict) and old is ABSENT:
            self.pop(0, target, key, None)
        elif isinstance(target, dict) or isinstance(target, LISTS) and key < len(target):
            self.set_item(old, 0, target, key)
        elif not base_of(target) and old is not ABSENT:
            self.set_field(old, 0, target, key)
        elif not base_of(target) and key in self.log.fields(target):
            self.delete_field(0, target, key)

    # Targets. A value comes first, since Python evaluates it before its target.

    def set_item(self, value: Any, site: int, target: Any, key: Any) -> None:
        if id(target) not in self.numbers:
            target[key] = value
        elif type(target) in LISTS and type(key) in (int, bool):
            try:
                old = target[key]
            except IndexError:  # The write below raises it again, with the right message.
                old = ABSENT
            target[key] = value
            self.log_put(site, target, key % len(target), target[key], old)
        elif type(target) in self.maps:
            old, target[key] = target.get(key, ABSENT), value
            self.log_put(site, target, key if old is ABSENT else stored(target, key), value, old)
        else:
            self.change(site, target, operator.setitem, target, key, value)

    def delete_item(self, site: int, target: Any, key: Any) -> None:
        if type(target) in self.maps and key in target:
            self.pop(site, target, key)
        else:
            self.change(site, target, operator.delitem, target, key)

    def set_field(self, value: Any, site: int, target: Any, name: str) -> None:
        fields = self.log.dicts.get(id(target))
        if fields and name in fields:
            old = fields[name]
            setattr(target, name, value)
            self.log_put(site, target, name, fields[name], old)
            return
        holders = self.holders(target)
        olds = [self.log.field(it, name, ABSENT) for it in holders]
        setattr(target, name, value)
        for holder, old in zip(holders, olds, strict=True):
            # A property has no field of its own, and its setter logs what it writes.
            if (new := self.log.field(holder, name, ABSENT)) is not ABSENT:
                self.log_put(site, holder, name, new, old)

    def delete_field(self, site: int, target: Any, name: str) -> None:
        delattr(target, name)
        for holder in self.holders(target):
            self.refill(site, holder)

    def holders(self, target: Any) -> list[Any]:
        """The known instances whose fields change with an attribute of `target`."""
        if isinstance(target, type):
            return [it for kind, it in self.log.first_instances.items() if target in kind.__mro__]
        return [target] if id(target) in self.numbers and not base_of(target) else []

    def augment(self, site: int, name: str, target: Any, operand: Any) -> Any:
        if type(target) is int or id(target) not in self.numbers:
            return OPERATORS[name](target, operand)
        if name == "Add" and type(target) is list and base_of(operand):
            self.extend(site, target, operand)
            return target
        return self.change(site, target, OPERATORS[name], target, operand)

    # Methods

    def append(self, site: int, target: Any, item: Any) -> Any:
        if type(target) is not list and (type(target) is not deque or target.maxlen is not None):
            return self.watch(site, target.append)(item)
        target.append(item)
        if id(target) in self.numbers:
            self.log_push(site, target, item)
        return None

    def extend(self, site: int, target: Any, items: Any) -> Any:
        if type(target) is not list or id(target) not in self.numbers:
            return self.watch(site, target.extend)(items)
        # One by one, since a generator may look at the list, or change it, between items.
        for item in target[:] if items is target else items:
            target.append(item)
            self.log_push(site, target, item)
        return None

    def add(self, site: int, target: Any, member: Any) -> Any:
        if type(target) is not set or id(target) not in self.numbers:
            return self.watch(site, target.add)(member)
        size = len(target)
        target.add(member)
        if len(target) > size:
            self.log_member(site, target, member)
        else:
            self.log_push(site, target, stored(target, member))
        return None

    def pop_last(self, site: int, target: Any) -> Any:
        if type(target) not in LISTS or id(target) not in self.numbers:
            return self.watch(site, target.pop)()
        item = target.pop()
        self.words += 16 * site + POP, self.numbers[id(target)]
        return item

    def pop(self, site: int, target: Any, key: Any, *default: Any) -> Any:
        if type(target) is list and target and type(key) is int and key in (-1, len(target) - 1) and not default:
            return self.pop_last(site, target)
        if type(target) not in self.maps or id(target) not in self.numbers:
            return self.watch(site, target.pop)(key, *default)
        if key not in target:
            return target.pop(key, *default)
        key = stored(target, key)
        value = target.pop(key)
        self.log_drop(site, target, key, value)
        return value

    def remove(self, site: int, target: Any, member: Any) -> Any:
        if type(target) is not set or id(target) not in self.numbers:
            return self.watch(site, target.remove)(member)
        member = stored(target, member)
        target.remove(member)
        self.log_drop(site, target, member, member)
        return None

    def discard(self, site: int, target: Any, member: Any) -> Any:
        if type(target) is not set or id(target) not in self.numbers:
            return self.watch(site, target.discard)(member)
        size, member = len(target), stored(target, member)
        target.discard(member)
        self.log_drop(site, target, member, member if len(target) < size else ABSENT)
        return None

    def setdefault(self, site: int, target: Any, key: Any, default: Any) -> Any:
        if type(target) not in self.maps or id(target) not in self.numbers:
            return self.watch(site, target.setdefault)(key, default)
        size = len(target)
        value = target.setdefault(key, default)
        if len(target) > size:
            self.log_put(site, target, key, value, ABSENT)
        return value

    # Any other change

    def watch(self, site: int, function: Any) -> Any:
        """`function`, made to log what it changes if it is a container's method or one of `CHANGING_FUNCTIONS`."""
        kind = type(function)
        if kind not in (BuiltinMethodType, MethodType, MethodWrapperType, MethodDescriptorType, WrapperDescriptorType):
            return function
        owner = getattr(function, "__self__", None)
        if base_of(owner) or kind is MethodWrapperType:
            return partial(self.change, site, owner, function)
        if kind in (MethodDescriptorType, WrapperDescriptorType) or function.__name__ in CHANGING_FUNCTIONS:
            return lambda *args, **keywords: self.change(site, args[0] if args else None, function, *args, **keywords)
        return function

    def change(self, site: int, target: Any, function: Callable, /, *args: Any, **keywords: Any) -> Any:
        """Calls a function, and logs how `target` differs afterwards."""
        if id(target) not in self.numbers:
            return function(*args, **keywords)
        before, start = self.copy(target), self.log.size()
        try:
            return function(*args, **keywords)
        finally:
            after = self.copy(target)
            # If the program's own code ran meanwhile, it may have logged a part of the change.
            if self.log.size() > start and not is_same(before, after):
                self.refill(site, target)
            elif isinstance(target, set):
                self.compare_sets(site, target, before, after)
            elif isinstance(target, LISTS):
                self.compare_lists(site, target, before, after)
            else:
                self.compare_maps(site, target, before, after)

    def copy(self, target: Any) -> list[Any]:
        base = base_of(target)
        return list(set.__iter__(target) if base is set else self.log.parts(target, base))

    def compare_sets(self, site: int, target: set, before: list, after: list) -> None:
        old, new = set(map(id, before)), set(map(id, after))
        for member in sorted((it for it in before if id(it) not in new), key=rank):
            self.log_drop(site, target, member, member)
        for member in sorted((it for it in after if id(it) not in old), key=rank):
            self.log_member(site, target, member)

    def compare_lists(self, site: int, target: Any, before: list, after: list) -> None:
        if not all(map(operator.is_, before, after)):
            self.refill(site, target)
            return
        for _ in before[len(after) :]:
            self.words += 16 * site + POP, self.numbers[id(target)]
        for item in after[len(before) :]:
            self.log_push(site, target, item)

    def compare_maps(self, site: int, target: Any, before: list, after: list) -> None:
        old, new = (
            {id(key): (key, value) for key, value in zip(it[::2], it[1::2], strict=True)} for it in (before, after)
        )
        is_reordered = [it for it in old if it in new] != list(new)[: len(old.keys() & new.keys())]
        if is_reordered or not isinstance(target, dict) and old.keys() - new.keys():
            self.refill(site, target)
            return
        for key, value in (pair for it, pair in old.items() if it not in new):
            self.log_drop(site, target, key, value)
        for it, (key, value) in new.items():
            if (previous := old.get(it, (key, ABSENT))[1]) is not value:
                self.log_put(site, target, key, value, previous)


def is_same(before: list, after: list) -> bool:
    return len(before) == len(after) and all(map(operator.is_, before, after))


class Targets:
    """A proxy for an assignment's target: `a[i]` becomes `targets[site, a, i]`."""

    def __init__(self, write: Callable, delete: Callable) -> None:
        self.write, self.delete = write, delete

    def __setitem__(self, place: tuple[int, Any, Any], value: Any) -> None:
        self.write(value, *place)

    def __delitem__(self, place: tuple[int, Any, Any]) -> None:
        self.delete(*place)

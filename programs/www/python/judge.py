"""The names that an online judge supplies, and its way of writing lists and trees."""

import bisect
import builtins
import collections
import functools
import heapq
import importlib
import itertools
import math
import operator
import typing
from typing import Any

MODULES = "bisect collections copy functools heapq itertools json math operator random re string sys typing".split()
PYTHON_2_NAMES = {"xrange": range, "raw_input": lambda prompt="": input(prompt)}


class ListNode:
    def __init__(self, val: Any = 0, next: "ListNode | None" = None) -> None:
        self.val, self.next = val, next

    def __repr__(self) -> str:
        return f"ListNode({self.val!r})"


class TreeNode:
    def __init__(self, val: Any = 0, left: "TreeNode | None" = None, right: "TreeNode | None" = None) -> None:
        self.val, self.left, self.right = val, left, right

    def __repr__(self) -> str:
        return f"TreeNode({self.val!r})"


@functools.cache
def names() -> dict[str, Any]:
    """None of them hides a builtin, as `math.pow` would."""
    found = {"ListNode": ListNode, "TreeNode": TreeNode, "deepcopy": importlib.import_module("copy").deepcopy}
    for module in (typing, operator, math, bisect, heapq, itertools, functools, collections):
        found |= {name: getattr(module, name) for name in getattr(module, "__all__", dir(module)) if name[0] != "_"}
    found |= PYTHON_2_NAMES
    found |= {name: importlib.import_module(name) for name in MODULES if name != "bisect"}
    return {name: value for name, value in found.items() if not hasattr(builtins, name)} | {"bisect": CallableBisect()}


class CallableBisect:
    """Programs write both `bisect(a, x)` and `bisect.bisect_left(a, x)`."""

    __call__ = staticmethod(bisect.bisect)

    def __getattr__(self, name: str) -> Any:
        return getattr(bisect, name)


def build(node_class: type, kind: str, values: Any) -> Any:
    """A linked list from `[1, 2]`, or a tree from its levels, `[1, None, 2]`. Anything else is left as it is."""
    if not isinstance(values, list):
        return values
    if values and all(isinstance(it, list) for it in values):
        return [build(node_class, kind, it) for it in values]
    nodes = [None if value is None else node_class(value) for value in values]
    children = iter(nodes[1:])
    for node in nodes:
        for link in () if node is None else ("next",) if kind == "ListNode" else ("left", "right"):
            setattr(node, link, next(children, None))
    return nodes[0] if nodes else None


def written(value: Any) -> Any:
    """The reverse of `build`."""
    kind = type(value).__name__
    if kind == "list" and any(type(it).__name__ in ("ListNode", "TreeNode") for it in value):
        return [*map(written, value)]
    links = {"ListNode": ("next",), "TreeNode": ("left", "right")}.get(kind, ())
    if not links or not all(hasattr(value, name) for name in ("val", *links)):
        return value
    nodes, seen = [value], set()
    for node in nodes:
        if node is not None and id(node) not in seen:
            seen.add(id(node))
            nodes += [getattr(node, link) for link in links]
    while nodes[-1] is None:
        nodes.pop()
    return [None if node is None else node.val for node in nodes]


class Display:
    """Prints what a job's call gives: its value, or else the argument that it has filled in place."""

    def __init__(self) -> None:
        self.arguments: list[tuple[Any, str]] = []

    def watch(self, argument: Any) -> Any:
        if isinstance(argument, (list, dict, set)):
            self.arguments.append((argument, repr(argument)))
        return argument

    def show(self, value: Any) -> None:
        if isinstance(value, collections.abc.Generator):
            value = list(value)
        if value is None:
            value = next((it for it, before in self.arguments if repr(it) != before), None)
        if value is not None:
            print(written(value))

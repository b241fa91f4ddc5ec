"""Tells whether a case has left anything behind, where a clean start costs a new process.

Each doubt counts as a trace. The source must keep to parts of the library whose state can be seen,
and that state must be as it was.
"""

from __future__ import annotations

import ast
import builtins
import collections
import gc
import operator
import random
import sys
import types
from typing import Any, Iterable

import judge_nodes
from judge_reading import Reading

# Modules with no state beyond their names and classes. That of random is seeded anew, and that of
# signal is never set.
PLAIN = frozenset(
    "__future__ abc array bisect collections collections.abc copy dataclasses enum fractions"
    " functools heapq io itertools json math operator random re signal sortedcontainers string"
    " typing".split()
)
# Of the modules that nearly every template imports, the parts that change nothing.
HARMLESS = {
    "sys": {*"stdin stdout stderr setrecursionlimit maxsize float_info argv exit".split()},
    "os": {*"environ getenv read write fstat".split()},
}
REFLECTIVE = frozenset(
    "getattr setattr delattr vars globals locals eval exec compile attrgetter methodcaller"
    " __import__ __builtins__ register reconfigure detach".split()
)
USUAL_DUNDERS = frozenset("__init__ __name__ __lt__ __len__ __getitem__ __wrapped__".split())
IMMUTABLE = frozenset((int, float, complex, bool, str, bytes, range, type(None), types.CodeType))
# All of their state is in the objects that they refer to.
TRANSPARENT = frozenset(
    (list, tuple, set, frozenset, dict, collections.defaultdict, collections.Counter)
    + (collections.deque, type, types.FunctionType, types.CellType, staticmethod, classmethod)
    + (property, types.GetSetDescriptorType, types.MemberDescriptorType)
)
SIZED = (list, dict, set, collections.deque)
MOST_OBJECTS = 20_000
# A snapshot takes memory from the case's own limit.
MOST_ITEMS = 1_100_000


def is_plain(reading: Reading) -> bool:
    """Whether the source can reach no state but its own and that of the plain modules."""
    if reading.unbound_names() & (vars(sys).keys() - HARMLESS["sys"] - USUAL_DUNDERS):
        return False
    nodes: list[Any] = list(ast.walk(reading.tree))
    owners = {id(node.value) for node in nodes if _is_harmless_part(node)}
    return all(id(node) in owners or _is_plain(node, reading) for node in nodes)


def _is_harmless_part(node: Any) -> bool:
    return (
        isinstance(node, ast.Attribute)
        and isinstance(node.ctx, ast.Load)
        and node.attr in HARMLESS.get(getattr(node.value, "id", ""), ())
    )


def _is_plain(node: ast.AST, reading: Reading) -> bool:
    if isinstance(node, ast.Import):
        return all(
            one.name in PLAIN
            or reading.is_own(one.name)
            or (one.name in HARMLESS and not one.asname)
            for one in node.names
        )
    if isinstance(node, ast.ImportFrom):
        module, names = node.module or "", {one.name for one in node.names}
        if module in HARMLESS:
            return names <= HARMLESS[module]
        return (module in PLAIN or reading.is_own(module)) and not any(map(_leads_out, names))
    if isinstance(node, ast.Name):
        return node.id not in REFLECTIVE and node.id not in HARMLESS
    if isinstance(node, ast.Attribute):
        own = getattr(node.value, "id", "") in ("self", "cls") and not node.attr.endswith("__")
        return own or node.attr in USUAL_DUNDERS or not _leads_out(node.attr)
    return True


def _leads_out(name: str) -> bool:
    hidden = name.startswith(("_", "gi_", "tb_"))
    return hidden or name in HARMLESS or (name in REFLECTIVE and name != "compile")


class Snapshot:
    """What some objects refer to, and the keys that a dictionary does not show in that way."""

    def __init__(self, objects: Iterable[Any]) -> None:
        self.objects = list(objects)
        self.dictionaries = [one for one in self.objects if isinstance(one, dict)]
        self.sized = [one for one in self.objects if isinstance(one, SIZED)]
        self.sizes = list(map(len, self.sized))
        self.contents = self._contents()

    def _contents(self) -> list[Any]:
        contents = gc.get_referents(*self.objects)
        for dictionary in self.dictionaries:
            contents.extend(dictionary)
        return contents

    def holds(self) -> bool:
        if list(map(len, self.sized)) != self.sizes:
            return False
        now = self._contents()
        return len(now) == len(self.contents) and all(map(operator.is_, now, self.contents))


def of_library() -> Snapshot:
    """The plain modules' names, and the attributes of what those name."""
    modules = [builtins, judge_nodes, *(sys.modules[name] for name in PLAIN & sys.modules.keys())]
    members = [one for module in modules for name, one in vars(module).items() if name[0] != "_"]
    holders = [one for one in members if not isinstance(one, types.ModuleType)]
    spaces = [space for one in holders for space in gc.get_referents(one) if type(space) is dict]
    objects = (*map(vars, modules), *holders, *spaces)
    return Snapshot({id(one): one for one in objects if one is not sys.modules}.values())


def of_module(module: types.ModuleType, library: Snapshot) -> Snapshot | None:
    """All that the user's top level has made; None if some of it has state that cannot be seen."""
    seen = {id(one) for one in (*library.objects, *sys.modules.values())}
    found: list[Any] = []
    waiting: list[Any] = [vars(module)]
    items = 0
    while waiting:
        one = waiting.pop()
        if id(one) in seen or _is_constant(one):
            continue
        kind = type(one)
        is_own = all(base.__module__ == module.__name__ for base in kind.__mro__[:-1])
        items += len(one) if isinstance(one, (*SIZED, tuple, frozenset)) else 0
        if not (kind in TRANSPARENT or is_own) or len(found) > MOST_OBJECTS or items > MOST_ITEMS:
            return None
        seen.add(id(one))
        found.append(one)
        waiting.extend(inner for inner in gc.get_referents(one) if type(inner) not in IMMUTABLE)
    return Snapshot(found)


def _is_constant(one: Any) -> bool:
    """Annotations and built-in functions are, but not a method of some list."""
    if isinstance(one, types.BuiltinFunctionType):
        return (
            isinstance(one.__self__, (type(None), types.ModuleType))
            or one is vars(random)["random"]
        )
    if isinstance(one, types.MethodType):
        return one.__self__ is vars(random)["_inst"]
    kind = type(one)
    return kind.__module__ == "typing" or kind.__name__ in ("Pattern", "GenericAlias", "UnionType")

"""Finds the function to judge in a loaded module, and calls it."""

from __future__ import annotations

import types
from typing import Any, Callable, Iterator, NamedTuple

VARIADIC = 0x04


class Task(NamedTuple):
    mode: str
    files: list[list[str]]
    method_names: list[str]
    innermost_types: list[str]
    depths: list[int]
    changed_parameter: int
    wanted_class: str
    text_form: str
    memory_bytes: int
    cpu_millis: int


class Entry(NamedTuple):
    label: str
    bind: Callable[[], Any]


def accepts(function: Any, count: int) -> bool:
    while hasattr(function, "__wrapped__"):
        function = function.__wrapped__
    code = getattr(function, "__code__", None)
    if code is None:
        return callable(function)
    fewest = code.co_argcount - len(function.__defaults__ or ())
    return bool(fewest <= count and (count <= code.co_argcount or code.co_flags & VARIADIC))


def overloader() -> Callable[[Any], Any]:
    """A decorator under which functions of one name are told apart by their parameter count."""
    families: dict[str, list[Any]] = {}

    def overload(function: Any) -> Any:
        family = families.setdefault(getattr(function, "__qualname__", ""), [])
        family.insert(0, function)

        def dispatch(*args: Any, **kwargs: Any) -> Any:
            count = len(args) + len(kwargs)
            return next((f for f in family if accepts(f, count)), function)(*args, **kwargs)

        return dispatch

    return overload


def find(module: types.ModuleType, task: Task) -> list[Entry]:
    """Every class with the method, Solution first; or else a free function."""
    count = len(task.depths)
    entries = []
    classes = sorted(_classes(module, module.__name__), key=lambda c: c.__name__ != "Solution")
    for owner in classes:
        if task.wanted_class in ("", owner.__name__, owner.__qualname__):
            entries += [e for n in task.method_names for e in _method(owner, n, count)][:1]
    for name in [] if entries or task.wanted_class else task.method_names:
        entries += _function(module, name, count)
    return entries if classes else entries[:1]


def _classes(scope: Any, module_name: str) -> Iterator[type]:
    prefix = scope.__qualname__ + "." if isinstance(scope, type) else ""
    for name, value in list(vars(scope).items()):
        if isinstance(value, type) and value.__module__ == module_name:
            if value.__qualname__ == prefix + name:
                yield value
                yield from _classes(value, module_name)


def _method(owner: type, name: str, count: int) -> list[Entry]:
    member = next((vars(c)[name] for c in owner.__mro__ if name in vars(c)), None)
    function = getattr(member, "__func__", member)
    if not isinstance(member, staticmethod) and accepts(function, count + 1):
        return [Entry(owner.__qualname__, lambda: getattr(owner(), name))]
    code = getattr(function, "__code__", None)
    if accepts(function, count) and not (code and code.co_varnames[:1] == ("self",)):
        return [Entry(owner.__qualname__, lambda: getattr(owner, name))]
    return []


def _function(module: types.ModuleType, name: str, count: int) -> list[Entry]:
    function = getattr(module, name, None)
    inner = getattr(function, "__wrapped__", function)
    if getattr(getattr(inner, "__code__", None), "co_varnames", ())[:1] == ("self",):
        # Methods that were pasted without their class.
        members = {k: v for k, v in vars(module).items() if callable(v) and hasattr(v, "__get__")}
        return _method(type("Solution", (), members), name, count)
    return [Entry(name, lambda: getattr(module, name))] if accepts(function, count) else []


def call(entry: Entry, module: types.ModuleType, task: Task, plain: list[Any]) -> Any:
    shapes = zip(plain, task.innermost_types, task.depths)
    arguments = [_with_nodes(value, kind, depth, module) for value, kind, depth in shapes]
    result = entry.bind()(*arguments)
    return result if task.changed_parameter < 0 else arguments[task.changed_parameter]


def _with_nodes(value: Any, kind: str, depth: int, module: types.ModuleType) -> Any:
    if kind not in ("ListNode", "TreeNode"):
        return value
    if depth > 0:
        return [_with_nodes(item, kind, depth - 1, module) for item in value]
    links = ("next",) if kind == "ListNode" else ("left", "right")
    made: list[Any] = []
    for index, number in enumerate(value):
        if number is not None:
            made.append(getattr(module, kind)(number))
            if index > 0:
                parent, link = divmod(index - 1, len(links))
                setattr(made[parent], links[link], made[-1])
    return made[0] if made else None

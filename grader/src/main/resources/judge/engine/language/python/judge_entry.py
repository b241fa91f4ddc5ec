"""Finds the function to judge in a loaded module, and calls it."""

from __future__ import annotations

import types
from typing import Any, Callable, Iterator, NamedTuple

import judge_nodes
import judge_wire

VARIADIC = 0x04


class Task(NamedTuple):
    mode: str
    files: list[list[str]]
    method_names: list[str]
    # For each parameter, its innermost type and how deep that lies.
    types: list[list[Any]]
    # Of a class, the constructor first: its names, its parameters' types, and whether it is void.
    members: list[list[Any]]
    node_links: str
    changed_parameter: int
    # A constant of Signature.Calling.
    calling: str
    returns_node: bool
    wanted_class: str
    text_form: str
    memory_bytes: int
    cpu_millis: int


class Progress:
    """The call of a class that is under way, from 1."""

    call = 0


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
    if task.members:
        whole = _wanted_class(module, task) is not None and not lacking(module, task)
        return [Entry(task.method_names[0], lambda: _wanted_class(module, task))] if whole else []
    count = len(task.types)
    entries = []
    classes = sorted(_classes(module, module.__name__), key=lambda c: c.__name__ != "Solution")
    for owner in classes:
        if task.wanted_class in ("", owner.__name__, owner.__qualname__):
            entries += [e for n in task.method_names for e in _method(owner, n, count)][:1]
    for name in [] if entries or task.wanted_class else task.method_names:
        entries += _function(module, name, count)
    return entries if classes else entries[:1]


def _wanted_class(module: types.ModuleType, task: Task) -> type | None:
    name = task.wanted_class or task.method_names[0]
    classes = _classes(module, module.__name__)
    return next((c for c in classes if name in (c.__name__, c.__qualname__)), None)


def lacking(module: types.ModuleType, task: Task) -> list[int]:
    """The place of the first member that the class lacks, if there is such a class."""
    owner = _wanted_class(module, task)
    for place, (names, parameters, _) in enumerate(task.members if owner else []):
        if place == 0:
            constructor = getattr(owner, "__init__")
            fits = accepts(constructor, len(parameters) + 1)
            fits = fits and not (parameters and constructor is object.__init__)
        else:
            fits = bool(owner and any(_method(owner, name, len(parameters)) for name in names))
        if not fits:
            return [place]
    return []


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
    if task.calling != "PLAIN":
        return _adapted(entry.bind(), module, task, plain)
    if task.members:
        return _sequence(entry.bind(), module, task, *plain)
    arguments = _arguments(plain, task.types, module, task)
    given = [node for one in arguments for node in judge_nodes.of_graph(one)]
    original = judge_nodes.of_random_list(arguments[0])
    result = entry.bind()(*arguments)
    if original:
        judge_nodes.require_copy(result, original, plain[0])
    if given and set(map(id, given)) & set(map(id, judge_nodes.of_graph(result))):
        raise judge_nodes.UnfitAnswer("nodes of the graph that it was given, not copies")
    return result if task.changed_parameter < 0 else arguments[task.changed_parameter]


def _adapted(target: Any, module: types.ModuleType, task: Task, plain: list[Any]) -> Any:
    if task.calling == "ROUND_TRIP":
        encode, decode = (
            getattr(target(), next(name for name in names if hasattr(target, name)))
            for names, _, _ in task.members[1:]
        )
        return decode(encode(*_arguments(plain, task.members[1][1], module, task)))
    if task.calling == "PREFIX":
        length = target(*plain)
        if type(length) is not int or not 0 <= length <= len(plain[0]):
            raise judge_nodes.UnfitAnswer(
                f"the length {length!r:.20} for a list of {len(plain[0])}"
            )
        return plain[0][:length]
    kind = task.types[0][0]
    nodes = judge_nodes.level_order(getattr(module, kind), kind, plain[0])
    first = nodes[0] if nodes else None
    if task.calling == "BY_VALUE":
        by_value = {node.val: node for node in nodes}
        others = zip(plain[1:], task.types[1:])
        result = target(first, *(by_value.get(v) if t[0] == kind else v for v, t in others))
        return getattr(result, "val", result)
    if plain[1] >= 0:
        nodes[-1].next = nodes[plain[1]]
    result = target(first)
    if not task.returns_node:
        return result
    if result is not None and result not in nodes:
        raise judge_nodes.UnfitAnswer("something that is not a node of the list")
    return -1 if result is None else nodes.index(result)


def _sequence(
    owner: Any, module: types.ModuleType, task: Task, calls: list[str], lists: list[list[Any]]
) -> list[Any]:
    Progress.call = 1
    instance = owner(*_arguments(lists[0], task.members[0][1], module, task))
    methods = {}
    for names, parameters, is_void in task.members[1:]:
        own = next(name for name in names if hasattr(owner, name))
        has_nodes = any(kind in judge_nodes.KINDS for kind, _ in parameters)
        methods[names[0]] = (own, has_nodes and parameters, is_void)
    answers: list[Any] = [None]
    for name, plain in zip(calls[1:], lists[1:]):
        Progress.call += 1
        own, with_nodes, is_void = methods[name]
        method = getattr(instance, own)
        answer = method(*(_arguments(plain, with_nodes, module, task) if with_nodes else plain))
        answers.append(None if is_void else judge_wire.snapshot(answer))
    Progress.call = 0
    return answers


def _arguments(
    plain: list[Any], parameters: list[list[Any]], module: types.ModuleType, task: Task
) -> list[Any]:
    def typed(value: Any, kind: str, depth: int) -> Any:
        if kind not in judge_nodes.KINDS:
            return value
        if depth > 0:
            return [typed(item, kind, depth - 1) for item in value]
        return judge_nodes.build(getattr(module, kind), kind, task.node_links, value)

    return [typed(value, *parameter) for value, parameter in zip(plain, parameters)]

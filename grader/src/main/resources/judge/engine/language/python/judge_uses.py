"""Finds what a solution uses of Python's library, from its syntax and without running it."""

from __future__ import annotations

import ast
import builtins
import importlib
from typing import Any, Iterator

import judge_prelude
from judge_modules import OwnModules
from judge_reading import DEFINITIONS, FUNCTIONS

SCOPES = (*DEFINITIONS, ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
# The start of a dotted name for a value whose type the syntax does not tell.
UNKNOWN = "?"


def library_uses(own: OwnModules) -> list[list[Any]]:
    """Each as its dotted name and its line: builtins.sorted, heapq.heappush, or ?.sort."""
    nodes = [node for reading in own.readings for node in ast.walk(reading.tree)]
    members = {node.attr for node in nodes if isinstance(node, ast.Attribute) and _is_set(node)}
    for node in nodes:
        if isinstance(node, ast.ClassDef):
            members |= {name for name, _ in _bindings(node, own)}
    found: list[list[Any]] = []
    for reading in own.readings:
        _Uses(own, members, found).walk(reading.tree, {})
    return found


class _Uses:
    def __init__(self, own: OwnModules, members: set[str], found: list[list[Any]]) -> None:
        self.own = own
        self.members = members
        self.found = found
        supplied = f"{judge_prelude.STARRED_ON_DEMAND} {judge_prelude.STARRED}".split()
        self.ambient = {name: origin for module in supplied for name, origin in _starred(module)}
        self.ambient.update({module: module for module in supplied})
        self.ambient.update(_starred("builtins"))
        self.bare_calls: set[ast.AST] = set()

    def walk(self, node: ast.AST, visible: dict[str, str]) -> None:
        """visible maps each name in scope to what it was imported as, or to "" for one's own."""
        inside = visible
        if isinstance(node, ast.Module) or _is_scope(node):
            inside = {**visible, **dict(_bindings(node, self.own))}
        if isinstance(node, ast.Call) and not node.args:
            self.bare_calls.add(node.func)
        if isinstance(node, (ast.Name, ast.Attribute, ast.Call)) and not _is_set(node):
            origin = self.origin(node, visible)
            if origin:
                self.found.append([origin, node.lineno])
        for child in ast.iter_child_nodes(node):
            # A method does not see the names of its class.
            hidden = isinstance(node, ast.ClassDef) and isinstance(child, FUNCTIONS)
            self.walk(child, visible if hidden else inside)

    def origin(self, node: ast.AST, visible: dict[str, str]) -> str:
        if isinstance(node, ast.Name):
            return visible.get(node.id, self.ambient.get(node.id, ""))
        if isinstance(node, ast.Call):
            function = self.origin(node.func, visible)
            texts = [str(a.value) for a in node.args[:2] if isinstance(a, ast.Constant)]
            if texts and function in ("builtins.__import__", "importlib.import_module"):
                return texts[0]
            if texts and function == "builtins.getattr":
                return f"{self.origin(node.args[0], visible) or UNKNOWN}.{texts[0]}"
        if isinstance(node, ast.Attribute):
            owner = self.origin(node.value, visible)
            if owner:
                return "" if self.own.has(owner) else f"{owner}.{node.attr}"
            return "" if self.is_own_member(node) else f"{UNKNOWN}.{node.attr}"
        return ""

    def is_own_member(self, node: ast.Attribute) -> bool:
        """With a sort of one's own, nums.sort() is still a list's: it is given nothing to sort."""
        if isinstance(node.value, ast.Name) and self.own.has(node.value.id):
            return True
        on_self = getattr(node.value, "id", "") in ("self", "cls")
        made_here = isinstance(node.value, ast.Call)
        return node.attr in self.members and (on_self or made_here or node not in self.bare_calls)


def _is_scope(node: ast.AST) -> bool:
    """What is bound under if __name__ == "__main__" is not there when the method is judged."""
    is_main = isinstance(node, ast.If) and "'__name__'" in ast.dump(node.test)
    return is_main or isinstance(node, SCOPES)


def _is_set(node: ast.AST) -> bool:
    return isinstance(getattr(node, "ctx", None), ast.Store)


def _bindings(scope: ast.AST, own: OwnModules) -> Iterator[tuple[str, str]]:
    for node in ast.iter_child_nodes(scope):
        if isinstance(node, ast.Import):
            for alias in node.names:
                name = alias.name if alias.asname else alias.name.split(".")[0]
                yield alias.asname or name, name if alias.asname or not own.has(name) else ""
        elif isinstance(node, ast.ImportFrom):
            yield from _imported(node, own)
        elif isinstance(node, DEFINITIONS):
            yield node.name, ""
        elif isinstance(node, ast.arg):
            yield node.arg, ""
        elif isinstance(node, ast.Name) and _is_set(node):
            yield node.id, ""
        elif not _is_scope(node) and not _rebinds_itself(node):
            yield from _bindings(node, own)


def _rebinds_itself(node: ast.AST) -> bool:
    """After sorted = sorted, the name is still the library's."""
    if not isinstance(node, ast.Assign) or not isinstance(node.value, ast.Name):
        return False
    return getattr(node.targets[0], "id", "") == node.value.id


def _imported(node: ast.ImportFrom, own: OwnModules) -> Iterator[tuple[str, str]]:
    module = node.module or ""
    for alias in node.names:
        if alias.name != "*":
            yield alias.asname or alias.name, "" if own.has(module) else f"{module}.{alias.name}"
        elif not own.has(module):
            yield from _starred(module)
        else:
            for reading in own.readings:
                yield from ((n.name, "") for n in reading.tree.body if isinstance(n, DEFINITIONS))


def _starred(name: str) -> Iterator[tuple[str, str]]:
    try:
        module = builtins if name in ("this", "antigravity") else importlib.import_module(name)
    except (ImportError, ValueError):
        return
    for member in getattr(module, "__all__", None) or dir(module):
        yield member, f"{name}.{member}"

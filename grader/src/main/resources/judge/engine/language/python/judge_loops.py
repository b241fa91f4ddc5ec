"""Turns any(... for ...) and all(... for ...) inside functions into the loops that they stand for.

Recursing through such a generator is the usual way to write a game search, and CPython handles it
badly at depth: up to 3.11, leaving a generator early costs time in proportion to the depth, and
3.12 and 3.13 cap the depth at a few thousand. A verdict should not depend on that. For the same
cap, a generator that recurses is made a list before max, min or sum takes all of it.
"""

from __future__ import annotations

import ast
import sys
from typing import Any

PREFIX = "_judge_loop_"
TAKE_ALL = {"max", "min", "sum", "sorted", "set", "list", "tuple"}
OWN_SCOPES = (ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
SCOPE_BOUND = (ast.NamedExpr, ast.Await, ast.Yield, ast.YieldFrom)


def unfold(module: ast.Module) -> None:
    names = [node for node in ast.walk(module) if isinstance(node, ast.Name)]
    bound = {name.id for name in names if isinstance(name.ctx, ast.Store)}
    for field in ("name", "asname", "arg"):
        bound |= {str(getattr(node, field, "")) for node in ast.walk(module)}
    functions = [node for node in ast.walk(module) if isinstance(node, ast.FunctionDef)]
    for function in functions if sys.version_info >= (3, 12) else []:
        _list_recursive_generators(function, functions, TAKE_ALL - bound)
    for function in functions:
        unfolder = Unfolder({"any", "all"} - bound)
        function.body = [unfolder.visit(statement) for statement in function.body]
        start = 0 if ast.get_docstring(function) is None else 1
        function.body[start:start] = unfolder.loops
    ast.fix_missing_locations(module)


def _called(scope: ast.AST) -> set[str]:
    targets = (node.func for node in ast.walk(scope) if isinstance(node, ast.Call))
    return {str(getattr(target, "id", getattr(target, "attr", ""))) for target in targets}


def _list_recursive_generators(
    function: ast.FunctionDef, functions: list[ast.FunctionDef], takers: set[str]
) -> None:
    """No other is touched, since a list of millions would take memory that a generator does not."""
    calls = [
        node
        for node in ast.walk(function)
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in takers and node.args
    ]
    for call in calls:
        generator = call.args[0]
        if not isinstance(generator, ast.GeneratorExp):
            continue
        reached: set[str] = set()
        more = _called(generator)
        while more:
            reached |= more
            more = {
                name for one in functions if one.name in more for name in _called(one)
            } - reached
        if function.name in reached:
            listed = ast.ListComp(generator.elt, generator.generators)
            call.args[0] = ast.copy_location(listed, generator)


class Unfolder(ast.NodeTransformer):
    """Works on one function's own scope, which a nested function sees just as a generator does."""

    def __init__(self, builtin_names: set[str]) -> None:
        self.builtin_names = builtin_names
        self.loops: list[ast.stmt] = []

    def visit(self, node: ast.AST) -> Any:
        if isinstance(node, (*OWN_SCOPES, ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)):
            return node
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and not node.keywords:
            if node.func.id in self.builtin_names and len(node.args) == 1:
                generator = node.args[0]
                if isinstance(generator, ast.GeneratorExp) and _can_move(generator):
                    return ast.copy_location(self._call(generator, node.func.id == "any"), node)
        return self.generic_visit(node)

    def _call(self, generator: ast.GeneratorExp, is_any: bool) -> ast.Call:
        name = f"{PREFIX}{len(self.loops)}"
        loop: Any = ast.parse(f"def {name}({PREFIX}items): return {not is_any}").body[0]
        for node in ast.walk(loop):
            ast.copy_location(node, generator)
        test = generator.elt if is_any else ast.UnaryOp(ast.Not(), generator.elt)
        step: ast.stmt = ast.If(test, [ast.Return(ast.Constant(is_any))], [])
        for clause in reversed(generator.generators):
            for condition in reversed(clause.ifs):
                step = ast.If(condition, [step], [])
            outermost = clause is generator.generators[0]
            items = ast.Name(f"{PREFIX}items", ast.Load()) if outermost else clause.iter
            step = ast.For(clause.target, items, [step], [])
        loop.body.insert(0, step)
        self.loops.append(loop)
        return ast.Call(ast.Name(name, ast.Load()), [generator.generators[0].iter], [])


def _can_move(generator: ast.GeneratorExp) -> bool:
    return not any(
        isinstance(node, SCOPE_BOUND)
        or getattr(node, "is_async", False)
        or getattr(node, "id", "") == "super"
        for node in ast.walk(generator)
    )

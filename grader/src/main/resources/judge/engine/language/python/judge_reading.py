"""Understands a source through Python's own parser, without running it."""

from __future__ import annotations

import ast
import sys
from types import CodeType
from typing import Any, Callable, Iterable

import judge_library
import judge_loops
import judge_nodes

FILE_NAME = "<submission>"
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
DEFINITIONS = (*FUNCTIONS, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)
READS_INPUT = {"input", "raw_input", "stdin", "fileinput", "open", "read", "mmap", "fdopen"}
ADDS = {"append", "add", "extend", "update"}
DRIVES_TESTS = {"unittest", "doctest", "timeit", "cProfile", "exit", "quit", "argv"}
MOST_NOTEBOOK_LINES = 200


class MissingLibrary(Exception):
    """Its arguments are the line and the name of a module outside the standard library."""


class Reading:
    def __init__(self, text: str, method_names: list[str], is_own: Callable[[str], bool]) -> None:
        """is_own tells the modules that are other files of the solution."""
        self.is_own = is_own
        self.method_names = set(method_names)
        self.tree = _parse_as_a_notebook(text)
        self._make_own_imports_absolute()
        self.mentioned = _mentions([self.tree])
        self.tree.body = [node for node in self.tree.body if self._keeps_import(node)]

    def has_method(self) -> bool:
        for node in ast.walk(self.tree):
            if isinstance(node, DEFINITIONS) and node.name in self.method_names:
                return True
            if isinstance(node, ast.Assign) and _mentions(node.targets) & self.method_names:
                return True
        return False

    def reads_input(self) -> bool:
        return bool(self.mentioned & READS_INPUT)

    def unbound_names(self) -> set[str]:
        """The names that it uses, and gives no value anywhere."""
        used, bound = set(), set()
        for node in ast.walk(self.tree):
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
                used.add(node.id)
            elif not isinstance(node, ast.keyword):
                bound |= {getattr(node, field, "") for field in ("id", "name", "asname", "arg")}
        return used - bound

    def functions(self) -> list[str]:
        found = []
        for scope in ast.walk(self.tree):
            if isinstance(scope, (ast.Module, ast.ClassDef)):
                place = f" in {scope.name}" if isinstance(scope, ast.ClassDef) else ""
                for node in scope.body:
                    if isinstance(node, FUNCTIONS):
                        parameters = ", ".join(parameter.arg for parameter in node.args.args)
                        found.append(f"def {node.name}({parameters}){place}")
        return found

    def import_ahead(self) -> None:
        """Import once what every case would otherwise import again."""
        for node in ast.walk(self.tree):
            for name in _imported_modules(node):
                if name not in ("this", "antigravity") and _exists(name) and not self.is_own(name):
                    try:
                        __import__(name)
                    except ImportError:
                        continue

    def check(self) -> None:
        """Raise the syntax errors that only compiling finds, such as a stray return."""
        compile(self.tree, FILE_NAME, "exec", dont_inherit=True)
        wanted = self.mentioned & judge_library.NAMES
        if wanted and not _exists(judge_library.NAME):
            lacking = wanted & self.unbound_names()
            for node in ast.walk(self.tree):
                if isinstance(node, ast.Name) and node.id in lacking:
                    raise MissingLibrary(node.lineno, judge_library.NAME)

    def as_program(self) -> CodeType:
        return _compiled(self.tree)

    def trial_lines(self) -> list[int]:
        return [node.lineno for node in self._trials()]

    def as_library(self, with_trials: bool) -> CodeType:
        """The module without the statements that seem only to try the solution out, or with them.

        No rule tells a test from a statement that fills a table by calling the solution, so the
        judge has both readings and lets the examples choose. A trial that is run may fail.
        """
        trials = self._trials()
        kept: list[ast.stmt] = []
        for node in self._without_rival_classes():
            if node not in trials:
                kept.append(node)
            elif with_trials:
                shield: Any = ast.parse("try: pass\nexcept (Exception, SystemExit): pass").body[0]
                shield.body = [node]
                kept.append(shield)
        module = ast.Module(kept, [])
        _mark_overloads(module, self.method_names)
        return _compiled(module)

    def _without_rival_classes(self) -> list[ast.stmt]:
        """In a notebook for several problems, each one's class Solution would replace the last."""
        solving = set()
        kept = []
        for node in self.tree.body:
            if isinstance(node, ast.ClassDef) and self._defines(node) & self.method_names:
                solving.add(node.name)
            elif isinstance(node, ast.ClassDef) and node.name in solving and not node.bases:
                continue
            kept.append(node)
        return kept

    def _make_own_imports_absolute(self) -> None:
        """The files are in no package, so "from .util" and "from . import util" must do without."""
        for place, node in enumerate(self.tree.body):
            if isinstance(node, ast.ImportFrom) and node.level:
                if node.module and self.is_own(node.module):
                    node.level = 0
                elif not node.module and all(self.is_own(alias.name) for alias in node.names):
                    self.tree.body[place] = ast.copy_location(ast.Import(node.names), node)

    def _trials(self) -> list[ast.stmt]:
        needed = self._needed()
        functions = [node for node in self.tree.body if isinstance(node, FUNCTIONS)]
        helpers = needed & {function.name for function in functions}
        trying = self.method_names | READS_INPUT | DRIVES_TESTS
        for _ in functions:
            trying |= {f.name for f in functions if _mentions([f]) & trying} - helpers
        trials = []
        for node in self.tree.body:
            if isinstance(node, DEFINITIONS + IMPORTS):
                continue
            mentioned = _mentions([node])
            sets_up = (_assigned(node) | _changed(node)) & needed
            shows = isinstance(node, ast.Assert) or mentioned & (helpers | {"print", "pprint"})
            if mentioned & trying or (shows and not sets_up):
                trials.append(node)
                trying |= _assigned(node) - needed
        return trials

    def _needed(self) -> set[str]:
        """The global names that the solution can reach."""
        needed = set(self.method_names)
        pending = list(self.tree.body)
        while True:
            reached = [node for node in pending if self._defines(node) & needed]
            if not reached:
                return needed
            pending = [node for node in pending if node not in reached]
            for node in reached:
                needed |= _globals_used(node) | self._defines(node)

    def _defines(self, node: ast.stmt) -> set[str]:
        if isinstance(node, ast.ClassDef):
            methods = {method.name for method in node.body if isinstance(method, FUNCTIONS)}
            nested = [
                self._defines(inner) for inner in node.body if isinstance(inner, ast.ClassDef)
            ]
            return {node.name}.union(methods, *nested) & (self.method_names | {node.name})
        if isinstance(node, FUNCTIONS):
            return {node.name}
        return _assigned(node) if isinstance(node, (ast.Assign, ast.AnnAssign)) else set()

    def _keeps_import(self, node: ast.stmt) -> bool:
        """Editors add imports that nothing uses; only a missing module that is used is a fault."""
        if not isinstance(node, IMPORTS):
            return True
        kept = []
        for alias in node.names:
            module = alias.name if isinstance(node, ast.Import) else node.module or "."
            bound = alias.asname or alias.name.split(".")[0]
            if _exists(module) and not getattr(node, "level", 0):
                kept.append(alias)
            elif bound in self.mentioned and bound not in judge_nodes.KINDS:
                raise MissingLibrary(node.lineno, module)
        node.names = kept
        return bool(kept)


def _compiled(module: ast.Module) -> CodeType:
    judge_loops.unfold(module)
    code: CodeType = compile(module, FILE_NAME, "exec", dont_inherit=True)
    return code


def _parse_as_a_notebook(text: str) -> ast.Module:
    """Without %magic and !shell lines. Only the parser tells them from a line that goes on."""
    lines = text.split("\n")
    for _ in range(MOST_NOTEBOOK_LINES):
        try:
            tree = _parse("\n".join(lines))
            if "get_ipython" in text:
                _WithoutIPython().visit(tree)
            return tree
        except SyntaxError as error:
            index = min(error.lineno or 1, len(lines)) - 1
            code = lines[index].lstrip()
            if not code.startswith(("%", "!")):
                raise
            lines[index] = lines[index][: -len(code)] + "pass"
    return _parse("\n".join(lines))


class _WithoutIPython(ast.NodeTransformer):
    """An exported notebook has those lines as calls on get_ipython()."""

    def visit_Expr(self, node: ast.Expr) -> ast.stmt:
        return ast.copy_location(ast.Pass(), node) if "get_ipython" in _mentions([node]) else node


def _parse(text: str) -> ast.Module:
    try:
        return ast.parse(text, FILE_NAME)
    except IndentationError:
        # Code that was copied from inside a page's margin or a class is indented as a whole.
        lines = text.split("\n")
        code = [line for line in lines if line.strip() and not line.lstrip().startswith("#")]
        margin = code[0][: len(code[0]) - len(code[0].lstrip())] if code else ""
        shifted = [line[len(margin) :] if line.startswith(margin) else line for line in lines]
        return ast.parse("\n".join(shifted), FILE_NAME)


def _exists(module: str) -> bool:
    top = module.split(".")[0]
    if not top or top.startswith("judge_"):
        return False
    return top in sys.modules or any(finder.find_spec(top, None) for finder in sys.meta_path)


def _imported_modules(node: ast.AST) -> list[str]:
    if isinstance(node, ast.ImportFrom):
        return [node.module or ""]
    return [alias.name for alias in node.names] if isinstance(node, ast.Import) else []


def _mentions(nodes: Iterable[ast.AST]) -> set[str]:
    inside = [inner for node in nodes for inner in ast.walk(node)]
    names = {node.id for node in inside if isinstance(node, ast.Name)}
    return names | {node.attr for node in inside if isinstance(node, ast.Attribute)}


def _assigned(node: ast.AST) -> set[str]:
    """The names that a statement binds in its own scope."""
    if isinstance(node, ast.Name):
        return {node.id} if isinstance(node.ctx, ast.Store) else set()
    if isinstance(node, (*DEFINITIONS, ast.Lambda, ast.comprehension)):
        return set()
    # A loop, since Python 3.12 caps recursion through map, and a long sum is a deep tree.
    names: set[str] = set()
    for inner in ast.iter_child_nodes(node):
        names |= _assigned(inner)
    return names


def _changed(node: ast.AST) -> set[str]:
    """The names whose items or attributes are set, or that are added to."""
    changed = set()
    for inner in ast.walk(node):
        if isinstance(getattr(inner, "ctx", 0), ast.Store) or getattr(inner, "attr", "") in ADDS:
            changed |= _mentions([inner])
    return changed


def _declared_global(node: ast.AST) -> set[str]:
    return {name for g in ast.walk(node) if isinstance(g, ast.Global) for name in g.names}


def _globals_used(node: ast.AST, local: frozenset[str] = frozenset()) -> set[str]:
    if isinstance(node, ast.Name):
        return {node.id} - local
    if isinstance(node, (*FUNCTIONS, ast.Lambda)):
        bound = {inner.arg for inner in ast.walk(node.args) if isinstance(inner, ast.arg)}
        local |= bound.union(*map(_assigned, ast.iter_child_nodes(node))) - _declared_global(node)
    for loop in getattr(node, "generators", []):
        local |= _assigned(loop.target)
    names: set[str] = set()
    for inner in ast.iter_child_nodes(node):
        names |= _globals_used(inner, local)
    return names


def _mark_overloads(module: ast.Module, method_names: set[str]) -> None:
    """Keep both when the entry and a helper share a name and differ in their parameter count."""
    for scope in ast.walk(module):
        if isinstance(scope, (ast.Module, ast.ClassDef)):
            for name in method_names:
                same = [f for f in scope.body if isinstance(f, FUNCTIONS) and f.name == name]
                if len({len(function.args.args) for function in same}) > 1:
                    for function in same:
                        marker = ast.Name("_judge_overload", ast.Load())
                        function.decorator_list.insert(0, ast.copy_location(marker, function))

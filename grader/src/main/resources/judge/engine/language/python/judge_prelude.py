"""The names that the sites give a solution without an import."""

from __future__ import annotations

import _thread
import builtins
import functools
import sys
import types
from typing import Any, Callable

import judge_depth
import judge_library
import judge_nodes

# Where two modules share a name, the later one wins; the built-ins win over all.
STARRED = "typing string re collections heapq bisect copy math random itertools functools operator"
# Slow to import, so only for a source that uses a name which nothing else gives it.
STARRED_ON_DEMAND = "sys io json datetime statistics"
ROOMY_THREADS = 4


class CallableModule(types.ModuleType):
    """Makes both bisect(a, x) and bisect.bisect(a, x) work; copy, random and datetime too."""

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return getattr(self, self.__name__)(*args, **kwargs)

    def __getattr__(self, name: str) -> Any:
        return getattr(vars(self)[self.__name__], name)


def new_module(name: str, unbound: set[str], node_links: str) -> types.ModuleType:
    """An empty module that already has the usual names. The user's own replace them."""
    _recurse_without_the_c_stack()
    vars(builtins).update(exit=sys.exit, quit=sys.exit)
    vars(sys)["setrecursionlimit"] = lambda *ignored: None
    module = sys.modules[name] = types.ModuleType(name)
    names = vars(module)
    names.update(_supplied_by(STARRED))
    names.update(judge_nodes.supplied(node_links), sys=sys, __file__="solution.py")
    if unbound & judge_library.NAMES:
        names.update(_supplied_by(judge_library.NAME))
    if unbound - names.keys() - vars(builtins).keys():
        names.update({**_supplied_by(STARRED_ON_DEMAND), **names})
    return module


def _supplied_by(modules: str) -> dict[str, Any]:
    names = {}
    sources = [__import__(source) for source in modules.split()]
    for source in sources:
        public = getattr(source, "__all__", None) or dir(source)
        for member in public:
            if member[0] != "_" and member in vars(source) and not hasattr(builtins, member):
                names[member] = getattr(source, member)
    for source in sources:
        if source.__name__ in names:
            source.__class__ = CallableModule
        names[source.__name__] = source
    return names


def _recurse_without_the_c_stack() -> None:
    """Python 3.12 and 3.13 cap recursion through C code, so take the cache written in Python.

    Later ones go by the stack's size, which on Windows is too small for them.
    """
    capped = (3, 12) <= sys.version_info and (sys.version_info < (3, 14) or sys.platform == "win32")
    if capped and isinstance(functools._lru_cache_wrapper, type):
        blocked: Any = None
        accelerator, sys.modules["_functools"] = sys.modules["_functools"], blocked
        del sys.modules["functools"]
        vars(functools)["_lru_cache_wrapper"] = __import__("functools")._lru_cache_wrapper
        sys.modules.update(_functools=accelerator, functools=functools)


def give_threads_stacks(largest: int, allow_more: Callable[[int], None]) -> None:
    """The first few get a deep one whatever they ask for, and none is part of the memory limit."""
    _thread.stack_size(0)
    threading: Any = sys.modules.get("threading")
    if not threading:
        return
    start_thread = threading.Thread.start
    asked = [0]

    def stack_size(size: int = 0) -> int:
        before, asked[0] = asked[0], size
        return before

    def start_with_stack(thread: Any) -> None:
        roomy = threading.active_count() <= ROOMY_THREADS
        size = min(max(asked[0], 1 << 27), largest) if roomy else 1 << 23
        _thread.stack_size(size)
        allow_more(size)
        thread.run = judge_depth.without_cap(thread.run, size)
        start_thread(thread)

    threading.stack_size = stack_size
    threading.Thread.start = start_with_stack

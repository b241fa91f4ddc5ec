"""The names that the sites give a solution without an import."""

from __future__ import annotations

import builtins
import functools
import os
import resource
import sys
import types
from typing import Any

# Where two modules share a name, the later one wins; the built-ins win over all.
STARRED = "typing string re collections heapq bisect copy math random itertools functools operator"


class ListNode:
    def __init__(self, val: int = 0, next: ListNode | None = None) -> None:
        self.val = val
        self.next = next


class TreeNode:
    def __init__(
        self, val: int = 0, left: TreeNode | None = None, right: TreeNode | None = None
    ) -> None:
        self.val = val
        self.left = left
        self.right = right


class CallableModule(types.ModuleType):
    """Makes both bisect(a, x) and bisect.bisect(a, x) work; copy and random too."""

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return getattr(self, self.__name__)(*args, **kwargs)


def new_module(name: str) -> types.ModuleType:
    """An empty module that already has the usual names. The user's own replace them."""
    _recurse_without_the_c_stack()
    module = sys.modules[name] = types.ModuleType(name)
    names = vars(module)
    sources = [__import__(source) for source in STARRED.split()]
    for source in sources:
        public = getattr(source, "__all__", None) or dir(source)
        for member in public:
            if member[0] != "_" and member in vars(source) and not hasattr(builtins, member):
                names[member] = getattr(source, member)
    for source in sources:
        if source.__name__ in names:
            source.__class__ = CallableModule
        names[source.__name__] = source
    names.update(sys=sys, ListNode=ListNode, TreeNode=TreeNode, __file__="solution.py")
    vars(builtins).update(exit=sys.exit, quit=sys.exit)
    return module


def _recurse_without_the_c_stack() -> None:
    """Python 3.12 and 3.13 cap recursion through C code, so take the cache written in Python."""
    if (3, 12) <= sys.version_info < (3, 14):
        blocked: Any = None
        accelerator, sys.modules["_functools"] = sys.modules["_functools"], blocked
        del sys.modules["functools"]
        vars(functools)["_lru_cache_wrapper"] = __import__("functools")._lru_cache_wrapper
        sys.modules.update(_functools=accelerator, functools=functools)


def hold_limits(memory_bytes: int) -> None:
    """Allow this much more memory, and ignore the user's own attempts to set limits."""
    set_limit = resource.setrlimit
    threading: Any = sys.modules.get("threading")
    start_thread: Any = threading and threading.Thread.start

    def allow(total: int) -> None:
        hard = resource.getrlimit(resource.RLIMIT_AS)[1]
        set_limit(resource.RLIMIT_AS, (total if hard < 0 else min(total, hard), hard))

    def start_with_stack(thread: Any) -> None:
        # Asking for the size also resets it. The stack is not part of the memory limit.
        size = min(max(threading.stack_size(), 1 << 27), 1 << 29)
        threading.stack_size(size)
        soft = resource.getrlimit(resource.RLIMIT_AS)[0]
        if soft > 0:
            allow(soft + size)
        start_thread(thread)

    if os.path.exists("/proc/self/statm"):
        with open("/proc/self/statm", encoding="ascii") as statm:
            allow(int(statm.read().split()[0]) * resource.getpagesize() + memory_bytes)
    if threading:
        threading.Thread.start = start_with_stack
    vars(resource)["setrlimit"] = vars(sys)["setrecursionlimit"] = lambda *ignored: None

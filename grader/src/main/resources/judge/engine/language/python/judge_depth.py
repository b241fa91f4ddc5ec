"""Lifts the cap that Python 3.12 and 3.13 put on recursion through C code.

A constructor, map or a sort's key goes through C, and ends after a few thousand calls however large
the stack is. No function sets that cap, so the counter is changed in the thread's own state.
"""

from __future__ import annotations

import sys
from typing import Any, Callable

IS_CAPPED = (3, 12) <= sys.version_info < (3, 14)
# No counted call takes more of the stack than this.
BYTES_A_CALL = 1024
LEADING_FIELDS = 24
LARGEST_CAP = 20_000

_fields_of_this_thread: Any = None


def prepare() -> None:
    """Before a solution is loaded, since it may not look up C functions."""
    global _fields_of_this_thread
    if IS_CAPPED and sys.platform != "win32":
        try:
            import ctypes
        except ImportError:
            return
        _fields_of_this_thread = ctypes.pythonapi.PyThreadState_Get
        _fields_of_this_thread.restype = ctypes.POINTER(ctypes.c_int * LEADING_FIELDS)


def lift_cap(stack_bytes: int) -> None:
    """In both versions the counter follows the limit on Python's own recursion."""
    if _fields_of_this_thread:
        fields = _fields_of_this_thread().contents
        for place in range(LEADING_FIELDS - 1):
            if fields[place] == sys.getrecursionlimit() and 0 < fields[place + 1] <= LARGEST_CAP:
                fields[place + 1] = max(fields[place + 1], stack_bytes // BYTES_A_CALL)


def without_cap(run: Callable[[], None], stack_bytes: int) -> Callable[[], None]:
    """For a new thread, which starts with a counter of its own."""

    def lifted() -> None:
        lift_cap(stack_bytes)
        run()

    return lifted if _fields_of_this_thread else run


def cap_reached(error: BaseException, depth: int) -> str:
    """The cause and the way out, where the cap could not be lifted and has ended a recursion."""
    if not (IS_CAPPED and isinstance(error, RecursionError) and 100 < depth < LARGEST_CAP):
        return ""
    return (
        f"reached the cap that Python {sys.version_info.major}.{sys.version_info.minor} puts on"
        f" recursion through a constructor or a built-in, {depth:,} calls deep. Recurse through a"
        " plain function, or give the judge Python 3.11"
    )

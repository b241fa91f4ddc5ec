"""What the worker asks of Windows: a job object's limits, and its own use of memory."""

from __future__ import annotations

import ctypes
import faulthandler
import os
import time
from ctypes import byref, c_int64, c_size_t, c_uint32, c_void_p, sizeof
from typing import Any

EXTENDED_LIMITS = 9
LIMIT_TIME, LIMIT_PROCESSES, LIMIT_MEMORY = 0x2, 0x8, 0x100
SIGABRT = 22
FOR_EVER = c_uint32(0xFFFFFFFF)
ONLY_ONCE = 0x8
THIS_PROCESS = c_void_p(-1)

KERNEL: Any = vars(ctypes)["WinDLL"]("kernel32")
KERNEL.CreateJobObjectW.restype = KERNEL.CreateEventW.restype = c_void_p
# Looked up now, since the audit hook forbids that while the user's code runs.
SET_LIMITS, READ_MEMORY = KERNEL.SetInformationJobObject, KERNEL.K32GetProcessMemoryInfo


class BasicLimits(ctypes.Structure):
    _fields_ = [
        ("process_time", c_int64),
        ("job_time", c_int64),
        ("flags", c_uint32),
        ("working_set", c_size_t * 2),
        ("processes", c_uint32),
        ("affinity", c_size_t),
        ("scheduling", c_uint32 * 2),
    ]


class Limits(ctypes.Structure):
    """JOBOBJECT_EXTENDED_LIMIT_INFORMATION."""

    _fields_ = [
        ("basic", BasicLimits),
        ("io", c_int64 * 6),
        ("process_memory", c_size_t),
        ("other_memory", c_size_t * 3),
    ]


class Memory(ctypes.Structure):
    """PROCESS_MEMORY_COUNTERS."""

    _fields_ = [
        ("head", c_uint32 * 2),
        ("peak_resident", c_size_t),
        ("resident", c_size_t),
        ("pools", c_size_t * 4),
        ("committed", c_size_t),
        ("peak_committed", c_size_t),
    ]


def memory() -> Memory:
    counters = Memory()
    READ_MEMORY(THIS_PROCESS, byref(counters), sizeof(counters))
    return counters


class Job:
    """Holds this process to its limits, inside the judge's own job. It may start no other."""

    def __init__(self) -> None:
        self.handle = c_void_p(KERNEL.CreateJobObjectW(None, None))
        self.limits = Limits(BasicLimits(flags=LIMIT_PROCESSES, processes=1))
        self._apply()
        KERNEL.AssignProcessToJobObject(self.handle, THIS_PROCESS)

    def allow_memory(self, more: int) -> None:
        """The first time, on top of what is committed, which includes all of the deep stack."""
        self.limits.process_memory = (self.limits.process_memory or memory().committed) + more
        self.limits.basic.flags |= LIMIT_MEMORY
        self._apply()

    def end_after(self, cpu_seconds: float) -> None:
        self.limits.basic.process_time = int((time.process_time() + cpu_seconds) * 1e7)
        self.limits.basic.flags &= ~LIMIT_TIME
        self.limits.basic.flags |= LIMIT_TIME if cpu_seconds else 0
        self._apply()

    def _apply(self) -> None:
        SET_LIMITS(self.handle, EXTENDED_LIMITS, byref(self.limits), sizeof(self.limits))


def dump_stack_when_told(file: int) -> None:
    """In a long built-in no thread of Python's runs, so one of Windows' waits for the judge."""
    faulthandler.enable(file, all_threads=True)
    event = c_void_p(KERNEL.CreateEventW(None, 1, 0, f"judge-stop-{os.getpid()}"))
    abort = ctypes.CDLL("ucrtbase")["raise"]
    wait = byref(c_void_p())
    KERNEL.RegisterWaitForSingleObject(wait, event, abort, c_void_p(SIGABRT), FOR_EVER, ONLY_ONCE)

"""The worker for Linux and macOS: loads the source once, then forks a clean copy for each case."""

from __future__ import annotations

import faulthandler
import gc
import os
import resource
import signal
import sys
from typing import Any, NoReturn

import judge_faults
import judge_prelude
import judge_wire
import judge_worker
from judge_faults import Ending
from judge_worker import ANSWER_BYTES, Worker, take_contents

STACK_BYTES = 1 << 30
# signal.signal looks the old handler up in an enum, which in a fresh fork copies many pages.
RAW_SIGNAL: Any = __import__("_signal")
SET_LIMIT = resource.setrlimit


def scratch_file() -> int:
    """A file without a name, since the sandbox has no folder to write to."""
    if hasattr(os, "memfd_create"):
        return os.memfd_create("judge")
    if sys.platform == "linux":
        return int(__import__("ctypes").CDLL(None).memfd_create(b"judge", 0))
    with __import__("tempfile").TemporaryFile() as file:
        return os.dup(file.fileno())


def allow_memory(total: int) -> None:
    hard = resource.getrlimit(resource.RLIMIT_AS)[1]
    SET_LIMIT(resource.RLIMIT_AS, (total if hard < 0 else min(total, hard), hard))


def allow_more_memory(more: int) -> None:
    soft = resource.getrlimit(resource.RLIMIT_AS)[0]
    if 0 < soft < sys.maxsize:
        allow_memory(soft + more)


class ForkingWorker(Worker):
    def __init__(self) -> None:
        super().__init__(scratch_file)
        self.result = scratch_file()
        self.stack_dump = scratch_file()
        self.in_child = False

    def load(self) -> Ending:
        ending = super().load()
        gc.freeze()
        return ending

    def hold_limits(self, memory_bytes: int) -> None:
        os.environ["OUTPUT_PATH"] = f"/dev/fd/{self.output_path}"
        SET_LIMIT(resource.RLIMIT_FSIZE, (ANSWER_BYTES, ANSWER_BYTES))
        if os.path.exists("/proc/self/statm"):
            with open("/proc/self/statm", encoding="ascii") as statm:
                allow_memory(int(statm.read().split()[0]) * resource.getpagesize() + memory_bytes)
        judge_prelude.give_threads_stacks(1 << 29, allow_more_memory)
        vars(resource)["setrlimit"] = lambda *ignored: None

    def end_after(self, cpu_seconds: float) -> None:
        signal.setitimer(signal.ITIMER_PROF, cpu_seconds)

    def dump_stack_when_stopped(self) -> None:
        """Unlike a handler in Python, faulthandler also works in the middle of a long built-in."""
        faulthandler.register(signal.SIGTERM, self.stack_dump, all_threads=True, chain=True)

    def stopped(self) -> Ending:
        return "stopped", "", judge_faults.frames_in(take_contents(self.stack_dump))

    def stop(self, *unused: Any) -> None:
        """For code that is stopped while it loads, when there is no child yet."""
        self.watching = False
        self.conclude(self.stopped())

    def conclude(self, ending: Ending) -> NoReturn:
        judge_worker.flush_prints()
        ending = judge_worker.with_call(ending)
        if self.in_child:
            os.write(self.result, judge_wire.encode(ending))
        else:
            self.reply(ending)
        os._exit(0)

    def call(self, arguments: list[Any]) -> None:
        program = self.task.mode == "program"
        if program:
            self.give_input(arguments[0])
        child = os.fork()
        if child == 0:
            try:
                self.run_case(arguments)
            finally:
                os._exit(1)
        _, status, usage = os.wait4(child, 0)
        ending = take_contents(self.result)
        answer, printed = self.take_output() if program else (("", "", []), b"")
        if answer[0] == "output":
            ending = judge_wire.encode(answer)
        elif os.fstat(self.stack_dump).st_size:
            ending = judge_wire.encode(self.stopped())
        elif os.WIFSIGNALED(status):
            ending = judge_wire.encode(("signal", os.WTERMSIG(status), []))
        elif program and not ending and os.WEXITSTATUS(status) == 0:
            os.write(2, printed)
            ending = judge_wire.encode(answer)
        elif not ending:
            ending = judge_wire.encode(("exit", os.WEXITSTATUS(status), []))
        nanos = int((usage.ru_utime + usage.ru_stime) * 1e9)
        peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
        self.send_measured(ending, nanos, peak, True)

    def run_case(self, arguments: list[Any]) -> NoReturn:
        self.in_child = True
        faulthandler.unregister(signal.SIGTERM)
        RAW_SIGNAL.signal(RAW_SIGNAL.SIGTERM, RAW_SIGNAL.SIG_DFL)
        self.dump_stack_when_stopped()
        os.close(self.requests.fileno())
        os.close(self.replies.fileno())
        if self.task.mode == "program":
            self.answer_with_program()
        else:
            os.write(self.result, self.guarded(lambda: self.run_method(arguments)))
        os._exit(0)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    worker = ForkingWorker()
    signal.signal(signal.SIGTERM, worker.stop)
    worker.dump_stack_when_stopped()
    # Cases are forked from the new thread, so each has its deep stack without setting one up.
    judge_worker.start(worker, STACK_BYTES)
    while True:
        signal.pause()

"""Runs Python inside the sandbox: loads the source once, then forks a clean copy for each case.

Each request is answered with [status, payload, frames, nanos, peak bytes, reusable].
"""

from __future__ import annotations

import _thread
import atexit
import faulthandler
import gc
import os
import resource
import signal
import sys
from types import CodeType, ModuleType
from typing import Any, Callable, NoReturn

import judge_entry
import judge_faults
import judge_library
import judge_prelude
import judge_wire
from judge_entry import Entry, Task
from judge_faults import Ending
from judge_files import AbsentFiles
from judge_modules import OwnModules
from judge_reading import MissingLibrary

STACK_BYTES = 1 << 30
# A level of memoised recursion through a generator counts as up to five calls.
RECURSION_LIMIT = 520_000
ANSWER_BYTES = 8 << 20
RUNTIME_BYTES = 24 << 20
# signal.signal looks the old handler up in an enum, which in a fresh fork copies many pages.
RAW_SIGNAL: Any = __import__("_signal")


def scratch_file() -> int:
    """A file without a name, since the sandbox has no folder to write to."""
    if hasattr(os, "memfd_create"):
        return os.memfd_create("judge")
    if sys.platform == "linux":
        return int(__import__("ctypes").CDLL(None).memfd_create(b"judge", 0))
    with __import__("tempfile").TemporaryFile() as file:
        return os.dup(file.fileno())


def take_contents(file: int) -> bytes:
    contents = os.pread(file, os.fstat(file).st_size, 0)
    os.ftruncate(file, 0)
    os.lseek(file, 0, os.SEEK_SET)
    return contents


class Worker:
    task: Task
    module: ModuleType
    code: CodeType
    entry: Entry

    def __init__(self) -> None:
        self.requests = os.fdopen(os.dup(0), "rb")
        self.replies = os.fdopen(os.dup(1), "wb")
        self.input, self.output, self.output_path, self.result = (scratch_file() for _ in range(4))
        self.stack_dump = scratch_file()
        self.absent = AbsentFiles()
        os.chdir("/")
        os.dup2(self.input, 0)
        os.dup2(2, 1)
        sys.stdin = open(0, encoding="utf-8", closefd=False)
        sys.stdout = open(1, "w", 1, encoding="utf-8", errors="replace", closefd=False)
        self.readable = (*sys.path, "/dev/fd/", "/dev/std", "/dev/null", "/dev/urandom")
        self.watching = False
        self.confined = False
        self.in_child = False
        self.sweeping = False
        # Room to report a MemoryError in. Never written to, so a fork has no pages of it to copy.
        self.reserve = bytes(4 << 20)

    def serve(self) -> None:
        self.send(judge_wire.encode(["ready"]))
        while True:
            request = judge_wire.read(self.requests)
            if request is None:
                return
            if request[0] in ("call", "sweep"):
                self.sweeping = request[0] == "sweep"
                self.call(request[1])
            else:
                self.task = Task(*request[1])
                self.reply({"read": self.read, "uses": self.uses, "load": self.load}[request[0]]())

    def send(self, message: bytes) -> None:
        self.replies.write(len(message).to_bytes(4, "little") + message)
        self.replies.flush()

    def reply(self, ending: Ending) -> None:
        self.send(judge_wire.encode([*ending, 0, 0, ending[0] == "ok"]))

    def read(self) -> Ending:
        try:
            readings = OwnModules(self.task.files, self.task.method_names).readings
            for reading in readings:
                reading.check()
        except SyntaxError as error:
            return "syntax", judge_faults.syntax_fault(error, self.task.files), []
        except MissingLibrary as error:
            return "library", error.args, []
        except (MemoryError, RecursionError):
            return "memory", "", []
        reading = readings[0]
        form = self.task.text_form
        modes = ["method"] if form != "STANDARD" and reading.has_method() else []
        trial_lines = reading.trial_lines() if modes else []
        if trial_lines:
            modes.append("method after trials")
        if form == "STANDARD" or (form != "NONE" and any(one.reads_input() for one in readings)):
            modes.append("program")
        return "ok", [modes, reading.functions(), trial_lines], []

    def uses(self) -> Ending:
        from judge_uses import library_uses

        return "ok", library_uses(OwnModules(self.task.files, self.task.method_names)), []

    def load(self) -> Ending:
        """A second load is of a near copy of the same source, and keeps the first one's limits."""
        program = self.task.mode == "program"
        if program:
            sys.stdout = open(1, "w", encoding="utf-8", closefd=False)
        readings = OwnModules(self.task.files, self.task.method_names).readings
        reading = readings[0]
        self.code = (
            reading.as_program() if program else reading.as_library(self.task.mode != "method")
        )
        self.module = judge_prelude.new_module(
            "__main__" if program else "solution", reading.unbound_names(), self.task.node_links
        )
        vars(self.module)["_judge_overload"] = judge_entry.overloader()
        for one in readings:
            one.import_ahead()
        if not self.confined:
            self.confine()
        entries: list[Entry] = []
        if not program:
            self.guarded(lambda: exec(self.code, vars(self.module)))
            entries = judge_entry.find(self.module, self.task)
            if not entries:
                lacking = judge_entry.lacking(self.module, self.task)
                return "missing", [*lacking, *reading.functions()], []
            self.entry = entries[0]
        gc.freeze()
        return "ok", [entry.label for entry in entries], []

    def confine(self) -> None:
        self.confined = True
        os.environ["OUTPUT_PATH"] = f"/dev/fd/{self.output_path}"
        resource.setrlimit(resource.RLIMIT_FSIZE, (ANSWER_BYTES, ANSWER_BYTES))
        judge_prelude.hold_limits(self.task.memory_bytes + RUNTIME_BYTES)
        if "threading" in sys.modules:
            vars(sys.modules["threading"])["excepthook"] = self.thread_failed
        sys.addaudithook(self.audit)

    def guarded(self, action: Callable[[], Any]) -> Any:
        """Run the user's code. If it fails, say how and end this process."""
        # The judge stops a run long before this; the timer is for when the judge was killed.
        signal.setitimer(signal.ITIMER_PROF, 20 * self.task.cpu_millis / 1000 + 10)
        self.watching = True
        try:
            return action()
        except BaseException as error:
            self.reserve = b""
            self.conclude(self.blamed_file(error) or judge_faults.ending(error))
        finally:
            self.watching = False
            signal.setitimer(signal.ITIMER_PROF, 0)
            flush_prints()

    def audit(self, event: str, args: tuple[Any, ...]) -> None:
        if not self.watching:
            return
        use = judge_faults.forbidden_use(event, args, self.readable)
        if use:
            ending = ("forbidden", use, judge_faults.frames_from(sys._getframe()))
            if event == "open" and self.task.mode == "program":
                raise self.absent.refuse(args[0], args[2], ending)
            self.conclude(ending)
        elif event == "mmap.__new__" or (event == "open" and args[0] == "/dev/stdin"):
            self.absent.found_input = True

    def blamed_file(self, error: BaseException | None) -> Ending | None:
        flush_prints()
        answered = any(os.fstat(file).st_size for file in (self.output, self.output_path))
        return self.absent.blame(error, answered)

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
        flush_prints()
        if judge_entry.Progress.call:
            ending = (*ending[:2], [str(judge_entry.Progress.call), *ending[2]])
        if self.in_child:
            os.write(self.result, judge_wire.encode(ending))
        else:
            self.reply(ending)
        os._exit(0)

    def call(self, arguments: list[Any]) -> None:
        program = self.task.mode == "program"
        if program:
            take_contents(self.input)
            os.pwrite(self.input, arguments[0].encode(), 0)
        child = os.fork()
        if child == 0:
            try:
                self.run_case(arguments)
            finally:
                os._exit(1)
        _, status, usage = os.wait4(child, 0)
        ending = take_contents(self.result)
        output = take_contents(self.output) if program else b""
        filed = take_contents(self.output_path) if program else b""
        if program and max(len(output), len(filed)) >= ANSWER_BYTES:
            ending = judge_wire.encode(("output", "", []))
        elif os.fstat(self.stack_dump).st_size:
            ending = judge_wire.encode(self.stopped())
        elif os.WIFSIGNALED(status):
            ending = judge_wire.encode(("signal", os.WTERMSIG(status), []))
        elif program and not ending and os.WEXITSTATUS(status) == 0:
            os.write(2, output if filed else b"")
            ending = judge_wire.encode(("ok", (filed or output).decode(errors="replace"), []))
        elif not ending:
            ending = judge_wire.encode(("exit", os.WEXITSTATUS(status), []))
        nanos = int((usage.ru_utime + usage.ru_stime) * 1e9)
        peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
        rest = judge_wire.encode((nanos, peak, True))
        # Two encoded lists of three, joined into one of six.
        self.send(b"L\x06\0\0\0" + ending[5:] + rest[5:])

    def run_case(self, arguments: list[Any]) -> NoReturn:
        self.in_child = True
        faulthandler.unregister(signal.SIGTERM)
        RAW_SIGNAL.signal(RAW_SIGNAL.SIGTERM, RAW_SIGNAL.SIG_DFL)
        self.dump_stack_when_stopped()
        os.close(self.requests.fileno())
        os.close(self.replies.fileno())
        if self.task.mode == "program":
            os.dup2(self.output, 1)
            self.guarded(self.run_program)
            blamed = self.blamed_file(None)
            if blamed:
                self.conclude(blamed)
        else:
            self.guarded(lambda: self.run_method(arguments))
        os._exit(0)

    def thread_failed(self, failure: Any) -> None:
        if not isinstance(failure.exc_value, SystemExit):
            self.conclude(judge_faults.ending(failure.exc_value))

    def run_method(self, arguments: list[Any]) -> None:
        inputs = arguments if self.sweeping else [arguments]
        answers = [judge_entry.call(self.entry, self.module, self.task, one) for one in inputs]
        encoded = judge_wire.encode(("ok", answers if self.sweeping else answers[0], []))
        if len(encoded) > ANSWER_BYTES:
            self.conclude(("output", "", []))
        os.write(self.result, encoded)

    def run_program(self) -> None:
        """Ends as the interpreter would: threads are joined, and open files are flushed."""
        try:
            exec(self.code, vars(self.module))
        except SystemExit as leaving:
            if leaving.code:
                raise
        threading: Any = sys.modules.get("threading")
        for thread in threading.enumerate() if threading else []:
            if thread is not threading.current_thread() and not thread.daemon:
                thread.join()
        # A hook may be what writes the answer. One that only fakes a site's timing fails unseen.
        sys.unraisablehook = lambda failure: None
        atexit._run_exitfuncs()
        flush_prints()
        for value in list(vars(self.module).values()):
            if getattr(type(value), "__module__", "") == "_io" and not value.closed:
                value.flush()


def flush_prints() -> None:
    for stream in (sys.stdout, sys.stderr, sys.__stdout__):
        try:
            stream.flush()
        except (AttributeError, OSError, ValueError):
            continue


def serve_and_exit(worker: Worker) -> None:
    try:
        worker.serve()
    except BaseException as error:
        print(repr(error), file=sys.stderr, flush=True)
    finally:
        os._exit(1)


def main() -> None:
    # Cases are forked from the new thread, so each has its deep stack without setting one up.
    # The threading module is left out unless the user wants it: it slows every fork by a third.
    _thread.stack_size(STACK_BYTES)
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.setrecursionlimit(RECURSION_LIMIT)
    judge_library.offer(sys.argv.pop())
    worker = Worker()
    signal.signal(signal.SIGTERM, worker.stop)
    worker.dump_stack_when_stopped()
    _thread.start_new_thread(serve_and_exit, (worker,))
    while True:
        signal.pause()

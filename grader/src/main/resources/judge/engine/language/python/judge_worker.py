"""Reads, loads and runs a source. A subclass for each kind of system gives each case a clean start.

Each request is answered with [status, payload, frames, nanos, peak bytes, reusable].
"""

from __future__ import annotations

import _thread
import atexit
import os
import sys
from types import CodeType, ModuleType
from typing import Any, Callable, NoReturn

import judge_depth
import judge_entry
import judge_faults
import judge_library
import judge_prelude
import judge_wire
from judge_entry import Entry, Task
from judge_faults import Ending
from judge_files import AbsentFiles
from judge_modules import OwnModules
from judge_reading import MissingLibrary, Reading

# A level of memoised recursion through a generator counts as up to five calls.
RECURSION_LIMIT = 520_000
ANSWER_BYTES = 8 << 20
RUNTIME_BYTES = 24 << 20
EXIT = os._exit


def take_contents(file: int) -> bytes:
    os.lseek(file, 0, os.SEEK_SET)
    size = os.fstat(file).st_size
    if not size:
        return b""
    contents = os.read(file, size)
    os.ftruncate(file, 0)
    os.lseek(file, 0, os.SEEK_SET)
    return contents


class Worker:
    task: Task
    module: ModuleType
    code: CodeType
    entry: Entry

    def __init__(self, scratch_file: Callable[[], int]) -> None:
        self.requests = os.fdopen(os.dup(0), "rb")
        self.replies = os.fdopen(os.dup(1), "wb")
        self.input, self.output, self.output_path = (scratch_file() for _ in range(3))
        self.absent = AbsentFiles()
        os.chdir("/")
        os.dup2(self.input, 0)
        os.dup2(2, 1)
        open_streams(program=False)
        self.readable = (*sys.path, "/dev/fd/", "/dev/std", os.devnull, "/dev/urandom")
        self.watching = False
        self.confined = False
        self.sweeping = False
        # Room to report a MemoryError in. Never written to, so a fork has no pages of it to copy.
        self.reserve = bytes(4 << 20)

    def call(self, arguments: list[Any]) -> None:
        """Run one case from a clean start, and reply."""
        raise NotImplementedError

    def conclude(self, ending: Ending) -> NoReturn:
        """Say how the user's code failed, and end the process that runs it."""
        raise NotImplementedError

    def hold_limits(self, memory_bytes: int) -> None:
        """Allow this much more memory, and give a program its OUTPUT_PATH."""
        raise NotImplementedError

    def end_after(self, cpu_seconds: float) -> None:
        """Have the system end this process after that much more time; never, for 0."""
        raise NotImplementedError

    def before_top_level(self, readings: list[Reading]) -> None:
        """All is ready, and none of the user's code has run."""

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
            open_streams(program=True)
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
        self.before_top_level(readings)
        entries: list[Entry] = []
        if not program:
            self.guarded(lambda: exec(self.code, vars(self.module)))
            entries = judge_entry.find(self.module, self.task)
            if not entries:
                lacking = judge_entry.lacking(self.module, self.task)
                return "missing", [*lacking, *reading.functions()], []
            self.entry = entries[0]
        return "ok", [entry.label for entry in entries], []

    def confine(self) -> None:
        self.confined = True
        self.hold_limits(self.task.memory_bytes + RUNTIME_BYTES)
        if "threading" in sys.modules:
            vars(sys.modules["threading"])["excepthook"] = self.thread_failed
        # These keep a console's window open, or clear it, and have no part in the answer.
        system = os.system
        vars(os)["system"] = lambda line: 0 if line in ("pause", "PAUSE", "cls") else system(line)
        sys.addaudithook(self.audit)

    def guarded(self, action: Callable[[], Any]) -> Any:
        """Run the user's code. If it fails, say how and end this process."""
        # The judge stops a run long before this; the timer is for when the judge was killed.
        self.end_after(20 * self.task.cpu_millis / 1000 + 10)
        self.watching = True
        try:
            return action()
        except BaseException as error:
            self.reserve = b""
            self.conclude(self.blamed_file(error) or judge_faults.ending(error))
        finally:
            self.watching = False
            self.end_after(0)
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

    def thread_failed(self, failure: Any) -> None:
        if not isinstance(failure.exc_value, SystemExit):
            self.conclude(judge_faults.ending(failure.exc_value))

    def run_method(self, arguments: list[Any]) -> bytes:
        inputs = arguments if self.sweeping else [arguments]
        answers = [judge_entry.call(self.entry, self.module, self.task, one) for one in inputs]
        encoded = judge_wire.encode(("ok", answers if self.sweeping else answers[0], []))
        if len(encoded) > ANSWER_BYTES:
            self.conclude(("output", "", []))
        return encoded

    def give_input(self, text: str) -> None:
        take_contents(self.input)
        os.write(self.input, text.encode())
        os.lseek(self.input, 0, os.SEEK_SET)

    def answer_with_program(self) -> None:
        os.dup2(self.output, 1)
        self.guarded(self.run_program)
        blamed = self.blamed_file(None)
        if blamed:
            self.conclude(blamed)

    def take_output(self) -> tuple[Ending, bytes]:
        """A program's answer, and what it printed beside that if the answer went to OUTPUT_PATH."""
        output, filed = take_contents(self.output), take_contents(self.output_path)
        if max(len(output), len(filed)) >= ANSWER_BYTES:
            return ("output", "", []), b""
        return ("ok", (filed or output).decode(errors="replace"), []), output if filed else b""

    def send_measured(self, ending: bytes, nanos: int, peak_bytes: int, reusable: bool) -> None:
        rest = judge_wire.encode((nanos, peak_bytes, reusable))
        # Two encoded lists of three, joined into one of six.
        self.send(b"L\x06\0\0\0" + ending[5:] + rest[5:])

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


def with_call(ending: Ending) -> Ending:
    call = judge_entry.Progress.call
    return (*ending[:2], [str(call), *ending[2]]) if call else ending


def open_streams(program: bool) -> None:
    buffering, errors = (-1, "strict") if program else (1, "replace")
    sys.stdin = open(0, encoding="utf-8", closefd=False)
    sys.stdout = open(1, "w", buffering, "utf-8", errors, newline="\n", closefd=False)


def flush_prints() -> None:
    for stream in (sys.stdout, sys.stderr, sys.__stdout__):
        try:
            stream.flush()
        except (AttributeError, OSError, ValueError):
            continue


def serve_and_exit(worker: Worker, stack_bytes: int) -> None:
    try:
        judge_depth.lift_cap(stack_bytes)
        worker.serve()
    except BaseException as error:
        print(repr(error), file=sys.stderr, flush=True)
    finally:
        # On Windows, 1 is the status of a process that was killed.
        EXIT(2)


def start(worker: Worker, stack_bytes: int) -> None:
    # The threading module is left out unless the user wants it: it slows every fork by a third.
    _thread.stack_size(stack_bytes)
    sys.setrecursionlimit(RECURSION_LIMIT)
    judge_library.offer(sys.argv.pop())
    judge_depth.prepare()
    _thread.start_new_thread(serve_and_exit, (worker, stack_bytes))

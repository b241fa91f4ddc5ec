"""The worker for Windows, which cannot fork.

It runs a case itself. If that left no trace it goes on to the next, and otherwise it tells the
judge to start another worker.
"""

from __future__ import annotations

import _thread
import builtins
import gc
import io
import os
import random
import sys
import time
import types
from typing import Any, NoReturn

import judge_faults
import judge_job
import judge_prelude
import judge_traces
import judge_wire
import judge_worker
from judge_faults import Ending
from judge_files import AbsentFiles
from judge_reading import Reading
from judge_worker import ANSWER_BYTES, Worker

# The most that Python allows here.
STACK_BYTES = (1 << 28) - (1 << 16)
WATCH_SECONDS = 0.05
CPU_TICK_NANOS = 16_000_000
# After a case that took more, freed memory could be too scattered for the next one to use.
LIGHT_CASE_BYTES = 32 << 20
# A top level that takes longer is run again in a new worker, where it has a limit of its own.
QUICK_LOAD_NANOS = 50_000_000
OUTPUT_PATH = "/dev/fd/answer"

WINDOWS: Any = __import__("_winapi")
CRT: Any = __import__("msvcrt")


def scratch_file() -> int:
    """Windows removes it once it is closed, however this process ends."""
    flags = os.O_RDWR | os.O_CREAT | os.O_EXCL | vars(os)["O_TEMPORARY"] | vars(os)["O_BINARY"]
    return os.open(os.path.join(os.environ["TEMP"], f"judge-{os.urandom(8).hex()}.tmp"), flags)


class Clock:
    """CPU time comes in ticks that are longer than most cases, so elapsed time refines it."""

    def __init__(self) -> None:
        self.cpu, self.elapsed = time.process_time_ns(), time.perf_counter_ns()

    def nanos(self) -> int:
        elapsed = time.perf_counter_ns() - self.elapsed
        return elapsed if elapsed < CPU_TICK_NANOS else max(1, time.process_time_ns() - self.cpu)


class WindowsWorker(Worker):
    library: judge_traces.Snapshot

    def __init__(self) -> None:
        super().__init__(scratch_file)
        self.job = judge_job.Job()
        self.replying = _thread.allocate_lock()
        self.clock = Clock()
        self.own: judge_traces.Snapshot | None = None
        self.plain = False
        self.must_reload = False
        self.load_nanos = 0
        self.runs = 0
        self.resident_at_load = 0
        self.environment: dict[str, str] = {}

    def hold_limits(self, memory_bytes: int) -> None:
        os.environ["OUTPUT_PATH"] = OUTPUT_PATH
        self.environment = dict(os.environ)
        self.job.allow_memory(memory_bytes)
        judge_prelude.give_threads_stacks(STACK_BYTES, self.job.allow_memory)
        gc.freeze()

    def end_after(self, cpu_seconds: float) -> None:
        self.runs += 1
        self.job.end_after(cpu_seconds)

    def before_top_level(self, readings: list[Reading]) -> None:
        self.plain = all(judge_traces.is_plain(reading) for reading in readings)
        self.library = judge_traces.of_library()
        self.clock = Clock()

    def load(self) -> Ending:
        ending = super().load()
        self.load_nanos = self.clock.nanos()
        self.must_reload = False
        # Following the top level's objects is worth its time only where running it again is not.
        keeps = self.plain and self.load_nanos >= CPU_TICK_NANOS
        keeps = keeps and len(self.task.files) == 1 and self.task.mode != "program"
        self.own = judge_traces.of_module(self.module, self.library) if keeps else None
        self.resident_at_load = self.resident_at_load or judge_job.memory().peak_resident
        return ending

    def call(self, arguments: list[Any]) -> None:
        program = self.task.mode == "program"
        if self.must_reload:
            self.reload()
        self.restore_streams()
        random.seed()
        self.absent = AbsentFiles()
        if program:
            self.give_input(arguments[0])
        else:
            judge_worker.open_streams(program=False)
        self.clock = Clock()
        if program:
            self.answer_with_program()
        answer = (
            self.output_as_answer() if program else self.guarded(lambda: self.run_method(arguments))
        )
        nanos, peak = self.clock.nanos(), judge_job.memory().peak_resident
        reusable = self.can_go_on(peak)
        with self.replying:
            self.send_measured(answer, nanos, peak, reusable)

    def can_go_on(self, peak: int) -> bool:
        if not self.plain or peak - self.resident_at_load > LIGHT_CASE_BYTES:
            return False
        if not self.library.holds() or dict(os.environ) != self.environment:
            return False
        self.must_reload = not (self.own and self.own.holds())
        return not self.must_reload or self.load_nanos < QUICK_LOAD_NANOS

    def reload(self) -> None:
        # Now, so that no file of the last case is closed in the middle of this one.
        vars(self.module).clear()
        gc.collect()
        judge_worker.take_contents(self.output)
        judge_worker.take_contents(self.output_path)
        self.restore_streams()
        self.load()

    def restore_streams(self) -> None:
        """The last case may have closed them."""
        os.dup2(self.input, 0)
        os.dup2(2, 1)

    def output_as_answer(self) -> bytes:
        (status, text, frames), printed = self.take_output()
        os.write(2, printed)
        return judge_wire.encode((status, text.replace("\r\n", "\n"), frames))

    def conclude(self, ending: Ending) -> NoReturn:
        self.leave(judge_wire.encode(judge_worker.with_call(ending)), flushing=True)

    def leave(self, ending: bytes, flushing: bool) -> NoReturn:
        self.watching = False
        self.replying.acquire()
        if flushing:
            judge_worker.flush_prints()
        self.send_measured(ending, self.clock.nanos(), judge_job.memory().peak_resident, False)
        judge_worker.EXIT(0)

    def hard_exit(self, status: int) -> NoReturn:
        """For os._exit, by which some programs skip the time that Python takes to end."""
        self.watching = False
        answered = status == 0 and self.task.mode == "program"
        ending = self.output_as_answer() if answered else judge_wire.encode(("exit", status, []))
        self.leave(ending, flushing=False)

    def watch(self) -> NoReturn:
        """On the main thread. The judge asks a run to stop by writing to the input during it."""
        pipe = CRT.get_osfhandle(self.requests.fileno())
        while True:
            time.sleep(WATCH_SECONDS)
            run = self.runs
            if not self.watching:
                continue
            if any(os.fstat(f).st_size > ANSWER_BYTES for f in (self.output, self.output_path)):
                self.leave(judge_wire.encode(("output", "", [])), flushing=False)
            if WINDOWS.PeekNamedPipe(pipe, 0)[0] and run == self.runs:
                stacks = map(judge_faults.frames_from, sys._current_frames().values())
                ending = judge_worker.with_call(("stopped", "", next(filter(None, stacks), [])))
                self.leave(judge_wire.encode(ending), flushing=False)

    def stand_in_for_unix(self) -> None:
        """What solutions for the sites count on, so that they get the verdict they would there."""
        streams = {OUTPUT_PATH: self.output_path, "/dev/stdin": 0, "/dev/stdout": 1}
        streams["/dev/stderr"] = 2
        usual_open = io.open

        def open_stream(file: Any, *args: Any, **kwargs: Any) -> Any:
            stream = streams.get(str(file).replace("\\", "/"))
            file = os.devnull if file == "/dev/null" else file
            return usual_open(file if stream is None else os.dup(stream), *args, **kwargs)

        vars(builtins)["open"] = vars(io)["open"] = open_stream
        vars(os).update(_exit=self.hard_exit, fork=lambda: sys.audit("os.fork"))
        # A case's thread is to be the main one, but in some versions ctypes has loaded threading.
        sys.modules.pop("threading", None)
        vars(_thread)["_get_main_thread_ident"] = _thread.get_ident
        vars(__import__("_signal"))["signal"] = lambda *ignored: 0
        resource = sys.modules["resource"] = types.ModuleType("resource")
        vars(resource).update(RLIMIT_STACK=3, RLIMIT_AS=9, RLIM_INFINITY=-1)
        vars(resource).update(setrlimit=lambda *ignored: None, getrlimit=lambda kind: (-1, -1))


def main() -> None:
    for stream in (0, 1, 2):
        CRT.setmode(stream, vars(os)["O_BINARY"])
    vars(sys)["stderr"].reconfigure(newline="\n")
    worker = WindowsWorker()
    worker.stand_in_for_unix()
    judge_job.dump_stack_when_told(worker.replies.fileno())
    judge_worker.start(worker, STACK_BYTES)
    worker.watch()

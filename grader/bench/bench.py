#!/usr/bin/env python3
"""Times the judge beside classic-judge on predict-the-winner, and prints their ratios.

The two take turns within one run, on the same cases, with a new source each time.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import threading
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Callable, Iterator

import toolchains
from served import JUDGE, ROOT, Client, descendants, megabytes, serving, use_folder

PROBLEM = ROOT / "problems" / "predict-the-winner"
CASES = sorted((PROBLEM / "cases").glob("*.json"))
CLASSIC = [sys.executable, str(ROOT / "grader" / "bench" / "classic-judge")]
SOLUTIONS = {"Java": "Table.java", "Python": "memo.py", "C++": "rolling_row.cpp"}
SOLUTIONS_BESIDE_A_TOOLCHAIN = {
    name: f"rolling_row.{extension}"
    for name, extension in (
        ("C", "c"),
        ("JavaScript", "js"),
        ("TypeScript", "ts"),
        ("Go", "go"),
        ("Rust", "rs"),
    )
}
# classic-judge supplies no names to Python.
PYTHON_IMPORTS = "from functools import lru_cache\nfrom typing import List\n"

# Between two of a person's submissions, a warm judge has time to start its next worker.
PAUSE_SECONDS = 2

Timer = Callable[[], float]


def new_source(language: str, folder: Path) -> Path:
    solution = (
        PROBLEM / "solutions" / "accepted" / (SOLUTIONS | SOLUTIONS_BESIDE_A_TOOLCHAIN)[language]
    )
    header = f"{PYTHON_IMPORTS}#" if language == "Python" else "//"
    source = folder / f"Solution{solution.suffix}"
    draft = source.with_suffix(".draft")
    draft.write_text(f"{header} {uuid.uuid4()}\n{solution.read_text()}")
    return draft.replace(source)


def seconds(command: list[str]) -> float:
    """Both judges exit with 0 only when every case has passed."""
    start = time.perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def cold(language: str, folder: Path) -> Timer:
    return lambda: seconds([*JUDGE, "submit", PROBLEM.name, str(new_source(language, folder))])


def classic(language: str, folder: Path, *options: str) -> Timer:
    rest = ["predictTheWinner", *map(str, CASES)]
    return lambda: seconds([*CLASSIC, *options, str(new_source(language, folder)), *rest])


def own_toolchain(language: str, folder: Path) -> Timer:
    return lambda: seconds(toolchains.build_and_run_once(new_source(language, folder)))


def peak_megabytes(work: Timer) -> float:
    """Of all that this script has started, in a run of its own, as sampling slows the work."""
    samples, finished = [0.0], threading.Event()

    def sample() -> None:
        while not finished.wait(0.01):
            samples.append(megabytes(descendants(os.getpid())))

    sampler = threading.Thread(target=sample)
    sampler.start()
    try:
        work()
    finally:
        finished.set()
        sampler.join()
    return max(samples)


def compare(work: str, ours: Timer, baseline: str, theirs: Timer, rounds: int) -> None:
    ours()  # Fills the caches that outlive a run.
    pairs = [(ours(), theirs()) for _ in range(rounds)]
    own, other = (statistics.median(times) for times in zip(*pairs))
    print_row(work, own, baseline, other, peak_megabytes(ours))


def print_row(work: str, own: float, baseline: str, other: float, peak: float) -> None:
    times = f"{own:.2f} s | {baseline} | {other:.2f} s"
    print(
        f"| {work} | {times} | {other / own:.{2 if other < 2 * own else 1}f}× | {peak:.0f} MB |",
        flush=True,
    )


@contextmanager
def watching(folder: Path) -> Iterator[Timer]:
    watched = Path(tempfile.mkdtemp(dir=folder))
    command = [
        *JUDGE,
        "submit",
        PROBLEM.name,
        str(new_source("Java", watched)),
        "--watch",
        "--json",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        verdicts, notices = process.stdout, process.stderr
        assert verdicts and notices

        def await_watching() -> None:
            if not any(line.startswith(b"Watching") for line in notices or []):
                raise SystemExit("the watch ended")

        def save_to_verdict() -> float:
            new_source("Java", watched)
            start = time.perf_counter()
            verdict = verdicts.readline() if verdicts else b""
            elapsed = time.perf_counter() - start
            if json.loads(verdict)["verdict"] != "AC":
                raise SystemExit(f"not accepted: {verdict!r}")
            await_watching()
            return elapsed

        try:
            verdicts.readline()
            await_watching()
            yield save_to_verdict
        finally:
            process.terminate()


@contextmanager
def served(folder: Path) -> Iterator[Timer]:
    with serving() as server:

        def post_to_verdict() -> float:
            client, source = Client(server.port), new_source("Java", folder).read_text()
            start = time.perf_counter()
            verdict = client.verdict(client.submit(PROBLEM.name, "java", source))
            elapsed = time.perf_counter() - start
            if verdict != "AC":
                raise SystemExit(f"not accepted: {verdict}")
            time.sleep(PAUSE_SECONDS)
            return elapsed

        for _ in range(3):
            post_to_verdict()
        yield post_to_verdict


def new_class(folder: Path, size: int) -> list[Path]:
    root = Path(tempfile.mkdtemp(dir=folder))
    students = [root / f"student{number}" for number in range(size)]
    for student in students:
        student.mkdir()
    return [new_source("Java", student) for student in students]


def graded(folder: Path, size: int) -> float:
    root = new_class(folder, size)[0].parents[1]
    command = [*JUDGE, "grade", str(root), "--problems", PROBLEM.name, "--out", f"{root}-marks"]
    elapsed = seconds(command)
    students = json.loads(Path(f"{root}-marks", "results.json").read_text())["students"]
    if [student["score"] for student in students] != [100] * size:
        raise SystemExit(f"not all {size} were accepted")
    return elapsed


def graded_classically(folder: Path, size: int) -> float:
    rest = ["predictTheWinner", *map(str, CASES)]
    commands = [[*CLASSIC, "--one-process", str(file), *rest] for file in new_class(folder, size)]
    start = time.perf_counter()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(seconds, commands))
    return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5, help="runs behind each median")
    parser.add_argument("--students", type=int, default=100, help="the size of the class")
    parser.add_argument(
        "--smoke", action="store_true", help="only show that this script works, with no true ratio"
    )
    arguments = parser.parse_args()
    if arguments.smoke:
        CASES[:] = [PROBLEM / "cases" / "sample.json"]
    rounds, size = arguments.rounds, arguments.students
    count = sum(len(json.loads(path.read_text())) for path in CASES)
    print(f"{count} cases, {os.cpu_count()} cores, median of {rounds}\n")
    print("| work | judge | baseline | its time | ratio | peak memory |\n|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        use_folder(folder)
        for language in SOLUTIONS:
            work = f"cold `submit`, {language}"
            compare(
                work, cold(language, folder), "`classic-judge`", classic(language, folder), rounds
            )
        one_process = classic("Java", folder, "--one-process")
        compare("cold `submit`, Java", cold("Java", folder), "`--one-process`", one_process, rounds)
        for work, warm in (("`--watch`", watching), ("`serve`", served)):
            with warm(folder) as ours:
                compare(
                    f"warm {work}, Java", ours, "`classic-judge`", classic("Java", folder), rounds
                )
        own, other = graded(folder, size), graded_classically(folder, size)
        peak = peak_megabytes(lambda: graded(folder, size))
        print_row(f"`grade`, a class of {size}", own, "`--one-process` on every core", other, peak)
        print("\n| cold `submit` | judge | its toolchain, one call | more |\n|---|---|---|---|")
        for language in SOLUTIONS_BESIDE_A_TOOLCHAIN:
            ours, theirs = cold(language, folder), own_toolchain(language, folder)
            pairs = [(ours(), theirs()) for _ in range(rounds + 1)][1:]
            own, other = (statistics.median(times) for times in zip(*pairs))
            print(f"| {language} | {own:.2f} s | {other:.2f} s | {own - other:.2f} s |", flush=True)


if __name__ == "__main__":
    main()

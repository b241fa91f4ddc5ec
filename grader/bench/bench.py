#!/usr/bin/env python3
"""Times the judge beside classic-judge on predict-the-winner, and prints their ratios.

The two take turns within one run, on the same cases, with a new source each time.
"""

import argparse
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Callable

ROOT = Path(__file__).resolve().parents[2]
PROBLEM = ROOT / "problems" / "predict-the-winner"
CASES = sorted((PROBLEM / "cases").glob("*.json"))
JUDGE = [str(ROOT / "judge")]
CLASSIC = [sys.executable, str(ROOT / "grader" / "bench" / "classic-judge")]
SOLUTIONS = {"Java": "Table.java", "Python": "memo.py", "C++": "rolling_row.cpp"}
# classic-judge supplies no names to Python.
PYTHON_IMPORTS = "from functools import lru_cache\nfrom typing import List\n"

Timer = Callable[[], float]


def new_source(language: str, folder: Path) -> Path:
    solution = PROBLEM / "solutions" / "accepted" / SOLUTIONS[language]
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


def compare(work: str, ours: Timer, baseline: str, theirs: Timer, rounds: int) -> None:
    ours()  # Fills the caches that outlive a run.
    pairs = [(ours(), theirs()) for _ in range(rounds)]
    own, other = (statistics.median(times) for times in zip(*pairs))
    print_row(work, own, baseline, other)


def print_row(work: str, own: float, baseline: str, other: float) -> None:
    print(f"| {work} | {own:.2f} s | {baseline} | {other:.2f} s | {other / own:.1f}× |", flush=True)


def compare_watching(folder: Path, rounds: int) -> None:
    watched = folder / "watched"
    watched.mkdir()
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
            compare(
                "`--watch`, Java", save_to_verdict, "cold `submit`", cold("Java", folder), rounds
            )
        finally:
            process.terminate()


def new_class(folder: Path, size: int) -> list[Path]:
    root = Path(tempfile.mkdtemp(dir=folder))
    students = [root / f"student{number}" for number in range(size)]
    for student in students:
        student.mkdir()
    return [new_source("Java", student) for student in students]


def graded(folder: Path, size: int) -> float:
    """Returns the seconds, and prints the grader's own peak memory to standard error."""
    root = new_class(folder, size)[0].parents[1]
    command = [*JUDGE, "grade", str(root), "--problems", PROBLEM.name, "--out", f"{root}-marks"]
    start = time.perf_counter()
    peak = "unknown"
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            status = Path(f"/proc/{process.pid}/status").read_text()
            peak = "".join(re.findall(r"VmHWM:\s*(.*)", status)) or peak
            time.sleep(0.05)
    elapsed = time.perf_counter() - start
    students = json.loads(Path(f"{root}-marks", "results.json").read_text())["students"]
    if [student["score"] for student in students] != [100] * size:
        raise SystemExit(f"not all {size} were accepted")
    print(f"a class of {size}: {elapsed:.1f} s, peak memory {peak}", file=sys.stderr)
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
    arguments = parser.parse_args()
    rounds, size = arguments.rounds, arguments.students
    count = sum(len(json.loads(path.read_text())) for path in CASES)
    print(f"{count} cases, {os.cpu_count()} cores, median of {rounds}\n")
    print("| work | judge | baseline | its time | ratio |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        os.environ["JUDGE_HOME"] = str(folder / "home")
        for language in SOLUTIONS:
            work = f"cold `submit`, {language}"
            compare(
                work, cold(language, folder), "`classic-judge`", classic(language, folder), rounds
            )
        one_process = classic("Java", folder, "--one-process")
        compare("cold `submit`, Java", cold("Java", folder), "`--one-process`", one_process, rounds)
        compare_watching(folder, rounds)
        own, other = graded(folder, size), graded_classically(folder, size)
        print_row(f"`grade`, a class of {size}", own, "`--one-process` on every core", other)


if __name__ == "__main__":
    main()

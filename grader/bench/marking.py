#!/usr/bin/env python3
"""Times `grade` on a class of which a third fails, with and without rules, and then a rerun."""

import argparse
import json
import statistics
import subprocess
import tempfile
import time
from collections import deque
from pathlib import Path
from typing import Any

from served import JUDGE, ROOT, use_folder

PROBLEM = ROOT / "problems" / "predict-the-winner" / "solutions"
RULES = {
    "credit": "cases",
    "nearMissPercent": 90,
    "forbid": {"java": ["java.util.Arrays.sort"], "python": ["sorted"], "cpp": ["sort"]},
}
RIGHT = {
    ".java": [
        "accepted/Table.java",
        "accepted/BestTotal.java",
        "accepted/Minimax.java",
        "reference/Solution.java",
    ],
    ".py": ["accepted/memo.py"],
    ".cpp": ["accepted/rolling_row.cpp"],
}
# A failing student has one of these. The last two are double mistakes, which no one change mends.
MISTAKES = [
    [(">= ", "> ")],
    [("max(", "min(")],
    [(">= ", "> "), ("max(", "min(")],
    [(" - ", " + "), ("max(", "min(")],
]


def write_class(folder: Path, students: int, suffixes: list[str]) -> None:
    folder.mkdir()
    for number in range(students):
        suffix = suffixes[number // 3 % len(suffixes)]
        files = RIGHT[suffix]
        text = (PROBLEM / files[number // 12 % len(files)]).read_text()
        for old, new in (
            MISTAKES[number // 3 // len(suffixes) % len(MISTAKES)] if number % 3 == 2 else []
        ):
            before, found, after = text.rpartition(old)
            text = before + new + after if found else text
        comment = "#" if suffix == ".py" else "//"
        (folder / f"s{number}{suffix}").write_text(f"{comment} {number}\n{text}")


def grade(folder: Path, rules: dict[str, Any], out: Path) -> float:
    (folder / "hw.json").write_text(json.dumps({"problems": {PROBLEM.parent.name: 100}, **rules}))
    command = [*JUDGE, "grade", "class", "--assignment", "hw.json", "--out", str(out)]
    start = time.perf_counter()
    subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=100)
    parser.add_argument("--rounds", type=int, default=6)
    parser.add_argument("--languages", default=".java", help="suffixes, such as .java,.py,.cpp")
    options = parser.parse_args()
    runs: dict[str, dict[str, Any]] = {"no rule": {}, "every rule": RULES}
    times: dict[str, list[float]] = {}
    results: dict[str, Path] = {}
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        use_folder(folder)
        write_class(folder / "class", options.students, options.languages.split(","))
        # The first use builds the judge, and fills the caches that outlive a run.
        for suffix in options.languages.split(","):
            command = [*JUDGE, "run", str(PROBLEM / RIGHT[suffix][0])]
            subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        # Each takes each place in turn, as the machine's speed drifts.
        order = deque(runs)
        for _ in range(options.rounds):
            order.rotate()
            for run in order:
                out = Path(tempfile.mkdtemp(dir=folder))
                times.setdefault(run, []).append(grade(folder, runs[run], out))
                times.setdefault(f"{run}, again", []).append(grade(folder, runs[run], out))
                results[run] = out / "results.json"
        students = json.loads(results["every rule"].read_text())["students"]
    answers = [student["problems"][0] for student in students]
    failed = [answer for answer in answers if answer["verdict"] != "AC"]
    fixed = sum("fix" in answer for answer in failed)
    print(f"{len(failed)} of {len(answers)} fail, and {fixed} have a fix.")
    median = {run: statistics.median(seconds) for run, seconds in times.items()}
    print("| run | first | against no rule | again | against its first |\n|---|---|---|---|---|")
    for run in runs:
        first, again = median[run], median[f"{run}, again"]
        ratio = first / median["no rule"]
        print(f"| {run} | {first:.1f} s | {ratio:.2f} | {again:.1f} s | {again / first:.2f} |")


if __name__ == "__main__":
    main()

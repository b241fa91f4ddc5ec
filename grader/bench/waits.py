#!/usr/bin/env python3
"""Times slow solutions from the command to its end, in turns with another checkout."""

import argparse
import json
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from served import JUDGE, ROOT, machine_ticks, report_stolen, use_folder

GUESSING = "guess-number-higher-or-lower-ii"
SOLUTIONS = {
    "AC": [
        ("stone-game-iv", "accepted/memo.py"),
        (GUESSING, "accepted/memo.py"),
        ("predict-the-winner", "accepted/plain_search.py"),
        ("can-i-win", "accepted/memo.py"),
        ("stone-game-iii", "accepted/memo.py"),
        ("stone-game", "accepted/memo.py"),
        ("coins-in-a-line", "accepted/memo.py"),
        ("coins-in-a-line-iii", "accepted/memo.py"),
    ],
    "TLE": [
        (GUESSING, "time-limit/plain_search.py"),
        (GUESSING, "time-limit/PlainSearch.java"),
        ("stone-game-iv", "time-limit/PlainSearch.java"),
        ("can-i-win", "time-limit/plain_search.cpp"),
        ("coins-in-a-line-iii", "time-limit/plain_search.py"),
        ("stone-game", "time-limit/PlainSearch.java"),
        ("coins-in-a-line", "time-limit/plain_search.cpp"),
    ],
}


def seconds(judge: list[str], slug: str, name: str, verdict: str) -> float:
    file = ROOT / "problems" / slug / "solutions" / name
    start = time.perf_counter()
    result = subprocess.run([*judge, "submit", slug, str(file), "--json"], capture_output=True)
    elapsed = time.perf_counter() - start
    if json.loads(result.stdout)["verdict"] != verdict:
        raise SystemExit(f"{judge[0]} did not give {verdict} to {file}")
    return elapsed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path, help="the other checkout")
    parser.add_argument("problems", nargs="*", help="slugs; all by default")
    parser.add_argument("--rounds", type=int, default=3, help="runs behind each median")
    arguments = parser.parse_args()
    judges = (JUDGE, [str(arguments.other.resolve() / "judge")])
    print("| problem | solution | verdict | this | the other | ratio |\n|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        use_folder(Path(folder))
        for judge in judges:
            seconds(judge, "nim-game", "accepted/remainder.cpp", "AC")  # Fills the caches.
        ticks = machine_ticks()
        for verdict, solutions in SOLUTIONS.items():
            rows = []
            for slug, name in solutions:
                if slug in (arguments.problems or [slug]):
                    turns = [
                        [seconds(judge, slug, name, verdict) for judge in judges]
                        for _ in range(arguments.rounds)
                    ]
                    rows.append([statistics.median(times) for times in zip(*turns)])
                    print_row(f"`{slug}` | `{Path(name).name}` | {verdict}", *rows[-1])
            if rows:
                print_row(f"all | | {verdict}", *(sum(times) for times in zip(*rows)))
        report_stolen(ticks)


def print_row(what: str, own: float, other: float) -> None:
    print(f"| {what} | {own:.1f} s | {other:.1f} s | {other / own:.1f}× |", flush=True)


if __name__ == "__main__":
    main()

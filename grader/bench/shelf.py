#!/usr/bin/env python3
"""Times submit and list with the shipped problems alone, and with a long list, in turns."""

import argparse
import json
import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from served import JUDGE, ROOT, SLUGS, use_folder

NIM = str(ROOT / "submissions/examples/nim-game/Solution.java")
COMMANDS = [["submit", "nim-game", NIM], ["submit", "292", NIM], ["list"], ["list", "--json"]]


def fill(folder: Path, count: int) -> None:
    """Descriptions as an import writes them."""
    example = {"input": {"nums": list(range(9)), "target": 9}, "expected": [0, 1]}
    for number in range(count):
        description = {
            "title": f"A Problem With a Title of the Usual Length {number}",
            "difficulty": "unrated",
            "collection": "openleetcode",
            "tags": ["array"],
            "sources": [{"site": "LeetCode", "id": str(5000 + number)}],
            "signature": f"int[] method{number}(int[] nums, int target)",
            "groups": {"main": 100},
            "examples": [example] * 3,
        }
        problem = folder / f"a-problem-with-a-title-of-the-usual-length-{number}"
        problem.mkdir(parents=True)
        (problem / "problem.json").write_text(json.dumps(description))


def seconds(command: list[str], problems: Path) -> float:
    environment = {**os.environ, "JUDGE_PROBLEMS": str(problems)}
    start = time.perf_counter()
    subprocess.run([*JUDGE, *command], env=environment, capture_output=True, check=True)
    return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--problems", type=int, default=1500, help="in the long list")
    parser.add_argument("--rounds", type=int, default=21, help="runs behind each median")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        use_folder(folder)
        few, many = folder / "few", folder / "many"
        few.mkdir()
        fill(many, arguments.problems - len(SLUGS))
        seconds(COMMANDS[0], few)  # Builds the judge and fills its caches.
        print(f"The first list of {arguments.problems}: {seconds(['list'], many):.2f} s\n")
        print("| command | shipped alone | long list | ratio |\n|---|---|---|---|")
        for command in COMMANDS:
            pairs = [
                (seconds(command, few), seconds(command, many)) for _ in range(arguments.rounds)
            ]
            short, long = (statistics.median(times) for times in zip(*pairs))
            label = " ".join(command[:2])
            print(f"| `{label}` | {short:.2f} s | {long:.2f} s | {long / short:.2f} |")


if __name__ == "__main__":
    main()

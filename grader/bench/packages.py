#!/usr/bin/env python3
"""Imports every problem package below some folders, and checks what each submission gets."""

import argparse
import os
import re
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from subprocess import PIPE, STDOUT, run

from served import JUDGE

SOLUTION = re.compile(r"^ +\S+ +((?:reference|accepted|other|\w+-\w+)/\S+?):? (.*)", re.M)


def said(*arguments: str) -> tuple[int, str]:
    done = run([*JUDGE, *arguments], stdout=PIPE, stderr=STDOUT, text=True, errors="replace")
    return done.returncode, done.stdout


def check(package: Path) -> tuple[Counter[str], list[str]]:
    """The counts, and a line for each thing that is not as the package declares."""
    with tempfile.TemporaryDirectory() as folder:
        status, output = said("problem", "import", str(package), "--dir", folder, "--slug", "p")
        if status != 0:
            return Counter(["refused"]), [f"{package}: refused: {output.strip()}"]
        output = said("problem", "verify", os.path.join(folder, "p"))[1]
    counts = Counter(["imported"])
    lines = []
    for name, finding in SOLUTION.findall(output):
        differs = finding.startswith("must ")
        counts["differ" if differs else "as declared"] += 1
        if differs or name.startswith("other/"):
            lines.append(f"{package}: {name} {finding[:200]}")
    return counts, lines


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()
    packages = sorted(file.parent for top in options.folders for file in top.rglob("problem.yaml"))
    total: Counter[str] = Counter()
    with ThreadPoolExecutor(options.jobs) as pool:
        for counts, lines in pool.map(check, packages):
            total.update(counts)
            for line in lines:
                print(line, flush=True)
    print(f"{len(packages)} packages: {total['imported']} imported, {total['refused']} refused")
    print(f"submissions: {total['as declared']} as declared, {total['differ']} differ")


if __name__ == "__main__":
    main()

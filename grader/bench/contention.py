#!/usr/bin/env python3
"""Judges every shipped solution again and again while busy processes compete for the cores."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from served import LANGUAGES, ROOT, SLUGS, Client, judge, serving, use_folder

SHELVES = {
    "reference": "AC",
    "accepted": "AC",
    "wrong-answer": "WA",
    "time-limit": "TLE",
    "memory-limit": "MLE",
    "runtime-error": "RE",
}
# It ends with its parent, however that ends.
BUSY = "import os\nparent = os.getppid()\nwhile os.getppid() == parent: sum(range(10**5))"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("problems", nargs="*", help="slugs; all by default")
    parser.add_argument("--rounds", type=int, default=10)
    arguments = parser.parse_args()
    cores = os.cpu_count() or 1
    slugs = arguments.problems or SLUGS
    files = [
        file
        for slug in slugs
        for file in sorted((ROOT / "problems" / slug).glob("solutions/*/*"))
        if file.suffix in LANGUAGES
    ]
    changed = 0
    with tempfile.TemporaryDirectory() as folder:
        use_folder(Path(folder))
        # A contest stops at the first failure, which is all that a verdict needs.
        judge("contest", "new", "--solo", "--duration", "1d", "--problems", ",".join(slugs))
        with serving("--slots", str(4 * cores)) as server:
            client = Client(server.port)
            client.json("/api/contests/1/start", {})
            # Linux shares the cores between sessions first, so each gets a session of its own.
            busy = [
                subprocess.Popen([sys.executable, "-c", BUSY], start_new_session=True)
                for _ in range(2 * cores)
            ]
            try:
                began = time.monotonic()
                sent = [
                    (
                        file,
                        client.submit(
                            file.parents[2].name,
                            LANGUAGES[file.suffix],
                            file.read_text(),
                            contest=1,
                        ),
                    )
                    for file in files * arguments.rounds
                ]
                for done, (file, submission) in enumerate(sent, 1):
                    verdict = client.verdict(submission)
                    if verdict != SHELVES[file.parent.name]:
                        changed += 1
                        print(f"{file.relative_to(ROOT)}: {verdict}", flush=True)
                    if done % len(files) == 0:
                        print(f"{done} verdicts after {time.monotonic() - began:.0f} s", flush=True)
            finally:
                for process in busy:
                    process.kill()
    print(f"{len(sent)} verdicts beside {len(busy)} busy processes: {changed} changed")
    sys.exit(changed > 0)


if __name__ == "__main__":
    main()

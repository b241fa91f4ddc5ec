#!/usr/bin/env python3
"""Sends a server thousands of mixed submissions, and checks that it ends as it began."""

import argparse
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from served import Client, Server, descendants, judge, megabytes, serving, use_folder


def java(body: str) -> tuple[str, str]:
    return "java", f"class Solution {{ boolean canWinNim(int n) throws Exception {{ {body} }} }}"


def python(body: str) -> tuple[str, str]:
    return "python", f"import os, time\ndef canWinNim(n):\n    {body}\n"


def cpp(body: str) -> tuple[str, str]:
    return "cpp", f"#include <unistd.h>\nbool canWinNim(int n) {{ {body} }}"


# How often in a thousand, the source, and the verdicts that it may get. The hostile ones are
# bounded, and aim at nothing outside their sandbox.
MIX = [
    (450, java("return n % 4 != 0;"), "AC"),
    (180, java("return n % 3 != 0;"), "WA"),
    (150, java("return n"), "CE"),
    (40, java("throw new Error();"), "RE"),
    (20, java("System.exit(0); return true;"), "RE"),
    (20, java('return new java.io.File("own").createNewFile();'), "SV"),
    (20, java("return new long[1 << 28].length > 0;"), "MLE"),
    (6, java("while (true) {}"), "TLE"),
    (6, java("Thread.sleep(60_000); return true;"), "TLE"),
    (6, java("return canWinNim(n);"), "RE"),
    (10, java('for (;;) System.out.println("x".repeat(9999));'), "OLE"),
    (20, python("return n % 4 != 0"), "AC"),
    (20, python("return n % 3 != 0"), "WA"),
    (15, python("return os.fork()"), "SV"),
    (10, python("return bytearray(1 << 31)"), "MLE"),
    (5, python("time.sleep(60)"), "TLE"),
    (10, cpp("return n % 4;"), "AC"),
    (6, cpp("return *(volatile int*) 0;"), "RE"),
    (6, cpp("for (int i = 0; i < 5; i++) if (!fork()) sleep(60); return n % 3;"), "WA SV TLE"),
]
# Longer than the server keeps idle threads, connections and spare compilers.
SETTLING_SECONDS = 65
WARM_UP = 100


def send(server: Server, count: int, fields: dict[str, int], chooser: random.Random) -> None:
    def one(choice: tuple[int, tuple[str, str], str]) -> None:
        _, (language, source), allowed = choice
        client = Client(server.port)
        verdict = client.verdict(client.submit("nim-game", language, source, **fields))
        if verdict not in allowed.split():
            raise SystemExit(f"{verdict} for {source}")

    chosen = (MIX + chooser.choices(MIX, [weight for weight, _, _ in MIX], k=count))[:count]
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(one, chosen))


def holdings(server: Server, folder: Path) -> dict[str, float]:
    time.sleep(SETTLING_SECONDS)
    subprocess.run(["jcmd", str(server.pid), "GC.run"], check=True, stdout=subprocess.DEVNULL)
    processes = [server.pid, *descendants(server.pid)]
    counts = {
        "threads": len(os.listdir(f"/proc/{server.pid}/task")),
        "open files": len(os.listdir(f"/proc/{server.pid}/fd")),
        "processes": len(processes),
        "temporary files": len(list((folder / "tmp").rglob("*"))),
    }
    heap = re.findall(
        r"\njudge_server_heap_bytes (\d+)", Client(server.port).fetch("/metrics").decode()
    )
    return {
        "live heap, MB": int(heap[0]) / 2**20,
        "memory of all processes, MB": megabytes(processes),
        **counts,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--submissions", type=int, default=5000)
    count = parser.parse_args().submissions
    chooser = random.Random(1)
    with tempfile.TemporaryDirectory() as name:
        use_folder(Path(name))
        with serving() as server:
            send(server, WARM_UP, {}, chooser)
            before = holdings(server, Path(name))
            began = time.monotonic()
            send(server, count // 20, {}, chooser)
            judge("contest", "new", "--solo", "--duration", "1d", "--problems", "nim-game")
            judge("contest", "start")
            send(server, count - count // 20, {"contest": 1}, chooser)
            print(f"{count} right verdicts in {time.monotonic() - began:.0f} s\n")
            after = holdings(server, Path(name))
    print(f"| what | after {WARM_UP} | after {count} more |\n|---|---|---|")
    for what, first in before.items():
        print(f"| {what} | {first:.0f} | {after[what]:.0f} |")
    grown = [what for what, first in before.items() if after[what] > first * 1.25]
    if grown:
        sys.exit(f"Grown by more than a quarter: {', '.join(grown)}")


if __name__ == "__main__":
    main()

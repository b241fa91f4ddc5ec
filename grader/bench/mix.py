#!/usr/bin/env python3
"""A contest on the three heaviest problems: languages in thirds, and a quarter TLE or WA.

The waits are grouped by the CPU time that a solution needs, which is measured first, alone.
"""

import argparse
import os
import random
import re
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from room import report, sleep_until
from served import LANGUAGES, ROOT, Client, judge, machine_ticks, report_stolen, serving, use_folder

PROBLEMS = ["stone-game-iv", "can-i-win", "guess-number-higher-or-lower-ii"]
SHELVES = {"reference": "AC", "accepted": "AC", "wrong-answer": "WA", "time-limit": "TLE"}
SLEEPER = """class Solution { boolean canWinNim(int n) throws Exception {
    Thread.sleep(500); return n % 4 != 0; } }"""


class Solution(NamedTuple):
    problem: str
    language: str
    source: str
    verdict: str


def shipped() -> list[Solution]:
    return [
        Solution(slug, LANGUAGES[file.suffix], file.read_text(), SHELVES[file.parent.name])
        for slug in PROBLEMS
        for file in sorted((ROOT / "problems" / slug).glob("solutions/*/*"))
    ]


def drawn(count: int) -> list[Solution]:
    solutions = shipped()
    languages = sorted(set(LANGUAGES.values()))
    chosen = []
    for number in range(count):
        verdict = ("TLE", "WA")[number // 4 % 2] if number % 4 == 0 else "AC"
        kind = (languages[number % 3], verdict)
        chosen.append(random.choice([s for s in solutions if (s.language, s.verdict) == kind]))
    return chosen


def send(client: Client, solution: Solution, due: float) -> float:
    sleep_until(due)
    sent = client.submit(solution.problem, solution.language, solution.source, contest=1)
    if client.verdict(sent) != solution.verdict:
        raise SystemExit(f"a wrong verdict on {solution}")
    return time.monotonic() - due


def machine_seconds() -> float:
    """Of every process, since a sandbox's time is lost to its parent when it is killed."""
    ticks = machine_ticks()[:7]
    return (sum(ticks) - ticks[3] - ticks[4]) / os.sysconf("SC_CLK_TCK")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--submissions", type=int, default=60)
    parser.add_argument("--seconds", type=float, default=160)
    parser.add_argument("--sleepers", type=int, default=6)
    arguments = parser.parse_args()
    random.seed(1)
    mix = drawn(arguments.submissions)
    ticks = machine_ticks()
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(len(mix) + 99) as pool:
        use_folder(Path(folder))
        made = judge("contest", "new", "--problems", ",".join([*PROBLEMS, "nim-game"]))
        code = re.findall(r"Join code +(\S+)", made)[0]
        with serving() as server:

            def new_team() -> Client:
                login = {"code": code, "name": f"Team {random.random()}", "password": "password"}
                return Client(server.port, Client(server.port).json("/api/join", login)["token"])

            judge("contest", "start")
            teams = [new_team() for _ in range(len(mix) + arguments.sleepers + 1)]
            needs = {}
            for one in dict.fromkeys(s for s in mix if s.verdict != "TLE"):
                send(teams[-1], one, 0)
                before = machine_seconds()
                send(teams[-1], one, 0)
                needs[one] = machine_seconds() - before
            quick = [one for one, seconds in needs.items() if seconds < 1]

            start, before = time.monotonic(), machine_seconds()
            dues = [start + random.uniform(0, arguments.seconds) for _ in mix]
            waits = list(pool.map(send, teams, mix, dues))
            cost = (machine_seconds() - before) / len(mix)

            behind = []
            waiting = quick.copy() if arguments.sleepers else []
            while waiting:
                sleeper, now = Solution("nim-game", "java", SLEEPER, "TLE"), time.monotonic()
                asleep = [pool.submit(send, t, sleeper, now) for t in teams[: arguments.sleepers]]
                behind.append(send(teams[-1], waiting.pop(), now + 0.2))
                if waiting:
                    behind.append(send(teams[-1], waiting.pop(), time.monotonic()))
                for sleeping in asleep:
                    sleeping.result()
    print("| what | how many | median | 95th percentile | slowest |\n|---|---|---|---|---|")
    rows = {
        "needs under a second of CPU": [w for w, s in zip(waits, mix) if s in quick],
        "needs more, and finishes": [w for w, s in zip(waits, mix) if needs.get(s, 0) >= 1],
        "runs out of time": [w for w, s in zip(waits, mix) if s not in needs],
        f"needs under a second, behind {arguments.sleepers} sleepers": behind,
    }
    for what, times in rows.items():
        if len(times) > 1:
            report(what, times)
    print(f"\n{cost:.1f} CPU-seconds for each submission")
    report_stolen(ticks)


if __name__ == "__main__":
    main()

#!/usr/bin/env python3
"""A room watches the live scoreboard while submissions arrive at random. None may be lost."""

import argparse
import random
import re
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from served import ROOT, Client, judge, serving, use_folder

SOLUTIONS = ROOT / "problems" / "predict-the-winner" / "solutions"
SOURCES = {
    "AC": (SOLUTIONS / "accepted" / "Table.java").read_text(),
    "WA": (SOLUTIONS / "wrong-answer" / "LargerEnd.java").read_text(),
}
PAGES = ["", "/scoreboard", "/problems/A"]
# As in the pages' own scripts.
POLL_SECONDS = 2
FIRST_WAIT_SECONDS = 0.3
# The room watches for this long before anyone has written anything.
READING_SECONDS = 10


def sleep_until(moment: float) -> None:
    time.sleep(max(0, moment - time.monotonic()))


def watch(client: Client, start: float, seconds: float) -> tuple[list[float], list[float]]:
    """Polls as the scoreboard's page does, and opens a page now and then."""
    parts: list[float] = []
    pages: list[float] = []
    due = start + random.uniform(0, POLL_SECONDS)
    with_banner = random.random() < 0.5
    while due < start + seconds:
        sleep_until(due)
        wanted = [("/parts/board", parts)]
        with_banner = not with_banner
        if with_banner:
            wanted.append(("/parts/banner", parts))
        if random.random() < 0.1:
            wanted.append((random.choice(PAGES), pages))
        for path, times in wanted:
            asked = time.monotonic()
            client.fetch(f"/contests/1{path}")
            times.append(time.monotonic() - asked)
        due += POLL_SECONDS
    return parts, pages


def submit(client: Client, due: float, verdict: str) -> float:
    sleep_until(due)
    submission = client.submit("A", "java", SOURCES[verdict], contest=1)
    first = client.json(f"/api/submissions/{submission}?wait={FIRST_WAIT_SECONDS}")
    if (first.get("verdict") or client.verdict(submission)) != verdict:
        raise SystemExit("a wrong verdict")
    return time.monotonic() - due


def report(what: str, times: list[float]) -> None:
    # The default method extrapolates past the slowest time when there are few.
    percentile = statistics.quantiles(times, n=20, method="inclusive")[-1]
    figures = (statistics.median(times), percentile, max(times))
    print(f"| {what} | {len(times)} | {' | '.join(f'{1000 * one:.0f} ms' for one in figures)} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--contestants", type=int, default=200)
    parser.add_argument("--submissions", type=int, default=300)
    parser.add_argument("--seconds", type=float, default=60)
    arguments = parser.parse_args()
    random.seed(1)
    with tempfile.TemporaryDirectory() as folder:
        use_folder(Path(folder))
        made = judge("contest", "new", "--problems", "486,292,464,877,1406")
        code = re.findall(r"Join code +(\S+)", made)[0]
        with serving() as server:
            door, began = Client(server.port), time.monotonic()
            tokens = [
                door.json("/api/join", {"code": code, "name": f"Team {n}", "password": "password"})[
                    "token"
                ]
                for n in range(arguments.contestants)
            ]
            print(f"{len(tokens)} joined in {time.monotonic() - began:.0f} s\n")
            judge("contest", "start")
            start, seconds = time.monotonic() + 1, arguments.seconds
            with ThreadPoolExecutor(len(tokens) + arguments.submissions) as pool:
                watching = [
                    pool.submit(watch, Client(server.port, token), start, READING_SECONDS + seconds)
                    for token in tokens
                ]
                sending = [
                    pool.submit(
                        submit,
                        Client(server.port, random.choice(tokens)),
                        start + READING_SECONDS + random.uniform(0, seconds),
                        "WA" if n % 4 == 0 else "AC",
                    )
                    for n in range(arguments.submissions)
                ]
            stored = Client(server.port, judge("host", "--token").strip()).json(
                "/api/contests/1/submissions"
            )
    print("| what | how many | median | 95th percentile | slowest |\n|---|---|---|---|---|")
    report("from submitting to the verdict", [one.result() for one in sending])
    report("a page", [taken for one in watching for taken in one.result()[1]])
    report(
        "an update of the board or the clock",
        [taken for one in watching for taken in one.result()[0]],
    )
    if [one["status"] for one in stored] != ["done"] * arguments.submissions:
        raise SystemExit("a submission was lost, or stored twice")


if __name__ == "__main__":
    main()

#!/usr/bin/env python3
"""Times the pages of a judge with a long past: the owner's, a guest's, and one contest's."""

import argparse
import base64
import json
import random
import sqlite3
import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path

from served import ROOT, SLUGS, Client, judge, serving, use_folder


SOURCE = (ROOT / "problems/predict-the-winner/solutions/accepted/Table.java").read_text()
TEAMS = 200
PROBLEMS = 10
MINUTES = 300
PRACTICE = ["/", "/problems/nim-game", "/problems/nim-game/parts/history", "/history", "/history/1"]
TEAM = ["", "/parts/overview", "/parts/board", "/review", "/problems/A"]
HOST = ["/parts/controls", "/parts/teams", "/parts/log", "/parts/linked", "/parts/reveal"]
HOST += ["/submissions", "/submissions?page=400", "/submissions?problem=B&verdict=AC"]


def verdict() -> str:
    """Few are right, so that most of a contest's submissions come before a solve, and count."""
    return "AC" if random.random() < 0.1 else "WA"


def fill_journal(home: Path, count: int) -> None:
    line = {"formatVersion": 1, "kind": "submission", "language": "java", "file": "Solution.java"}
    line |= {"score": 0, "maxScore": 100, "message": ""}
    line["source"] = base64.b64encode(SOURCE.encode()).decode()
    with (home / "journal.jsonl").open("a") as journal:
        for number in range(count):
            own = {"epochMillis": number, "problem": random.choice(SLUGS), "verdict": verdict()}
            print(json.dumps(line | own), file=journal)


def fill_database(home: Path, count: int, guest: int) -> None:
    """Copies one judged submission, since judging them all would take hours."""
    with closing(sqlite3.connect(home / "judge.db")) as database, database:
        start = int(time.time() * 1000) - 2 * MINUTES * 60_000
        database.execute("update contest set starts_at = ?, reveal = 'DONE'", [start])
        for team in range(guest + 1, guest + TEAMS):
            database.execute("insert into account values (?1, ?2, ?2, ?2, '')", [team, f"t{team}"])
            database.execute("insert into team values (1, ?, false)", [team])
        for number in range(count):
            at = start + number * MINUTES * 60_000 // count
            sender, problem = guest + random.randrange(TEAMS), random.choice(SLUGS[:PROBLEMS])
            for row in ("PRACTICE", guest, None, problem), ("CONTEST", sender, 1, problem):
                copy = database.execute(
                    """insert into submission (kind, account_id, contest_id, problem, received_at,
                      language, awaits_journal, file_name, source)
                    select ?, ?, ?, ?, ?, language, false, file_name, source
                    from submission where id = 1""",
                    [*row, at],
                )
                database.execute(
                    """insert into judging (submission_id, queued_at, started_at, finished_at,
                      verdict, standing, bundle, task, priority, group_scores, result)
                    select ?1, ?2, ?2, ?2, ?3, standing, bundle, task, priority, group_scores,
                      result from judging where id = 1""",
                    [copy.lastrowid, at, verdict()],
                )


def measure(client: Client, path: str, views: int) -> list[float]:
    times = []
    for _ in range(views):
        client.tags.clear()
        asked = time.perf_counter()
        client.fetch(path)
        times.append(1000 * (time.perf_counter() - asked))
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--submissions", type=int, default=20_000, help="in each of the three")
    parser.add_argument("--views", type=int, default=20, help="how often each page is opened")
    options = parser.parse_args()
    random.seed(1)
    with tempfile.TemporaryDirectory() as folder:
        use_folder(Path(folder))
        token = judge("host", "--token").strip()
        with serving() as server:
            wanted = {"problems": SLUGS[:PROBLEMS], "duration": f"{MINUTES}m"}
            code = Client(server.port, token).json("/api/contests", wanted)["joinCode"]
            login = {"code": code, "name": "Guest", "password": "password"}
            guests_token = Client(server.port).json("/api/join", login)["token"]
            guest = Client(server.port, guests_token)
            guest.verdict(guest.submit("predict-the-winner", "java", SOURCE))
        fill_journal(Path(folder) / "home", options.submissions)
        fill_database(Path(folder) / "home", options.submissions, guest=2)
        with serving() as server:
            host, guest = Client(server.port, token), Client(server.port, guests_token)
            pages = [("the host", host, path) for path in [*PRACTICE, "/contests", "/status"]]
            pages += [("the host", host, f"/contests/1{path}") for path in HOST]
            pages += [("a guest", guest, path) for path in [*PRACTICE, "/submissions/1"]]
            pages += [("a guest", guest, f"/contests/1{path}") for path in TEAM]
            sitting = guest.json("/api/contests/1/virtual", {})["id"]
            pages.append(("a guest", guest, f"/contests/{sitting}/parts/board"))
            floor = statistics.median(measure(host, "/login", 50))
            print("| who | page | first | then: median | slowest | median to sign-in page |")
            for who, client, path in pages:
                if path == f"/contests/{sitting}/parts/board":
                    guest.json(f"/api/contests/{sitting}/start", {})
                    guest.json(f"/api/contests/{sitting}/end", {})
                first, *later = measure(client, path, options.views)
                median = statistics.median(later)
                figures = " | ".join(f"{one:.0f} ms" for one in (first, median, max(later)))
                print(f"| {who} | `{path}` | {figures} | {median / floor:.0f}× |")


if __name__ == "__main__":
    main()

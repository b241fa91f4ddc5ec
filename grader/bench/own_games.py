#!/usr/bin/env python3
"""A class in which each student has a game of their own, beside one that shares a game."""

import argparse
import json
import random
import shutil
import statistics
import tempfile
import time
from pathlib import Path

from course import set_assignment, timed, wait_for_marks
from served import Client, judge, serving, use_folder

SHARED = {"problems": {"one-game": 100}}


def disk_megabytes(folder: Path) -> float:
    return sum(file.stat().st_blocks * 512 for file in folder.rglob("*")) / 2**20


def cold_draws() -> None:
    names = [family["name"] for family in json.loads(judge("problem", "families", "--json"))]
    seconds = [timed(lambda: judge("problem", "draw", name)) for name in names]
    print(f"problem draw: median {statistics.median(seconds):.1f} s, longest {max(seconds):.1f} s")


def prepare(port: int, home: Path, family: str, students: int) -> str:
    """Students come while the games are drawn, the last to be prepared first."""
    teacher = Client(port, judge("host", "--token").strip())
    start = time.perf_counter()
    made = set_assignment(teacher, students, problems={family: 100})
    api = f"/api/assignments/{made['id']}"
    waits = []
    for one in reversed(made["logins"][-20:]):
        login = {"name": one["login"], "password": one["password"]}
        student = Client(port, Client(port).json("/api/login", login)["token"])
        waits.append(timed(lambda: student.fetch(f"{api}/problems/{family}")))
    while teacher.json(f"{api}/games")["ready"] < students:
        time.sleep(1)
    print(f"prepared in {time.perf_counter() - start:.0f} s; longest wait {max(waits):.1f} s")
    stored = sum(file.stat().st_size for file in home.glob("judge.db*")) / 2**20
    print(f"the database holds {stored:.0f} MB")
    return teacher.fetch(f"{api}/settings").decode()


def work_on(game: Path, student: int) -> str:
    """One in five makes a known mistake."""
    wrong = sorted((game / "solutions/wrong-answer").iterdir())
    right = game / "solutions/reference/Solution.java"
    file = random.Random(student).choice(wrong) if student % 5 == 0 else right
    return f"{file.read_text()}// Student {student}\n"


def grade(folder: Path, name: str, games: list[Path]) -> float:
    for student, game in enumerate(games):
        (folder / name / f"s{student}").mkdir(parents=True)
        (folder / name / f"s{student}" / "Solution.java").write_text(work_on(game, student))
    out = folder / f"{name}-marks"
    options = ["--assignment", str(folder / f"{name}.json"), "--out", str(out)]
    seconds = timed(lambda: judge("grade", str(folder / name), *options))
    marks = json.loads((out / "results.json").read_text())["students"]
    if sum(mark["score"] == 100 for mark in marks) != len(games) - (len(games) + 4) // 5:
        raise SystemExit(f"the marks in {name} are wrong")
    return seconds


def mark(folder: Path, settings: str, family: str, students: int) -> None:
    (folder / "own.json").write_text(settings)
    (folder / "class.csv").write_text("".join(f"s{n}, Student {n}\n" for n in range(students)))
    options = ["--students", "--roster", str(folder / "class.csv"), "--out", f"{folder}/out.zip"]
    seconds = timed(lambda: judge("assignment", "export", str(folder / "own.json"), *options))
    print(
        f"handouts in {seconds:.0f} s, with {disk_megabytes(folder / 'own.games'):.0f} MB of games"
    )
    games = [next(folder.glob(f"own.games/s{n}-*/{family}")) for n in range(students)]
    different = len({(game / "cases/small.json").read_text() for game in games})
    print(f"{different} different games for {students} students")

    shared = shutil.copytree(games[0], folder / "home/problems/one-game")
    description = shared / "problem.json"
    description.write_text(description.read_text().replace('"unseen"', '"own"'))
    (folder / "shared.json").write_text(json.dumps(SHARED))
    together = grade(folder, "shared", [shared] * students)
    apart = grade(folder, "own", games)
    print(f"grade: {apart:.0f} s, against {together:.0f} s for one game: {apart / together:.2f}")


def upload(teacher: Client, assignment: int, work: Path) -> float:
    page = f"/assignments/{assignment}"
    download = Path(shutil.make_archive(str(work), "zip", work)).read_bytes()
    start = time.perf_counter()
    teacher.upload(f"/api{page}/zip", download)
    wait_for_marks(teacher, page, [])
    seconds = time.perf_counter() - start
    marks = json.loads(teacher.fetch(f"/api{page}/export/results.json"))["students"]
    print(f"{sum(mark['score'] == 100 for mark in marks)} full marks in {work.name}.zip")
    return seconds


def mark_in_web_app(port: int, folder: Path, students: int) -> None:
    """The class with its own games goes first, so a warm server cannot flatter it."""
    teacher = Client(port, judge("host", "--token").strip())
    apart = upload(teacher, 1, folder / "own")
    together = upload(teacher, set_assignment(teacher, students, **SHARED)["id"], folder / "shared")
    print(f"web app: {apart:.0f} s, against {together:.0f} s for one game: {apart / together:.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=300)
    parser.add_argument("--family", default="take-from-the-front")
    options = parser.parse_args()
    family, students = options.family, options.students
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        use_folder(folder)
        cold_draws()
        with serving() as server:
            settings = prepare(server.port, folder / "home", family, students)
        mark(folder, settings, family, students)
        with serving() as server:
            mark_in_web_app(server.port, folder, students)


if __name__ == "__main__":
    main()

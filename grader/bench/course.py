#!/usr/bin/env python3
"""A course on one server: a class that hands in at the last minute, and a large one to review."""

import argparse
import gzip
import io
import json
import random
import re
import tempfile
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timezone
from pathlib import Path
from typing import Any, Callable

from served import Client, judge, megabytes, serving, use_folder

PROBLEM = "predict-the-winner"
SOLUTION = """class Solution {
    public boolean predictTheWinner(int[] nums) {
        int[] lead = nums.clone();
        for (int gap = 1; gap < nums.length; gap++) {
            for (int i = 0; i + gap < nums.length; i++) {
                lead[i] = Math.max(nums[i] - lead[i + 1], nums[i + gap] - lead[i]);
            }
        }
        return lead[0] %s 0;
    }
}
// Student %d
"""


def solution(student: int) -> str:
    """One in five is wrong on a tie."""
    return SOLUTION % (">" if student % 5 == 0 else ">=", student)


def percentile(seconds: list[float], share: float) -> float:
    return 1000 * sorted(seconds)[min(len(seconds) - 1, int(share * len(seconds)))]


def timed(step: Callable[[], object]) -> float:
    start = time.perf_counter()
    step()
    return time.perf_counter() - start


def text(content: bytes) -> str:
    return (gzip.decompress(content) if content.startswith(b"\x1f\x8b") else content).decode()


def set_assignment(teacher: Client, students: int, **keys: Any) -> Any:
    roster = [{"id": f"s{n}", "name": f"Student {n}"} for n in range(students)]
    return teacher.json(
        "/api/assignments", {"problems": {PROBLEM: 100}, "students": roster, **keys}
    )


def wait_for_marks(teacher: Client, page: str, watch: list[float]) -> None:
    """Asks as the teacher's open page does."""
    while True:
        teacher.tags.clear()
        start = time.perf_counter()
        listed = text(teacher.fetch(f"{page}/parts/marks"))
        watch.append(time.perf_counter() - start)
        if "data-settled" in listed:
            return
        time.sleep(2)


def rush(port: int, teacher: Client, students: int, seconds: float) -> None:
    """Ever more come as the end nears, the last half a second before it. Each then waits."""
    logins = set_assignment(teacher, students)["logins"]
    door = Client(port)
    tokens = [
        door.json("/api/login", {"name": one["login"], "password": one["password"]})["token"]
        for one in logins
    ]
    end = time.time() + 5 + seconds
    # The whole of the minute that work is due in is on time.
    due = datetime.fromtimestamp(end - 60, timezone.utc).replace(tzinfo=None).isoformat()
    rules = {"due": due, "timeZone": "UTC", "late": {"percentPerDay": 10}, "attempts": 3}
    number = set_assignment(teacher, students, **rules)["id"]

    def hand_in(student: int) -> tuple[float, float]:
        client = Client(port, tokens[student])
        time.sleep(max(0, end - 0.5 - (seconds - 0.5) * (student / students) ** 2 - time.time()))
        start = time.perf_counter()
        submission = client.submit(PROBLEM, "java", solution(student), assignment=number)
        receipt = time.perf_counter() - start
        while client.json(f"/api/submissions/{submission}?wait=10")["status"] != "done":
            time.sleep(0.5)
        return receipt, time.time() - end

    with ThreadPoolExecutor(students) as pool:
        waits = list(pool.map(hand_in, range(students)))
    receipts, judged = [wait[0] for wait in waits], [wait[1] for wait in waits]
    marks = json.loads(teacher.fetch(f"/api/assignments/{number}/export/results.json"))["students"]
    lost = sum(mark["score"] is None for mark in marks)
    late = sum(mark["daysLate"] > 0 for mark in marks)
    wrong = sum((mark["score"] == 100) == (int(mark["id"][1:]) % 5 == 0) for mark in marks)
    print(f"{students} hand in within {seconds:.0f} s: {lost} lost, {late} late, {wrong} misjudged")
    print(
        f"  receipts: median {percentile(receipts, 0.5):.0f} ms,"
        f" p95 {percentile(receipts, 0.95):.0f} ms, slowest {percentile(receipts, 1):.0f} ms"
    )
    print(f"  {sum(at > 0 for at in judged)} judged after the end, by up to {max(judged):.0f} s")
    if lost or wrong or len(marks) != students or (late and seconds >= 60):
        raise SystemExit("a hand-in was lost, made late or misjudged")


def review(teacher: Client, students: int, views: int) -> None:
    """Each view follows a change of a mark, so no page can be the one from before."""
    page = f"/assignments/{set_assignment(teacher, students)['id']}"
    download = io.BytesIO()
    with zipfile.ZipFile(download, "w") as archive:
        for student in range(students):
            archive.writestr(f"s{student}/Solution.java", solution(student))
    start = time.perf_counter()
    teacher.upload(f"/api{page}/zip", download.getvalue())
    stored = time.perf_counter() - start
    names = ("sign-in page", "list while marking", "list", "review page", "saving a mark")
    times: dict[str, list[float]] = {name: [] for name in names}
    wait_for_marks(teacher, page, times["list while marking"])
    marked = time.perf_counter() - start
    print(f"\nA zip of {students}: stored in {stored:.1f} s, and marked in {marked:.0f} s")
    links = re.findall(r'href="([^"]*/review/\w+)"', text(teacher.fetch(f"{page}/marks")))
    teacher.json(f"/api{page}/rubric", {"title": "Unclear", "points": -5})
    choice = random.Random(1)

    def save() -> None:
        tick = f"/api{page}/marks/s{choice.randrange(students)}/items/1"
        times["saving a mark"].append(timed(lambda: teacher.fetch(tick, {"on": True})))

    for _ in range(views):
        teacher.tags.clear()
        times["sign-in page"].append(timed(lambda: teacher.fetch("/login")))
        save()
        times["list"].append(timed(lambda: teacher.fetch(f"{page}/marks")))
        save()
        times["review page"].append(timed(lambda: teacher.fetch(choice.choice(links))))
    floor = percentile(times["sign-in page"], 0.95)
    for name, taken in times.items():
        p95 = percentile(taken, 0.95)
        median = percentile(taken, 0.5)
        print(f"  {name:<19} median {median:4.0f} ms, p95 {p95:4.0f} ms, {p95 / floor:4.0f} times")
    for name, path in ("overview", f"{page}/overview"), (
        "report",
        f"/api{page}/export/report.html",
    ):
        print(f"  {name:<19} {timed(lambda: teacher.fetch(path)):.1f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rush", type=int, default=300, help="students who hand in at the end")
    parser.add_argument("--seconds", type=float, default=60, help="how long that end is")
    parser.add_argument("--students", type=int, default=1000, help="students to review")
    parser.add_argument("--views", type=int, default=200, help="how often each page is opened")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        use_folder(Path(folder))
        with serving() as server:
            teacher = Client(server.port, judge("host", "--token").strip())
            rush(server.port, teacher, options.rush, options.seconds)
            review(teacher, options.students, options.views)
            print(f"\nThe server ends with {megabytes([server.pid]):.0f} MB.")


if __name__ == "__main__":
    main()

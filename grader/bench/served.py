"""What the benchmarks share: a server of their own on loopback, and a client for it."""

import http.client
import json
import os
import re
import subprocess
import uuid
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Iterator

ROOT = Path(__file__).resolve().parents[2]
JUDGE = [str(ROOT / "judge")]
# The folders of families stand among these, and hold no problem.
SLUGS = sorted(file.parent.name for file in (ROOT / "problems").glob("*/problem.json"))
LANGUAGES = {".java": "java", ".py": "python", ".cpp": "cpp"}


class Client:
    """One kept-alive connection, for one thread."""

    def __init__(self, port: int, token: str = "") -> None:
        self.connection = http.client.HTTPConnection("127.0.0.1", port, timeout=120)
        self.headers = {"Content-Type": "application/json", "Accept-Encoding": "gzip"}
        if token:
            self.headers["Authorization"] = f"Bearer {token}"
        self.tags: dict[str, str] = {}

    def fetch(self, path: str, body: dict[str, Any] | None = None) -> bytes:
        """Revalidates and reconnects as a browser does."""
        headers = {**self.headers, "If-None-Match": self.tags.get(path, "")}
        request = ("GET", path, None) if body is None else ("POST", path, json.dumps(body))
        try:
            self.connection.request(*request, headers)
            response = self.connection.getresponse()
        except ConnectionError:
            self.connection.close()
            self.connection.request(*request, headers)
            response = self.connection.getresponse()
        content = response.read()
        if response.status >= 400:
            raise SystemExit(f"{path}: {response.status} {content!r}")
        self.tags[path] = response.getheader("ETag", "")
        return content

    def upload(self, path: str, content: bytes) -> Any:
        headers = {**self.headers, "Content-Type": "application/octet-stream"}
        self.connection.close()
        self.connection.request("POST", path, content, headers)
        response = self.connection.getresponse()
        if response.status >= 400:
            raise SystemExit(f"{path}: {response.status} {response.read()!r}")
        return json.load(response)

    def json(self, path: str, body: dict[str, Any] | None = None) -> Any:
        return json.loads(self.fetch(path, body))

    def submit(self, problem: str, language: str, source: str, **more: Any) -> int:
        """Makes each source a new one, so that no cache could answer."""
        key = str(uuid.uuid4())
        source += f"\n{'#' if language == 'python' else '//'} {key}\n"
        fields = {"problem": problem, "language": language, "source": source, "key": key}
        return int(self.json("/api/submissions", {**fields, **more})["id"])

    def verdict(self, submission: int) -> str:
        while True:
            result = self.json(f"/api/submissions/{submission}?wait=10")
            if result["status"] == "done":
                return str(result["verdict"])


@dataclass
class Server:
    pid: int
    port: int


def judge(*arguments: str) -> str:
    return subprocess.run(
        [*JUDGE, *arguments], check=True, stdout=subprocess.PIPE, text=True
    ).stdout


def machine_ticks() -> list[int]:
    """Of all cores: user, nice, system, idle, waiting for a disk, two of interrupts, and stolen."""
    return [int(one) for one in Path("/proc/stat").read_text().split()[1:9]]


def report_stolen(before: list[int]) -> None:
    """A virtual machine that does not get its cores cannot show what they would give."""
    spent = [now - then for now, then in zip(machine_ticks(), before)]
    wanted = sum(spent) - spent[3] - spent[4]
    print(f"\nThe machine's host withheld {spent[7] / wanted:.0%} of the CPU time that it wanted.")


def use_folder(folder: Path) -> None:
    """Keeps the user's own home and database out of it."""
    (folder / "tmp").mkdir()
    os.environ.update(JUDGE_HOME=str(folder / "home"), TMPDIR=str(folder / "tmp"))
    os.environ.pop("JUDGE_DATABASE", None)


@contextmanager
def serving(*options: str) -> Iterator[Server]:
    command = [*JUDGE, "serve", "--port", "0", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            address = re.search(r":(\d+)$", process.stdout.readline() if process.stdout else "")
            if not address:
                raise SystemExit("the server did not start")
            yield Server(process.pid, int(address[1]))
        finally:
            process.terminate()


def read_proc(pid: int, name: str) -> str:
    """Empty once the process has ended."""
    try:
        return Path(f"/proc/{pid}/{name}").read_text()
    except OSError:
        return ""


def descendants(pid: int) -> list[int]:
    children: dict[int, list[int]] = {}
    for other in map(int, filter(str.isdigit, os.listdir("/proc"))):
        fields = read_proc(other, "stat").rpartition(")")[2].split()
        if fields:
            children.setdefault(int(fields[1]), []).append(other)
    found = children.get(pid, [])
    for process in found:
        found.extend(children.get(process, []))
    return found


def megabytes(pids: list[int]) -> float:
    """The memory of some processes, with the pages that they share counted once."""
    sizes = (re.findall(r"^Pss:\s*(\d+)", read_proc(pid, "smaps_rollup"), re.M) for pid in pids)
    return sum(int(size) for found in sizes for size in found) / 1024

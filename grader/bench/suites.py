#!/usr/bin/env python3
"""Imports a checkout of openleetcode, builds every suite, and submits each one's own solutions."""

import argparse
import json
import os
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from subprocess import DEVNULL, run

from served import JUDGE, Client, judge, serving, use_folder

SOLUTIONS = {"java": "sol.java", "python": "sol.py", "cpp": "sol.cpp"}


def verdicts(port: int, slug: str, suite: Path) -> dict[str, str]:
    client = Client(port)
    sources = {
        code: (suite / name).read_text(errors="replace")
        for code, name in SOLUTIONS.items()
        if (suite / name).exists()
    }
    return {code: client.verdict(client.submit(slug, code, text)) for code, text in sources.items()}


def count(suites: dict[str, Path], problems: Path) -> None:
    slugs = {
        problem["sources"][0]["id"]: problem["slug"]
        for problem in json.loads(judge("list", "--json", "--collection", "openleetcode"))
    }
    built = {key: slug for key, slug in slugs.items() if (problems / slug / "cases").exists()}
    notes = [len(file.read_text().splitlines()) for file in problems.glob("*/left-out.txt")]
    print(f"{len(suites)} suites; {len(slugs)} imported; {len(built)} built")
    print(f"{sum(notes)} things left out as doubtful, in {len(notes)} suites", flush=True)
    accepted: Counter[str] = Counter()
    with serving() as server, ThreadPoolExecutor(3) as pool:
        results = pool.map(lambda key: verdicts(server.port, built[key], suites[key]), built)
        for slug, result in zip(built.values(), results):
            accepted.update(code for code, verdict in result.items() if verdict == "AC")
            if set(result.values()) == {"AC"}:
                accepted["all"] += 1
            else:
                print(slug, result, flush=True)
    print("accept their own solutions:", dict(accepted))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path)
    parser.add_argument(
        "--problems", type=Path, help="a folder to keep them in, and to resume from"
    )
    arguments = parser.parse_args()
    manifests = arguments.checkout.glob("tests/*/*/manifest.y*ml")
    suites = {file.parent.name.split(".")[0]: file.parent for file in manifests}
    with tempfile.TemporaryDirectory() as name:
        use_folder(Path(name))
        problems = (arguments.problems or Path(name, "problems")).resolve()
        problems.mkdir(exist_ok=True)
        os.environ["JUDGE_PROBLEMS"] = str(problems)
        for build in (False, True):
            options = ["--build"] if build else []
            start = time.perf_counter()
            run([*JUDGE, "problem", "import", str(arguments.checkout), *options], stdout=DEVNULL)
            print("import", *options, f"took {time.perf_counter() - start:.0f} s", flush=True)
        count(suites, problems)


if __name__ == "__main__":
    main()

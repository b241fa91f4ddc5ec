#!/usr/bin/env python3
"""Plants single mistakes in the shipped right solutions, and counts the fixes that the judge finds.

They are made by patterns of their own here, and some are of kinds that the judge does not try.
"""

import argparse
import json
import random
import re
import subprocess
import tempfile
import time
from collections import Counter
from pathlib import Path
from typing import Any, Iterator, NamedTuple

from served import JUDGE, ROOT, SLUGS, use_folder

LANGUAGES = {".java": "Java", ".py": "Python", ".cpp": "C++"}
# Each kind has patterns, and what a match becomes. METHOD stands for the problem's method.
LISTED = {
    "a comparison": [
        (" < ", " <= "),
        (" <= ", " < "),
        (" > ", " >= "),
        (" >= ", " > "),
        (" == ", " != "),
        (" != ", " == "),
    ],
    "an operator": [
        (r" \+ ", " - "),
        (" - ", " + "),
        (" && ", " || "),
        (r" \|\| ", " && "),
        (" and ", " or "),
        (" or ", " and "),
    ],
    "a constant off by one": [
        (rf"(?<![\w.]){n}\b(?!\.)", str(m)) for n in range(6) for m in (n + 1, abs(n - 1))
    ],
    "min for max": [(r"\bmax\(", "min("), (r"\bmin\(", "max(")],
    "a string's letter case": [
        (f'"{word}"', f'"{word.lower()}"') for word in ("First", "Second", "Alice", "Bob", "Tie")
    ],
    "a missing semicolon or colon": [(r"[;:]$", "")],
    "the method's name": [(r"\bMETHOD\b", "solveIt")],
}
UNLISTED = {
    "a term left out": [(r" [-+] 1\b", "")],
    "a negation left out": [(r"!(?=[\w(])", ""), (r"\bnot ", "")],
    "a constant off by two": [(rf"(?<![\w.]){n}\b(?!\.)", str(n + 2)) for n in range(6)],
    "the wrong variable": [
        (r"(?<=\[)i\b", "j"),
        (r"(?<=\[)j\b", "i"),
        (r"(?<=[-+] )n\b", "i"),
        (r"\bright\b(?=[\]),])", "left"),
    ],
    "a statement left out": [(r"(?<=    )[\w\[\]]+ [-+|]?= [^;\n]*(?=;?$)", "")],
    "a bracket left out": [(r"\)(?=[;:]?$)", "")],
}


class Mistake(NamedTuple):
    kind: str
    suffix: str
    text: str


def planted_in(solution: Path, method: str, dice: random.Random) -> Iterator[Mistake]:
    """One of each kind that the solution has a place for."""
    text = re.sub(r"(?m)^\s*(//|# ).*\n", "", solution.read_text())
    for kind, patterns in {**LISTED, **UNLISTED}.items():
        places = [
            re.sub(match[0], wrong, text)
            if "METHOD" in pattern
            else text[: match.start()] + wrong + text[match.end() :]
            for pattern, wrong in patterns
            for match in re.finditer(pattern.replace("METHOD", method), text, re.MULTILINE)
        ]
        if places:
            yield Mistake(kind, solution.suffix, dice.choice(places))


def graded(
    slug: str, mistakes: list[Mistake], folder: Path, rules: dict[str, Any]
) -> tuple[list[Any], float]:
    work = Path(tempfile.mkdtemp(dir=folder))
    (work / "class").mkdir()
    for number, mistake in enumerate(mistakes):
        (work / "class" / f"s{number:04}{mistake.suffix}").write_text(mistake.text)
    (work / "hw.json").write_text(json.dumps({"problems": {slug: 100}, **rules}))
    command = [*JUDGE, "grade", "class", "--assignment", "hw.json", "--out", "out"]
    start = time.perf_counter()
    subprocess.run(command, cwd=work, check=True, stdout=subprocess.DEVNULL)
    elapsed = time.perf_counter() - start
    students = json.loads((work / "out" / "results.json").read_text())["students"]
    return [student["problems"][0] for student in students], elapsed


def share(found: Counter[str], planted: Counter[str], key: str) -> str:
    return (
        f"{found[key]} of {planted[key]} ({found[key] / planted[key]:.0%})" if planted[key] else ""
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("problems", nargs="*", help="all, if none is named")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--missed", action="store_true", help="print each mistake that got no fix")
    options = parser.parse_args()
    dice = random.Random(options.seed)
    planted: Counter[str] = Counter()
    found: Counter[str] = Counter()
    extra = dict.fromkeys(LANGUAGES, 0.0)
    with tempfile.TemporaryDirectory() as name:
        use_folder(Path(name))
        for problem in (ROOT / "problems" / slug for slug in options.problems or SLUGS):
            method = re.findall(r"(\w+)\(", (problem / "problem.json").read_text())[0]
            right = sorted(
                [*problem.glob("solutions/accepted/*"), *problem.glob("solutions/reference/*")]
            )
            for suffix in LANGUAGES:
                solution = dice.choice([file for file in right if file.suffix == suffix])
                mistakes = list(planted_in(solution, method, dice))
                plain = graded(problem.name, mistakes, Path(name), {})[1]
                answers, seeking = graded(
                    problem.name, mistakes, Path(name), {"nearMissPercent": 90}
                )
                extra[suffix] += seeking - plain
                for mistake, answer in zip(mistakes, answers):
                    if answer["verdict"] != "AC":
                        listed = "listed" if mistake.kind in LISTED else "unlisted"
                        keys = [
                            mistake.kind,
                            listed,
                            listed + suffix,
                            mistake.kind + suffix,
                            suffix,
                        ]
                        planted.update(keys)
                        found.update(keys if "fix" in answer else [])
                        if options.missed and "fix" not in answer and mistake.kind in LISTED:
                            print(
                                solution,
                                mistake.kind,
                                answer["message"],
                                mistake.text,
                                sep="\n",
                                flush=True,
                            )
    print(f"| mistake | {' | '.join(LANGUAGES.values())} | all |\n|---|---|---|---|---|")
    for kind in [*LISTED, "listed", *UNLISTED, "unlisted"]:
        cells = [share(found, planted, kind + suffix) for suffix in [*LANGUAGES, ""]]
        print(f"| {kind} | {' | '.join(cells)} |")
    costs = [f"{extra[suffix] / max(1, planted[suffix]):.2f} s" for suffix in LANGUAGES]
    print(f"| time added for each | {' | '.join(costs)} | |")


if __name__ == "__main__":
    main()

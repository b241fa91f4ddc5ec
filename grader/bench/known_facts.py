#!/usr/bin/env python3
"""Prints known.jsonl: the facts that were read from doocs/leetcode, for openleetcode's problems."""

import argparse
import json
from pathlib import Path


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("problems", type=Path, help="a folder with the clone imported into it")
    parser.add_argument("checkout", type=Path, help="of openleetcode")
    arguments = parser.parse_args()
    numbers = {int(suite.name.split(".")[0]) for suite in arguments.checkout.glob("tests/*/*.*")}
    records = arguments.problems.glob("*/suite/import.json")
    every = [json.loads(record.read_text()).get("facts") for record in records]
    for facts in sorted(filter(None, every), key=lambda facts: int(facts["number"])):
        if facts["number"] in numbers:
            # A doubt quotes the statement, whose words are not ours to ship.
            facts["doubts"] = ["one of its constraints is not understood"] * bool(facts["doubts"])
            print(json.dumps(facts, separators=(",", ":")))


if __name__ == "__main__":
    main()

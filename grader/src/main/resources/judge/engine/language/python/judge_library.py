"""Offers sortedcontainers where the user's Python has it, and no other of its packages."""

from __future__ import annotations

import os
import sys
from typing import Any

NAME = "sortedcontainers"
NAMES = frozenset((NAME, "SortedList", "SortedKeyList", "SortedDict", "SortedSet"))


class Finder:
    def __init__(self, folder: str) -> None:
        self.folder = folder

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> Any:
        if name != NAME:
            return None
        from importlib.machinery import PathFinder

        return PathFinder.find_spec(name, [os.path.dirname(self.folder)])


def offer(folder: str) -> None:
    if folder:
        sys.meta_path.append(Finder(folder))

"""Lets the files of a solution import each other, though none of them is on a disk."""

from __future__ import annotations

import sys
from types import ModuleType
from typing import Any

from judge_reading import Reading


class OwnModules:
    """A finder and loader. Any ending of a file's dotted path names it, as the root is unknown."""

    def __init__(self, files: list[list[str]], method_names: list[str]) -> None:
        self.paths = [path for path, _ in files] if len(files) > 1 else []
        for name in [name for name in sys.modules if isinstance(_loader(name), OwnModules)]:
            del sys.modules[name]
        sys.meta_path[:] = [f for f in sys.meta_path if not isinstance(f, OwnModules)]
        sys.meta_path.insert(0, self)
        self.readings = [Reading(text, method_names, self.has) for _, text in files]

    def has(self, name: str) -> bool:
        if any(f".{path}".endswith(f".{name}") for path in self.paths):
            return True
        # A folder is a package, unless a library has its name.
        others = (finder for finder in sys.meta_path if finder is not self)
        return any(f".{name}." in f".{path}" for path in self.paths) and not any(
            finder.find_spec(name.split(".")[0], None) for finder in others
        )

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> Any:
        if not self.has(name):
            return None
        from importlib.machinery import ModuleSpec

        loader: Any = self
        return ModuleSpec(name, loader, is_package=True)

    def create_module(self, spec: Any) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        for path, reading in zip(self.paths, self.readings):
            if f".{path}".endswith(f".{module.__name__}"):
                exec(reading.as_library(with_trials=True), vars(module))
                return


def _loader(name: str) -> Any:
    return getattr(sys.modules[name], "__dict__", {}).get("__loader__")

"""The judge's messages, as Wire.java describes them."""

from __future__ import annotations

import struct
from collections import deque
from typing import Any, BinaryIO

from judge_nodes import UnfitAnswer, flatten

DEEPEST = 64


def read(stream: BinaryIO) -> Any:
    """Return the next message, or None once the judge has gone."""
    header = stream.read(4)
    if len(header) < 4:
        return None
    return _take(stream.read(int.from_bytes(header, "little")), 0)[0]


def _take(data: bytes, at: int) -> tuple[Any, int]:
    tag = data[at : at + 1]
    if tag in b"NTF":
        return {b"N": None, b"T": True, b"F": False}[tag], at + 1
    if tag in b"ID":
        return struct.unpack_from("<q" if tag == b"I" else "<d", data, at + 1)[0], at + 9
    count = int.from_bytes(data[at + 1 : at + 5], "little")
    at += 5
    if tag == b"S":
        return data[at : at + count].decode(), at + count
    if tag == b"A":
        return list(struct.unpack_from(f"<{count}q", data, at)), at + 8 * count
    items = []
    for _ in range(count):
        item, at = _take(data, at)
        items.append(item)
    return items, at


def encode(value: Any, depth: int = 0) -> bytes:
    if value is None or isinstance(value, bool):
        return b"N" if value is None else b"T" if value else b"F"
    if isinstance(value, int):
        if not -(1 << 63) <= value < 1 << 63:
            raise UnfitAnswer("an integer that does not fit in 64 bits")
        return struct.pack("<cq", b"I", value)
    if isinstance(value, float):
        return struct.pack("<cd", b"D", value)
    if isinstance(value, str):
        text = value.encode(errors="replace")
        return struct.pack("<ci", b"S", len(text)) + text
    if depth >= DEEPEST:
        raise UnfitAnswer("a list that contains itself")
    items = [encode(item, depth + 1) for item in _items(value)]
    return struct.pack("<ci", b"L", len(items)) + b"".join(items)


def snapshot(value: Any, depth: int = 0) -> Any:
    """A copy as plain lists, since a later call may change what an earlier one returned."""
    if value is None or isinstance(value, (int, float, str)):
        return value
    if depth >= DEEPEST:
        raise UnfitAnswer("a list that contains itself")
    return [snapshot(item, depth + 1) for item in _items(value)]


def _items(value: Any) -> Any:
    if isinstance(value, (list, tuple, deque, set, frozenset, range)):
        return value
    if hasattr(value, "val"):
        return flatten(value)
    if hasattr(value, "__next__") or isinstance(value, (type({}.keys()), type({}.values()))):
        return value
    if type(value).__module__.startswith("sortedcontainers") and not isinstance(value, dict):
        return value
    raise UnfitAnswer(f"an object of type {type(value).__name__}")

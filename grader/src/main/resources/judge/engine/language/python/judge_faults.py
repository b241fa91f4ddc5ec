"""Says what went wrong in the user's terms, with only the user's lines."""

from __future__ import annotations

import errno
import re
import sys
from collections import deque
from types import FrameType
from typing import Any, Tuple

import judge_depth
from judge_loops import PREFIX
from judge_nodes import UnfitAnswer
from judge_reading import FILE_NAME

Ending = Tuple[str, Any, Any]

VERSION = "Python %d.%d" % sys.version_info[:2]
MOST_FRAMES = 200
ENDLESS_DEPTH = 200_000
PYTHON_2_NAMES = {
    "xrange": "range",
    "raw_input": "input",
    "unicode": "str",
    "basestring": "str",
    "unichr": "chr",
    "long": "int",
    "cmp": "(a > b) - (a < b)",
    "maxint": "sys.maxsize",
    "iteritems": "items",
    "itervalues": "values",
    "iterkeys": "keys",
    "has_key": "the in operator",
}
PROCESS_EVENTS = "os.system os.exec os.fork os.forkpty os.posix_spawn os.spawn os.kill os.killpg"
FILE_EVENTS = "os.remove os.rename os.mkdir os.rmdir os.link os.symlink os.chmod os.truncate"
FORBIDDEN_EVENTS = frozenset(
    f"{PROCESS_EVENTS} {FILE_EVENTS} subprocess.Popen socket.__new__ ctypes.dlsym".split()
    + "os.startfile _winapi.CreateProcess _winapi.CreateFile winreg.OpenKey".split()
)
PATH_EVENTS = frozenset(("open", "os.listdir", "os.scandir"))


def forbidden_use(event: str, args: tuple[Any, ...], readable: tuple[str, ...]) -> str:
    """Name what an audited event may not do. This explains; the sandbox is what protects."""
    if event in FORBIDDEN_EVENTS:
        return event.replace(".__new__", "")
    if event in PATH_EVENTS and not isinstance(args[0], int):
        path = str(args[0])
        if not path.startswith(readable) or ".." in path:
            return f"the file {path!r}"
    return ""


def frames_from(frame: FrameType | None) -> list[list[Any]]:
    frames: list[list[Any]] = []
    while frame and len(frames) < MOST_FRAMES:
        if frame.f_code.co_filename == FILE_NAME:
            frames.append([frame.f_lineno, _place(frame.f_code.co_name)])
        frame = frame.f_back
    return frames


def frames_in(dump: bytes) -> list[list[Any]]:
    """From what faulthandler wrote, which has the newest thread first."""
    found = re.findall(f'File "{FILE_NAME}", line ([0-9]+) in (.*)', dump.decode(errors="replace"))
    return [[int(line), _place(name)] for line, name in found[:MOST_FRAMES]]


def _place(name: str) -> str:
    return "a generator" if name.startswith(PREFIX) else name.replace("<module>", "the top level")


def ending(error: BaseException) -> Ending:
    innermost: deque[Any] = deque(maxlen=MOST_FRAMES)
    depth = 0
    step = error.__traceback__
    while step:
        innermost.appendleft(step)
        depth += 1
        step = step.tb_next
    frames = [
        [step.tb_lineno, _place(step.tb_frame.f_code.co_name)]
        for step in innermost
        if step.tb_frame.f_code.co_filename == FILE_NAME
    ]
    if isinstance(error, MemoryError) and not _overflowed(error) and depth < ENDLESS_DEPTH:
        return "memory", "", frames
    if judge_depth.cap_reached(error, depth):
        return "crash", judge_depth.cap_reached(error, depth), frames
    if isinstance(error, MemoryError) or _overflowed(error):
        return "overflow", "", frames
    if isinstance(error, OSError) and error.errno == errno.ENOMEM:
        return "memory", "", frames
    if isinstance(error, RuntimeError) and "can't start new thread" in str(error):
        return "threads", "", frames
    if isinstance(error, SystemExit):
        return "exit", error.code if isinstance(error.code, int) else int(bool(error.code)), frames
    if isinstance(error, UnfitAnswer):
        return "unfit", str(error), []
    return "error", _describe(error), frames


def _overflowed(error: BaseException | None) -> bool:
    """Unwinding a very deep stack can itself run out of memory."""
    while isinstance(error, MemoryError):
        error = error.__context__
    return isinstance(error, RecursionError)


def _describe(error: BaseException) -> str:
    text = f"{type(error).__name__}: {error}"[:400].rstrip(": ")
    if isinstance(error, (NameError, AttributeError)):
        for old, new in PYTHON_2_NAMES.items():
            if f"name '{old}' is" in text or text.endswith(f"attribute '{old}'"):
                return f"{text}. That is Python 2, and this is {VERSION}: use {new}"
    if isinstance(error, ModuleNotFoundError):
        return f"{text}. Only the standard library is available"
    if isinstance(error, TypeError) and "float" in text and "integer" in text:
        return f"{text}. In Python 3, unlike Python 2, / gives a float: use // for integers"
    return text


def syntax_fault(error: SyntaxError, files: list[list[str]]) -> list[Any]:
    """The line, a headline, and the line shown with a mark under the place."""
    # Each file's text starts with a blank line for each line of those before it.
    texts = [text.split("\n") for _, text in files]
    lines = next((lines for lines in texts if len(lines) >= (error.lineno or 1)), texts[-1])
    number = min(error.lineno or 1, len(lines))
    line = lines[number - 1][:200]
    headline = f"{error.msg} ({VERSION})"
    change = _python_2_change(line.strip(), error.msg)
    if change:
        headline = f"this is Python 2, and the judge runs {VERSION}: {change}"
    mark = " " * min(max((error.offset or 1) - 1, 0), len(line)) + "^"
    return [number, headline, f"{type(error).__name__}: {error.msg}\n{line}\n{mark}"]


def _python_2_change(line: str, message: str) -> str:
    if "call to 'print'" in message or line.startswith("print "):
        return "write print(x) for print x"
    if line.startswith("except ") and "," in line:
        return "write except Error as e"
    if "<>" in line:
        return "write != for <>"
    if "leading zeros" in message:
        return "write 0o17 for the octal 017"
    if "decimal literal" in message and any(f"{digit}L" in line for digit in range(10)):
        return "leave out the L after a number"
    return ""

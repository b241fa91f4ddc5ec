"""To a whole program every file is absent, so that it can fall back on the standard streams."""

from __future__ import annotations

import errno
import os
from typing import Any, Optional

from judge_faults import Ending


class AbsentFiles:
    """Remembers the attempts, to tell afterwards whether the program could do without."""

    def __init__(self) -> None:
        self.attempts: dict[OSError, tuple[bool, Ending]] = {}
        self.found_input = False

    def refuse(self, path: Any, flags: int, ending: Ending) -> OSError:
        error = FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), path)
        self.attempts[error] = (bool(flags & (os.O_WRONLY | os.O_RDWR)), ending)
        return error

    def blame(self, error: Optional[BaseException], answered: bool) -> Optional[Ending]:
        """The attempt that ended it, or left it without its input or a place for its answer."""
        if not self.attempts:
            return None
        has_read = self.found_input or os.lseek(0, 0, os.SEEK_CUR) > 0
        for refusal, (writing, ending) in self.attempts.items():
            if refusal is error or not (answered if writing else has_read):
                return ending
        return None

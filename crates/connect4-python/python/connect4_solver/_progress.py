"""The keyword `progress`."""

import sys
import time
from collections.abc import Callable
from typing import TypeAlias

Progress: TypeAlias = bool | Callable[[int, int], object]

REDRAW_SECONDS = 0.2


class Meter:
    """Tells the caller how much of some work is done. Use it in a `with`."""

    def __init__(self, progress: Progress, total: int, unit: str) -> None:
        """A meter for `total` of `unit`."""
        if not callable(progress) and progress not in (True, False):
            raise TypeError(f"progress is True, False or a function, not {progress!r}")
        self._progress, self._total, self._unit = progress, total, unit
        self._drawn: float | None = None

    def after(self, start: int) -> Callable[[int], None] | None:
        """The function that reports on a part of the work, once `start` are done."""
        return (lambda done: self._report(start + done)) if self._progress else None

    def _report(self, done: int, is_last: bool = False) -> None:
        """Calls the caller's function, or redraws a line on `sys.stderr`, which notebooks show."""
        if callable(self._progress):
            self._progress(done, self._total)
        elif is_last or self._drawn is None or time.monotonic() >= self._drawn + REDRAW_SECONDS:
            self._drawn = time.monotonic()
            line = f"\r{done:,} of {self._total:,} {self._unit}"
            print(line, end="", file=sys.stderr, flush=True)

    def __enter__(self) -> "Meter":
        """Reports that nothing is done yet."""
        if self._progress:
            self._report(0)
        return self

    def __exit__(self, error: type[BaseException] | None, *_: object) -> None:
        """Reports that all is done, if it is, and ends the line."""
        if self._progress and error is None:
            self._report(self._total, is_last=True)
        if self._drawn is not None:
            print(file=sys.stderr)

"""Phones that are turned away for the address of their page, as happens behind a proxy.

They cannot be told why, since a browser hides the reason for a refused socket. The teacher can.
"""

from contextlib import suppress
from pathlib import Path
from time import time

from tabletop_widgets.formats.files import write_atomically

from ..rate_limit import RateLimit

_RECENT_SECONDS = 60  # A phone that is turned away tries again every few seconds.


class Refusals:
    """The server extension and its rooms are different processes, so they share a `folder`."""

    def __init__(self, folder: Path | None = None) -> None:
        self._file = folder / "refused-origin.txt" if folder else None
        self._origin, self._when = "", 0.0
        self._writes = RateLimit(1, 5)

    def note(self, origin: str) -> None:
        self._origin, self._when = origin, time()
        if self._file and not self._writes.spent:
            self._writes.spend()
            with suppress(ValueError, OSError):
                write_atomically(self._file, origin)

    def recent_origin(self) -> str | None:
        origin, when = self._origin, self._when
        if self._file:
            with suppress(OSError):
                origin, when = self._file.read_text("utf-8"), self._file.stat().st_mtime
        return origin if time() - when < _RECENT_SECONDS else None

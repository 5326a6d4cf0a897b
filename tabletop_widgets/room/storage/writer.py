"""Writes a room's files on a thread apart, and holds on to whatever the disk will not take."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from threading import Lock
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

from tabletop_widgets.formats import files
from tabletop_widgets.text.messages import reason


class _Due(NamedTuple):
    text: Callable[[], str]
    target: str  # The file's own name, unless it is to move.


class Writer:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.unsaved: dict[str, str] = {}  # Why, by file.
        self.latest: Future[None] | None = None  # Once it is done, so is all that came before.
        self._due: dict[str, _Due] = {}
        self._guard = Lock()
        # A slow disk must not hold up the loop. Its queue is emptied before Python exits.
        self._thread = ThreadPoolExecutor(1, "tabletop-writer")

    def keep(self, name: str, text: Callable[[], str], move_to: str = "") -> None:
        """Soon. Of several changes that come while the disk is busy, only the last is written."""
        with self._guard, suppress(RuntimeError):  # Once closed, the folder may be another's.
            self.latest = self._thread.submit(self._write, name)
            self._due[name] = _Due(text, move_to or name)

    def _write(self, name: str) -> None:
        with self._guard:
            due = self._due.get(name)
        if not due:
            return
        try:
            (self.path / due.target).parent.mkdir(parents=True, exist_ok=True)
            files.write_atomically(self.path / due.target, due.text())
            if due.target != name:
                (self.path / name).unlink(missing_ok=True)
        except (ValueError, OSError) as error:
            # The error's own advice, to choose another path, is of no use in a room.
            cause = getattr(error.__context__ or error, "strerror", None)
            self.unsaved = self.unsaved | {name: cause or reason(error)}
            return
        with self._guard:
            if self._due[name] is due:
                del self._due[name]
        self.unsaved = {file: why for file, why in self.unsaved.items() if file != name}

    def retry(self) -> None:
        with self._guard, suppress(RuntimeError):
            for name in self.unsaved:
                self.latest = self._thread.submit(self._write, name)

    async def written(self) -> None:
        """Once every change so far is on the disk, or among the `unsaved`."""
        if self.latest and not self.latest.done():
            await asyncio.shield(asyncio.wrap_future(self.latest))

    def flush(self) -> None:
        """The same, for a caller that can block."""
        if self.latest:
            self.latest.result()

    def held_back(self) -> dict[str, str | None]:
        """What each file that is out of date should hold. None is for one that should be gone."""
        with self._guard:
            due = dict(self._due)
        return dict.fromkeys(due) | {one.target: one.text() for one in due.values()}

    def archive(self) -> bytes:
        """A zip of the folder as it should be."""
        newer, packed = self.held_back(), BytesIO()
        on_disk = {p.relative_to(self.path).as_posix() for p in self.path.rglob("*.json")}
        with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
            for name in sorted(on_disk | newer.keys()):
                content = newer[name] if name in newer else (self.path / name).read_bytes()
                if content is not None:
                    archive.writestr(f"{self.path.name}/{name}", content)
        return packed.getvalue()

    def close(self) -> None:
        self._thread.shutdown()

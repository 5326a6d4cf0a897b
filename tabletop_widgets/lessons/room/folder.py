"""Where a room keeps its results, its games, and what it needs to open again."""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from ...engine.record import Record
from ...formats import files, saved_game
from ...formats.results import Results
from ...text.messages import _, reason
from ...text.words import sentences
from ..results_file import DamagedFile, ResultsFile

FORMAT = "tabletop-widgets room"
VERSION = 1
_FIELDS = {"code": str, "port": int, "locked": bool, "ended": bool, "activity": str}
_GUEST = {"number": int, "name": str, "secret": str}


def _loads(data: bytes) -> dict[str, Any]:
    kept = files.read_document(data, FORMAT, VERSION)
    for key, kind in (_FIELDS | {"guests": list, "tables": list, "votes": list}).items():
        files.field(kept, key, kind)
    for n, guest in enumerate(kept["guests"], 1):
        for key, kind in _GUEST.items():
            files.field(guest, key, kind, _("Guest {number}", number=n))
    for n, table in enumerate(kept["tables"], 1):
        for key, kind in (("game", int), ("seats", list)):
            files.field(table, key, kind, _("Table {number}", number=n))
    return kept


def _kept_in(path: Path) -> dict[str, Any]:
    file = path / "room.json"
    try:
        return files.load_file(file, _loads, f"{path.name}/{file.name}") if file.exists() else {}
    except ValueError as error:
        advice = _("To open a new room instead, rename the folder {folder}.", folder=path.name)
        raise ValueError(sentences(reason(error), advice)) from None


def folder_for(title: str) -> Path:
    """That of the class which is going on. One that has ended is left as it is."""
    stem = files.stem(title, "room")
    paths = (Path(os.path.abspath(stem if n == 1 else f"{stem}-{n}")) for n in count(1))
    return next(p for p in paths if not ((kept := _kept_in(p)).get("ended") and kept["guests"]))


class Folder:
    def __init__(self, path: Path) -> None:
        self.path, self.results = path, path / "results"
        self.troubles: dict[str, str] = {}  # By file.
        self._due: dict[str, Callable[[], str]] = {}
        self._named: set[str] = set()
        # A slow disk must not hold up a reply. Its queue is emptied before Python exits.
        self._writer = ThreadPoolExecutor(1, "tabletop-writer")
        self._lock = FileLock(path / ".lock", timeout=0, thread_local=False)
        try:
            for inner in (self.results, path / "games"):
                inner.mkdir(parents=True, exist_ok=True)
            self._lock.acquire()
        except Timeout:
            raise ValueError(
                _("This room is open in another notebook. Shut that one's kernel down first.")
            ) from None
        except OSError as error:
            raise files.FileProblem(
                _("Cannot write {file}: {cause}.", file=path.name, cause=error.strerror)
            ) from None
        kept = _kept_in(path)
        self.kept = {} if kept.get("ended") else kept

    def _write(self, name: str) -> None:
        if text := self._due.pop(name, None):
            try:
                files.write_atomically(self.path / name, text())
                self.troubles.pop(name, None)
            except ValueError as error:
                self.troubles[name] = reason(error)

    def keep(self, name: str, text: Callable[[], str]) -> None:
        """Soon. Of several changes that come while the disk is busy, only the last is written."""
        self._due[name] = text
        self._named.add(name)
        with suppress(RuntimeError):  # The room has closed, and the folder may be another's.
            self._writer.submit(self._write, name)

    def keep_room(self, room: dict[str, Any]) -> None:
        document = {"format": FORMAT, "version": VERSION, **room}
        self.keep("room.json", lambda: files.write_document(document))

    def keep_game(self, name: str, record: Record) -> None:
        self.keep(f"games/{name}.json", lambda: saved_game.dumps(record))

    def has(self, name: str) -> bool:
        return name in self._named or (self.path / name).exists()

    def game(self, name: str) -> Record | None:
        file = f"games/{name}.json"
        try:
            return files.load_file(self.path / file, saved_game.loads, file)
        except ValueError as error:
            if self.has(file):
                self.troubles[file] = reason(error)
            return None

    def results_in(self, name: str) -> Results:
        file = ResultsFile(self.path / name)
        try:
            return file.read() or Results()
        except DamagedFile:
            aside = file.set_aside()
            self.troubles[aside] = _(
                "{file} was damaged, so it has been set aside as {other}.", file=name, other=aside
            )
            return Results()

    def close(self) -> None:
        self._writer.shutdown()
        self._lock.release()

"""Where a room keeps its results, its games, and what it needs to open again."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from tabletop_widgets.engine.record import Record
from tabletop_widgets.formats import files, locks, saved_game
from tabletop_widgets.formats.results import Results
from tabletop_widgets.teaching.results.results_file import DamagedFile, ResultsFile
from tabletop_widgets.text.messages import _, reason

from . import class_file
from .writer import Writer


class Folder:
    def __init__(self, path: Path) -> None:
        self.path, self.results = path, path / "results"
        self.troubles: dict[str, str] = {}  # By file.
        self.writer = Writer(path)
        self._named: set[str] = set()
        try:
            for inner in (self.results, path / "games"):
                inner.mkdir(parents=True, exist_ok=True)
            self._lock = locks.hold(path / "room")
        except TimeoutError:
            raise ValueError(
                _("This room is open in another notebook. Shut that one's kernel down first.")
            ) from None
        except OSError as error:
            raise files.FileProblem(
                _("Cannot write {file}: {cause}.", file=path.name, cause=error.strerror)
            ) from None
        kept = class_file.read(path)
        self.kept = {} if kept.get("ended") else kept

    def keep(self, name: str, text: Callable[[], str]) -> None:
        self._named.add(name)
        self.writer.keep(name, text)

    def keep_room(self, room: dict[str, Any]) -> None:
        self.keep(class_file.NAME, lambda: class_file.dumps(room))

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
        self.writer.close()
        self._lock.release()

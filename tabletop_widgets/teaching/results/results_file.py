"""A learner's results on disk, where several kernels share them."""

import os
from contextlib import AbstractContextManager
from itertools import count
from pathlib import Path

from tabletop_widgets.formats import locks, results
from tabletop_widgets.formats.files import FilePath, FileProblem, load_file, write_atomically
from tabletop_widgets.formats.results import Results
from tabletop_widgets.text.messages import _
from tabletop_widgets.text.words import quoted


class DamagedFile(ValueError):
    pass


class ResultsFile:
    """Its methods raise OSError when the disk is at fault."""

    def __init__(self, path: FilePath) -> None:
        if not isinstance(path, str | os.PathLike) or not Path(path).name or "\0" in str(path):
            raise ValueError(_("Give the path of a file, not {value}.", value=quoted(path)))
        self.path = Path(os.path.abspath(os.path.expanduser(path)))

    def stamp(self) -> object:
        """Changes whenever the file does, and costs far less than reading it."""
        try:
            status = self.path.stat()
        except OSError:
            return None
        return status.st_ino, status.st_mtime_ns, status.st_size

    def locked(self) -> AbstractContextManager[object]:
        return locks.locked(self.path)

    def read(self) -> Results | None:
        if not self.path.exists():
            return None
        data = load_file(self.path, bytes)
        try:
            return results.loads(data)
        except ValueError as error:
            # Somebody's notebook, or a later release's results, must stay where it is.
            if results.is_another_file(data):
                raise FileProblem(*error.args) from None
            raise DamagedFile(*error.args) from None

    def write(self, kept: Results) -> None:
        write_atomically(self.path, results.dumps(kept))

    def unused_path(self, stem: str) -> Path:
        """Beside this file."""
        stems = (stem if n == 1 else f"{stem}-{n}" for n in count(1))
        paths = (self.path.with_name(f"{one}.json") for one in stems)
        return next(path for path in paths if not os.path.lexists(path))

    def set_aside(self) -> str:
        return self.path.rename(self.unused_path(f"{self.path.stem}-damaged")).name

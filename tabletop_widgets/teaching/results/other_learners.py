"""The results of those who worked at this computer before, until they come back to them."""

import re
from contextlib import suppress

from tabletop_widgets.formats.files import stem
from tabletop_widgets.formats.results import Results
from tabletop_widgets.text.reading import tidy

from .results_file import ResultsFile


def same_name(one: str, other: str) -> bool:
    return tidy(one) == tidy(other)


class OtherLearners:
    """Each has a file such as results-Ana.json beside the one in use, or else is in memory."""

    def __init__(self, beside: ResultsFile | None) -> None:
        self._beside = beside
        self._held: dict[str, Results] = {}
        self._read: dict[object, Results | None] = {}  # By the file's path and stamp.

    def _on_disk(self) -> dict[str, tuple[ResultsFile, Results]]:
        if not self._beside:
            return {}
        before, self._read, found = self._read, {}, {}
        # Of two files with one name, the later stands, and the other is left as it is.
        paths = self._beside.path.parent.glob("results*.json")
        for path in sorted(paths, key=lambda path: (len(path.name), path.name)):
            file = ResultsFile(path)
            key = path, file.stamp()
            self._read[key] = before.get(key)
            if key not in before and path != self._beside.path:
                with suppress(OSError, ValueError):  # It is some other file.
                    self._read[key] = file.read()
            kept = self._read[key]
            if kept and re.fullmatch(rf"{stem('results', kept.name)}(-\d+)?", path.stem):
                found[tidy(kept.name)] = file, kept
        return found

    def all(self) -> list[Results]:
        on_disk = {name: kept for name, (_file, kept) in self._on_disk().items()}
        return [*(on_disk | self._held).values()]

    def named(self, name: str) -> Results | None:
        return next((kept for kept in self.all() if same_name(kept.name, name)), None)

    def hold(self, kept: Results) -> None:
        """Keep them for as long as the kernel runs."""
        if kept.size:
            self._held[tidy(kept.name)] = kept

    def let_go(self, name: str) -> None:
        self._held.pop(tidy(name), None)

    def save(self, kept: Results) -> None:
        """Raises OSError."""
        if kept.size and self._beside:
            ResultsFile(self._beside.unused_path(stem("results", kept.name))).write(kept)

    def forget(self, name: str) -> None:
        """Call this once their results are in use, and saved there."""
        if found := self._on_disk().get(tidy(name)):
            with suppress(OSError):  # A copy that stays does no harm.
                found[0].path.unlink()

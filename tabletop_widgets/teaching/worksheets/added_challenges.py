"""The challenges that were added to a worksheet on a table, kept in a file beside the notebook."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

from tabletop_widgets import limits
from tabletop_widgets.analysis.coach.bots import BUILT_IN
from tabletop_widgets.formats import files, locks, saved_game
from tabletop_widgets.formats.results import Edition
from tabletop_widgets.text.messages import _
from tabletop_widgets.text.reading import one_of

from ..exercises.challenge import Challenge
from ..exercises.exercise import Exercise
from ..results.item_matching import edition_of, is_retitled
from .challenge_draft import ChallengeDraft, ChallengeTerms

FORMAT = "tabletop-widgets challenges"
VERSION = 2


def _challenge(entry: Any, number: int) -> Challenge:
    where = _("Challenge {number}", number=number)
    game = files.field(entry, "game", dict, where)
    aim, title = (files.field(entry, key, str, where) for key in ("aim", "title"))
    par, limit = (files.field(entry, key, int, where) for key in ("par", "limit"))
    try:
        bots = None if entry.get("bots") is None else one_of(entry["bots"], "bots", BUILT_IN)
        terms = ChallengeTerms(aim, title, par, limit, bots, entry.get("seat"))
        record = saved_game.loads(json.dumps(game).encode())
        return ChallengeDraft(record, terms.bots, terms.seat).challenge(terms)
    except ValueError as error:
        raise files.problem_at(where, error) from None


def _loads(data: bytes) -> list[tuple[Any, Challenge]]:
    entries = files.field(files.read_document(data, FORMAT, VERSION), "challenges", list)
    if len(entries) > limits.SHEET_ITEMS:
        raise ValueError(_("A worksheet holds at most {most} items.", most=limits.SHEET_ITEMS))
    return [(entry, _challenge(entry, n)) for n, entry in enumerate(entries, 1)]


def _owner(data: bytes) -> Edition | None:
    """The worksheet that a file was written for. In version 1, only the file's name tells."""
    document = files.read_document(data, FORMAT, VERSION)
    if document["version"] == 1:
        return None
    items = files.field(document, "items", list)
    return Edition(files.field(document, "title", str), tuple(map(str, items)))


class AddedChallenges:
    """`given` are the worksheet's other items, by which it is known if its title changes."""

    def __init__(self, title: str, given: Sequence[Exercise] = ()) -> None:
        self._title, self._given, self._folder = title, given, Path.cwd()

    def _own_path(self) -> Path:
        """Titles such as "Unit 1.2" and "Unit 1-2" would make the same name."""
        stem = files.stem(self._title, "challenges")
        for n in count(1):
            path = self._folder / (f"{stem}.json" if n == 1 else f"{stem}-{n}.json")
            owner = files.load_file(path, _owner, path.name) if path.exists() else None
            if not owner or owner.title == self._title:
                break
        return path

    @property
    def name(self) -> str:
        return self._own_path().name

    @property
    def has_file(self) -> bool:
        return self._own_path().exists()

    def _under_former_titles(self) -> Iterator[Path]:
        for path in self._folder.glob("*challenges*.json"):
            with suppress(ValueError):  # A damaged file is its own worksheet's to report.
                owner = files.load_file(path, _owner)
                if owner and is_retitled(owner, edition_of(self._title, self._given)):
                    yield path

    def _entries(self) -> list[tuple[Any, Challenge]]:
        """A former title's file is only read, since that worksheet may still be in use."""
        paths = [self._own_path()] if self.has_file else [*self._under_former_titles()]
        latest = max(paths, key=lambda path: path.stat().st_mtime_ns, default=None)
        return files.load_file(latest, _loads, latest.name) if latest else []

    def under(self, title: str) -> "AddedChallenges":
        other = AddedChallenges(title)
        other._folder = self._folder
        return other

    def read(self) -> list[Challenge]:
        return [challenge for _entry, challenge in self._entries()]

    def _write(self, entries: list[Any]) -> None:
        owner = edition_of(self._title, self._given)._asdict()
        text = files.write_document(
            {"format": FORMAT, "version": VERSION, **owner, "challenges": entries}
        )
        _loads(text.encode())  # What could not be read again is refused now.
        files.write_atomically(self._own_path(), text)

    def add(self, draft: ChallengeDraft, terms: ChallengeTerms) -> None:
        entry = {**terms._asdict(), "game": json.loads(saved_game.dumps(draft.record))}
        with locks.locked(self._own_path()):
            self._write([*(entry for entry, _challenge in self._entries()), entry])

    def remove(self, id: str) -> None:
        with locks.locked(self._own_path()):
            self._write([entry for entry, challenge in self._entries() if challenge.id != id])

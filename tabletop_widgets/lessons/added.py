"""The challenges that were added to a worksheet on a table, kept in a file beside the notebook."""

import json
import os
from typing import Any

from .. import limits
from ..analysis.bots import BUILT_IN
from ..formats import files, saved_game
from ..text.messages import _
from ..text.reading import one_of
from .challenge import Challenge
from .draft import Draft, Terms

FORMAT = "tabletop-widgets challenges"
VERSION = 1


def _challenge(entry: Any, number: int) -> Challenge:
    where = _("Challenge {number}", number=number)
    game = files.field(entry, "game", dict, where)
    aim, title = (files.field(entry, key, str, where) for key in ("aim", "title"))
    par, limit = (files.field(entry, key, int, where) for key in ("par", "limit"))
    try:
        bots = None if entry.get("bots") is None else one_of(entry["bots"], "bots", BUILT_IN)
        terms = Terms(aim, title, par, limit, bots, entry.get("seat"))
        record = saved_game.loads(json.dumps(game).encode())
        return Draft(record, terms.bots, terms.seat).challenge(terms)
    except ValueError as error:
        raise files.problem_at(where, error) from None


def _loads(data: bytes) -> list[tuple[Any, Challenge]]:
    entries = files.field(files.read_document(data, FORMAT, VERSION), "challenges", list)
    if len(entries) > limits.SHEET_ITEMS:
        raise ValueError(_("A worksheet holds at most {most} items.", most=limits.SHEET_ITEMS))
    return [(entry, _challenge(entry, n)) for n, entry in enumerate(entries, 1)]


class Added:
    def __init__(self, title: str) -> None:
        self.name = f"{files.stem(title, 'challenges')}.json"
        self._path = os.path.abspath(self.name)

    def _entries(self) -> list[tuple[Any, Challenge]]:
        exists = os.path.exists(self._path)
        return files.load_file(self._path, _loads, self.name) if exists else []

    def read(self) -> list[Challenge]:
        return [challenge for _entry, challenge in self._entries()]

    def _write(self, entries: list[Any]) -> None:
        text = files.write_document({"format": FORMAT, "version": VERSION, "challenges": entries})
        _loads(text.encode())  # What could not be read again is refused now.
        files.write_atomically(self._path, text)

    def add(self, draft: Draft, terms: Terms) -> None:
        entry = {**terms._asdict(), "game": json.loads(saved_game.dumps(draft.record))}
        self._write([*(entry for entry, _challenge in self._entries()), entry])

    def remove(self, id: str) -> None:
        self._write([entry for entry, challenge in self._entries() if challenge.id != id])

"""Tells which item of a worksheet, as it is now, a learner's recorded work was done on."""

import json
import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from zlib import crc32

from tabletop_widgets.formats.results import Edition, Results, Standing, Subject, combined
from tabletop_widgets.text.likeness import Likeness, likeness, paired

from ..trial import ExerciseLike

SHEET = "worksheet"  # The id of the chapter that a worksheet is shown as.


def fingerprint(item: ExerciseLike | Subject) -> str:
    """A digest of an item's id, and one of what it shows. The answer key is in neither."""
    return "-".join(f"{crc32(json.dumps(part).encode()):08x}" for part in (item.id, item.shown))


def _content(print_: str) -> str:
    return print_.partition("-")[2]


def edition_of(title: str, items: Iterable[ExerciseLike]) -> Edition:
    return Edition(title, tuple(sorted(map(fingerprint, items))))


def resemblance(subject: Subject, item: ExerciseLike) -> Likeness:
    """How like an item is to the one that a learner saw."""
    then, now = subject.shown, item.shown
    if then is None:  # Results before version 3 have only the id to go by.
        return Likeness.SAME if subject.id == item.id else Likeness.OTHER
    if then.position != now.position:
        return Likeness.OTHER
    words = likeness(then.question, now.question)
    if item.id_is_stated and subject.id == item.id:
        words = max(words, Likeness.TYPO)
    return words and min(words, paired(then.choices, now.choices)[1])


class ItemFinder:
    def __init__(self, items: Iterable[ExerciseLike]) -> None:
        self._items = {item.id: item for item in items}
        self._prints = {key: fingerprint(item) for key, item in self._items.items()}
        self._near: dict[Subject, list[tuple[Likeness, ExerciseLike]]] = {}

    def find(
        self, subject: Subject, editions: Sequence[Edition]
    ) -> tuple[Likeness, ExerciseLike] | None:
        """The one item that is most like what the learner saw, if any is."""
        namesake = self._items.get(subject.id)
        if namesake and subject.shown in (None, namesake.shown):
            return Likeness.SAME, namesake
        if subject not in self._near:
            ranked = ((resemblance(subject, item), item) for item in self._items.values())
            self._near[subject] = [(how, item) for how, item in ranked if how]
        if not self._near[subject]:
            return None
        own = fingerprint(subject)
        had = (e.items for e in editions if e.title == subject.sheet and own in e.items)
        beside = {other for items in had for other in items if other != own}
        near = [
            ((how, item is namesake), item)
            for how, item in self._near[subject]
            if not self._may_be_among(beside, item, how)
        ]
        top = max((rank for rank, _item in near), default=None)
        best = [(rank[0], item) for rank, item in near if rank == top]
        return best[0] if len(best) == 1 else None

    def _may_be_among(self, beside: set[str], item: ExerciseLike, how: Likeness) -> bool:
        """Whether an item may be one that stood beside the learner's, and so is another."""
        its = self._prints[item.id]
        if how == Likeness.SAME:
            return its in beside
        if how == Likeness.TYPO:
            return _content(its) in map(_content, beside)
        others = {part for p in self._prints.values() if p != its for part in p.split("-")}
        return any(others.isdisjoint(old.split("-")) for old in beside)


def is_retitled(old: Edition, new: Edition, mended: Collection[str] = ()) -> bool:
    """Whether two titles are of one worksheet: most items of each are in the other.

    `mended` are the fingerprints of old items that are still there, in another form.
    """
    if re.sub(r"\d+", "0", old.title) == re.sub(r"\d+", "0", new.title):
        return False  # "Week 3" and "Week 4" are two sheets, even with the same questions.
    contents = {*map(_content, new.items)}
    shared = sum(_content(item) in contents or item in mended for item in old.items)
    return 2 * shared > max(len(old.items), len(new.items))


def former_titles(kept: Results, sheet: Edition, finder: ItemFinder) -> set[str]:
    """Those under which a learner had a worksheet, besides its own."""
    if any(subject.sheet == sheet.title for subject in kept.standings):
        return set()  # Whoever has worked under both titles had two worksheets.
    found = ((subject, finder.find(subject, kept.sheets)) for subject in kept.standings)
    mended = {fingerprint(s) for s, match in found if match and match[0] >= Likeness.TYPO}
    return {old.title for old in kept.sheets if is_retitled(old, sheet, mended)}


def standings_on(kept: Results, sheet: str, finder: ItemFinder) -> dict[str, Standing]:
    """How a learner stands at each item of a worksheet, by its id."""
    found: dict[str, list[Standing]] = {}
    for subject, standing in kept.standings.items():
        match = finder.find(subject, kept.sheets) if subject.sheet in ("", sheet) else None
        if match and match[0] >= Likeness.TYPO:
            found.setdefault(match[1].id, []).append(standing)
    return {key: replace(combined(some), on_sheet=bool(sheet)) for key, some in found.items()}

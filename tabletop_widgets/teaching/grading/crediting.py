"""Gives each piece of a learner's work to the item that they saw, or says why it cannot."""

from collections.abc import Sequence
from dataclasses import replace

from tabletop_widgets.formats.results import Results, Standing, Subject, combined
from tabletop_widgets.text.likeness import Likeness, likeness
from tabletop_widgets.text.messages import _
from tabletop_widgets.text.words import listed, quoted, sentences

from ..exercises.exercise import Exercise
from ..results.item_matching import ItemFinder, edition_of, former_titles, resemblance
from ..trial import ExerciseLike
from .marker import Marker


def _as_now(standing: Standing, subject: Subject, item: Exercise) -> Standing:
    if not (then := subject.shown):
        return standing
    return replace(standing, attempts=[item.reworded(go, then) for go in standing.attempts])


def _what_changed(subject: Subject, item: ExerciseLike) -> str:
    then, now = subject.shown, item.shown
    if then is None:
        return ""
    if then.position != now.position:
        return _(
            "The position, its settings or the seat has changed since. Put it back as it was. A"
            " game with no seed= is dealt anew each time that its cell is run."
        )
    words = _("The question used to read {words}.", words=repr(then.question))
    choices = _("The choices used to be {choices}.", choices=listed(map(repr, then.choices)))
    return sentences(
        words if then.question != now.question else "",
        choices if then.choices and {*then.choices} != {*now.choices} else "",
    )


def _id_advice(subject: Subject) -> str:
    return _("If it is the same question, give the item id={id}.", id=repr(subject.id))


def _way_back(subject: Subject, item: ExerciseLike) -> str:
    then, now = subject.shown, item.shown
    if not then or then.position != now.position or (item.id_is_stated and item.id == subject.id):
        return ""
    return _id_advice(subject) if likeness(then.question, now.question) < Likeness.TYPO else ""


class Crediting:
    """For one worksheet and a class. What holds for several files is said once."""

    def __init__(self, title: str, markers: Sequence[Marker]) -> None:
        self._markers = {marker.item.id: marker for marker in markers}
        self._items = [marker.item for marker in markers]
        self._sheet, self._finder = edition_of(title, self._items), ItemFinder(self._items)
        self._notes: dict[tuple[bool, str], tuple[dict[str, None], dict[str, None]]] = {}

    def note(self, file: str, title: str, why: str, *, counted: bool) -> None:
        files, titles = self._notes.setdefault((counted, why), ({}, {}))
        files[file] = titles[title] = None

    def problems(self) -> list[str]:
        said = []
        for (counted, why), (files, titles) in sorted(self._notes.items(), key=lambda n: n[0][0]):
            gaps = {"files": listed(files), "items": listed(map(repr, map(str, titles)))}
            if counted:
                said.append(sentences(_("{files}: work on {items} is counted.", **gaps), why))
            else:
                said.append(sentences(_("{files}: work on {items} is not counted.", **gaps), why))
        return said

    def _why_not(self, subject: Subject) -> str:
        then = subject.shown
        suspects = [item for item in self._items if item.id == subject.id] or [
            item for item in self._items if then and then.question == item.shown.question
        ]
        if not suspects and then:
            near = (item for item in self._items if resemblance(subject, item))
            if any(not item.id_is_stated for item in near):
                words = _("The question used to read {words}.", words=repr(then.question))
                return sentences(words, _id_advice(subject))
        if not (then and suspects and (changed := _what_changed(subject, suspects[0]))):
            return _("The worksheet has no such item.")
        if then.position != suspects[0].shown.position:
            return changed
        doubt = _("It may now ask something else.")
        return sentences(changed, doubt, _way_back(subject, suspects[0]))

    def credit(self, file: str, kept: Results) -> dict[str, Standing]:
        """What a file holds for each item, by its id."""
        former = former_titles(kept, self._sheet, self._finder)
        found: dict[str, list[tuple[Likeness, Subject]]] = {}
        for subject, standing in kept.standings.items():
            if subject.sheet not in ("", self._sheet.title, *former):
                why = _("It was done on another worksheet, {title}.", title=quoted(subject.sheet))
                self.note(file, standing.title, why, counted=False)
            elif match := self._finder.find(subject, kept.sheets):
                found.setdefault(match[1].id, []).append((match[0], subject))
            else:
                self.note(file, standing.title, self._why_not(subject), counted=False)
        credited = {key: self._counted(file, kept, key, some) for key, some in found.items()}
        return {key: combined(standings) for key, standings in credited.items() if standings}

    def _counted(
        self, file: str, kept: Results, key: str, found: list[tuple[Likeness, Subject]]
    ) -> list[Standing]:
        marker, counted = self._markers[key], []
        surest = max(how for how, _subject in found)
        for how, subject in found:
            standing = _as_now(kept.standings[subject], subject, marker.item)
            # New words may ask something else, so they keep a verdict but never change one.
            if how < Likeness.TYPO and not (how == surest and marker.agrees(standing)):
                why = sentences(
                    _what_changed(subject, marker.item),
                    _("It may now ask something else."),
                    _way_back(subject, marker.item),
                )
                self.note(file, standing.title, why, counted=False)
                continue
            counted.append(standing)
            remarks = [_what_changed(subject, marker.item)]
            if subject.sheet not in ("", self._sheet.title):
                remarks.append(
                    _("The worksheet was then called {title}.", title=quoted(subject.sheet))
                )
            if not subject.shown and len(found) > 1:
                remarks.append(
                    _("Some is from an earlier release, which kept no worksheet's name.")
                )
            for remark in filter(None, remarks):
                self.note(file, marker.item.title, remark, counted=True)
        return counted

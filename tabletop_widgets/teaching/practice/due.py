"""What is due in a chapter's Practise, and that in words."""

from collections.abc import Sequence
from typing import Protocol

from tabletop_widgets.formats import practice
from tabletop_widgets.formats.practice import MissedRule, Recall, Topic
from tabletop_widgets.formats.results import Results
from tabletop_widgets.game import Game, engine_of
from tabletop_widgets.text.messages import _, ngettext

from ..exercises.exercise import Exercise
from .mistakes import game_before


class ChapterLike(Protocol):
    """A `Chapter`, whose folder imports this one."""

    @property
    def first_game(self) -> object: ...

    def exercises(self) -> Sequence[Exercise]: ...


def _waits(chapter: ChapterLike, kept: Results) -> dict[Topic, int]:
    """The days until each rule and puzzle of the chapter's game is due. Rules come first."""
    if not chapter.first_game:
        return {}
    kind: type[Game] = type(chapter.exercises()[0].game)
    game, recalls = engine_of(kind).name, kept.schedule.recalls
    found: dict[Topic, Recall] = {}
    for rule in kind.rules:
        if (missed := MissedRule(game, rule.id)) in recalls:
            found[missed] = recalls[missed]
        elif kept.is_weak(missed):  # An earlier release did not say when it was missed.
            found[missed] = Recall()
    for mistake in kept.schedule.mistakes():
        if mistake.game == game and game_before(mistake):
            found[mistake] = recalls[mistake]
    today = practice.now().day
    waits = {topic: recall.wait(today) for topic, recall in found.items()}
    return {topic: wait for topic, wait in waits.items() if wait is not None}


def due_today(chapter: ChapterLike, kept: Results) -> list[Topic]:
    return [topic for topic, wait in _waits(chapter, kept).items() if not wait]


def due_count(chapter: ChapterLike, kept: Results) -> int:
    return len(due_today(chapter, kept))


def due_words(chapter: ChapterLike, kept: Results) -> str:
    """What is due or else when something will be. Empty if nothing is waiting."""
    waits = [*_waits(chapter, kept).values()]
    if count := waits.count(0):
        return ngettext(
            "One thing to practise today.", "{count} things to practise today.", count, count=count
        )
    if not waits:
        return ""
    if min(waits) == 1:
        return _("Your next practice is tomorrow.")
    return _("Your next practice is in {count} days.", count=min(waits))

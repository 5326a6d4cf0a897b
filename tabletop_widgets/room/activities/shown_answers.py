"""The end of a vote gives an answer away, so the item no longer scores for those who lacked it."""

from collections.abc import Collection, Iterable

from tabletop_widgets.teaching.course.chapter import Chapter
from tabletop_widgets.teaching.results.item_matching import fingerprint

from ..guests.guest import Guest
from ..guests.own_pace import item_with
from .vote import ChoiceResult, Vote

_RIGHT: Collection[ChoiceResult] = ("solved", "open")


def _count_as_shown(
    vote: Vote, chapter: Chapter, guests: Iterable[Guest], unless: Collection[ChoiceResult]
) -> None:
    if item := item_with(chapter, fingerprint(vote.item)):
        for guest in guests:
            cast = vote.cast.get(guest.number)
            if not (cast and vote.outcome(cast[1]).standing in unless):
                guest.gradebook.saw_answer(item)


def show_answer(vote: Vote, chapter: Chapter, guests: Iterable[Guest]) -> None:
    """Any verdict on a question shows its answer. For a challenge it takes a right move."""
    fresh = [guest for guest in guests if guest.number not in vote.seen_by]
    if fresh and any(one.trial.reveals_answer or one.standing in _RIGHT for one in vote.outcomes()):
        _count_as_shown(vote, chapter, fresh, unless=_RIGHT)
    vote.seen_by.update(guest.number for guest in fresh)


def show_solution(vote: Vote, chapter: Chapter, guests: Iterable[Guest]) -> None:
    """The teacher has gone on to the end, which is more than a right first move."""
    _count_as_shown(vote, chapter, guests, unless=["solved"])

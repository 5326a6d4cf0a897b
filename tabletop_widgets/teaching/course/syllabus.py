"""The chapters of the course, which the games supply."""

from collections.abc import Sequence
from itertools import chain

from tabletop_widgets.engine.registry import ENGINES
from tabletop_widgets.formats.results import Results
from tabletop_widgets.text.messages import _
from tabletop_widgets.text.reading import one_of, tidy
from tabletop_widgets.text.words import did_you_mean, quoted, sentences

from ..exercises.exercise import Exercise
from .chapter import Chapter, Chapters
from .strategy import STRATEGY, strategy_chapter


def rule_chapters() -> list[Chapter]:
    """In the order in which their games were defined."""
    offered = (Chapters.of_kind(kind).chapters for kind in ENGINES.values())
    return [*{chapter.id: chapter for some in offered for chapter in some}.values()]


def chapters() -> list[Chapter]:
    return [*rule_chapters(), strategy_chapter()]


def chapter_named(name: object) -> Chapter:
    known = {chapter.id: chapter for chapter in chapters()}
    return known[one_of(name, "chapter", [*known])]


def named_exercises() -> dict[str, list[Exercise]]:
    """What each chapter's or exercise's id stands for."""
    return {c.id: c.exercises() for c in chapters()} | {e.id: [e] for e in every_exercise()}


def chosen(wanted: Sequence[object]) -> list[Exercise]:
    """Exercises that are given by id, by chapter, as themselves or in lists."""
    found: list[Exercise] = []
    for one in chain(*(one if isinstance(one, list) else [one] for one in wanted)):
        if isinstance(one, Exercise):
            found.append(one)
        elif tidy(str(one)) in (known := named_exercises()):
            found += known[tidy(str(one))]
        else:
            raise ValueError(
                sentences(
                    _("There is no exercise or chapter {name}.", name=quoted(one)),
                    did_you_mean(str(one), known),
                    _('exercises() and exercises("strategy") list them all.'),
                )
            )
    return found


def exercises(chapter: str | None = None) -> list[Exercise]:
    """The exercises of "olenon", "geronimo", "zombies" or "strategy", in order.

    With no chapter, those of the first three, which teach the rules.

    >>> exercises("olenon")[1].id
    'olenon-update'
    """
    wanted = rule_chapters() if chapter is None else [chapter_named(chapter)]
    return [exercise for one in wanted for exercise in one.exercises()]


def every_exercise() -> list[Exercise]:
    return [exercise for chapter in chapters() for exercise in chapter.exercises()]


def first_undone(results: Results, course: Sequence[Exercise]) -> Exercise | None:
    """From where the learner stopped, and round to the start."""
    stopped = next((n for n, e in enumerate(course) if e.id == results.stopped_at), 0)
    return next((e for e in [*course[stopped:], *course[:stopped]] if not results.done(e.id)), None)


def where_to_go_on(results: Results) -> Exercise | None:
    """The first unsolved exercise from where the learner stopped, or None if all are solved."""
    parts = [exercises(), exercises(STRATEGY)]
    # Rules that were skipped come before strategy, unless the learner has gone on to that.
    for part in sorted(parts, key=lambda part: all(e.id != results.stopped_at for e in part)):
        if exercise := first_undone(results, part):
            return exercise
    return None

"""The chapters of the course, which the games supply."""

from ..engine.registry import ENGINES
from ..formats.results import Results
from ..text.reading import one_of
from .chapter import Chapter, Chapters
from .exercise import Exercise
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


def where_to_go_on(results: Results, chapter: str | None = None) -> Exercise | None:
    """The first unsolved exercise from where the learner stopped, or None if all are solved."""
    parts = [exercises(chapter)] if chapter else [exercises(), exercises(STRATEGY)]
    # Rules that were skipped come before strategy, unless the learner has gone on to that.
    for part in sorted(parts, key=lambda part: all(e.id != results.stopped_at for e in part)):
        stopped = next((n for n, e in enumerate(part) if e.id == results.stopped_at), 0)
        for exercise in part[stopped:] + part[:stopped]:
            if not results.stars(exercise.id):
                return exercise
    return None

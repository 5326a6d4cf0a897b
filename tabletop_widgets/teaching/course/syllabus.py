"""The chapters of the course, which the games supply."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain

from tabletop_widgets.engine.registry import ENGINES
from tabletop_widgets.formats.results import Results
from tabletop_widgets.text.messages import _
from tabletop_widgets.text.reading import one_of, tidy
from tabletop_widgets.text.words import did_you_mean, quoted, sentences

from ..exercises.exercise import Exercise
from ..results.gradebook import DRILL
from ..results.item_matching import SHEET
from .chapter import Chapter, Chapters
from .strategy import STRATEGY, strategy_chapter


def _check_unique(ids: Iterable[str]) -> None:
    for id, count in Counter(map(tidy, ids)).items():
        if count > 1:
            raise ValueError(
                _(
                    "The course has the id {id} twice. Give each chapter, stage and exercise its"
                    " own, such as one that starts with its game's name.",
                    id=quoted(id),
                )
            )


def rule_chapters() -> list[Chapter]:
    """In the order in which their games were defined."""
    found: dict[tuple[str, str], Chapter] = {}
    for kind in ENGINES.values():
        for chapter in Chapters.of_kind(kind).chapters:
            # A variant of a game inherits its chapters.
            found.setdefault((chapter.id, chapter.title), chapter)
    _check_unique([SHEET, STRATEGY, *(chapter.id for chapter in found.values())])
    return [*found.values()]


def chapters() -> list[Chapter]:
    return [*rule_chapters(), strategy_chapter()]


def chapter_named(name: object) -> Chapter:
    known = {chapter.id: chapter for chapter in chapters()}
    return known[one_of(name, "chapter", [*known])]


def _named_exercises() -> dict[str, list[Exercise]]:
    """What each chapter's or exercise's id stands for."""
    by_chapter = {tidy(chapter.id): chapter.exercises() for chapter in chapters()}
    return {tidy(exercise.id): [exercise] for exercise in every_exercise()} | by_chapter


def chosen(wanted: Sequence[object]) -> list[Exercise]:
    """Exercises that are given by id, by chapter, as themselves or in lists."""
    found: list[Exercise] = []
    for one in chain(*(one if isinstance(one, list) else [one] for one in wanted)):
        if isinstance(one, Exercise):
            found.append(one)
        elif tidy(str(one)) in (known := _named_exercises()):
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
    """The exercises of a chapter, in order: "olenon", "geronimo", "zombies", "strategy" or yours.

    With no chapter, those of all but "strategy", which teach the rules.

    >>> exercises("olenon")[1].id
    'olenon-update'
    """
    wanted = rule_chapters() if chapter is None else [chapter_named(chapter)]
    return [exercise for one in wanted for exercise in one.exercises()]


def every_exercise() -> list[Exercise]:
    stages = [stage for chapter in chapters() for stage in chapter.stages()]
    found = [exercise for stage in stages for exercise in stage.exercises]
    _check_unique(stage.id for stage in stages)
    _check_unique([DRILL, *(exercise.id for exercise in found)])
    return found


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


def opening_chapter(results: Results, name: object = None) -> Chapter:
    """The one that is named, or else the one in which the learner goes on."""
    first = every_exercise()[0]  # An added game's slips in its ids are told before anything opens.
    if name is not None:
        return chapter_named(name)
    stopped = where_to_go_on(results) or first
    return next(chapter for chapter in chapters() if stopped in chapter.exercises())

"""What a chapter of the course is made of."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import ClassVar, NamedTuple

from tabletop_widgets.engine.parts import Part
from tabletop_widgets.game import Game
from tabletop_widgets.text.messages import _
from tabletop_widgets.text.words import quoted

from ..exercises.exercise import Exercise


class Stage(NamedTuple):
    """A few plain sentences, and the exercises that practise them.

    >>> from tabletop_widgets.lessons import exercises
    >>> Stage("start", "Getting started", "Beat the middle.", exercises("olenon")[:2]).title
    'Getting started'
    """

    id: str
    title: str
    text: str
    exercises: Sequence[Exercise]
    rulings: Sequence[str] = ()  # The ids of those that its text or its exercises rest on.


def _is_stage(stage: object) -> bool:
    return (
        isinstance(stage, Stage)
        and isinstance(stage.exercises, Sequence)
        and {isinstance(one, Exercise) for one in stage.exercises} == {True}
    )


class Chapter:
    """Stages, then a first game against bots, then endless questions on what the stages teach.

    `stages` is called once, when they are first wanted. `first_game` makes a game in which the
    learner is player 1. Without it, the chapter ends after its stages. `demo` makes a game with
    notes, which the map offers.

    >>> from tabletop_widgets.lessons import exercises
    >>> stage = Stage("start", "Getting started", "Beat the middle.", exercises("olenon")[:2])
    >>> len(Chapter("taster", "A taster", "Two minutes.", lambda: [stage]).exercises())
    2
    """

    def __init__(
        self,
        id: str,
        title: str,
        blurb: str,
        stages: Callable[[], Sequence[Stage]],
        first_game: Callable[[], Game] | None = None,
        first_game_text: str = "",
        demo: Callable[[], Game] | None = None,
    ) -> None:
        makers = {"stages": stages, "first_game": first_game or stages, "demo": demo or stages}
        for name, given in makers.items():
            if not callable(given):
                problem = _(
                    "{name} must be a function, not {value}.", name=name, value=quoted(given)
                )
                raise ValueError(problem)
        self.id, self.title, self.blurb = id, title, blurb
        self._make_stages = stages
        self.first_game, self.first_game_text = first_game, first_game_text
        self.demo = demo

    @cached_property
    def _stages(self) -> Sequence[Stage]:
        stages = list(self._make_stages() or ())
        if not (stages and all(map(_is_stage, stages))):
            raise ValueError(
                _(
                    "The chapter {title} needs a list of stages, each with a list of exercises.",
                    title=quoted(self.title),
                )
            )
        return stages

    def stages(self) -> Sequence[Stage]:
        return self._stages

    def exercises(self) -> list[Exercise]:
        return [exercise for stage in self._stages for exercise in stage.exercises]


class Chapters(Part):
    """A game's chapters in `learn()`. They follow those of the games that were defined before it.

    >>> class NimChapters(Chapters):
    ...     chapters = (Chapter("nim", "Nim", "Take the last match.", lambda: []),)
    """

    chapters: ClassVar[Sequence[Chapter]] = ()

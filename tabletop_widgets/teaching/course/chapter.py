"""What a chapter of the course is made of."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, ClassVar, NamedTuple

from tabletop_widgets.engine.parts import Part

from ..exercises.exercise import Exercise
from ..results.item_matching import SHEET as SHEET


class Stage(NamedTuple):
    """A few plain sentences, and the exercises that practise them."""

    id: str
    title: str
    text: str
    exercises: Sequence[Exercise]
    rulings: Sequence[str] = ()  # The ids of those that its text or its exercises rest on.


class Chapter(NamedTuple):
    id: str
    title: str
    blurb: str
    stages: Callable[[], Sequence[Stage]]  # Built on first use, to keep importing quick.
    # Makes a game for seat 1, against greedy bots. The tutorials write this call out.
    # A chapter without one has no drill either.
    first_game: partial[Any] | None = None
    first_game_text: str = ""

    def exercises(self) -> list[Exercise]:
        return [exercise for stage in self.stages() for exercise in stage.exercises]


class Chapters(Part):
    chapters: ClassVar[Sequence[Chapter]] = ()

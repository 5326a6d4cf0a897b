"""Every optional part that a game can have. A game's own `parts.py` says which it has."""

from dataclasses import dataclass, fields

from .analysis.coach.advice import Coaching
from .analysis.coach.puzzle_events import PuzzleEvents
from .analysis.coach.reasons import Reasons
from .analysis.encoding import Encoding
from .analysis.examples.shrinking import Shrinking
from .analysis.odds.outcomes import Odds
from .analysis.odds.redeals import Deals
from .analysis.playouts import Playouts
from .engine.filled_in import Filling
from .engine.parts import Board, Editing, Repetition, Setup, TableTalk, Words
from .teaching.course.chapter import Chapters
from .teaching.course.drills import Drills
from .teaching.course.scenery import Scenery
from .teaching.course.strategy import Strategy
from .teaching.exercises.predictions import Predictions
from .teaching.feedback.explanations import AnswerPicks, Explanations
from .teaching.worksheets.teacher_goals import TeacherGoals
from .text.messages import _
from .text.words import quoted


@dataclass(frozen=True, kw_only=True)
class Parts:
    """What a game has beside its engine: `class Nim(Game, engine=NimEngine, parts=Parts(...))`.

    Each part is a subclass of its default, which says what a game without that part does.

    >>> class NimWords(Words):
    ...     credit = "A traditional game."
    >>> Parts(words=NimWords).words.credit
    'A traditional game.'
    """

    # The table
    words: type[Words] = Words
    board: type[Board] = Board
    editing: type[Editing] = Editing
    # Beside the rules
    setup: type[Setup] = Setup
    filling: type[Filling] = Filling
    table_talk: type[TableTalk] = TableTalk
    repetition: type[Repetition] = Repetition
    shrinking: type[Shrinking] = Shrinking
    # Odds
    deals: type[Deals] = Deals
    odds: type[Odds] = Odds
    # The coach and the bots
    playouts: type[Playouts] = Playouts
    coaching: type[Coaching] = Coaching
    reasons: type[Reasons] = Reasons
    puzzle_events: type[PuzzleEvents] = PuzzleEvents
    encoding: type[Encoding] = Encoding
    # The course
    chapters: type[Chapters] = Chapters
    scenery: type[Scenery] = Scenery
    drills: type[Drills] = Drills
    strategy: type[Strategy] = Strategy
    predictions: type[Predictions] = Predictions
    explanations: type[Explanations] = Explanations
    answer_picks: type[AnswerPicks] = AnswerPicks
    teacher_goals: type[TeacherGoals] = TeacherGoals

    def __post_init__(self) -> None:
        for field in fields(self):
            part, plain = getattr(self, field.name), field.default
            assert isinstance(plain, type)
            if not (isinstance(part, type) and issubclass(part, plain)):
                raise TypeError(
                    _(
                        "{name} must be a subclass of {kind}, not {value}.",
                        name=field.name,
                        kind=plain.__name__,
                        value=quoted(part),
                    )
                )

    def _chosen(self) -> dict[type, type]:
        """The game's class for each plain one."""
        return {getattr(Parts, field.name): getattr(self, field.name) for field in fields(self)}

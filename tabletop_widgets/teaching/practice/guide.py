"""Practise on a table: what is due, an end, and then as many more questions as are wanted."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain

from tabletop_widgets.analysis.coach.review import RoundReview
from tabletop_widgets.engine.tree import Node
from tabletop_widgets.formats.practice import MissedRule, Topic
from tabletop_widgets.session import wire
from tabletop_widgets.session.seated_game import SeatedGame
from tabletop_widgets.session.session import Cue
from tabletop_widgets.text.messages import _
from tabletop_widgets.text.words import sentences

from ..exercises.exercise import Exercise
from ..results.gradebook import Gradebook
from ..table.exercise_guide import ExerciseGuide
from ..trial import ExerciseLike
from .due import ChapterLike, due_count, due_today, due_words
from .mistake_puzzle import MistakePuzzle
from .own_moves import OwnMoves

# Endless questions on the rules with these ids, or with none on whatever suits the learner.
Drill = Callable[[Sequence[str]], Iterator[Exercise]]


class PracticeGuide(ExerciseGuide):
    """The course's guide builds on this one."""

    def __init__(self, exercises: Sequence[ExerciseLike], gradebook: Gradebook) -> None:
        self.own_moves = OwnMoves(gradebook)
        self._practised: ChapterLike | None = None
        self._due: list[Topic] = []
        super().__init__(exercises, gradebook)

    def practise(self, chapter: ChapterLike, drill: Drill) -> None:
        def exercise_on(topic: Topic) -> Exercise:
            if isinstance(topic, MissedRule):
                return next(drill([topic.rule]))
            return MistakePuzzle(topic, partial(self.gradebook.puzzle_answered, topic))

        self._practised, self._due = chapter, due_today(chapter, self.gradebook.read())
        self.line_up(chain(map(exercise_on, self._due), drill(())))

    def _progress(self, chapter: ChapterLike) -> tuple[str, bool]:
        """Where today's practice stands, and whether it has just ended."""
        kept, number, count = self.gradebook.read(), self.index + 1, len(self._due)
        # A missed puzzle is still to be tried again, or its solution seen.
        over = self.trial.verdict and (self.trial.verdict != "failed" or self.trial.parts)
        if number == count and over and not due_count(chapter, kept):
            return sentences(_("That's all for today."), due_words(chapter, kept)), True
        if self.trial.verdict:  # The explanation needs the room.
            return "", False
        if number <= count:
            return _("Today's practice: {number} of {count}.", number=number, count=count), False
        if number == 1:
            return _("Nothing is due today, so these questions are extra."), False
        return "", False

    def panel(self) -> wire.Lesson:
        lesson = super().panel()
        if self.endless and self._practised:
            said, ended = self._progress(self._practised)
            lesson["rest" if ended else "aside"] = said
        return lesson

    def play(self, seated_game: SeatedGame, move: str, at: Node) -> Cue:
        cue = super().play(seated_game, move, at)
        if not self.judges(seated_game):
            self.own_moves.played(seated_game, at)
        return cue

    def reviewed(self, review: RoundReview) -> str:
        someone_else = self.who and self.who.asking
        return "" if someone_else else self.own_moves.keep_mistakes(review)

"""A class's commonest wrong answers on a table. Like table.py, it is imported late."""

from collections.abc import Sequence

from tabletop_widgets.frontends.widget import Table
from tabletop_widgets.session import wire
from tabletop_widgets.session.seated_game import SeatedGame
from tabletop_widgets.session.session import Cue
from tabletop_widgets.text.messages import _

from ..results.gradebook import Gradebook
from ..table.exercise_guide import ExerciseGuide
from ..table.exercise_widget import guided_table
from .marker import Marker


class Discussion(ExerciseGuide):
    """Each item opens with the wrong answer given, and “Try again” clears it."""

    def __init__(self, markers: Sequence[Marker], first: int) -> None:
        self._markers, self.gradebook = markers, Gradebook(None)
        self.line_up([marker.item for marker in markers], first)
        self._give_the_answer()

    def _give_the_answer(self) -> None:
        marker = self._markers[self.index]
        mistake = marker.commonest()
        assert mistake
        self.trial = self._given = marker.item.start()
        self.trial.replay(mistake.go)
        self._heading = _(
            "{count} of {tried} answered: {answer}",
            count=mistake.learners,
            tried=marker.tried,
            answer=mistake.words,
        )

    def move(self, by: int) -> SeatedGame:
        super().move(by)
        if by:
            self._give_the_answer()
        return self.seated_game()

    def opening(self, seated_game: SeatedGame) -> Cue:
        return Cue(self.trial.deciding_step or seated_game.record.tree.head.last_step)

    def panel(self) -> wire.Lesson:
        return {**super().panel(), "aside": self._heading if self.trial is self._given else ""}


def discussion_table(markers: Sequence[Marker], first: int) -> Table:
    guide = Discussion(markers, first)
    table = guided_table(guide)
    table.step = guide.opening(guide.seated_game()).step
    return table

"""A drill's question in its own words, for a rule that no prediction would test."""

from collections.abc import Sequence

from tabletop_widgets.engine.protocol import Seat
from tabletop_widgets.game import Game
from tabletop_widgets.text.messages import _

from ..trial import ANSWER, Choice, QuestionPart, Trial
from .exercise import Exercise
from .question_trial import AnswerKey, QuestionTrial


class DrillQuestion(Exercise):
    """`right` is the key of a choice, and `line` is played out after the answer."""

    def __init__(
        self,
        game: Game,
        asked: str,
        choices: Sequence[Choice],
        right: object,
        why: str,
        *,
        line: Sequence[str] = (),
        seat: Seat | None = None,
    ) -> None:
        super().__init__(game, "", (), seat)
        self._name(asked, "")
        choices = [c._replace(why=why) if c.key == str(right) else c for c in choices]
        self._key = AnswerKey([QuestionPart(ANSWER, _("Answer"), choices, str(right))], line)

    def start(self) -> Trial:
        return QuestionTrial(self, self._fresh_record(), self._seat, self._key)

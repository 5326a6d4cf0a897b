"""Predict what the engine will do."""

from collections.abc import Mapping, Sequence

from ..engine.annotations import move_label
from ..engine.protocol import Seat
from ..engine.record import Record
from ..engine.tree import Node
from ..game import Game, record_of
from ..text.messages import _
from ..text.reading import one_of
from ..text.words import joined, sentences
from .exercise import Exercise
from .predictions import Prediction, Predictions, yes_or_no
from .trial import Part, Trial, Verdict


class Question(Exercise):
    """Ask what some moves lead to, or whether they are allowed. The engine has the answer.

    `ask` is "lemmings" (where they end up), "next" (who is to move), "winners", or "legal"
    (which of the moves may be played now).

    >>> game = Olenon.position(hands=["2 6 6"], middle="5 5")
    >>> Question(game, "legal", "6", "6 6").answer
    {'6': 'no', '6 6': 'yes'}
    """

    def __init__(
        self,
        game: Game,
        ask: str,
        *moves: object,
        title: str = "",
        teaches: str | Sequence[str] = (),
        seat: Seat | None = None,
        id: str = "",
    ) -> None:
        super().__init__(game, title, teaches, seat)
        record = self._fresh_record()
        predictions = Predictions.of(record.engine).by_name()
        ask = one_of(ask, "ask", (*predictions, "legal"))
        if not moves:
            raise ValueError(_("A question needs at least one move to ask about."))
        notations = [record.engine.parse(move) for move in moves]
        if ask == "legal":
            goal = stem = self._ask_legality(notations)
        else:
            goal, stem = self._ask_outcome(predictions[ask], moves)
        self._name(goal, id, *notations, stem=stem, untitled=_("Predict"))
        self.answer = {str(p.label): str(dict(p.choices)[p.right]) for p in self._parts}

    def _ask_legality(self, moves: Sequence[str]) -> str:
        game = self._game
        if self._seat not in ("all", game.to_move):
            raise ValueError(
                _(
                    "What is legal depends on player {number}'s hand, so seat must be that"
                    " or 'all'.",
                    number=game.to_move,
                )
            )
        refusals = {move: game.why_not(move) for move in moves}
        self._parts = [yes_or_no(move, move, not refusal) for move, refusal in refusals.items()]
        self._line: list[str] = []
        self._reasons = [
            _("{move}: {reason}", move=move, reason=refusal.text)
            for move, refusal in refusals.items()
            if refusal
        ]
        mover = record_of(game).names[(game.to_move or 1) - 1]
        return _("Which of these moves may {who} make now?", who=mover)

    def _ask_outcome(self, prediction: Prediction, moves: Sequence[object]) -> tuple[str, str]:
        """The goal, and the words from which results files have always had its id."""
        record = self._fresh_record()
        played = [record.play(move) for move in moves]
        self._parts = prediction.parts(record)
        self._line, self._reasons = [node.move for node in played], []
        first, *rest = told = [
            {
                "who": record.names[(node.player or 1) - 1],
                "move": move_label(record, node, self._seat),
            }
            for node in played
        ]
        goal = sentences(
            _("{who} chooses “{move}”.", **first),
            *(_("Then {who} chooses “{move}”.", **gaps) for gaps in rest),
            prediction.asked,
        )
        stem = " and then ".join("{who} chooses “{move}”".format_map(gaps) for gaps in told)
        return goal, f"{stem}. {prediction.asked}"

    def start(self) -> Trial:
        trial = QuestionTrial(self, self._fresh_record(), self._seat, self._line, self._reasons)
        trial.parts = [*self._parts]
        return trial


class QuestionTrial(Trial):
    def __init__(
        self,
        question: Question,
        record: Record,
        seat: Seat,
        line: Sequence[str],
        reasons: Sequence[str],
    ) -> None:
        super().__init__(question, record, seat)
        self._line, self._reasons = line, reasons

    def _answered(self, part: Part, answer: Mapping[str, object]) -> Part:
        given = answer.get(part.key)
        if not any(given == choice.key for choice in part.choices):
            raise ValueError(_("Choose an answer in every box first."))
        return part._replace(given=str(given))

    def submit(self, answer: object, at: Node | None = None) -> Verdict:
        self._check_open()
        if not isinstance(answer, Mapping):
            raise ValueError(_("This is a question: choose your answer."))
        self.parts = [self._answered(part, answer) for part in self.parts]
        right = all(part.given == part.right for part in self.parts)
        self.verdict = "solved" if right else "failed"
        said = sentences(
            _("Right!") if right else _("Not quite."),
            _("The table below plays it out.") if self._line else "",
        )
        self._said = joined("\n", [said, *self._reasons])
        with self.record.changing():
            for move in self._line:
                self.record.play(move)
        self._report(self.verdict, () if right else self.exercise.teaches)
        return self.verdict

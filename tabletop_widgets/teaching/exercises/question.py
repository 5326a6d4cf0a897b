"""Predict what the engine will do."""

from collections.abc import Sequence

from tabletop_widgets.engine.annotations import move_label
from tabletop_widgets.engine.parts import Words
from tabletop_widgets.engine.protocol import Seat
from tabletop_widgets.engine.record import Record
from tabletop_widgets.engine.steps import IllegalMove, Refusal
from tabletop_widgets.game import Game
from tabletop_widgets.text.messages import _
from tabletop_widgets.text.reading import one_of
from tabletop_widgets.text.words import capital, opening, sentences
from tabletop_widgets.text.you import or_you

from ..feedback.explanations import AnswerPicks, Explanations
from ..feedback.replay import Replay, told_apart
from ..trial import Trial
from .exercise import Exercise
from .predictions import Prediction, Predictions, yes_or_no
from .question_trial import AnswerKey, QuestionTrial


def _refusal(record: Record, move: str) -> Refusal | None:
    """Unlike `Game.why_not`, this keeps the words as a message."""
    try:
        record.check(move, record.state)
    except IllegalMove as error:
        return error.refusal
    return None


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
            self.shows = "cards"
            goal, stem = self._ask_legality(record, notations)
        else:
            goal, stem = self._ask_outcome(record, predictions[ask], moves)
        self._name(goal, id, *notations, stem=stem, untitled=_("Predict"))

    # Each of these two returns the goal, and the words of which results files have the id.

    def _ask_legality(self, record: Record, moves: Sequence[str]) -> tuple[str, str]:
        mover = record.state.to_move
        # Table talk is judged on the hand of whoever speaks.
        players = [record.talk.speaker(move) or mover for move in moves]
        for player in players:
            if self._seat not in ("all", player):
                raise ValueError(
                    _(
                        "What is legal depends on player {number}'s hand, so seat must be that"
                        " or 'all'.",
                        number=player,
                    )
                )
        names, naming = told_apart(record.names), Words.of(record.engine)
        refusals = {move: _refusal(record, move) for move in moves}
        view = record.engine.view(record.state, self._seat)
        explanations, picks = Explanations.of(record.engine), AnswerPicks.of(record.engine)
        parts = [
            yes_or_no(
                move,
                capital(naming.move_name(move, names)),
                not refusal,
                # A refusal goes on to name the legal moves, which are the other parts' to tell.
                opening(refusal.text) if refusal else explanations.allowed(view, move),
                picks.move(view, move),
            )
            for move, refusal in refusals.items()
        ]
        rules = {move: refusal.rule.id for move, refusal in refusals.items() if refusal}
        self._key = AnswerKey(parts, answering="some", rules=rules)
        self.answer = {part.key: part.right for part in parts}
        goal = (
            or_you(
                _("Which of these moves may {who} make now?", who=names[mover - 1]),
                who=_("Which of these moves may you make now?"),
            )
            if set(players) == {mover}
            else _("Which of these moves are allowed now?")
        )
        return goal, f"Which of these moves may {record.names[mover - 1]} make now?"

    def _ask_outcome(
        self, record: Record, prediction: Prediction, moves: Sequence[object]
    ) -> tuple[str, str]:
        played = [record.play(move) for move in moves]
        replay = Replay(record, self._seat)
        parts = prediction.parts(record, replay)
        wanted = prediction.in_question(replay) if prediction.in_question else ()
        self._key = AnswerKey(
            [part for part in parts if part.key in wanted] or parts,
            [node.move for node in played],
            prediction.answering,
            prediction.summary(record, replay) if prediction.summary else "",
        )
        self.answer = {
            str(part.label): next(str(c.label) for c in part.choices if c.key == part.right)
            for part in parts
        }
        names, naming = told_apart(record.names), Words.of(record.engine)
        told = [((node.player or 1) - 1, move_label(record, node, self._seat)) for node in played]
        first, *rest = (
            {"who": names[n], "move": naming.move_name(move, names)} for n, move in told
        )
        goal = sentences(
            or_you(_("{who} chooses {move}.", **first), who=_("You choose {move}.")),
            *(
                or_you(_("Then {who} chooses {move}.", **gaps), who=_("Then you choose {move}."))
                for gaps in rest
            ),
            prediction.asked,
        )
        stem = " and then ".join(f"{record.names[n]} chooses “{move}”" for n, move in told)
        return goal, f"{stem}. {prediction.asked}"

    def start(self) -> Trial:
        return QuestionTrial(self, self._fresh_record(), self._seat_on_table, self._key)

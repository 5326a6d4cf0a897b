"""What a question may ask about the position after some moves."""

from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

from tabletop_widgets.engine.parts import Part
from tabletop_widgets.engine.record import Record
from tabletop_widgets.text.messages import _, pgettext
from tabletop_widgets.text.you import name_or_you

from ..feedback.explanations import AnswerPicks, Explanations
from ..feedback.replay import Replay, told_apart
from ..trial import Answering, Choice, QuestionPart


class Prediction(NamedTuple):
    """Its functions are given a record in which the moves have been played, and their replay."""

    asked: str
    parts: Callable[[Record, Replay], list[QuestionPart]]
    answering: Answering = "one"
    summary: Callable[[Record, Replay], str] | None = None
    # The keys of the parts that are worth asking on a screen, if not all are.
    in_question: Callable[[Replay], Collection[object]] | None = None


def yes_or_no(key: str, label: str, right: bool, why: str, picks: tuple[str, ...]) -> QuestionPart:
    choices = (
        Choice("yes", _("yes"), why=why if right else ""),
        Choice("no", _("no"), why="" if right else why),
    )
    return QuestionPart(key, label, choices, "yes" if right else "no", picks=picks)


def players(record: Record) -> list[Choice]:
    picks, names = AnswerPicks.of(record.engine), told_apart(record.names)
    return [Choice(str(n), name_or_you(name), picks.player(n)) for n, name in enumerate(names, 1)]


def _next(record: Record, replay: Replay) -> list[QuestionPart]:
    explanations, mover = Explanations.of(record.engine), record.state.to_move
    why = explanations.to_move(replay)
    choices = [
        choice._replace(why=why if n == mover else explanations.not_to_move(replay, n))
        for n, choice in enumerate(players(record), 1)
    ]
    nobody = pgettext("who is to move", "nobody")
    choices.append(Choice("nobody", nobody, why=_("The game goes on.") if mover else why))
    return [
        QuestionPart("next", pgettext("who is to move", "Next"), choices, str(mover or "nobody"))
    ]


def _winners(record: Record, replay: Replay) -> list[QuestionPart]:
    explanations, parts = Explanations.of(record.engine), []
    for n, (key, label, picks, _why) in enumerate(players(record), 1):
        won = n in record.state.winners
        parts.append(yes_or_no(key, label, won, explanations.result_for(replay, n, won), picks))
    return parts


def _result(record: Record, replay: Replay) -> str:
    return Explanations.of(record.engine).result(replay, record.state.winners)


class Predictions(Part):
    def by_name(self) -> Mapping[str, Prediction]:
        """By the `ask` of a question. A game may add its own to these."""
        return {
            "next": Prediction(_("Who is to move next?"), _next),
            "winners": Prediction(_("Who wins?"), _winners, "some", _result),
        }

"""What a question may ask about the position after some moves."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from ..engine.powers import Power
from ..engine.record import Record
from ..text.messages import _, pgettext
from .trial import Choice, Part

_YES_OR_NO = (Choice("yes", _("yes")), Choice("no", _("no")))


class Prediction(NamedTuple):
    """The words that ask, and the parts, from a record in which the moves have been played."""

    asked: str
    parts: Callable[[Record], list[Part]]


def yes_or_no(key: str, label: str, right: bool) -> Part:
    return Part(key, label, _YES_OR_NO, "yes" if right else "no")


def _next(record: Record) -> list[Part]:
    players = (Choice(str(player), name) for player, name in enumerate(record.names, 1))
    choices = [*players, Choice("nobody", pgettext("who is to move", "nobody"))]
    label = pgettext("who is to move", "Next")
    return [Part("next", label, choices, str(record.state.to_move or "nobody"))]


def _winners(record: Record) -> list[Part]:
    return [
        yes_or_no(str(player), name, player in record.state.winners)
        for player, name in enumerate(record.names, 1)
    ]


class Predictions(Power):
    def by_name(self) -> Mapping[str, Prediction]:
        """By the `ask` of a question. A game may add its own to these."""
        return {
            "next": Prediction(_("Who is to move next?"), _next),
            "winners": Prediction(_("Who wins?"), _winners),
        }

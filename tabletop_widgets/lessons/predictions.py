"""What a question may ask about the position after some moves."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from ..engine.powers import Power
from ..engine.record import Record
from ..text.messages import _, pgettext
from ..text.reading import tidy
from .trial import Choice, Part

_YES_OR_NO = (Choice("yes", _("yes")), Choice("no", _("no")))


class Prediction(NamedTuple):
    """The words that ask, and the parts, from a record in which the moves have been played."""

    asked: str
    parts: Callable[[Record], list[Part]]


def yes_or_no(key: str, label: str, right: bool) -> Part:
    return Part(key, label, _YES_OR_NO, "yes" if right else "no")


def told_apart(names: Sequence[str]) -> list[str]:
    """The players' names, with their numbers if any two are alike."""
    if len({tidy(name) for name in names}) == len(names):
        return [*names]
    return [_("{name} (player {number})", name=name, number=n) for n, name in enumerate(names, 1)]


def players(record: Record) -> list[Choice]:
    return [Choice(str(n), name) for n, name in enumerate(told_apart(record.names), 1)]


def _next(record: Record) -> list[Part]:
    choices = [*players(record), Choice("nobody", pgettext("who is to move", "nobody"))]
    label = pgettext("who is to move", "Next")
    return [Part("next", label, choices, str(record.state.to_move or "nobody"))]


def _winners(record: Record) -> list[Part]:
    return [
        yes_or_no(player.key, player.label, int(player.key) in record.state.winners)
        for player in players(record)
    ]


class Predictions(Power):
    def by_name(self) -> Mapping[str, Prediction]:
        """By the `ask` of a question. A game may add its own to these."""
        return {
            "next": Prediction(_("Who is to move next?"), _next),
            "winners": Prediction(_("Who wins?"), _winners),
        }

"""Olenon as numbers. docs/agents.md gives their order, which trained agents depend on."""

from collections.abc import Sequence

from tabletop_widgets.analysis import encoding
from tabletop_widgets.analysis.encoding import from_seat, one_hot

from ..rules.state import DECK, NUMBERS, PASS, sets_in, team_of
from ..rules.view import Numbers, View, numbers

_COPIES = [DECK.count(number) for number in NUMBERS]


def _counts(cards: Numbers) -> list[float]:
    return [cards.count(number) / copies for number, copies in enumerate(_COPIES)]


class OlenonEncoding(encoding.Encoding):
    def moves(self) -> Sequence[str]:
        return [*map(" ".join, sets_in(DECK)), PASS]

    def features(self, view: View) -> list[float]:
        assert isinstance(view.seat, int)
        found = [*_counts(view.hand), *_counts(view.middle), *_counts(view.discards)]
        for player in from_seat(view.seat, 4):
            found += [
                view.hand_sizes[player - 1] / len(DECK),
                float(player == view.to_move),
                float(player == view.last_played),
                view.score[team_of(player)] / self.engine.points,
                *one_hot(view.passed[player - 1], range(len(NUMBERS))),
                *_counts(view.known[player - 1]),
            ]
            if not self.engine.free_pass:
                found += _counts(view.at_most[player - 1] if view.at_most else numbers(DECK))
        return found

"""The deals of Olenon that fit what a seat has seen, counted exactly.

A card taken by a Hard Pass is a card that was seen, and the rest of that hand is as unknown as
before. Table talk shows no card: it only rules out the deals in which it would be false. A forced
pass likewise rules out those in which the passer could have played.
"""

from collections.abc import Iterator
from itertools import islice, pairwise
from random import Random

from tabletop_widgets.analysis.odds import redeals
from tabletop_widgets.analysis.odds.redeals import Retold, Stretch
from tabletop_widgets.engine.filled_in import Pieces, in_hand
from tabletop_widgets.engine.protocol import AnyEngine, Seat

from ..rules.state import DECK, PASS, Cards, State, cards_of, in_order, read_talk, without
from .sharing import Hidden, Sharing


def _changes(stretch: Stretch) -> Iterator[list[tuple[Cards, Cards]]]:
    """For each move but talk, what everybody saw leave and join each hand."""
    for (before, after), move in zip(pairwise(stretch.states), stretch.moves, strict=True):
        if not read_talk(move):
            played = [""] * 4
            played[before.to_move - 1] = "" if move == PASS else cards_of(move)
            hands = zip(played, before.known, after.known, strict=True)
            yield [(left, without(now, without(known, left))) for left, known, now in hands]


class OlenonDeals(redeals.Deals):
    def __init__(self, engine: AnyEngine, stretch: Stretch, seat: Seat, loose: Pieces = ()) -> None:
        super().__init__(engine, stretch, seat)
        self.loose = loose
        now: State = stretch.states[-1]
        taken, self._played, self._gained = [*stretch.states[0].known], [""] * 4, [""] * 4
        for change in _changes(stretch):
            for n, (left, joined) in enumerate(change):
                taken[n] = without(taken[n], left) + joined
                self._played[n] += left
                self._gained[n] += joined
        sure = [
            without(hand, "".join(piece.card for piece in in_hand(loose, player)))
            for player, hand in enumerate(now.hands, 1)
        ]
        self._seen = [sure[n] if seat in ("all", n + 1) else taken[n] for n in range(4)]
        at_most = now.at_most or (DECK,) * 4
        hidden = [
            Hidden(len(hand) - len(seen), without(known, seen), without(most, seen))
            for hand, seen, known, most in zip(
                now.hands, self._seen, now.known, at_most, strict=True
            )
        ]
        stock = without(DECK, "".join([*self._seen, *now.passed, now.middle, now.discards]))
        self._sharing = Sharing(stock, hidden)

    def _dealt(self, rng: Random) -> tuple[list[Cards], list[str]]:
        """The hands, and the cards that are in none."""
        dealt, aside = self._sharing.dealt(rng)
        return [in_order(a + b) for a, b in zip(self._seen, dealt, strict=True)], aside

    def state(self, rng: Random) -> State:
        now: State = self.stretch.states[-1]
        return now._replace(hands=tuple(self._dealt(rng)[0]))

    def retold(self, rng: Random) -> Retold:
        hands, aside = self._dealt(rng)
        changes = zip(hands, self._played, self._gained, strict=True)
        dealt = tuple(in_order(without(hand + left, joined)) for hand, left, joined in changes)
        start = self.stretch.states[0]._replace(hands=dealt)
        return Retold(start, {"cards": [*"".join(dealt), *aside]}, self.stretch.moves)

    def ways(self, move: str) -> list[tuple[float, State]]:
        """No hidden card changes what a move does."""
        now: State = self.stretch.states[-1]
        assert now.to_move
        said = read_talk(move)
        return [(1.0, state) for state in self.supposing(said[0] if said else now.to_move, move)]

    def supposing(self, player: int, move: str) -> list[State]:
        now: State = self.stretch.states[-1]
        said = read_talk(move)
        cards = said[1] if said else "" if move == PASS else cards_of(move)
        holding = (hand for hand, deals in self.hands(player) if deals and not without(cards, hand))
        states = (
            now._replace(hands=(*now.hands[: player - 1], hand, *now.hands[player:]))
            for hand in holding
        )
        if move == PASS and now.middle:  # A house rule allows it to only some hands.
            states = (state for state in states if PASS in self.engine.moves(state))
        return [*islice(states, 1)]

    def hands(self, player: int) -> Iterator[tuple[Cards, int]]:
        """Each hand that a player may hold, and a number in proportion to its deals."""
        for cards, deals in self._sharing.holdings(player - 1):
            yield in_order(self._seen[player - 1] + cards), deals

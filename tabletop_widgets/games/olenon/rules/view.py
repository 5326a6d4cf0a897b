"""What one seat may know of a round of Olenon."""

from typing import NamedTuple

from tabletop_widgets.engine.protocol import Seat

from .rules import FULL_PILE, Rules
from .state import NUMBERS, PLAYERS, Cards, State

Numbers = tuple[int, ...]

# No move can follow any other middle, such as a full pile or a mixed one in the editor.
_PILES = {number * size for number in NUMBERS for size in range(FULL_PILE)}


class View(NamedTuple):
    """Lists are by seat. A hand that this seat cannot see is None."""

    seat: Seat
    to_move: int | None
    legal_moves: tuple[str, ...]
    hands: tuple[Numbers | None, ...]
    hand_sizes: Numbers
    known: tuple[Numbers, ...]
    middle: Numbers
    passed: tuple[int | None, ...]
    last_played: int | None
    discards: Numbers
    round: int
    score: tuple[int, int]
    winners: Numbers
    at_most: tuple[Numbers, ...] = ()

    @property
    def hand(self) -> Numbers:
        """This seat's own cards; with all cards open, those of the player to move."""
        player = self.seat if isinstance(self.seat, int) else self.to_move
        return (self.hands[player - 1] or ()) if player else ()


def numbers(cards: Cards) -> Numbers:
    return tuple(map(int, cards))


def digits(cards: Numbers) -> Cards:
    return "".join(map(str, cards))


def view_of(rules: Rules, state: State, seat: Seat) -> View:
    may_move = state.to_move and seat in ("all", state.to_move) and state.middle in _PILES
    return View(
        seat=seat,
        to_move=state.to_move or None,
        legal_moves=tuple(rules.moves(state)) if may_move else (),
        hands=tuple(numbers(state.hands[p - 1]) if seat in ("all", p) else None for p in PLAYERS),
        hand_sizes=tuple(map(len, state.hands)),
        known=tuple(tuple(sorted(numbers(cards))) for cards in state.known),
        middle=numbers(state.middle),
        passed=tuple(int(card) if card else None for card in state.passed),
        last_played=state.last_played,
        discards=numbers(state.discards),
        round=state.match.round,
        score=state.match.score,
        winners=state.winners,
        at_most=tuple(map(numbers, state.at_most)),
    )

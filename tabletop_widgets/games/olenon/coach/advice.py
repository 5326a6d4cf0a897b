"""Advice for Olenon, each in words and as the code that `coached` follows."""

from collections.abc import Sequence

from tabletop_widgets.analysis.coach.advice import Advice, Coaching, best_by
from tabletop_widgets.text.messages import _

from ..rules.state import PASS, PLAYERS, cards_of, partner_of, team_of
from ..rules.view import View, digits

Moves = Sequence[str]


def _pile_after(view: View, move: str) -> int:
    """How many cards a play puts or leaves in the middle. A pass makes no pile."""
    if move == PASS:
        return 0
    return len(cards_of(move)) + view.middle.count(int(move[0]))


def threats(view: View) -> list[int]:
    """The opponents who are down to one card, and have not passed."""
    assert view.to_move
    return [
        player
        for player, size, taken in zip(PLAYERS, view.hand_sizes, view.passed, strict=True)
        if size == 1 and taken is None and team_of(player) != team_of(view.to_move)
    ]


def _pair(view: View, moves: Moves) -> Moves:
    return best_by(moves, lambda move: _pile_after(view, move) > 1) if threats(view) else moves


def _high(view: View, moves: Moves) -> Moves:
    if not threats(view):
        return moves
    too_low = sorted(move for move in moves if _pile_after(view, move) == 1)[:-1]
    return [move for move in moves if move not in too_low]


def partner_waits(view: View) -> bool:
    """Whether the mover's partner is down to one card, and has not passed."""
    assert view.to_move
    partner = partner_of(view.to_move) - 1
    return view.hand_sizes[partner] == 1 and view.passed[partner] is None


def _six(view: View, moves: Moves) -> Moves:
    goes_out = any(cards_of(move) == digits(view.hand) for move in moves)
    lone_six = "6" in moves and _pile_after(view, "6") == 1
    return ["6"] if partner_waits(view) and lone_six and not goes_out else moves


def _play(view: View, moves: Moves) -> Moves:
    return best_by(moves, lambda move: move != PASS)


def _low(view: View, moves: Moves) -> Moves:
    lowest = min(move[0] for move in moves)  # A digit sorts before the pass.
    return [move for move in moves if move == PASS or move[0] == lowest]


def _all(view: View, moves: Moves) -> Moves:
    return [move for move in moves if f"{move} {move[0]}" not in moves]


class OlenonCoaching(Coaching):
    teaching_order = ("play", "low", "all", "six", "pair", "high")
    advice = (
        Advice(
            "pair",
            _("Block with a pair"),
            _(
                "Is an opponent who has not passed down to one card? Then, before all else, make"
                " a pile of two or more. One card cannot beat it."
            ),
            _pair,
        ),
        Advice(
            "high",
            _("Or block high"),
            _(
                "If such an opponent has one card and you cannot make a pile of two, play your"
                " highest number instead of your lowest."
            ),
            _high,
        ),
        Advice(
            "six",
            _("A 6 for your partner"),
            _(
                "Is your partner still in, with one card? Unless you can go out, make the pile a"
                " lone 6. An opponent who takes it can leave your partner the lead."
            ),
            _six,
        ),
        Advice(
            "play",
            _("Play if you can"),
            _("Take a Hard Pass only when you must. You sit out, and you gain a card."),
            _play,
        ),
        Advice(
            "low",
            _("Lowest first"),
            _(
                "Play the lowest number that you may, even if you hold more of another. High"
                " cards are easier to get rid of later."
            ),
            _low,
        ),
        Advice(
            "all",
            _("Play them all"),
            _(
                "Once you have chosen the number, play as many cards of it as you may. One that"
                " stays behind costs you another turn."
            ),
            _all,
        ),
    )

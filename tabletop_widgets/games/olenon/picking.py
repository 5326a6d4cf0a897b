"""What clicks on the Olenon table mean, in play and in the editor."""

from collections.abc import Sequence
from typing import Any

from ...engine.scene import Field
from .narration import set_of
from .notation import read_said
from .state import PASS, PLAYERS, cards_of
from .view import View


def _one_hand(picks: Sequence[str]) -> tuple[int, list[str]]:
    players = {pick.split(":")[1] for pick in picks}
    if len(players) != 1:
        raise ValueError("Pick cards from just one hand.")
    return int(players.pop()), [pick.split(":")[2] for pick in picks]


def move_from(view: View, picks: Sequence[str], names: Sequence[str]) -> str:
    player, cards = _one_hand(picks)
    if view.to_move and player != view.to_move:
        waiting = "has passed" if view.passed[player - 1] is not None else "must wait"
        raise ValueError(
            f"It is {names[view.to_move - 1]}'s turn, and {names[player - 1]} {waiting}."
        )
    return " ".join(sorted(cards))


def talk_from(picks: Sequence[str]) -> str:
    return read_said(*_one_hand(picks))


def action(view: View, move: str) -> str:
    if move == PASS:
        return "Hard Pass"
    cards = cards_of(move)
    if len(set(cards)) > 1:
        return f"Play {move}"
    if not view.middle:
        return f"Lead {set_of(cards)}"
    if int(cards[0]) == view.middle[0]:
        return f"Olenon: add {set_of(cards)}"
    return (
        f"{'Reboot' if (cards[0], view.middle[0]) == ('0', 6) else 'Update'} with {set_of(cards)}"
    )


def fields() -> Sequence[Field]:
    players = [(f"Player {p}", p) for p in PLAYERS]
    taken = [("Still in", None), *((f"Took a {n}", n) for n in range(7))]
    return [
        *(Field("Hands", f"Player {p}", ("hands", p - 1)) for p in PLAYERS),
        *(Field("Passes", f"Player {p}", ("passed", p - 1), taken) for p in PLAYERS),
        Field("Table", "Middle", ("middle",)),
        Field("Table", "Out of play", ("discards",)),
        Field("Table", "To move", ("to_move",), players),
        Field("Points", "Team A", ("score", 0)),
        Field("Points", "Team B", ("score", 1)),
    ]


def rearrange(position: dict[str, Any], piece: str, target: str) -> None:
    zone, *rest = piece.split(":")
    if zone not in ("hand", "taken", "middle"):
        raise ValueError("Pick a card first, and then the hand or pile that it should go to.")
    card = int(rest[-1])
    if zone == "taken":
        position["passed"][int(rest[0]) - 1] = None
    else:
        (position["middle"] if zone == "middle" else position["hands"][int(rest[0]) - 1]).remove(
            card
        )
    zone, where, *_ = target.split(":")
    if zone in ("middle", "mat", "out"):
        position["discards" if zone == "out" else "middle"].append(card)
    else:
        position["hands"][int(where) - 1].append(card)

"""What a note can circle on the Olenon table. Saved games hold these names, so keep them."""

from tabletop_widgets.engine.scene import Box, Piece, Scene, box_round
from tabletop_widgets.engine.steps import Moment

from ..rules.state import NUMBERS, PLAYERS
from ..rules.view import View
from .art import HEIGHT, WIDTH
from .drawing import seating
from .layout import Place


def _cards(pieces: list[Piece], place: Place) -> Box:
    return box_round(pieces, *((WIDTH, HEIGHT) if place.hand else (12, 18)))


def landmarks(m: Moment[View], scene: Scene, narrow: bool) -> dict[str, Box]:
    layout, places = seating(m, narrow)
    found: dict[str, Box] = {
        "middle": layout.middle,
        "out": (*layout.discards, 44, 56),
        "score": (*layout.score, 134, 46),
    }
    for player in PLAYERS:
        name, place = f"player {player}", places[player]
        found[name] = place.plate
        if hand := [piece for piece in scene.pieces if piece.key.startswith(f"h{player}-")]:
            found[f"{name}'s hand"] = _cards(hand, place)
        for number in NUMBERS:
            if equal := [piece for piece in hand if piece.face == str(number)]:
                found[f"{name}'s {number}"] = _cards(equal, place)
        if taken := [piece for piece in scene.pieces if piece.key == f"t{player}"]:
            found[f"{name}'s taken card"] = box_round(taken, WIDTH, HEIGHT)
    return found

"""What a note can circle on the race's table. Saved games hold these names, so keep them."""

from collections.abc import Iterator

from tabletop_widgets.engine.scene import Box, Scene, box_round
from tabletop_widgets.engine.steps import Moment

from ..rules.state import GRAVEYARD, OFF_THE_TABLE, START
from ..rules.view import View
from .art import WIDTH
from .layout import HAND_HEIGHT, LEMMING_HEIGHT, MINI_HEIGHT, layout_for

_NAMED_PLACES = {GRAVEYARD: "graveyard", START: "start", OFF_THE_TABLE: "edge"}


def _hand(scene: Scene, player: int) -> Iterator[tuple[str, Box]]:
    """In the tray if it is there, or else under its seat."""
    cards = [piece for piece in scene.pieces if piece.face]
    tray = [piece for piece in cards if piece.key.startswith(f"t{player}")]
    hand = tray or [p for p in cards if p.key.startswith(f"h{player}") and "/" in p.key]
    size = (WIDTH, HAND_HEIGHT) if tray else (18, MINI_HEIGHT)
    if hand:
        yield f"player {player}'s hand", box_round(hand, *size)
    for card in dict.fromkeys(piece.face for piece in hand if piece.face != "?"):
        yield f"player {player}'s {card}", box_round([p for p in hand if p.face == card], *size)


def landmarks(m: Moment[View], scene: Scene, narrow: bool) -> dict[str, Box]:
    players = len(m.view.hands)
    layout, found = layout_for(players, narrow, m.view.seat == "all"), dict[str, Box]()
    for piece in scene.pieces:
        if piece.key in m.view.lemmings:
            height = LEMMING_HEIGHT * piece.scale
            found[piece.key] = piece.x, piece.y - height / 2, 38 * piece.scale, height
    for place, area in sorted(layout.places.items()):
        found[_NAMED_PLACES.get(place, f"place {place}")] = area
    found["played"] = (*layout.pile, WIDTH, HAND_HEIGHT)
    for holder, area in enumerate(layout.seats, 1):
        if holder > players:
            found[f"center {holder - players}"] = area
        else:
            found[f"player {holder}"] = area
            found.update(_hand(scene, holder))
    return found

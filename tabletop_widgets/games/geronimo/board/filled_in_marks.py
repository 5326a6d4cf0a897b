"""A dashed edge round each card on the table that the position did not give."""

from collections import Counter

from tabletop_widgets.drawing.shapes import dashed
from tabletop_widgets.engine.filled_in import HANDS, Pieces
from tabletop_widgets.engine.scene import Piece

from ..rules.state import IDENTITIES
from ..rules.view import View
from . import art, seats
from .layout import HAND_HEIGHT, MINI_HEIGHT, Layout


def marked(pieces: list[Piece], filled: Pieces, view: View, layout: Layout) -> list[Piece]:
    sizes: dict[str, tuple[int, int]] = {}  # By the piece's key.
    for (keyword, at, card), count in Counter(piece[:3] for piece in filled).items():
        if keyword == HANDS:
            hand = view.hands[at - 1] or ()
            sizes[f"t{at}{card}"] = art.WIDTH, HAND_HEIGHT
            mini = seats.mini_width(layout.seats[at - 1], len(hand)), MINI_HEIGHT
            sizes |= {f"h{at}{card}/{hand.count(card) - 1 - n}": mini for n in range(count)}
        elif keyword == IDENTITIES:
            sizes[f"i{card}"] = 19, 22
        else:
            sizes[f"g{at}"] = art.WIDTH, layout.card_height
    return [
        piece._replace(art=piece.art + dashed(*sizes[piece.key])) if piece.key in sizes else piece
        for piece in pieces
    ]

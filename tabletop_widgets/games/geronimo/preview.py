"""A card's chain, drawn before it is played, as far as the player can know it."""

from ...drawing.parts import GOLD, INK, text
from ...engine.scene import Piece, Preview
from . import art
from .forecast import forecast
from .layout import Layout
from .rules import Rules
from .view import View

_UNSEEN = f'<circle r="17" fill="{GOLD}" stroke="{INK}"/>' + text("?", size=26, fill=INK)


def preview(rules: Rules, view: View, move: str, narrow: bool) -> Preview:
    coming, layout = forecast(rules, view, move), Layout(view, narrow)
    marks = [*layout.arcs(coming.hops, dashed=True)]
    if coming.unseen is not None:
        marks.append(Piece("unknown", _UNSEEN, *layout.card(coming.unseen)))
    for lemming in dict.fromkeys(hop[0] for hop in coming.hops):
        ghost = f'<g opacity=".55">{art.lemming_art(lemming, lemming in coming.after.zombies)}</g>'
        feet = layout.feet(coming.after.places[lemming])
        marks.append(Piece(f"ghost{lemming}", ghost, *feet, scale=layout.scale))
    return Preview(coming.words, marks)

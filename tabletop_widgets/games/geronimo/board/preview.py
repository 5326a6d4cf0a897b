"""A card's chain, drawn before it is played, as far as the player can know it."""

from tabletop_widgets.drawing.shapes import GOLD, INK, inert, text
from tabletop_widgets.engine.scene import Piece, Preview

from ..rules.rules import Rules
from ..rules.view import View
from ..words.forecast import forecast
from . import art, path
from .arrows import Arrow, arrows
from .layout import layout_for

_UNSEEN = inert(f'<circle r="13" fill="{GOLD}" stroke="{INK}"/>' + text("?", size=20, fill=INK))


def preview(rules: Rules, view: View, move: str, narrow: bool) -> Preview:
    coming = forecast(rules, view, move)
    layout = layout_for(rules.players, narrow, view.seat == "all")
    marks = []
    for lemming in dict.fromkeys(hop[0] for hop in coming.hops):
        figure = art.lemming_art(lemming, lemming in coming.after.zombies)
        ghost = f'<g pointer-events="none" opacity=".6">{figure}</g>'
        feet, scale = path.standing(layout, lemming, coming.after.places[lemming])
        marks.append(Piece(f"ghost{lemming}", ghost, *feet, scale=scale))
    # The links of a chain are numbered, if there are several.
    hops = [hop for hop in coming.hops if hop[1] != hop[2]]
    chain = [Arrow(n * (len(hops) > 1), *hop) for n, hop in enumerate(hops, 1)]
    marks += arrows(layout, chain, foreseen=True)
    if coming.unseen is not None:
        card = layout.places[coming.unseen]
        marks.append(Piece("unknown", _UNSEEN, card.x, card.y))
    return Preview(coming.words, marks)

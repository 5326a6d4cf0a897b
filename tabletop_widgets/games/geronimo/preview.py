"""A card's chain, drawn before it is played, as far as the player can know it."""

from ...drawing.parts import GOLD, INK, text
from ...engine.scene import Piece, Preview
from ...engine.trace import Event, Trace
from ...text.words import capital
from . import art
from .layout import Layout
from .rules import Rules
from .state import COLOURS, OFF_THE_TABLE, SPECIALS, UNKNOWN, card_name, place_name
from .view import View, imagined

_ENDINGS = {
    "stays": "nothing moves",
    "zombie-stays": "nothing moves",
    "chain-stops": "the chain stops there",
    "zombie-falls": "it lands in the Graveyard",
    "all-level": "nobody is ahead, so nothing happens",
    "no-card-to-replace": "with no card left, nothing happens",
    "jump": "that ends the race",
}


def _ending(event: Event) -> str | None:
    if event.kind.startswith("ask-"):
        return f"you choose for the {SPECIALS[event.state.pending]}"
    if event.kind == "infect":
        return f"{COLOURS[event.facts['lemming']]} is infected"
    return _ENDINGS.get(event.kind)


def preview(rules: Rules, view: View, move: str, narrow: bool) -> Preview:
    state, trace, layout = imagined(view), Trace(), Layout(view, narrow)
    rules.apply(state, move, trace)
    hops: tuple[tuple[int, int, int], ...] = ()
    endings, marks = [], []
    for event in trace.events:
        hops = event.facts.get("hops", hops)
        if event.kind == "reveal" and state.path[event.facts["place"]] == UNKNOWN:
            endings.append("the card there is face down, so who knows?")
            mark = f'<circle r="17" fill="{GOLD}" stroke="{INK}"/>' + text("?", size=26, fill=INK)
            marks.append(Piece("unknown", mark, *layout.card(event.facts["place"])))
            break
        endings += filter(None, [_ending(event)])
    for lemming, place in {lemming: place for lemming, _, place in hops}.items():
        ghost = f'<g opacity=".55">{art.lemming_art(lemming, lemming in state.zombies)}</g>'
        marks.append(Piece(f"ghost{lemming}", ghost, *layout.feet(place), scale=layout.scale))
    links = [
        f"{COLOURS[lemming]} "
        f"{'over the edge' if place == OFF_THE_TABLE else 'to ' + place_name(place)}"
        for lemming, _, place in hops
    ]
    words = "; ".join(filter(None, [", then ".join(links), *endings]))
    if not words:
        return Preview("")
    title = "This choice" if view.pending else capital(card_name(move))
    stop = "" if words.endswith("?") else "."
    return Preview(f"{title}: {words}{stop}", [*layout.arcs(hops, dashed=True), *marks])

"""The Gerónimooo!!! table at one step.

Each part is cached by the few values that it depends on, so most of a scene is the very same
pieces as the step before.
"""

from collections.abc import Sequence
from functools import lru_cache

from tabletop_widgets.engine.filled_in import FILLED
from tabletop_widgets.engine.scene import Piece, Scene
from tabletop_widgets.engine.steps import Moment
from tabletop_widgets.text.messages import _, ngettext
from tabletop_widgets.text.words import joined, spelled

from ..rules.state import COLOURS, SPECIALS, WHITE
from ..rules.view import View
from ..words.description import describe, prompt
from . import art, finish, path, scenery, seats, tray
from .arrows import arrows, of_the_turn
from .filled_in_marks import marked
from .layout import layout_for

_PICKS = {
    None: {"hand": 1},
    "brain": {"trade": 1},
    "position": {"lemming": 2},
    "grass": {"hand": 1, "place": 1},
}


@lru_cache(64)
def _status(race: int, wins: int) -> str:
    status = _("Race {race}", race=race)
    if wins == 1:
        return status
    goal = ngettext("first to one win", "first to {count} wins", wins, count=spelled(wins))
    return joined(" · ", [status, goal])


def draw(m: Moment[View], narrow: bool, wins: int) -> Scene:
    view = m.view
    layout = layout_for(len(view.hands), narrow, view.seat == "all")
    active = view.to_move if m.last or not m.player else m.player
    over = finish.is_over(m)
    choosing_lemmings = view.pending == "position" and bool(view.legal_moves)
    pieces = [
        scenery.backdrop(layout),
        *seats.pieces(m, layout, finish.winners(m) if over else (active,), wins > 1),
        *path.places(m, layout),
        *tray.pile(m, layout),
    ]
    if over:
        pieces += finish.pieces(m, layout, wins > 1)
    elif choosing_lemmings:
        pieces += tray.lemming_tokens(layout, len(view.lemmings), view.zombies)
    elif active:
        pieces += tray.hand(m, layout, active)
    pieces += path.lemmings(m, layout, pickable=not choosing_lemmings)
    pieces += arrows(layout, of_the_turn(m))
    if filled := m.facts.get(FILLED):
        pieces = marked(pieces, filled, view, layout)
    return Scene(
        layout.width,
        layout.height,
        pieces,
        _status(view.race, wins),
        describe(m, wins > 1),
        prompt(m) if m.last else "",
        _PICKS[view.pending] if view.legal_moves else {},
    )


def legend() -> Sequence[tuple[Piece, str]]:
    lemmings = [
        (Piece(COLOURS[n], art.lemming_art(n, n == WHITE), y=30, scale=1.3), name)
        for n, name in enumerate(art.SHAPE_NAMES)
    ]
    return lemmings + [
        (Piece(card, art.face(card, 52, 1.5), scale=1.5), name) for card, name in SPECIALS.items()
    ]

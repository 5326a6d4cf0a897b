"""The places of the path, and the lemmings on them."""

from collections.abc import Sequence
from functools import cache, lru_cache

from tabletop_widgets.drawing.shapes import inert
from tabletop_widgets.engine.scene import Piece
from tabletop_widgets.engine.steps import Moment
from tabletop_widgets.text.messages import _, cached_words
from tabletop_widgets.text.words import capital

from ..rules.state import (
    CARD_COLOURS,
    COLOURS,
    GRAVEYARD,
    LAST_PLACE,
    OFF_THE_TABLE,
    START,
    place_name,
)
from ..rules.view import View
from ..words.description import grass_label
from . import art, scenery
from .layout import Layout

_NAMING_FACTS = ("lemming", "first", "last", "nearest")


def places(m: Moment[View], layout: Layout) -> Sequence[Piece]:
    return _places(layout, tuple(m.view.path.values()), m.view.face_down, m.facts.get("place"))


@cached_words(64)
def _places(
    layout: Layout, cards: Sequence[str | None], face_down: Sequence[int], lit: int | None
) -> Sequence[Piece]:
    if lit is not None:
        plain = _places(layout, cards, face_down, None)
        return [_lit(piece) if piece.key == f"g{lit}" else piece for piece in plain]
    grass = iter(cards)
    return [
        _ground(layout, place)
        if place in (GRAVEYARD, START, OFF_THE_TABLE)
        else _grass(layout, place, next(grass), place in face_down)
        for place in sorted(layout.places)
    ]


@lru_cache(256)
def _lit(piece: Piece) -> Piece:
    return piece._replace(lit=True)


@cached_words()
def _ground(layout: Layout, place: int) -> Piece:
    area, label = layout.places[place], capital(place_name(place))
    if place == OFF_THE_TABLE:
        picture, label = scenery.drop(area, layout.headroom), _("Over the edge")
    else:
        picture = scenery.start(area) if place == START else scenery.graveyard(area)
    return Piece(f"g{place}", picture, area.x, area.y, pick=f"place:{place}", label=label)


@cached_words(1024)
def _grass(layout: Layout, place: int, card: str | None, face_down: bool) -> Piece:
    area, height, scale = layout.places[place], layout.card_height, layout.scale
    if card is None:
        picture = art.back(height)
    else:
        picture = (art.peeked if face_down else art.face)(card, height, scale)
    return Piece(
        f"g{place}",
        picture,
        area.x,
        area.y,
        scale=scale,
        pick=f"place:{place}",
        label=grass_label(place, card, face_down),
        face="?" if face_down else card or "",
    )


def lemmings(m: Moment[View], layout: Layout, pickable: bool) -> Sequence[Piece]:
    named = tuple(map(m.facts.get, _NAMING_FACTS))
    return _lemmings(layout, tuple(m.view.lemmings.values()), m.view.zombies, named, pickable)


@lru_cache(64)
def _lemmings(
    layout: Layout,
    spots: tuple[int, ...],
    zombies: Sequence[str],
    named: Sequence[int | None],
    pickable: bool,
) -> Sequence[Piece]:
    return [
        _lemming(
            layout,
            n,
            at,
            spots[:n].count(at),
            spots.count(at),
            COLOURS[n] in zombies,
            n in named,
            pickable,
        )
        for n, at in enumerate(spots)
    ]


@cache
def lemming_label(lemming: int, zombie: bool) -> str:
    colour = CARD_COLOURS[COLOURS[lemming]]
    if zombie:
        return _("The {colour} zombie", colour=colour)
    return _("The {colour} lemming", colour=colour)


@cache
def _figure(lemming: int, zombie: bool, jumped: bool) -> str:
    """Its feet stand in a card, so taps on them are left to the card."""
    body = art.lemming_art(lemming, zombie)
    glow = '<ellipse cy="-23" rx="23" ry="26" fill="currentColor" fill-opacity=".85"/>'
    return inert(body) if jumped else art.tappable(glow + body, 34, 34, -27)


@lru_cache(2048)
def _lemming(
    layout: Layout,
    lemming: int,
    place: int,
    rank: int,
    crowd: int,
    zombie: bool,
    lit: bool,
    pickable: bool,
) -> Piece:
    (x, y), scale = layout.feet(place), layout.lemming_scale
    if crowd > 1:
        room = layout.places[place].width + (-6 if place in (GRAVEYARD, START) else 4 * crowd)
        scale = round(min(scale, max(0.55, room / crowd / 33)), 2)
        pitch = min(38 * scale, (room - 36 * scale) / (crowd - 1))
        # A stack spreads beyond its card, but not over the edge or the frame.
        x = layout.places[place].left + room / 2 if place == LAST_PLACE else x
        x = max(room / 2 + 4, min(x, layout.width - room / 2 - 4))
        x += (rank - (crowd - 1) / 2) * pitch
    jumped = place == OFF_THE_TABLE
    if jumped:
        x, y = x + 8, layout.places[place].y - 22 * scale
    colour = COLOURS[lemming]
    return Piece(
        colour,
        _figure(lemming, zombie, jumped),
        x,
        y,
        turn=-150 * jumped,
        scale=scale,
        lit=lit and not jumped,
        pick=f"lemming:{colour}" * pickable,
        label=lemming_label(lemming, zombie),
        motion="fall" if jumped else "hop",
    )

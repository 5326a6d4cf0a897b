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
from .layout import LEMMING_HEIGHT, NUMBERS, Layout, Point

_NAMING_FACTS = ("lemming", "first", "last", "nearest")
# Each colour's own spot on Start and the Graveyard: how far across, and whether in front.
_SPOTS = ((-1, False), (1, False), (-1, True), (1, True), (0, False))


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


def _column(layout: Layout, place: int, picture: str, scale: float = 1) -> str:
    """A place takes the taps on its number too, and on whoever stands on it."""
    area = layout.places[place]
    above = min(layout.headroom - 1, round(LEMMING_HEIGHT * layout.lemming_scale))
    sizes = area.width - 1.5, above + area.height + NUMBERS - 1, (NUMBERS - 1 - above) / 2
    return art.tappable(picture, *(round(size / scale, 1) for size in sizes))


@cached_words()
def _ground(layout: Layout, place: int) -> Piece:
    area, label = layout.places[place], capital(place_name(place))
    if place == OFF_THE_TABLE:
        picture, label = scenery.drop(area), _("Over the edge")
    else:
        picture = scenery.broad_place(place, area)
    picture = _column(layout, place, picture)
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
        _column(layout, place, picture, scale),
        area.x,
        area.y,
        scale=scale,
        pick=f"place:{place}",
        label=grass_label(place, card, face_down),
        face="?" if face_down else card or "",
    )


def _motion(m: Moment[View], lemming: int) -> str:
    """How a lemming comes to where this step has it."""
    mover = lemming == m.facts.get("lemming")
    if lemming in m.facts.get("past", ()) or (mover and m.kind in ("infect", "stays")):
        return "shake"
    if m.kind == "switch" or (mover and m.kind in ("approach", "zombie-falls")):
        return "leap"
    return "skid" if mover and m.kind == "slide" else "hop"


@cache
def _stops(layout: Layout) -> str:
    """The points that a lemming goes by. Each row has one more, where it leads to the next."""
    rows = []
    for row in layout.rows:
        points = [*map(layout.feet, row)]
        y = points[0][1]
        before = [(0, y)] * (row is not layout.rows[0])
        after = layout.feet(OFF_THE_TABLE) if LAST_PLACE in row else (layout.width, y)
        rows.append(" ".join(f"{x:g},{y:g}" for x, y in (*before, *points, after)))
    return "|".join(rows)


def lemmings(m: Moment[View], layout: Layout, pickable: bool) -> Sequence[Piece]:
    named, spots = [*map(m.facts.get, _NAMING_FACTS)], [*m.view.lemmings.values()]
    found = [
        _lemming(
            layout,
            n,
            place,
            *standing(layout, n, place, spots[:n].count(place), spots.count(place)),
            COLOURS[n] in m.view.zombies,
            n in named,
            pickable,
            _motion(m, n),
        )
        for n, place in enumerate(spots)
    ]
    return [*found, _ring(layout)] if OFF_THE_TABLE in spots else found


@cache
def _ring(layout: Layout) -> Piece:
    x, y = layout.feet(OFF_THE_TABLE)
    return Piece("ring", inert(scenery.RING_FRONT), x, y, scale=layout.lemming_scale)


@lru_cache(2048)
def standing(
    layout: Layout, lemming: int, place: int, rank: int = 0, crowd: int = 1
) -> tuple[Point, float]:
    """Where a lemming's feet are, and its scale, as one of a crowd."""
    (x, y), scale, area = layout.feet(place), layout.lemming_scale, layout.places[place]
    if place in (GRAVEYARD, START):
        across, in_front = _SPOTS[lemming]
        scale = round(min(scale, area.width / 76), 2)
        x += across * min(area.width / 4, 30)
        return (round(x), round(area.bottom - 2 if in_front else y)), scale
    if crowd > 1:
        room = area.width + (8 if layout.narrow else 10) * crowd
        scale = round(min(scale, max(0.55, room / crowd / 33)), 2)
        pitch = min(38 * scale, (room - 36 * scale) / (crowd - 1))
        # A crowd spreads beyond its card, but not over the edge or out of the picture.
        right = layout.edge if place == LAST_PLACE else layout.width
        x = max(room / 2, min(x, right - room / 2)) + (rank - (crowd - 1) / 2) * pitch
    return (round(x), y), scale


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
    feet: Point,
    scale: float,
    zombie: bool,
    lit: bool,
    pickable: bool,
    motion: str,
) -> Piece:
    jumped, colour = place == OFF_THE_TABLE, COLOURS[lemming]
    motion = "fall" if jumped else motion
    return Piece(
        colour,
        _figure(lemming, zombie, jumped),
        *feet,
        scale=scale,
        lit=lit and not jumped,
        pick=f"lemming:{colour}" * pickable,
        label=lemming_label(lemming, zombie),
        motion=f"{motion} {_stops(layout)}" if motion in ("hop", "skid", "fall") else motion,
    )

"""The Gerónimooo!!! table: players above, the grass path in the middle, a hand below."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import ceil

from ...drawing.parts import CHALK, GOLD, INK, SHADE, WOOD, at, box, felt, fitted, ring, slot, text
from ...engine.scene import Piece, Scene
from ...engine.steps import Moment
from ...text.messages import _, ngettext
from ...text.words import capital, joined
from . import art
from .description import describe, grass_label, prompt
from .layout import Layout
from .notation import PASS
from .state import (
    CARD_COLOURS,
    COLOURS,
    GRAVEYARD,
    LEMMING_NAMES,
    OFF_THE_TABLE,
    SPECIALS,
    START,
    card_name,
    in_order,
    place_name,
)
from .view import View

Seen = Moment[View]

_PICKS = {
    None: {"hand": 1},
    "brain": {"trade": 1},
    "position": {"lemming": 2},
    "grass": {"hand": 1, "place": 1},
}


def _active(m: Seen) -> int | None:
    return m.view.to_move if m.last or not m.player else m.player


def _scenery(layout: Layout, height: int) -> str:
    if layout.narrow:
        top = layout.lanes[-1][1] - 84
        scenery = felt(layout.width, height) + at(layout.edge, top, art.drop(54, 142))
        scenery += f'<path d="M{layout.edge} {top}v142" stroke="{WOOD}" stroke-width="6"/>'
    else:
        scenery = at(layout.edge - 20, 0, art.drop(layout.width - layout.edge + 20, height))
        scenery += felt(layout.edge, height)
    for places, y in layout.lanes:
        end = layout.edge if places[-1] == 12 else layout.card(places[-1])[0] + layout.pitch / 2 + 3
        strip = art.lawn(end - 9, art.HEIGHT * layout.scale + 10, spooky=places[0] < START)
        scenery += at(9, y, strip)
        for place in places:
            name = {
                START: place_name(START),
                GRAVEYARD: _("Grave") if layout.narrow else _("Graveyard"),
            }.get(place, str(place).replace("-", "−"))
            x = layout.card(place)[0]
            scenery += text(name, x, y + art.HEIGHT / 2 * layout.scale + 15, 13)
    return scenery


def _panel(m: Seen, player: int, layout: Layout) -> Iterator[Piece]:
    view, (x, y) = m.view, layout.panel(player)
    width, height = layout.panel_width, layout.panel_height
    colour, size = view.identities[player - 1], view.hand_sizes[player - 1]
    active = player == _active(m) or player in view.winners
    role = (
        _("winner")
        if player in view.winners
        else _("to move")
        if active and m.last
        else ngettext("{n} card", "{n} cards", size)
    )
    stars = " " + "★" * view.score[player - 1] if view.to_move and view.score[player - 1] else ""
    ink = INK if active else CHALK
    plate = at(width / 2, height / 2, ring(width - 3, height - 3) + box(width, height, SHADE, 9))
    plate += at(width / 2, 23, box(width, 46, GOLD, 9)) * active
    plate += text(
        fitted(m.name(player), width - 52 - 12 * len(stars), 15) + stars, 44, 14, 15, ink, "start"
    )
    plate += text(
        joined(" · ", [LEMMING_NAMES[colour], role]) if colour else role,
        44,
        33,
        13,
        ink,
        "start",
        bold=False,
    )
    yield Piece(
        f"p{player}",
        plate,
        x,
        y,
        lit=player in (m.facts.get("skipped"), m.facts.get("holder")),
        pick=f"trade:player {player}",
        label=_("{who}'s identity card", who=m.name(player)),
    )
    lit = m.kind == "identities" or (m.kind == "trade" and player in (m.player, m.facts["holder"]))
    # The editor can give two players one colour.
    first = colour and view.identities.index(colour) == player - 1
    key = f"i{colour if first else player}"
    yield Piece(key, art.identity(colour), x + 22, y + 23, lit=lit, face=f"i{colour or ''}")
    if view.seat == "all":
        copies: Counter[str] = Counter()
        for n, card in enumerate(in_order(view.hands[player - 1] or ())):
            copies[card] += 1
            row, column = divmod(n, layout.minis)
            spot = (x + (width - 28 * layout.minis) / 2 + 14 + 28 * column, y + 64 + 34 * row)
            yield Piece(f"h{player}{card}{copies[card]}", art.mini(card), *spot, face=card)
    elif size and player != view.seat:
        yield Piece(f"h{player}-{size}", art.BACK, x + width - 11, y + 13, 12, 0.24, face="?")


def _shelf(m: Seen, layout: Layout) -> Iterator[Piece]:
    """The discard pile, and the identity cards in the center."""
    view, y = m.view, layout.shelf
    x, scale = (layout.width - 38, 0.82) if layout.narrow else (layout.edge - 52, 0.9)
    label = text(_("Played"), -36, 0, 13, anchor="end", bold=False)
    yield Piece("pile", at(0, 0, slot(art.WIDTH, art.HEIGHT), scale) + label, x, y)
    discards = view.discards
    for n, card in list(enumerate(discards))[-2:]:
        lit = m.kind.startswith("play") and n == len(discards) - 1
        yield Piece(f"d{n}", art.face(card), x, y, n % 2 * 8 - 4, scale, lit, face=card)
    if view.center:
        yield Piece("center", text(_("Center"), anchor="start", size=13, bold=False), 18, y - 8)
    for n, colour in enumerate(view.center, 1):
        yield Piece(
            f"c{n}",
            art.identity(colour) + text(n, 0, 29, 11),
            44 + 46 * n,
            y - 8,
            scale=1.15,
            lit=m.kind == "center" or m.facts.get("holder") == len(view.hands) + n,
            pick=f"trade:center {n}",
            label=_("Center card {number}", number=n),
            face=f"i{colour or ''}",
        )


def _path(m: Seen, layout: Layout) -> Iterator[Piece]:
    view = m.view
    for places, _y in layout.lanes:
        for place in places:
            card, label = view.path.get(place), capital(place_name(place))
            if place in (START, GRAVEYARD):
                picture, face = art.start_card() if place == START else art.graveyard_card(), ""
            elif place in view.face_down:
                picture, face = art.peeked(card) if card else art.BACK, "?"
            else:
                picture, face = art.face(card or ""), card or ""
            yield Piece(
                f"g{place}",
                picture,
                *layout.card(place),
                scale=layout.scale,
                lit=place == m.facts.get("place"),
                pick=f"place:{place}",
                label=grass_label(place, card, place in view.face_down) if face else label,
                face=face,
            )


def _lemmings(m: Seen, layout: Layout) -> Iterator[Piece]:
    view = m.view
    named = {m.facts.get(fact) for fact in ("lemming", "first", "last", "nearest")}
    for lemming, (colour, place) in enumerate(view.lemmings.items()):
        crowd = [other for other, spot in view.lemmings.items() if spot == place]
        (x, y), scale = layout.feet(place), layout.scale
        if len(crowd) > 1:
            row, column = divmod(crowd.index(colour), 2)
            alone = 2 * row + 1 == len(crowd)
            x += 0 if alone else (column * 32 - 16) * scale
            # A crowd stands on Start or the Graveyard, but above a card that must stay readable.
            y += (
                40 * (len(crowd) > 2) - 38 * row if place in (START, GRAVEYARD) else -22 * row
            ) * scale
            scale *= 0.8
        zombie, jumped = colour in view.zombies, place == OFF_THE_TABLE
        yield Piece(
            colour,
            art.lemming_art(lemming, zombie),
            x,
            y,
            turn=150 * jumped,
            scale=scale,
            lit=lemming in named and not jumped,
            pick=f"lemming:{colour}",
            label=_("The {colour} zombie", colour=CARD_COLOURS[colour])
            if zombie
            else _("The {colour} lemming", colour=CARD_COLOURS[colour]),
            motion="fall" if jumped else "hop",
        )


def _tray(m: Seen, layout: Layout) -> tuple[list[Piece], int]:
    """One hand at full size, with equal cards stacked, and the table's height."""
    view = m.view
    player = (_active(m) or m.player) if view.seat == "all" else None
    if isinstance(view.seat, int):
        player = view.seat
    hand = Counter(in_order(view.hands[player - 1] or ())) if player else Counter()
    room = layout.width if layout.narrow else layout.edge
    scale = layout.scale if layout.narrow else max(0.7, min(1, 13 / max(1, len(hand))))
    pitch, step = (art.WIDTH + 5) * scale, art.HEIGHT * scale + 10
    columns = int((room - 20) // pitch)
    # Room for a full hand, so that the table keeps its size as cards are played.
    rows = ceil(max(len(hand), 14 if layout.narrow else 1) / columns)
    pieces = []
    if player:
        who = fitted(m.name(player), 200, 14)
        title = _("{who}'s hand", who=who) if hand else _("{who}'s hand is empty", who=who)
        pieces.append(Piece("tray", text(title, size=14), room / 2, layout.tray))
    for n, (card, count) in enumerate(hand.items()):
        row, column = divmod(n, columns)
        across = min(columns, len(hand) - row * columns)
        badge = at(19, -33, box(24, 17, INK, 8) + text(f"×{count}", size=13)) * (count > 1)
        pieces.append(
            Piece(
                f"t{player}{card}",
                art.face(card) + badge,
                room / 2 + (column - (across - 1) / 2) * pitch,
                layout.tray + 22 + art.HEIGHT * layout.scale / 2 + row * step,
                scale=scale,
                pick=f"hand:{player}:{card}",
                label=_("Your {card}", card=card_name(card)),
                face=card,
            )
        )
    below = 0 if view.seat == "spectator" else 27 + rows * (art.HEIGHT * layout.scale + 10)
    return pieces, round(layout.tray + below)


def draw(m: Seen, narrow: bool, own_deck: bool) -> Scene:
    view, layout = m.view, Layout(m.view, narrow)
    tray, height = _tray(m, layout)
    deck = _("your own deck") if own_deck else _("the deck is a reconstruction")
    pieces = [Piece("felt", _scenery(layout, height))]
    if not narrow:
        note = text(capital(deck), size=12, fill="#b5d6c5", anchor="end", bold=False)
        pieces.append(Piece("deck", note, layout.edge - 150, layout.shelf - 24))
    for player in range(1, len(view.hands) + 1):
        pieces += _panel(m, player, layout)
    pieces += [*_shelf(m, layout), *_path(m, layout), *tray]
    pieces += [*_lemmings(m, layout), *layout.arcs(m.facts.get("hops", ()))]
    return Scene(
        layout.width,
        height,
        pieces,
        status=joined(" · ", [_("Race {race}", race=view.race), deck]),
        description=list(describe(m)),
        prompt=prompt(m) if m.last else "",
        picks=_PICKS[view.pending] if view.legal_moves else {},
        buttons=[(_("Pass?"), PASS)] if view.legal_moves and not view.pending else [],
    )


def legend() -> Sequence[tuple[Piece, str]]:
    lemmings = [
        (Piece(colour, art.lemming_art(n, colour == "white"), y=30, scale=1.3), shape)
        for n, (colour, shape) in enumerate(zip(COLOURS, art.SHAPE_NAMES, strict=True))
    ]
    return lemmings + [(Piece(card, art.face(card)), name) for card, name in SPECIALS.items()]

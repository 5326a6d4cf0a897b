"""The Olenon table: four hands round the middle pile."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache

from tabletop_widgets.drawing.shapes import GOLD, dashed, felt, fitted, inert, slot, text
from tabletop_widgets.engine.addressing import you_in
from tabletop_widgets.engine.filled_in import FILLED, in_hand
from tabletop_widgets.engine.scene import Piece, Scene
from tabletop_widgets.engine.steps import Moment
from tabletop_widgets.text.messages import _, in_words, pgettext
from tabletop_widgets.text.you import name_or_you, or_you

from ..rules.state import DECK, NUMBERS, PASS, PLAYERS, partner_of, team_of
from ..rules.view import View
from ..words import description
from ..words.phrases import HARD_PASS, TEAMS, card_count, player_number
from . import art
from .layout import (
    TAP,
    WIDE,
    Area,
    Layout,
    Place,
    Spread,
    fanned,
    folded,
    folded_rows,
    for_fingers,
    in_line,
    laid_out,
    narrow_layout,
)

Seen = Moment[View]

_PLAYS = ("lead", "update", "reboot", "olenon")
_YOU = _("You")
_felt = cache(felt)


def _in_focus(m: Seen) -> int | None:
    """The mover while a move plays out, and then whoever is next."""
    return m.view.to_move if m.last or m.kind == "deal" or not m.player else m.player


def _talked_about(m: Seen, player: int) -> Counter[int]:
    """The cards of a hand that this step's annotation names."""
    if m.kind == "talk" and player == m.player:
        return Counter(map(int, m.facts["cards"]))
    taken = m.before.passed[player - 1]
    return Counter([taken] if m.kind == "take-back" and taken is not None else [])


def _cards(view: View, player: int) -> list[int | None]:
    """None is a back. Cards that everybody knows about lie face up at the end of a hidden hand."""
    hand = view.hands[player - 1]
    shown = view.known[player - 1] if hand is None else hand
    return [*[None] * (view.hand_sizes[player - 1] - len(shown)), *shown]


def _spread(cards: list[int | None], area: Area, narrow: bool) -> Spread:
    backs = cards.count(None)
    # Only the near hand has the table's whole width.
    largest = 0.95 if area.width > 400 else 0.85 if narrow else 0.56
    fan = fanned(backs, len(cards) - backs, area, min(largest, round(area.height / art.HEIGHT, 2)))
    return fan or (for_fingers(len(cards), area) if narrow else laid_out(len(cards), area, largest))


def _hand(m: Seen, player: int, place: Place, narrow: bool) -> Iterator[Piece]:
    cards = _cards(m.view, player)
    if place.hand:
        points, scale, height = _spread(cards, place.hand, narrow)
        arts = [art.back(height) if c is None else art.face(c, scale, height) for c in cards]
        size = art.WIDTH, height
    else:
        (points, width), scale = folded(len(cards), place.plate), 1
        arts = [art.chip(card, width) for card in cards]
        size = width, 18
    filled = [int(piece.card) for piece in in_hand(m.facts.get(FILLED, ()), player)]
    pickable = place.hand and m.view.hands[player - 1] is not None
    copies: Counter[int | None] = Counter()
    named, who = _talked_about(m, player), m.name(player)
    for card, picture, (x, y) in zip(cards, arts, points, strict=True):
        copies[card] += 1
        if card in filled and copies[card] > cards.count(card) - filled.count(card):
            picture += dashed(*size)
        yield Piece(
            f"h{player}-{card}-{copies[card]}",
            picture,
            x,
            y,
            scale=scale,
            lit=card is not None and copies[card] <= named[card],
            pick=f"hand:{player}:{card}" if pickable else "",
            label=or_you(_("{who}'s {number}", who=who, number=card), who=_("Your {number}"))
            if pickable
            else "",
            face="?" if card is None else str(card),
        )


def _name_and_role(m: Seen, player: int, viewer: int | None) -> tuple[str, str]:
    name, team = m.name(player), TEAMS[team_of(player)]
    if viewer is None:
        return name, team
    if player == viewer:
        return _YOU, team if name in (player_number(player), _YOU, in_words(_YOU)) else name
    return name, _("your partner") if player == partner_of(viewer) else _("opponent")


def _plate(m: Seen, player: int, place: Place, viewer: int | None) -> Piece:
    view, (x, y, width, height) = m.view, place.plate
    name, role = _name_and_role(m, player, viewer)
    if not place.hand and folded_rows(view.hand_sizes[player - 1]) > 1:
        # The digits take the second line, so the partner is named on the first.
        name, role = role if viewer and player == partner_of(viewer) else name, ""
    active = player in view.winners or player == _in_focus(m)
    reset = m.kind == "reset" and team_of(player) == team_of(m.player or 1)
    return Piece(
        f"p{player}",
        art.plate(name, role, team_of(player), active, width, height),
        x,
        y,
        lit=reset or player == m.facts.get("skipped"),
        pick=f"seat:{player}",
        label=name_or_you(m.name(player)),
    )


def _status(m: Seen, player: int, place: Place, narrow: bool) -> Iterator[Piece]:
    """Beside a plate: that it is this player's turn, or the card that they passed with."""
    (x, y), taken = place.status, m.view.passed[player - 1]
    if taken is None:
        if m.last and player == m.view.to_move:
            yield Piece("turn", inert(art.squeezed(_("to move"), 84, 14, fill=GOLD)), x, y)
        return
    scale = 0.34 if narrow else 0.42
    yield Piece(f"s{player}", inert(art.squeezed(_("passed"), 62, 14)), x - 14, y)
    yield Piece(
        f"t{player}",
        art.face(taken, scale),
        x + 30,
        y,
        scale=scale,
        lit=m.kind == "hard-pass" and player == m.player,
        pick="" if narrow else f"taken:{player}:{taken}",  # Too small for a finger.
        label=or_you(
            _("The {number} that {who} took", number=taken, who=m.name(player)),
            who=_("The {number} that you took"),
        ),
        face=str(taken),
    )


def _owner(m: Seen, viewer: int | None, room: int) -> str:
    owner = m.view.last_played
    if owner == viewer:
        return _("Your pile")
    return _("{who}'s pile", who=fitted(m.name(owner), room - 90, 14))


def _middle(m: Seen, area: Area, viewer: int | None) -> Iterator[Piece]:
    pile, (x, y, width, height) = m.view.middle, area
    caption = 20 if height > 100 else 0
    mat = slot(width, height)
    if not pile:
        mat += art.squeezed(_("The middle is empty"), width - 16, 16, fill=art.PALE)
    elif caption and m.view.last_played:
        mat += art.squeezed(_owner(m, viewer, width), width - 16, 14, height / 2 - 13)
    lit = m.kind in ("empty-middle", "four-of-a-kind")
    yield Piece("mat", mat, x, y, lit=lit, pick="mat:", label=_("The middle"))
    # Cards may overlap as far as their numbers, and beyond that they shrink.
    room, tall = width - 16, height - (caption + 18 if caption else 4)
    scale = round(max(0.3, min(tall / art.HEIGHT, room / (46 * len(pile) + 14))), 2)
    fresh = len(m.facts["cards"]) if m.kind in _PLAYS else 0
    for n, left in enumerate(in_line(len(pile), x, room, art.WIDTH * scale, 8)):
        yield Piece(
            f"m{pile[n]}-{n}",
            art.face(pile[n], scale),
            left,
            y - caption / 2,
            turn=(n - (len(pile) - 1) / 2) * 2 * (len(pile) < 7),
            scale=scale,
            lit=n >= len(pile) - fresh,
            pick=f"middle:{pile[n]}",
            label=_("A {number} in the middle", number=pile[n]),
            face=str(pile[n]),
        )


def _discards(view: View, layout: Layout, narrow: bool) -> Iterator[Piece]:
    (x, y), count = layout.discards, len(view.discards)
    roomy = layout.middle.height > 100
    mat = slot(TAP, 56 if roomy else 34)
    if not narrow:
        mat += text(_("Out: {count}", count=count), 30, 0, 13, art.PALE, "start", bold=False)
    elif roomy:
        mat += art.squeezed(pgettext("cards out of play", "Out"), 52, 13, 40, art.PALE)
    yield Piece("out", mat, x, y, pick="out:", label=_("Out of play"))
    scale = 0.52 if roomy else 0.34
    for n, card in list(enumerate(view.discards))[-3:]:
        picture = inert(art.face(card, scale))
        yield Piece(f"o{n}", picture, x, y, turn=n % 3 * 7 - 7, scale=scale, face=str(card))


def _winning_team(m: Seen) -> int | None:
    if m.view.winners:
        return team_of(m.view.winners[0])
    return team_of(m.player) if m.kind == "go-out" and m.player else None


def _celebration(m: Seen, team: int, layout: Layout, viewer: int | None) -> Iterator[Piece]:
    winners, (x, y, width, height) = m.view.winners, layout.middle
    ours = viewer is not None and team_of(viewer) == team
    if winners:
        words = _("Your team wins!") if ours else _("{team} wins!", team=TEAMS[team])
        yield Piece("trophy", art.trophy(width, height), x, y)
    elif ours:
        words = _("Your team wins the round!")
    else:
        words = _("{team} wins the round!", team=TEAMS[team])
    yield Piece("won", art.ribbon(words, team, 336), x, y + height // 2 - 18)


def draw(m: Seen, narrow: bool, points: int) -> Scene:
    view, viewer = m.view, you_in(m)
    near = viewer or 1
    if narrow and view.seat == "all" and not viewer:
        near = _in_focus(m) or m.player or near
    layout = narrow_layout(view.hand_sizes[near - 1]) if narrow else WIDE
    score = art.scoreboard(view.score, points)
    pieces = [
        Piece("felt", _felt(*layout.size)),
        Piece("score", score, *layout.score),
        *_discards(view, layout, narrow),
    ]
    for player in PLAYERS:
        place = layout.places[(player - near) % 4]
        pieces.append(_plate(m, player, place, viewer))
        pieces += _hand(m, player, place, narrow)
        pieces += _status(m, player, place, narrow)
    pieces += _middle(m, layout.middle, viewer)
    if (team := _winning_team(m)) is not None:
        pieces += _celebration(m, team, layout, viewer)
        if viewer is None or team_of(viewer) == team:
            width, height = layout.size
            confetti = art.confetti(width - 28, height - 28)
            pieces.insert(1, Piece("confetti", confetti, width / 2, height / 2))
    return Scene(
        *layout.size,
        pieces,
        status=description.status(view),
        description=list(description.describe(m)),
        prompt=description.prompt(m) if m.last else "",
        picks={"hand": len(DECK)} if view.to_move and view.seat != "spectator" else {},
        buttons=[(HARD_PASS, PASS)] if view.legal_moves else [],
    )


def legend() -> Sequence[tuple[Piece, str]]:
    return [(Piece("card", art.face(int(n))), card_count(DECK.count(n))) for n in NUMBERS]

"""The Olenon table: four hands round the middle pile."""

from collections import Counter
from collections.abc import Iterator, Sequence

from tabletop_widgets.drawing.shapes import dashed, inert
from tabletop_widgets.engine.addressing import near_seat, you_in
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
from .arrows import arrows, seats_named
from .layout import (
    WIDE,
    Area,
    Layout,
    Place,
    Spread,
    drawn_to,
    fanned,
    folded,
    folded_rows,
    for_fingers,
    laid_out,
    narrow_layout,
)
from .pile import discards, middle

Seen = Moment[View]

_YOU = _("You")
_SIDES = (
    pgettext("the viewer's team, in the score", "Us"),
    pgettext("the other team, in the score", "Them"),
)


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
        spread = _spread(cards, place.hand, narrow)
        points, scale, height = drawn_to(place.centre or place.hand.x, spread, place.hand)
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
        if m.view.passed[player - 1] is not None:
            picture += art.shadow(*size)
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
    look = "passed" if view.passed[player - 1] is not None else "active" * active
    reset = m.kind == "reset" and team_of(player) == team_of(m.player or 1)
    return Piece(
        f"p{player}",
        art.plate(name, role, team_of(player), look, width, height),
        x,
        y,
        lit=reset or player in seats_named(m),
        pick=f"seat:{player}",
        label=name_or_you(m.name(player)),
    )


def _status(m: Seen, player: int, place: Place, narrow: bool) -> Iterator[Piece]:
    """Beside a plate: that this player is to move, has gone out, or has passed with a card."""
    (x, y), taken = place.status, m.view.passed[player - 1]
    if taken is None:
        if player == m.player and m.kind in ("go-out", "win"):
            yield Piece(f"s{player}", art.tag(_("no cards"), 90, bright=True), x, y)
        elif m.last and player == m.view.to_move:
            yield Piece("turn", inert(art.standing(art.tag(_("to move"), 90, bright=True))), x, y)
        return
    scale = 0.34
    yield Piece(f"s{player}", art.tag(_("passed"), 64, bright=False), x - 12, y)
    yield Piece(
        f"t{player}",
        art.face(taken, scale),
        x + 32,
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


def _crown(place: Place) -> Piece:
    """It goes from plate to plate with the pile."""
    x, y, width, height = place.plate
    left, top = x - width // 2, y - height // 2
    # A folded seat is at the picture's edge, and has room only under its team's badge.
    return Piece("crown", art.CROWN, left + 15, top + (3 if place.hand else 34))


def _score(m: Seen, points: int, viewer: int | None, layout: Layout) -> Piece:
    """The viewer's own team comes first."""
    first = team_of(viewer or 1)
    rows = (
        art.score_row(name, team, m.view.score[team], points)
        for name, team in zip(_SIDES if viewer else TEAMS, (first, 1 - first), strict=True)
    )
    return Piece("score", art.scoreboard(*rows), *layout.score, lit=m.kind in ("go-out", "win"))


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
    yield Piece("won", art.ribbon(words, team, 336), layout.size[0] // 2, y + height // 2 - 26)


def seating(m: Seen, narrow: bool) -> tuple[Layout, dict[int, Place]]:
    view, near = m.view, near_seat(m) or m.facing or 1
    if narrow and view.seat == "all" and not (you_in(m) or m.facing):
        # Only the near hand is large enough for a finger, so the table turns to each mover.
        near = _in_focus(m) or m.player or near
    layout = narrow_layout(view.hand_sizes[near - 1]) if narrow else WIDE
    return layout, {player: layout.places[(player - near) % 4] for player in PLAYERS}


def draw(m: Seen, narrow: bool, points: int, taken_count: bool) -> Scene:
    view, viewer, (layout, places) = m.view, you_in(m), seating(m, narrow)
    pieces = [Piece("felt", art.cloth(*layout.size)), _score(m, points, viewer, layout)]
    for player, place in places.items():
        pieces.append(_plate(m, player, place, viewer))
        pieces += _hand(m, player, place, narrow)
        pieces += _status(m, player, place, narrow)
    pieces += discards(m, layout, narrow)
    pieces += middle(m, layout.middle, viewer, taken_count)
    if view.middle and view.last_played:
        pieces.append(_crown(places[view.last_played]))
    if (team := _winning_team(m)) is not None:
        pieces += _celebration(m, team, layout, viewer)
        if viewer is None or team_of(viewer) == team:
            width, height = layout.size
            confetti = art.confetti(width - 28, height - 28)
            pieces.insert(1, Piece("confetti", confetti, width / 2, height / 2))
    if not view.winners:
        pieces += arrows(m, layout, places)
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

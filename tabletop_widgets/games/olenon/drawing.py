"""The Olenon table: four hands round the middle pile."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...drawing.parts import GOLD, at, felt, fitted, slot, text
from ...engine.scene import Piece, Scene
from ...engine.steps import Moment
from ...text.messages import _
from ...text.words import listed
from . import art
from .phrases import HARD_PASS, TEAMS, card_count, set_of, sets_of
from .state import DECK, NUMBERS, PASS, PLAYERS, team_of
from .view import View

Point = tuple[int, int]


class Place(NamedTuple):
    plate: Point
    hand: Point
    room: int
    scale: float
    taken: Point


class Layout(NamedTuple):
    size: Point
    places: tuple[Place, ...]  # Bottom, left, top, right.
    middle: Point
    middle_scale: float
    plate_width: int
    discards: Point


_WIDE = Layout(
    (900, 456),
    (
        Place((450, 430), (450, 366), 500, 1, (770, 385)),
        Place((146, 158), (146, 216), 260, 0.8, (146, 294)),
        Place((450, 26), (450, 82), 330, 0.8, (665, 66)),
        Place((754, 158), (754, 216), 260, 0.8, (754, 294)),
    ),
    (450, 204),
    1.55,
    200,
    (76, 54),
)
_NARROW = Layout(
    (360, 520),
    (
        Place((180, 494), (180, 436), 336, 0.85, (320, 352)),
        Place((94, 128), (94, 176), 164, 0.62, (38, 246)),
        Place((180, 26), (180, 74), 190, 0.62, (320, 52)),
        Place((266, 128), (266, 176), 164, 0.62, (322, 246)),
    ),
    (180, 284),
    1.25,
    166,
    (48, 46),
)
_PLAYS = ("lead", "update", "reboot", "olenon")


def _spread(count: int, centre: float, room: float, card: float, gap: float) -> list[float]:
    pitch = min(card + gap, (room - card) / max(1, count - 1))
    return [centre + (n - (count - 1) / 2) * pitch for n in range(count)]


def _talked_about(m: Moment[View], player: int) -> Counter[int]:
    """The cards of a hand that this step's annotation names."""
    if m.kind == "talk" and player == m.player:
        return Counter(map(int, m.facts["cards"]))
    taken = m.before.passed[player - 1]
    return Counter([taken] if m.kind == "take-back" and taken is not None else [])


def _hand(m: Moment[View], player: int, place: Place) -> Iterator[Piece]:
    view = m.view
    size, hand = view.hand_sizes[player - 1], view.hands[player - 1]
    # Cards that everybody knows about lie face up at the end of a hidden hand.
    shown = view.known[player - 1] if hand is None else hand
    cards: list[int | None] = [*[None] * (size - len(shown)), *shown]
    xs = _spread(size, place.hand[0], place.room, art.WIDTH * place.scale, 6)
    overlapped = size > 1 and (xs[1] - xs[0]) / place.scale < 52
    copies: Counter[int | None] = Counter()
    named = _talked_about(m, player)
    for card, x in zip(cards, xs, strict=True):
        copies[card] += 1
        piece = Piece(f"h{player}-{card}-{copies[card]}", art.BACK, x, place.hand[1], face="?")
        if card is not None:
            piece = piece._replace(art=art.face(card, overlapped), face=str(card))
            piece = piece._replace(lit=copies[card] <= named[card])
        if hand is not None:
            piece = piece._replace(
                pick=f"hand:{player}:{card}",
                label=_("{who}'s {number}", who=m.name(player), number=card),
            )
        yield piece._replace(scale=place.scale)


def _seat(m: Moment[View], player: int, place: Place, layout: Layout) -> Iterator[Piece]:
    view = m.view
    taken = view.passed[player - 1]
    active = player == (view.to_move if m.last or not m.player else m.player)
    tag = _("passed") if taken is not None else _("to move") if active and m.last else ""
    if player in view.winners:
        tag, active = _("wins"), True
    plate = art.plate(m.name(player), team_of(player), tag, active, layout.plate_width)
    lit = player == m.facts.get("skipped") or (
        m.kind == "reset" and player % 2 == (m.player or 0) % 2
    )
    yield Piece(
        f"p{player}", plate, *place.plate, lit=lit, pick=f"seat:{player}", label=m.name(player)
    )
    yield from _hand(m, player, place)
    if taken is not None:
        yield Piece(
            f"t{player}",
            art.face(taken) + text(_("taken"), 0, 56, 19, bold=False),
            *place.taken,
            scale=0.68,
            lit=m.kind == "hard-pass" and player == m.player,
            pick=f"taken:{player}:{taken}",
            label=_("The {number} that {who} took", number=taken, who=m.name(player)),
            face=str(taken),
        )


def _middle(m: Moment[View], layout: Layout) -> Iterator[Piece]:
    view, (x, y), scale = m.view, layout.middle, layout.middle_scale
    room, height = 190 * scale if scale > 1.3 else 216, art.HEIGHT * scale + 18
    caption = _("The middle")
    if view.middle:
        caption = _(
            "{who}'s pile · {count} of 4",
            who=fitted(m.name(view.last_played), 95, 15),
            count=len(view.middle),
        )
    mat = slot(room, height) + text(caption, 0, height / 2 + 14, 15)
    if not view.middle:
        mat += text(_("empty"), size=18, fill="#b5d6c5", bold=False)
    lit = m.kind in ("empty-middle", "four-of-a-kind")
    yield Piece("mat", mat, x, y, lit=lit, pick="mat:", label=_("The middle"))
    fresh = len(m.facts["cards"]) if m.kind in _PLAYS else 0
    xs = _spread(len(view.middle), x, room - 24, art.WIDTH * scale, 8)
    overlapped = len(xs) > 1 and (xs[1] - xs[0]) / scale < 42
    for n, card in enumerate(view.middle):
        yield Piece(
            f"m{card}-{n}",
            art.face(card, overlapped and n < len(xs) - 1),
            xs[n],
            y,
            turn=(n - (len(xs) - 1) / 2) * 3,
            scale=scale,
            lit=n >= len(xs) - fresh,
            pick=f"middle:{card}",
            label=_("A {number} in the middle", number=card),
            face=str(card),
        )


def _discards(view: View, layout: Layout) -> Iterator[Piece]:
    x, y = layout.discards
    label = text(_("Out: {count}", count=len(view.discards)), 0, 44, 13, bold=False)
    yield Piece(
        "out", at(0, 0, slot(60, 84), 0.68) + label, x, y, pick="out:", label=_("Out of play")
    )
    for n, card in list(enumerate(view.discards))[-3:]:
        yield Piece(f"o{n}", art.face(card), x, y, turn=n % 3 * 7 - 7, scale=0.6, face=str(card))


def _holding(m: Moment[View], player: int) -> str:
    view, seat = m.view, player - 1
    hand, known, taken = view.hands[seat], view.known[seat], view.passed[seat]
    cards = card_count(view.hand_sizes[seat])
    if hand is not None:
        cards = " ".join(map(str, hand)) or _("nothing")
    elif known:
        cards = _("{cards}, among them {known}", cards=cards, known=listed(known))
    gaps = {"who": m.name(player), "team": TEAMS[team_of(player)], "cards": cards}
    if taken is None:
        return _("{who} ({team}) holds {cards}.", **gaps)
    return _(
        "{who} ({team}) holds {cards}, and has passed, taking a {number}.", number=taken, **gaps
    )


def _describe(m: Moment[View]) -> Iterator[str]:
    view = m.view
    if len(set(view.middle)) > 1:
        yield _("The middle holds {pile}.", pile=sets_of(view.middle))
    elif view.middle:
        who = m.name(view.last_played)
        yield _(
            "The middle holds {pile}, and the pile is {who}'s.", pile=set_of(view.middle), who=who
        )
    else:
        yield _("The middle is empty.")
    for player in PLAYERS:
        yield _holding(m, player)


def _prompt(m: Moment[View]) -> str:
    view, who = m.view, m.name(m.view.to_move)
    if view.winners:
        return _("{names} have won.", names=listed(map(m.name, view.winners)))
    if not view.legal_moves:
        return _("{who} is to move.", who=who)
    if not view.middle and all(len(move) == 1 for move in view.legal_moves):
        return _("{who}, pick a card to lead.", who=who)
    if not view.middle:
        return _("{who}, pick one or more equal cards to lead.", who=who)
    pile = set_of(view.middle)
    return _("{who}, pick cards to beat or join {pile}, or pass.", who=who, pile=pile)


def draw(m: Moment[View], narrow: bool) -> Scene:
    view, layout = m.view, _NARROW if narrow else _WIDE
    bottom = view.seat if isinstance(view.seat, int) else 1
    pieces = [Piece("felt", felt(*layout.size)), *_discards(view, layout)]
    if not narrow:
        pieces.append(Piece("score", art.scoreboard(view.score), 812, 46))
    for player in PLAYERS:
        pieces += _seat(m, player, layout.places[(player - bottom) % 4], layout)
    pieces += _middle(m, layout)
    if view.winners and not narrow:
        pieces.append(
            Piece(
                "won",
                text(_("{team} wins!", team=TEAMS[team_of(view.winners[0])]), 0, 0, 20, GOLD),
                812,
                96,
            )
        )
    return Scene(
        *layout.size,
        pieces,
        status=_(
            "Round {round} · Team A {first} : {second} Team B",
            round=view.round,
            first=view.score[0],
            second=view.score[1],
        ),
        description=list(_describe(m)),
        prompt=_prompt(m) if m.last else "",
        picks={"hand": 32} if view.to_move and view.seat != "spectator" else {},
        buttons=[(HARD_PASS, PASS)] if view.legal_moves else [],
    )


def legend() -> Sequence[tuple[Piece, str]]:
    return [(Piece("card", art.face(int(n))), card_count(DECK.count(n))) for n in NUMBERS]

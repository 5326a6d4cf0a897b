"""The middle pile, and the cards that have left play.

A card of the pile has the key that it will have among the discards, so that it slides there.
"""

from collections.abc import Iterator

from tabletop_widgets.drawing.shapes import fitted, inert, slot, text
from tabletop_widgets.engine.scene import Piece
from tabletop_widgets.engine.steps import Moment
from tabletop_widgets.text.messages import _, pgettext

from ..rules.rules import FULL_PILE
from ..rules.state import team_of
from ..rules.view import View
from . import art
from .layout import TAP, Area, Layout, in_line

PLAYS = ("lead", "update", "reboot", "olenon")
_LABEL = 28  # The height of the band under the cards.


def _label(m: Moment[View], viewer: int | None, room: int, toward_four: int) -> str:
    pile, owner = m.view.middle, m.view.last_played
    if not pile:
        return inert(art.squeezed(_("The middle is empty"), room, 14, fill=art.PALE))
    if not owner:
        return ""
    whose = _("{who}'s pile", who=fitted(m.name(owner), room - 170, 14))
    count = _("{count} of 4", count=toward_four) if toward_four <= FULL_PILE else ""
    return art.pile_label(_("Your pile") if owner == viewer else whose, count, team_of(owner), room)


def middle(m: Moment[View], area: Area, viewer: int | None, taken_count: bool) -> Iterator[Piece]:
    """There is room for four, so that it shows how near the pile is to full."""
    pile, owner, (x, y, width, height) = m.view.middle, m.view.last_played, area
    mat = art.mat(width, height, team_of(owner) if pile and owner else None)
    lit = m.kind in ("empty-middle", "four-of-a-kind")
    yield Piece("mat", mat, x, y, lit=lit, pick="mat:", label=_("The middle"))
    toward_four = len(pile) + (m.view.passed.count(pile[0]) if taken_count and pile else 0)
    band = _LABEL if height > 100 else 0
    if band and m.kind not in ("go-out", "win"):  # The result takes its place.
        label = _label(m, viewer, width - 16, toward_four)
        yield Piece("owner", label, x, y + height // 2 - 18, motion="stay")
    # More than four may overlap as far as their numbers, and beyond that they shrink.
    spaces, room, tall = max(FULL_PILE, len(pile)), width - 16, height - band - (14 if band else 4)
    across = max(FULL_PILE * (art.WIDTH + 2), 46 * spaces + 14)
    scale = round(max(0.3, min(tall / art.HEIGHT, room / across)), 2)
    fresh = len(m.facts["cards"]) if m.kind in PLAYS else 0
    lefts, level = in_line(spaces, x, room, art.WIDTH * scale, 8), y - band // 2
    # The gaps lie under the cards too, and show as those slide away.
    centres = tuple(round(left) - x for left in lefts[:FULL_PILE])
    yield Piece("gaps", art.gaps(centres, scale), x, level, motion="stay")
    for n in range(len(pile), min(toward_four, FULL_PILE)):  # Taken cards that still count.
        faint = inert(f'<g opacity=".4">{art.face(pile[0], scale)}</g>')
        yield Piece(f"counted{n}", faint, lefts[n], level, scale=scale, motion="stay")
    for n, number in enumerate(pile):
        yield Piece(
            f"c{len(m.view.discards) + n}",
            art.face(number, scale),
            lefts[n],
            level,
            scale=scale,
            lit=n >= len(pile) - fresh,
            pick=f"middle:{number}",
            label=_("A {number} in the middle", number=number),
            face=str(number),
        )


def discards(m: Moment[View], layout: Layout, narrow: bool) -> Iterator[Piece]:
    (x, y), cards = layout.discards, m.view.discards
    roomy = layout.middle.height > 100
    mat = slot(TAP, 56 if roomy else 34)
    if not narrow:
        mat += text(_("Out: {count}", count=len(cards)), 27, -10, 13, art.PALE, "start", bold=False)
    elif roomy:
        mat += art.squeezed(pgettext("cards out of play", "Out"), 52, 13, 38, art.PALE)
    lit = len(cards) > len(m.before.discards)
    yield Piece("out", mat, x, y, lit=lit, pick="out:", label=_("Out of play"))
    scale = 0.52 if roomy else 0.34
    for n, card in list(enumerate(cards))[-FULL_PILE:]:
        yield Piece(f"c{n}", inert(art.face(card, scale)), x, y, turn=n % 3 * 7 - 7, scale=scale)

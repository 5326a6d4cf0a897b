"""What each legal move leads to, side by side."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from tabletop_widgets.analysis.odds.redeals import dealing_rng, deals_at, redealer
from tabletop_widgets.drawing.picture import scene_image
from tabletop_widgets.engine.annotations import moments, step_line
from tabletop_widgets.engine.protocol import Seat
from tabletop_widgets.engine.record import Record
from tabletop_widgets.engine.steps import Moment, Step
from tabletop_widgets.engine.trace import UNTRACED, Trace
from tabletop_widgets.text.markup import html
from tabletop_widgets.text.messages import _, in_words, ngettext
from tabletop_widgets.text.words import sentences

from .still import Still

DRAWN = 12
TOLD = 200
_DEALS_TRIED = 24
_CARD = "display:inline-block;vertical-align:top;width:300px;max-width:100%;margin:0 12px 12px 0"


class _Result(NamedTuple):
    move: str
    steps: list[Step]
    last: Moment[Any]
    remark: str

    def as_text(self) -> str:
        lines = [*map(step_line, self.steps), *filter(None, [self.remark])]
        return "\n".join([self.move, *(f"  {in_words(line)}" for line in lines)])

    def as_html(self, picture: str = "") -> str:
        items = "".join(f"<li>{html(step.text)}</li>" for step in self.steps)
        remark = f"<p><em>{html(self.remark)}</em></p>" if self.remark else ""
        return (
            f'<div style="{_CARD}"><p><strong>{html(self.move)}</strong></p>{picture}'
            f'<ol style="padding-left:1.5em">{items}</ol>{remark}</div>'
        )


def _result(record: Record, move: str, seat: Seat, other_deals: Sequence[Any]) -> _Result:
    engine, before = record.engine, record.tree.head
    told = moments(record, record.play(move), seat)
    record.go_to(before)
    # A deal that follows the move would hide what the move did.
    engine.apply(before.state, move, trace := Trace())
    told = told[: len(trace.events)]
    endings = {
        repr(engine.view(engine.apply(state, move, UNTRACED), seat))
        for state in (before.state, *other_deals)
    }
    remark = _("With other unseen cards, this turns out differently.") if len(endings) > 1 else ""
    last = told[-1][0]._replace(facing=before.state.to_move)
    return _Result(move, [step for _moment, step in told], last, remark)


def _check_asker(record: Record, seat: Seat) -> None:
    mover = record.state.to_move
    if not mover:
        raise ValueError(_("The game is over, so there are no moves to show. Try undo()."))
    if seat not in ("all", mover):
        code = f"seat={mover}"
        raise ValueError(
            _(
                "Only the player to move can know their moves. Give {code}, or no seat to open"
                " all the cards.",
                code=code,
            )
        )


def every_move(record: Record, seat: Seat) -> Still:
    record, other_deals = record.copy(), []
    _check_asker(record, seat)
    engine, moves = record.engine, record.legal_moves(record.state)
    heading: str = ngettext(
        "{who} has {n:,} legal move.",
        "{who} has {n:,} legal moves.",
        len(moves),
        who=record.names[record.state.to_move - 1],
    )
    if seat != "all":
        # On the real deal, a move would show a card by turning it over.
        deals, rng = deals_at(engine, record.tree.head, seat), dealing_rng(1)
        other_deals = [deals.state(rng) for _n in range(_DEALS_TRIED)]
        record = redealer(record, seat)(0)
        heading = sentences(
            heading,
            _("Cards that this seat has not seen are supposed here, and are not the real ones."),
        )
    record.advises = False  # The same advice under every move would bury what it did.
    results = [_result(record, move, seat, other_deals) for move in moves[:TOLD]]
    page = f"<p>{html(heading)}</p>" + "".join(
        result.as_html(scene_image(engine.draw(result.last, True))) for result in results[:DRAWN]
    )
    if rest := results[DRAWN:]:
        more = ngettext("{n:,} more move, in words", "{n:,} more moves, in words", len(rest))
        told = "".join(result.as_html() for result in rest)
        page += f"<details><summary>{html(more)}</summary>{told}</details>"
    lines = [in_words(heading), *(result.as_text() for result in results)]
    if len(moves) > TOLD:
        cut = _("Only the first {count} are shown. Try any other with after().", count=TOLD)
        lines.append(in_words(cut))
        page += f"<p>{html(cut)}</p>"
    return Still("\n".join(lines), page)

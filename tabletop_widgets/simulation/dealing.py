"""What is dealt afresh for each game that goes on from a position, and the words that say so."""

from typing import NamedTuple

from tabletop_widgets.analysis.intervals import ONE_DEAL
from tabletop_widgets.analysis.odds.redeals import Deals, deals_at
from tabletop_widgets.engine.filled_in import Filling, less
from tabletop_widgets.engine.filled_in_words import WITH_FILLED, ending_rests_on, rests_on
from tabletop_widgets.engine.protocol import Seat
from tabletop_widgets.engine.record import Record
from tabletop_widgets.text.messages import _
from tabletop_widgets.text.words import sentences


class Dealing(NamedTuple):
    deals: Deals | None = None
    account: str = ""  # For the summary.
    proviso: str = ""  # For each figure.


def dealing_for(record: Record, seat: Seat) -> Dealing:
    engine, head = record.engine, record.tree.head
    standing, seen = record.filled_in.at(head), Filling.of(engine).seen
    view = engine.view(head.state, seat)
    if head.state.to_move:
        loose = tuple(piece for piece in seen(standing.present, view) if not piece.used)
        deals = deals_at(engine, head, seat, loose)
        played = tuple(piece for piece in standing.relied_on if piece.card)
        fixed = seen(less(standing.present, deals.loose) + played, view)
    else:
        deals, fixed = deals_at(engine, head, seat), seen(ending_rests_on(record), view)
    if seat == "all" and not deals.loose:
        one = _(
            "Every game starts from the same deal, so the figures hold for that deal only. To deal"
            " afresh what a player has not seen, give their {keyword}.",
            keyword="seat=",
        )
        return Dealing(None, sentences(one, rests_on(record, fixed)), ONE_DEAL)
    account = sentences(
        _("What the position did not give is dealt afresh for each game.") if deals.loose else "",
        "" if seat == "all" else _("What this seat has not seen is dealt afresh for each game."),
        rests_on(record, fixed),
    )
    return Dealing(deals, account, WITH_FILLED if fixed else "")

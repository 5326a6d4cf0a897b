"""The Odds switch: how a move may end, by what the player to move could know."""

from collections.abc import Sequence

from tabletop_widgets.analysis.odds.outcomes import Odds, percent, sampling
from tabletop_widgets.analysis.odds.redeals import deals_at
from tabletop_widgets.text.messages import _, ngettext
from tabletop_widgets.text.words import sentences

from ..connection import Connection
from ..wire import Reply
from .playing import Selection

_LISTED, _RARE = 5, 0.02

Endings = Sequence[tuple[float, str]]


def _likeliest(endings: Endings) -> Endings:
    """A few rows that can be taken in at a glance, the last of which sums up the rest."""
    kept = max(1, sum(chance >= _RARE for chance, _words in endings[:_LISTED]))
    if len(rest := endings[kept:]) < 2:
        return endings
    others = ngettext(
        "It ends in {n:,} other way.", "It ends in one of {n:,} other ways.", len(rest)
    )
    return [*endings[:kept], (sum(chance for chance, _words in rest), others)]


def _rounding(endings: Endings) -> str:
    if not endings or sum(round(100 * chance) for chance, _words in endings) == 100:
        return ""
    return _("The figures are rounded, so they do not add up exactly.")


class ShowOdds(Selection, name="odds"):
    searches = True

    def run(self, viewer: Connection) -> Reply:
        record, node = viewer.session.record, self.at(viewer)
        move, frames = record.check(self.meant(viewer), node.state), viewer.frames()
        deals = deals_at(record.engine, node, node.state.to_move)
        found = Odds.of(record.engine).prospect(record, deals, move, viewer.seat, frames.layouts)
        endings = _likeliest(found.endings)
        exact = _("These chances count every way that the cards you have not seen could lie.")
        return {
            "odds": {
                "text": sentences(
                    found.text, _("That is a rough figure.") if found.sampled else ""
                ),
                "rounding": _rounding(endings),
                "method": sentences(found.more, sampling(found.sampled) or exact),
                "endings": [{"chance": percent(p), "text": words} for p, words in endings],
                "marks": [*map(frames.pieces, found.marks)],
            }
        }

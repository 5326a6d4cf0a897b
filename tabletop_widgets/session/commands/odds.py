"""The Odds switch: how a move may end, by what the player to move could know."""

from tabletop_widgets.analysis.odds.outcomes import Odds, percent, sampling
from tabletop_widgets.analysis.odds.redeals import deals_at
from tabletop_widgets.text.messages import _, ngettext
from tabletop_widgets.text.words import sentences

from ..connection import Connection
from ..wire import Reply
from .playing import Selection

_LISTED = 60


class ShowOdds(Selection, name="odds"):
    searches = True

    def run(self, viewer: Connection) -> Reply:
        record, node = viewer.session.record, self.at(viewer)
        move, frames = record.check(self.meant(viewer), node.state), viewer.frames()
        deals = deals_at(record.engine, node, node.state.to_move)
        found = Odds.of(record.engine).prospect(record, deals, move, viewer.seat, frames.layouts)
        endings = [*found.endings[:_LISTED]]
        if rest := found.endings[_LISTED:]:
            others = ngettext(
                "There is {n:,} rarer ending.", "There are {n:,} rarer endings.", len(rest)
            )
            endings.append((sum(chance for chance, _words in rest), others))
        exact = _("These chances count every way that the cards you have not seen could lie.")
        return {
            "odds": {
                "text": sentences(
                    found.text, _("These chances are rough.") if found.sampled else ""
                ),
                "method": sampling(found.sampled) or exact,
                "endings": [{"chance": percent(p), "text": words} for p, words in endings],
                "marks": [*map(frames.pieces, found.marks)],
            }
        }

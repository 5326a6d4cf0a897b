"""Each way that a move can turn out, as far as one seat can tell."""

from collections.abc import Sequence
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple

from tabletop_widgets import limits
from tabletop_widgets.engine.annotations import moments
from tabletop_widgets.engine.parts import Part
from tabletop_widgets.engine.protocol import Seat
from tabletop_widgets.engine.record import Record
from tabletop_widgets.engine.scene import Piece
from tabletop_widgets.engine.trace import UNTRACED, Trace
from tabletop_widgets.engine.tree import Account, Node
from tabletop_widgets.text.markup import html
from tabletop_widgets.text.messages import _, in_words, ngettext
from tabletop_widgets.text.words import sentences

from .redeals import SAMPLES, Deals, dealing_rng

_SHOWN = 30


def weighed(deals: Deals, move: str, most: int) -> tuple[list[tuple[float, Any]], int]:
    """States to try a move on, with their chances, and how many were sampled: 0 if exact."""
    ways = deals.ways(move)
    if ways is not None and len(found := [*islice(ways, most + 1)]) <= most:
        return found, 0
    rng, legal = dealing_rng(0), deals.engine.moves
    samples = (deals.state(rng) for _n in range(SAMPLES))
    # Only another player's move can be missing from a deal.
    found = [state for state in samples if deals.view.legal_moves or move in legal(state)]
    if not found:
        raise ValueError(_("No sampled deal allows that move. Ask for the seat that is to move."))
    return [(1 / len(found), state) for state in found], len(found)


def percent(chance: float, decimals: int = 0) -> str:
    """What is only likely is never shown as certain."""
    least, form = 10 ** -(decimals + 2), f".{decimals}%"
    if 0 < chance < least / 2:
        return _("under {chance}", chance=format(least, form))
    if 1 - least / 2 <= chance < 1 - 1e-12:
        return _("over {chance}", chance=format(1 - least, form))
    return format(chance, form)


def sampling(samples: int) -> str:
    if not samples:
        return ""
    return ngettext(
        "These chances are rough: they were sampled from {n:,} deal.",
        "These chances are rough: they were sampled from {n:,} deals.",
        samples,
    )


def _told(record: Record, before: Any, move: str, seat: Seat) -> str:
    """The move's own steps, without any deal that would follow it."""
    trace, account = Trace(), record.referee.account
    after = record.engine.apply(before, move, trace)
    node = Node(1, Node(0, None, "", before, account), move, after, account)
    node.known = Account(record.talk.speaker(move) or before.to_move, 1, trace.events, 1, None)
    return sentences(*(step.text for _moment, step in moments(record, node, seat)))


class Outcome:
    """One way that a move can turn out: its `chance`, the seat's `view` after it, and `text`."""

    def __init__(self, view: Any, telling: tuple[Record, Any, str, Seat]) -> None:
        self.chance, self.view, self._telling = 0.0, view, telling

    def words(self) -> str:
        return _told(*self._telling)

    @cached_property
    def text(self) -> str:
        """Worked out when wanted, as a long chain has thousands of outcomes."""
        return str(self.words())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Outcome) and (self.chance, self.view) == (other.chance, other.view)

    def __repr__(self) -> str:
        return f"{in_words(percent(self.chance, 1))}: {in_words(self.words())}"


class Outcomes(list[Outcome]):
    """The likeliest first. `sampled` is the number of deals tried, or 0 if they are exact."""

    sampled = 0
    proviso = ""

    def _remarks(self) -> str:
        rest = self[_SHOWN:]
        more = ngettext(
            "There is {n:,} more outcome, with a chance of {chance}.",
            "There are {n:,} more outcomes, with a chance of {chance} in all.",
            len(rest),
            chance=percent(sum(outcome.chance for outcome in rest), 1),
        )
        how = sampling(self.sampled) or _("These chances are exact.")
        return sentences(more if rest else "", how, self.proviso)

    def __repr__(self) -> str:
        return "\n".join([*map(repr, self[:_SHOWN]), in_words(self._remarks())])

    def _repr_html_(self) -> str:
        rows = "".join(
            f"<tr><td>{html(percent(outcome.chance, 1))}</td>"
            f'<td style="text-align:left">{html(outcome.words())}</td></tr>'
            for outcome in self[:_SHOWN]
        )
        return f"<table>{rows}</table><p>{html(self._remarks())}</p>"


def outcomes_of(record: Record, deals: Deals, move: str, proviso: str = "") -> Outcomes:
    engine, seat = record.engine, deals.seat
    ways, sampled = weighed(deals, move, limits.COUNTED_WAYS)
    by_view: dict[str, Outcome] = {}
    for chance, before in ways:
        view = engine.view(engine.apply(before, move, UNTRACED), seat)
        # A view need not be hashable.
        by_view.setdefault(repr(view), Outcome(view, (record, before, move, seat))).chance += chance
    found = Outcomes(sorted(by_view.values(), key=lambda outcome: -round(outcome.chance, 12)))
    found.sampled, found.proviso = sampled, proviso
    return found


class Prospect(NamedTuple):
    """A move's odds for the table: a sentence with one figure, and what its Details hold.

    The `endings` do not overlap. `marks` are for each layout, and `more` has any other figures.
    """

    text: str
    endings: Sequence[tuple[float, str]] = ()
    marks: Sequence[Sequence[Piece]] = ()
    sampled: int = 0
    more: str = ""


class Odds(Part):
    """What the table's Odds switch shows. `deals` are the mover's, and `seat` is the viewer's."""

    def prospect(
        self, record: Record, deals: Deals, move: str, seat: Seat, layouts: Sequence[bool]
    ) -> Prospect:
        found = outcomes_of(record, deals, move)
        endings = [(outcome.chance, outcome.words()) for outcome in found]
        chance, words = endings[0]
        text = _("The likeliest ending has a chance of {chance}.", chance=percent(chance))
        return Prospect(sentences(text, words), endings, (), found.sampled)

"""Small games that show what a ruling decides."""

from functools import cache

from tabletop_widgets.engine.protocol import AnyEngine
from tabletop_widgets.engine.record import Record
from tabletop_widgets.engine.rulebook import Rule

from ..examples.search import show_rule
from ..examples.wanted import fires
from .figures import readings_of
from .parting import find_parting, parts_at_head


@cache
def parting_of(kind: type[AnyEngine], ruling: str, reading: int) -> Record | None:
    return find_parting(readings_of(kind, ruling)[reading].engines)


def telling_example(kind: type[AnyEngine], rule: Rule, games: int) -> Record:
    """A rule's example, played. If it can be, a ruling's is one that its other reading changes."""
    plain, readings = show_rule(kind, rule, games), readings_of(kind, rule.id)
    if not readings or parts_at_head(readings[0].engines, plain):
        return plain
    parting = parting_of(kind, rule.id, 0)
    move = parting and parting.tree.head.onward()
    ours = parting and parting.engine.options == readings[0].engines[0].options
    if not (parting and move and ours and fires(parting.engine, move, rule)):
        return plain
    played = parting.copy()
    played.play(move.move)
    return played

"""Which of the rules that an exercise teaches a miss should count against."""

from collections.abc import Sequence

from tabletop_widgets.analysis.examples.wanted import fires
from tabletop_widgets.engine.record import Record


def _of_play(record: Record, teaches: Sequence[str]) -> Sequence[str]:
    """An exercise may show the deal, but no move can get the deal wrong."""
    engine = record.engine
    deal = Record(engine, record.seed).tree.root
    in_play = [
        rule
        for rule in teaches
        if rule == engine.turn_rule or not fires(engine, deal, engine.rulebook[rule])
    ]
    return in_play or teaches


def _fired(record: Record, rule: str) -> bool:
    engine = record.engine
    return any(fires(engine, node, engine.rulebook[rule]) for node in record.tree.line[1:])


def left_unused(record: Record, teaches: Sequence[str]) -> Sequence[str]:
    """For a line that missed its goal: the rules that it never called on, or else the first."""
    rules = _of_play(record, teaches)
    return [rule for rule in rules if not _fired(record, rule)] or rules[:1]


def overlooked(record: Record, teaches: Sequence[str]) -> Sequence[str]:
    """For a line that was foretold wrongly: the rules that it called on, or else the first."""
    rules = _of_play(record, teaches)
    return [rule for rule in rules if _fired(record, rule)] or rules[:1]

"""What an example must show: rules that fire, and conditions that become true."""

from collections.abc import Callable, Iterable, Sequence
from math import isnan
from numbers import Real
from typing import Any, NamedTuple

from tabletop_widgets.engine.protocol import AnyEngine
from tabletop_widgets.engine.record import Record
from tabletop_widgets.engine.rulebook import Rule
from tabletop_widgets.engine.tree import Node
from tabletop_widgets.text.messages import _
from tabletop_widgets.text.words import quoted

Condition = Callable[[Record], object]


def kinds_in(node: Node) -> list[str]:
    return [kind for e in node.events for kind in (e.kind, *(aside.kind for aside in e.asides))]


def among(engine: AnyEngine, kinds: Iterable[str], rule: Rule) -> bool:
    return not engine.narration.kinds.get(rule.id, set()).isdisjoint(kinds)


def fires(engine: AnyEngine, node: Node, rule: Rule) -> bool:
    return among(engine, kinds_in(node), rule)


def _turn_so_far(engine: AnyEngine, node: Node) -> list[str]:
    kinds = kinds_in(node)
    while node.parent and node.parent.parent and engine.mid_turn(node.parent.state):
        node = node.parent
        kinds += kinds_in(node)
    return kinds


class Wanted(NamedTuple):
    """Its methods judge the latest move of a record."""

    rules: Sequence[Rule] = ()
    conditions: Sequence[Condition] = ()
    measure: Callable[[Record], float] | None = None  # The more of it, the better.
    whole_turn: bool = False  # The rules may fire in the earlier moves of the same turn.
    needs_a_move: bool = False  # The deal will not do, though a rule fires in it.

    def rules_seen(self, record: Record) -> list[Rule]:
        engine, head = record.engine, record.tree.head
        kinds = _turn_so_far(engine, head) if self.whole_turn else kinds_in(head)
        return [rule for rule in self.rules if among(engine, kinds, rule)]

    def holds(self, record: Record) -> bool:
        if not record.tree.head.parent and (self.needs_a_move or self.conditions or self.measure):
            return False
        if self.rules and len(self.rules_seen(record)) < len(self.rules):
            return False
        return all(condition(record) for condition in self.conditions)

    def held_before(self, record: Record) -> bool:
        """Whether the conditions were true already, so that the move has no part in them."""
        head = record.tree.head
        if not (self.conditions and head.parent):
            return False
        record.go_to(head.parent)
        try:
            return all(condition(record) for condition in self.conditions)
        except Exception:  # It may ask for a latest move, where there is none.
            return False
        finally:
            record.go_to(head)

    def at_least(self, value: float) -> "Wanted":
        """With the measure turned into one more condition."""
        measure = self.measure
        assert measure
        reached = (*self.conditions, lambda record: measure(record) >= value)
        return self._replace(conditions=reached, measure=None)


def read_wanted(
    kind: type[AnyEngine], wanted: Any, most: Any, game_of: Callable[[Record], object]
) -> Wanted:
    """From the arguments of `example()`, whose functions take a game and not its record."""
    several = isinstance(wanted, Iterable) and not isinstance(wanted, str | Rule)
    asked = [*wanted] if several else [] if wanted is None else [wanted]
    if isinstance(wanted, set | frozenset):
        asked.sort(key=str)  # Its own order changes from run to run.
    if not asked and most is None:
        raise ValueError(_("Say what to find: a rule, a list of rules, a function, or most=."))
    if most is not None and not callable(most):
        raise ValueError(_("most must be a function of a game, not {value}.", value=quoted(most)))

    def condition(predicate: Callable[[Any], object]) -> Condition:
        return lambda record: predicate(game_of(record))

    def measure(record: Record) -> float:
        value = most(game_of(record))
        if not isinstance(value, Real) or isnan(value):
            raise ValueError(_("most must give a number, not {value}.", value=quoted(value)))
        return value if isinstance(value, int) else float(value)

    rules = dict.fromkeys(kind.rulebook[name] for name in asked if not callable(name))
    conditions = [condition(predicate) for predicate in asked if callable(predicate)]
    return Wanted([*rules], conditions, None if most is None else measure)

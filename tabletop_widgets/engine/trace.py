"""How the rules report what they do, at no cost when nobody listens."""

from collections.abc import Callable
from typing import Any, NamedTuple


class Aside(NamedTuple):
    """A further sentence for a step; with `only`, for that player's eyes alone."""

    kind: str
    facts: dict[str, Any]
    only: int | None


class Event(NamedTuple):
    """One effect, before it is put into words. Its facts are public."""

    kind: str
    state: Any
    facts: dict[str, Any]
    asides: list[Aside]


class Trace:
    """Receives the effects of a move.

    `fires(kind)` names an effect and is true only when its details are wanted, so search
    and simulation never pay for building them.

    >>> trace = Trace()
    >>> if trace.fires("take"):
    ...     trace.step("the state after it", stones=2)
    >>> trace.events[0].facts
    {'stones': 2}
    """

    __slots__ = ("_kind", "events", "fires")

    def __init__(self, fires: Callable[[str], object] | None = None) -> None:
        self.events: list[Event] = []
        self.fires = fires or self._remember
        self._kind = ""

    def _remember(self, kind: str) -> bool:
        self._kind = kind
        return True

    def step(self, state: Any, /, **facts: Any) -> None:
        """Record the effect just named, with the state to draw for it. Facts must be public."""
        self.events.append(Event(self._kind, state, facts, []))

    def aside(self, *, only: int | None = None, **facts: Any) -> None:
        """Add the effect just named to the last step, for one player's eyes if `only` is set."""
        self.events[-1].asides.append(Aside(self._kind, facts, only))


UNTRACED = Trace(frozenset[str]().__contains__)

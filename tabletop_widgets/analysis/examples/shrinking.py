"""How a game's positions are made smaller and varied. The plain way edits their JSON values."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import deepcopy
from itertools import chain, combinations
from random import Random
from typing import Any, ClassVar

from tabletop_widgets.engine.chance import shuffle_piles
from tabletop_widgets.engine.parts import Editing, Part
from tabletop_widgets.engine.record import read_names
from tabletop_widgets.engine.steps import Moment
from tabletop_widgets.engine.trace import Event

Position = dict[str, Any]
_Path = tuple[Any, ...]
_Edit = dict[_Path, Any]  # New values. None takes an item away.


class Shrinking(Part):
    """Changes to a position, for `example()`. Each is only a proposal: `position` judges it.

    A position is what `to_dict` gives, and `steps` are the effects of the example's moves, each
    with `kind`, `facts` and `state`. This one takes items from lists, exchanges the cards of
    `piles`, and lowers numbers.

    >>> class NimShrinking(Shrinking):
    ...     def nearby(self, position, steps):
    ...         return [{"stones": fewer} for fewer in range(position["stones"])]
    """

    # Kinds of step that an example is plainer without, and how many steps each counts as.
    digressions: ClassVar[Mapping[str, int]] = {}

    def size(self, position: Position) -> tuple[int, Any]:
        """How many pieces it has, and something that sorts a plainer position first."""
        items = [value for _path, value in self._items(position)]
        return len(items), (sum(abs(n) for n in items if type(n) is int), json.dumps(items))

    def nearby(self, position: Position, steps: Sequence[Event]) -> Iterable[Position]:
        """Positions that may be smaller or plainer, the boldest first."""
        return (_edited(position, edit) for edit in self._edits(position))

    def varied(self, position: Position, steps: Sequence[Event], rng: Random) -> Position:
        """Any small change, for the search through built positions."""
        raised = [{path: n + 1} for path, n in self._items(position) if type(n) is int]
        return _edited(position, rng.choice([*self._edits(position), *raised] or [{}]))

    def bystanders(
        self, position: Position, steps: Sequence[Event]
    ) -> Iterable[tuple[Sequence[str], Iterable[Position]]]:
        """For each piece that the moves leave alone: its keys in a scene, and others in its place.

        It is drawn faintly if the example holds in all of those positions.
        """
        piles = shuffle_piles(self.engine.piles(), 0, 1)
        drawn = self._drawn(self.engine.position(position, piles))
        later = [self._drawn(step.state) for step in steps]
        others = defaultdict(list)
        for edit in self._exchanges(position):
            other = _edited(position, edit)
            try:
                changed = self._drawn(self.engine.position(other, piles))
            except Exception:  # A game's own `position` may meet what it never expected.
                continue
            keys = [key for key, art in drawn.items() if changed.get(key) != art]
            if len(keys) == 1 and all(scene.get(keys[0]) == drawn[keys[0]] for scene in later):
                others[keys[0]].append(other)
        return [([key], positions) for key, positions in others.items()]

    def _drawn(self, state: Any) -> dict[str, str]:
        view, names = self.engine.view(state, "all"), read_names(None, self.engine.players)
        scene = self.engine.draw(Moment("position", {}, view, view, names, None, True), False)
        return {piece.key: piece.art for piece in scene.pieces if piece.label or piece.face}

    def _deck(self) -> Counter[str]:
        return Counter(chain.from_iterable(self.engine.piles().values()))

    def _items(self, position: Position) -> list[tuple[_Path, Any]]:
        deck, derived = self._deck(), Editing.of(self.engine).derived

        def within(path: _Path, value: Any) -> Iterator[tuple[_Path, Any]]:
            in_a_row = isinstance(value, str) and all(letter in deck for letter in value)
            if isinstance(value, dict):
                for key, item in value.items():
                    yield from within((*path, key), item)
            elif isinstance(value, list | tuple):
                for n, item in enumerate(value):
                    yield from within((*path, n), item)
            elif in_a_row and (len(value) != 1 or not isinstance(path[-1], int)):
                yield from (((*path, n), letter) for n, letter in enumerate(value))
            elif value is not None:
                yield path, value

        return [item for item in within((), position) if item[0][0] not in derived]

    def _cards(self, position: Position) -> list[tuple[_Path, Any]]:
        deck = self._deck()
        return [
            (path, item)
            for path, item in self._items(position)
            if str(item) in deck and (isinstance(item, str) or isinstance(path[-1], int))
        ]

    def _exchanges(self, position: Position) -> Iterator[_Edit]:
        """Each card, for one that the position leaves in the deck."""
        cards = self._cards(position)
        spare = self._deck() - Counter(str(card) for _path, card in cards)
        for path, card in cards:
            for other in sorted(spare.keys() - {str(card)}):
                if isinstance(card, str) or other.isdecimal():
                    yield {path: type(card)(other)}

    def _edits(self, position: Position) -> Iterator[_Edit]:
        items, cards = self._items(position), self._cards(position)
        listed = [path for path, _item in items if isinstance(path[-1], int)]
        yield from ({path: None} for path in listed)
        # Hands may have to stay level.
        firsts = [path for path in listed if not path[-1]]
        yield from ({one: None, other: None} for one, other in combinations(firsts, 2))
        for path, n in items:
            if type(n) is int and n > 0 and (path, n) not in cards:
                yield from ({path: less} for less in sorted({0, 1, n // 2, n - 1} - {n}))
        yield from self._exchanges(position)
        for (here, one), (there, other) in combinations(cards, 2):
            if one != other and type(one) is type(other):
                yield {here: other, there: one}


def _with(value: Any, path: _Path, new: Any) -> Any:
    if not path:
        return new
    items = value if isinstance(value, dict) else [*value]
    item = _with(items[path[0]], path[1:], new)
    if item is None:
        del items[path[0]]
    else:
        items[path[0]] = item
    return "".join(items) if isinstance(value, str) else items


def _edited(position: Position, edit: _Edit) -> Position:
    position = deepcopy(position)
    # From the end, so that taking one item away does not move the next.
    for path, new in reversed(edit.items()):
        position = _with(position, path, new)
    return position

"""The position editor: what has been typed, what it looks like, and what is wrong with it."""

from copy import deepcopy
from functools import reduce
from operator import getitem
from typing import Any

from ..engine.powers import Editing
from ..engine.problems import ImpossiblePosition
from ..engine.record import Record
from ..engine.registry import GAMES
from ..engine.tree import Node
from ..text.reading import whole
from .script import Json


def python_for(record: Record, node: Node) -> str:
    """One line that rebuilds a position, leaving out what goes without saying."""
    usual = {setting.name: setting.default for setting in record.engine.settings} | {"seed": 0}
    keywords = (
        f"{key}={value!r}"
        for key, value in record.to_dict(node).items()
        if value not in (None, []) and (key not in usual or value != usual[key])
    )
    return f"{GAMES[type(record.engine)].__name__}.position({', '.join(keywords)})"


class Editor:
    def __init__(self, record: Record, node: Node) -> None:
        if not node.state.to_move and node.parent:
            node = node.parent
        self._engine = engine = record.engine
        self._values = {
            k: v
            for k, v in engine.to_dict(node.state).items()
            if k not in Editing.of(engine).derived
        }
        self._fields = Editing.of(engine).fields(self._values)
        self.problems: list[str] = []
        # The last position that could be drawn. It is sound only while there are no problems.
        self.record = record.fork(node.state)

    def _rebuild(self) -> None:
        try:
            state, self.problems = self._engine.position(self._values, self.record.deal(1)), []
        except ImpossiblePosition as error:
            state, self.problems = error.state, error.problems
        except ValueError as error:
            state, self.problems = None, [str(error)]
        if state is not None:
            self.record = self.record.fork(state)

    def set(self, number: object, value: object) -> None:
        field = self._fields[whole(number, "The field", 0, len(self._fields) - 1)]
        if field.choices:
            value = field.choices[whole(value, "The choice", 0, len(field.choices) - 1)][1]
        self._holder(field.path)[field.path[-1]] = value
        self._rebuild()

    def rearrange(self, piece: str, target: str) -> None:
        drawn = self._engine.to_dict(self.record.state)
        changed = deepcopy(drawn)
        Editing.of(self._engine).rearrange(changed, piece, target)
        self._values |= {key: value for key, value in changed.items() if value != drawn[key]}
        self._rebuild()

    def _holder(self, path: tuple[str | int, ...]) -> Any:
        return reduce(getitem, path[:-1], self._values)  # type: ignore[arg-type]

    def panel(self) -> Json:
        fields = []
        for field in self._fields:
            value = self._holder(field.path)[field.path[-1]]
            if field.choices:
                value = next((n for n, choice in enumerate(field.choices) if choice[1] == value), 0)
            text = " ".join(map(str, value)) if isinstance(value, list) else str(value)
            choices = [label for label, _ in field.choices]
            fields.append(
                {"group": field.group, "label": field.label, "value": text, "choices": choices}
            )
        python = "" if self.problems else python_for(self.record, self.record.tree.root)
        return {"fields": fields, "problems": self.problems, "python": python}

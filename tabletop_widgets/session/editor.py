"""The position editor: what has been typed, what it looks like, and what is wrong with it."""

from copy import deepcopy
from functools import reduce
from operator import getitem
from typing import Any

from tabletop_widgets.engine.parts import Editing
from tabletop_widgets.engine.problems import ImpossiblePosition
from tabletop_widgets.engine.protocol import Seat
from tabletop_widgets.engine.record import Record, read_names
from tabletop_widgets.engine.scene import Field
from tabletop_widgets.engine.tree import Node
from tabletop_widgets.text.messages import _, reason
from tabletop_widgets.text.reading import whole
from tabletop_widgets.text.words import sentences
from tabletop_widgets.text.you import default_name

from . import wire
from .python_source import source_of

_NAMES = "names"


class Editor:
    """It remembers `seat` and `hot_seat`, so that play goes on with the same seating."""

    def __init__(self, record: Record, node: Node, seat: Seat, hot_seat: bool) -> None:
        if not node.state.to_move and node.parent:
            node = node.parent
        self.seat, self.hot_seat = seat, hot_seat
        self._engine = engine = record.engine
        self._editing = Editing.of(engine)
        position = engine.to_dict(node.state).items()
        self._values = {key: value for key, value in position if key not in self._editing.derived}
        self._fields = [
            *self._editing.fields(self._values),
            *(Field(_("Names"), default_name(n + 1), (_NAMES, n)) for n in range(engine.players)),
        ]
        self._names = [*record.names]
        # Typing turns a list into text. Its field must stay as it is, or it would lose the focus.
        self._lists = {field.path for field in self._fields if isinstance(self._value(field), list)}
        self.problems: list[str] = []
        # The last position that could be drawn, and the last that could be played and saved.
        self.shown = self.sound = record.fork(node.state)

    def _rebuild(self) -> None:
        names, old = self.shown.names, self.shown
        try:
            names = read_names(self._names, self._engine.players)
            state, self.problems = self._engine.position(self._values, old.deal(1)), []
        except ImpossiblePosition as error:
            state, self.problems = error.state, error.problems
        except ValueError as error:
            state, self.problems = None, [reason(error)]
        if state is not None:
            self.shown = Record(self._engine, old.seed, names, state, old.deals)
        if not self.problems:
            self.sound = self.shown

    def set(self, number: int, typed: str) -> None:
        field = self._fields[whole(number, _("The field"), 0, len(self._fields) - 1)]
        value: object = typed
        if field.choices:
            value = field.choices[whole(typed, _("The choice"), 0, len(field.choices) - 1)][1]
        self._holder(field.path)[field.path[-1]] = value
        self._rebuild()

    def rearrange(self, piece: str, target: str) -> None:
        drawn = self._engine.to_dict(self.shown.state)
        changed = deepcopy(drawn)
        self._editing.rearrange(changed, piece, target)
        self._values |= {key: value for key, value in changed.items() if value != drawn[key]}
        self._rebuild()

    def _holder(self, path: tuple[str | int, ...]) -> Any:
        if path[0] == _NAMES:
            return self._names
        return reduce(getitem, path[:-1], self._values)  # type: ignore[arg-type]

    def _value(self, field: Field) -> Any:
        return self._holder(field.path)[field.path[-1]]

    @property
    def _named(self) -> dict[str, str]:
        """A position knows players by number, and the board knows them by name."""
        seats = ((default_name(n), name) for n, name in enumerate(self.shown.names, 1))
        return {numbered: name for numbered, name in seats if numbered != name}

    def _with_names(self, said: str) -> str:
        who = (
            _("{player} is {name}.", player=numbered, name=name)
            for numbered, name in self._named.items()
            if numbered.lower() in said.lower()
        )
        return sentences(said, *who)

    def _field(self, field: Field) -> wire.Field:
        named = self._named
        value = self._value(field)
        if field.choices:
            value = next((n for n, choice in enumerate(field.choices) if choice[1] == value), 0)
        if isinstance(value, list):
            value = " ".join(map(str, value))
        return {
            "group": field.group,
            "label": field.label
            if field.path[0] == _NAMES
            else named.get(field.label, field.label),
            "several": field.path in self._lists,
            "value": value if isinstance(value, str) else str(value),
            "choices": [
                {"key": str(n), "label": named.get(label, label)}
                for n, (label, _value) in enumerate(field.choices)
            ],
        }

    def panel(self) -> wire.EditorPanel:
        return {
            "fields": [*map(self._field, self._fields)],
            "problems": [*map(self._with_names, self.problems)],
            "remarks": []
            if self.problems
            else [*map(self._with_names, self._editing.remarks(self.sound.state))],
            "python": "" if self.problems else source_of(self.sound),
        }

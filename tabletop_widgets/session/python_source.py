"""Python that rebuilds where a game began."""

from typing import Any

from tabletop_widgets.engine.protocol import stated_options
from tabletop_widgets.engine.record import Record
from tabletop_widgets.engine.registry import game_class
from tabletop_widgets.text.messages import Message


def _call(record: Record, method: str, keywords: dict[str, Any]) -> str:
    given = ", ".join(f"{key}={value!r}" for key, value in keywords.items())
    return f"{game_class(type(record.engine)).__name__}{method}({given})"


def import_in_python(record: Record) -> str:
    """The line that a fresh kernel needs first. A game made in the notebook itself needs none."""
    game = game_class(type(record.engine))
    module = (
        "tabletop_widgets" if game.__module__.startswith("tabletop_widgets.") else game.__module__
    )
    return "" if module == "__main__" else f"from {module} import {game.__name__}\n"


def start_in_python(record: Record) -> str:
    """One line that rebuilds where a game began, leaving out what goes without saying."""
    named = not all(isinstance(name, Message) for name in record.names)
    names = {"names": [*record.names]} if named else {}
    if not record.from_position:
        return _call(record, "", {**stated_options(record.engine), "seed": record.seed, **names})
    usual = {setting.name: setting.default for setting in record.engine.settings} | {"seed": 0}
    position = {
        key: value
        for key, value in record.to_dict(record.tree.root).items()
        if value not in (None, []) and (key not in usual or value != usual[key])
    }
    return _call(record, ".position", position | names)


def source_of(record: Record) -> str:
    return import_in_python(record) + start_in_python(record)

"""The games that have been defined, by the name that saved files give them."""

from typing import Any

from tabletop_widgets.text.messages import _
from tabletop_widgets.text.words import did_you_mean, listed, quoted, sentences

from .protocol import AnyEngine

ENGINES: dict[str, type[AnyEngine]] = {}
# The class that users call, such as Olenon. It lives in a layer above this one.
GAMES: dict[type[AnyEngine], Any] = {}
# Modules of higher layers that add a command to every table. The first table imports them.
MORE_COMMANDS: list[str] = []


def engine_named(name: str) -> type[AnyEngine]:
    if name not in ENGINES:
        raise ValueError(
            sentences(
                _("There is no game called {name}.", name=quoted(name)),
                did_you_mean(name, ENGINES),
                _("Known: {names}.", names=listed(ENGINES)),
                _("For any other, import the module that defines it first."),
            )
        )
    return ENGINES[name]

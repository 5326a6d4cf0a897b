"""The games that a saved file or a form may name.

The package's `__init__.py` lists the built-in ones. An added game joins them when it is defined,
since `load` has only its name to go by.
"""

from typing import Any

from tabletop_widgets.text.messages import _
from tabletop_widgets.text.words import did_you_mean, listed, quoted, sentences

from .protocol import AnyEngine

ENGINES: dict[str, type[AnyEngine]] = {}


def list_games(*kinds: type[AnyEngine]) -> None:
    ENGINES.update({kind.name: kind for kind in kinds})


def game_class(kind: type[AnyEngine]) -> Any:
    """The class that users call, such as Olenon. It lives in a layer above this one."""
    return kind.__game__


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

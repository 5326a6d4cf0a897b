"""The games that have been defined, by the name that saved files give them."""

from .engine import AnyEngine
from .words import did_you_mean, listed, quoted

ENGINES: dict[str, type[AnyEngine]] = {}


def engine_named(name: str) -> type[AnyEngine]:
    if name not in ENGINES:
        raise ValueError(
            f"There is no game called {quoted(name)}.{did_you_mean(name, ENGINES)} Known:"
            f" {listed(ENGINES)}. For any other, import the module that defines it first."
        )
    return ENGINES[name]

"""Jupyter widgets that teach Olenon and Gerónimooo!!!, with an engine that explains itself.

The public names are those in `__all__` here, and in the modules `lessons`, `kit` and `envs`.
Every other module is private.
"""

from .engine.registry import list_games as _list_games
from .engine.steps import IllegalMove
from .game import engine_of as _engine_of
from .game import load
from .games.geronimo.game import Geronimo
from .games.olenon.game import Olenon
from .simulation.comparison import compare
from .simulation.run import simulate
from .simulation.tournament.run import tournament
from .teaching.course.learn import learn
from .text.languages import set_language

__all__ = [
    "Geronimo",
    "IllegalMove",
    "Olenon",
    "compare",
    "learn",
    "load",
    "set_language",
    "simulate",
    "tournament",
]

# The built-in games, in the order in which forms and the course offer them.
_list_games(_engine_of(Olenon), _engine_of(Geronimo))


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    """It carries guests to rooms, and is off until it is enabled."""
    return [{"module": f"{__name__}.room.network.extension"}]

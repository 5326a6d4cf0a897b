"""What the map of the course is drawn from. Every picture fits a circle of radius 50."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tabletop_widgets.drawing.picture import markup
from tabletop_widgets.drawing.shapes import GOLD, at
from tabletop_widgets.engine.parts import Part
from tabletop_widgets.game import Game, record_of
from tabletop_widgets.session.stills.still import scene_at

TROPHY = (
    '<path d="M-17-24h-12q0 21 16 22M17-24h12q0 21-16 22" fill="none" stroke="#e0a92e"'
    f' stroke-width="5"/><path d="M-19-31h38v12q0 21-15 27v11h11v9h-30v-9h11v-11q-15-6-15-27z"'
    f' fill="{GOLD}"/><path d="M0-24l3 7h7l-6 5 2 7-6-4-6 4 2-7-6-5h7z" fill="#b8600a"/>'
)


class Land(NamedTuple):
    """How one chapter looks. White lettering stands on its `ground`, a colour."""

    ground: str
    strewn: str  # A small drawing, which is scattered over the ground.
    emblem: str
    stops: Mapping[str, str]  # By the id of a stage.
    first_game: str
    film: str  # The opening, from drawing/film.py.
    lines: Sequence[str]  # The theme and the goal. Each is told for an equal share of the film.


class Scenery(Part):
    """A game with no lands is pictured by close-ups of its own board."""

    @staticmethod
    def lands() -> Mapping[str, Land]:
        """By the id of a chapter. The first stands for the game as a whole."""
        return {}


def disc(colour: str) -> str:
    return f'<circle r="51" fill="{colour}"/>'


def close_up(kind: type[Game], seed: int) -> str:
    """What can be picked in a fresh deal. An exercise's own position may hold secrets."""
    game = kind(seed=seed)
    scene = scene_at(record_of(game), game.to_move or 1, 0).scene
    near = [piece for piece in scene.pieces if piece.pick][:2]
    if near:
        first, last = near[0], near[-1]
        x, y = (first.x + last.x) / 2, (first.y + last.y) / 2
        across = max(abs(first.x - last.x), abs(first.y - last.y)) + 100
    else:
        x, y, across = scene.width / 2, scene.height / 2, min(scene.width, scene.height)
    return at(0, 0, at(-x, -y, markup(scene.pieces)), round(100 / across, 3))

"""How the race's two chapters look on the map, and the films with which they open."""

from collections.abc import Mapping
from functools import cache

from tabletop_widgets.drawing.film import HEIGHT, WIDTH, Actor, Pose, film, hops, pop_up
from tabletop_widgets.drawing.shapes import CREAM, GOLD, INK, WOOD, at
from tabletop_widgets.teaching.course.scenery import TROPHY, Land, Scenery, disc
from tabletop_widgets.text.messages import _

from ..board.art import back, face, identity, lemming_art

_RED, _BLUE, _GREEN, _YELLOW, _WHITE = range(5)
_DAY, _DUSK = ("#bfe6ff", "#58ad4a"), ("#7563ad", "#4c6b4a")  # The sky and the grass.
_FLOOR, _EDGE = 140, 280
_MOON = '<path d="M4-13a13 13 0 1 0 9 20A12 12 0 0 1 4-13z" fill="#fff3c2"/>'
_SUN = f'<circle r="15" fill="{GOLD}"/>'
_GRAVE = (
    f'<path d="M-13 0v-22a13 13 0 0 1 26 0V0zM0-27v17m-6-11h12" fill="#c3c1d1" stroke="{INK}"'
    ' stroke-width="1.5"/>'
)
_TUFT = '<path d="M0 6l-6-9m6 9v-13m0 13l6-9" stroke="#b5e38c" stroke-width="2" opacity=".3"/>'


def _card(name: str) -> str:
    return face(name, 52, 0)  # At no scale a card bears no name, and so suits every language.


def _lemming(colour: int, x: float, scale: float = 1, *, zombie: bool = False) -> str:
    return at(x, 28, lemming_art(colour, zombie), scale)


def _meadow(light: tuple[str, str], edge: int = 50) -> str:
    return disc(light[0]) + f'<path d="M-50 24H{edge}V50H-50z" fill="{light[1]}"/>'


def _leap(colour: int, *, zombie: bool = False) -> str:
    return f'<g transform="translate(4 16)rotate(28)scale(1.1)">{lemming_art(colour, zombie)}</g>'


def _arrow(path: str, colour: str = INK) -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="3.5"/>'


def _race_stops() -> dict[str, str]:
    meadow, slide = _meadow(_DAY), _arrow("M-20-20q20-24 42 0m1-9v10h-10")
    specials = ((-24, 4, "position"), (24, 4, "grass"), (0, -3, "brain"))
    pictures = {
        "goal": meadow + _lemming(_RED, -14, 1.1) + at(23, -10, identity("red"), 1.4),
        "path": meadow + _lemming(_BLUE, -19) + at(19, 0, _card("blue+2"), 0.9),
        "hidden": meadow + at(-15, 4, back(52), 0.9) + at(15, -2, back(52)),
        "start": meadow + _lemming(_GREEN, -19) + at(19, 0, _card("green-1"), 0.9),
        "taken": meadow + _lemming(_BLUE, -20, 0.85) + _lemming(_YELLOW, 16, 0.85) + slide,
        "chains": _meadow(_DAY, -8) + _leap(_GREEN),
        "specials": meadow + "".join(at(x, y, _card(name), 0.85) for x, y, name in specials),
        "fewer": meadow + _lemming(_YELLOW, -15, 1.05) + at(23, -8, identity(None), 1.4),
        "races": meadow + at(20, 4, TROPHY, 0.75) + _lemming(_BLUE, -18, 1),
    }
    return {f"geronimo-{name}": art for name, art in pictures.items()}


def _zombie_stops() -> dict[str, str]:
    night, white = _meadow(_DUSK), lemming_art(_WHITE, True)
    pictures = {
        "white": at(-24, 27, _GRAVE) + at(12, 28, white, 1.1),
        "infection": at(-18, 28, white, 0.95) + _lemming(_BLUE, 18, 0.95, zombie=True),
        "about": at(-19, 28, white, 0.95) + at(21, -2, _card("approach"), 0.85),
        "behind": at(-20, 27, _GRAVE, 1.1) + at(17, 27, _GRAVE, 0.8) + at(14, -24, _MOON),
        "winning": at(20, 4, TROPHY, 0.75) + _lemming(_RED, -18, zombie=True),
    }
    return {f"zombies-{name}": night + art for name, art in pictures.items()}


def _table_top(light: tuple[str, str]) -> str:
    """The grass path, seen from the side, as far as the table's edge."""
    cards = "".join(
        f'<rect x="{x}" y="{_FLOOR - 4}" width="37" height="14" rx="4" fill="{light[1]}"'
        f' stroke="{CREAM}"/>'
        for x in range(2, _EDGE, 40)
    )
    waves = f"M0 186{'q15-9 30 0' * (WIDTH // 30)}V{HEIGHT}H0z"
    return (
        f'<rect width="{WIDTH}" height="{HEIGHT}" fill="{light[0]}"/>'
        f'<path d="M0 {_FLOOR + 6}H{_EDGE}v18h-22V{HEIGHT}h-20v-36H0z" fill="{WOOD}"/>'
        f'<path d="{waves}" fill="#3d8bf2"/>{cards}'
    )


def _jump(second: float) -> list[Pose]:
    return [Pose(second, 260, _FLOOR), Pose(second + 0.6, 305, 92, 1.25, 28)]


def _race_film() -> str:
    runs = ((_YELLOW, -30, 20, 60), (_GREEN, -30, 60, 100), (_BLUE, -30, 100, 140))
    actors = [
        Actor(lemming_art(colour, False), hops(0.7 - 0.2 * n, _FLOOR, *places, each=0.55))
        for n, (colour, *places) in enumerate(runs)
    ]
    red = [*hops(0, _FLOOR, -30, 60, 140, 180, each=0.55), *hops(4.4, _FLOOR, 180, 220, 260)]
    secret = [*pop_up(2.1, 180, 62, 1.9), Pose(5.2, 180, 62, 1.9), Pose(5.8, 268, 42, 1.5, -10)]
    actors += [
        Actor(lemming_art(_RED, False), [*red, *_jump(5.25)]),
        Actor(identity("red"), secret),
        Actor(_card("red+3"), pop_up(3.9, 112, 46, 1.1, -8)),
    ]
    return film(_table_top(_DAY) + at(36, 34, _SUN), actors)


def _zombie_film() -> str:
    shuffle = [Pose(1.2 + 0.4 * n, 60 + 14 * n, _FLOOR, 1, 9 * (-1) ** n) for n in range(5)]
    bitten = [Pose(2.9, 150, _FLOOR), Pose(2.91, 150, _FLOOR, 0)]
    turned = [Pose(2.9, 150, _FLOOR, 0), Pose(2.91, 150, _FLOOR), *hops(4.2, _FLOOR, 150, 180)]
    actors = [
        Actor(lemming_art(_BLUE, False), bitten),
        Actor(lemming_art(_BLUE, True), turned),
        Actor(lemming_art(_WHITE, True), [*pop_up(0.4, 60, _FLOOR), *shuffle]),
        Actor(lemming_art(_RED, False), [*hops(4.3, _FLOOR, 220, 260), *_jump(4.9)]),
    ]
    graves = at(22, _FLOOR - 4, _GRAVE, 1.1) + at(56, _FLOOR - 4, _GRAVE, 0.8)
    return film(_table_top(_DUSK) + graves + at(48, 38, _MOON, 1.5), actors)


@cache
def _lands() -> dict[str, Land]:
    crowd = _lemming(_BLUE, -25, 0.8) + _lemming(_YELLOW, 25, 0.8)
    race = Land(
        ground="#2c7434",
        strewn=_TUFT,
        emblem=_meadow(_DAY) + at(0, 36, lemming_art(_RED, False), 1.5),
        stops=_race_stops(),
        first_game=_meadow(_DAY) + crowd + at(0, 36, lemming_art(_RED, False), 1.1),
        film=_race_film(),
        lines=(
            _("Four lemmings race to the edge of the table."),
            _("One of them is secretly yours."),
            _("Your cards can move any of them. If yours jumps first, you win!"),
        ),
    )
    zombies = Land(
        ground="#372b57",
        strewn=f'<g opacity=".14">{at(0, 10, _GRAVE, 0.6)}</g>',
        emblem=_meadow(_DUSK) + at(0, 36, lemming_art(_WHITE, True), 1.5),
        stops=_zombie_stops(),
        first_game=_meadow(_DUSK) + crowd + at(0, 36, lemming_art(_WHITE, True), 1.1),
        film=_zombie_film(),
        lines=(
            _("A fifth lemming joins the race, and it is a zombie."),
            _("Any lemming that it catches becomes a zombie too."),
            _("Jump first to win. Or, as a zombie, catch the last one!"),
        ),
    )
    return {"geronimo": race, "zombies": zombies}


class GeronimoScenery(Scenery):
    @staticmethod
    def lands() -> Mapping[str, Land]:
        return _lands()

"""Each chapter as the map draws it: its ground, a picture for each stop, and its opening."""

from collections.abc import Sequence
from functools import lru_cache
from urllib.parse import quote

from tabletop_widgets.drawing.film import HEIGHT, WIDTH, Actor, film, pop_up
from tabletop_widgets.drawing.picture import opening
from tabletop_widgets.drawing.shapes import CREAM, FELT, GOLD, INK, at, box, text
from tabletop_widgets.game import Game, engine_of
from tabletop_widgets.session import wire
from tabletop_widgets.text.messages import _

from ..exercises.exercise import Exercise
from ..results.item_matching import SHEET
from .chapter import Chapter, Stage
from .scenery import TROPHY, Land, Scenery, close_up, disc
from .strategy import STRATEGY
from .syllabus import rule_chapters

_NAVY = "#27346b"
_SPARK = '<path d="M0-9Q1-1 9 0Q1 1 0 9Q-1 1-9 0Q-1-1 0-9z" fill="#fff" opacity=".12"/>'
_CLOSE_UPS = 6
_LEVELS = {"advice": "!", "easy": "?", "medium": "??", "hard": "???"}
_STRATEGY_LINES = (
    _("First try out some advice for each game."),
    _("Then find the best move, in puzzles from easy to hard."),
)


def _address(art: str, width: int = 100, height: int = 100) -> str:
    svg = f"{opening(width, height)}{at(width / 2, height / 2, art)}</svg>"
    return "data:image/svg+xml," + quote(svg, safe=" /:=,;")


def _game_of(stage: Stage) -> type[Game]:
    return type(stage.exercises[0].game)


def _a_picture_of(kind: type[Game], number: int) -> str:
    """One of a game's pictures, for a stop that has none of its own."""
    for land in Scenery.of_kind(engine_of(kind)).lands().values():
        return [*land.stops.values()][number % len(land.stops)]
    return close_up(kind, number % _CLOSE_UPS)


def _picture_in_the_course(exercise: Exercise) -> str:
    """That of the stop which teaches a built-in exercise, and nothing for any other."""
    lands = Scenery.of_kind(engine_of(type(exercise.game))).lands()
    for chapter in rule_chapters():
        for stage in chapter.stages() if chapter.id in lands else ():
            if exercise in stage.exercises:
                return lands[chapter.id].stops.get(stage.id, "")
    return ""


def _with_level(stage: Stage, picture: str) -> str:
    mark = _LEVELS[stage.id.rpartition("-")[2]]
    tag = box(16 + 12 * len(mark), 24, GOLD, 12, f'stroke="{INK}" stroke-width="1.5"')
    return picture + at(0, 34, tag + text(mark, size=20, fill=INK))


def _parade(pictures: Sequence[str], ground: str) -> str:
    """An opening of some stops that come up along a road, and the trophy at its end."""
    rim = f'<circle r="50" fill="none" stroke="{CREAM}" stroke-width="6"/>'
    cut = 'x="-50" y="-50" width="100" height="100" style="clip-path:circle(50%)"'
    faces = [f'<image href="{_address(art)}" {cut}/>{rim}' for art in pictures]
    faces.append(disc(_NAVY) + TROPHY + rim)
    gap = WIDTH / len(faces)
    places = [(round(gap * (n + 0.5)), 125 - 50 * (n % 2)) for n in range(len(faces))]
    road = "M" + "L".join(f"{x} {y}" for x, y in places)
    backdrop = (
        f'<rect width="{WIDTH}" height="{HEIGHT}" fill="{ground}"/>'
        f'<path d="{road}" fill="none" stroke="{GOLD}" stroke-width="6" stroke-dasharray="1 12"/>'
    )
    actors = [Actor(art, pop_up(0.2 + 0.8 * n, *places[n], 0.72)) for n, art in enumerate(faces)]
    return film(backdrop, actors)


def _plain_land(chapter: Chapter) -> Land:
    """For a worksheet, the strategy chapter, or a game that draws no lands of its own."""
    stages, strategy = chapter.stages(), chapter.id == STRATEGY
    stops = {stage.id: _a_picture_of(_game_of(stage), n) for n, stage in enumerate(stages)}
    if chapter.id == SHEET:
        stops = {s.id: _picture_in_the_course(s.exercises[0]) or stops[s.id] for s in stages}
    pictures, ground = [*dict.fromkeys(stops.values())], _NAVY if strategy else FELT
    if strategy:
        stops = {stage.id: _with_level(stage, stops[stage.id]) for stage in stages}
    return Land(
        ground,
        _SPARK,
        disc("#43549e") + TROPHY if strategy else pictures[0],
        stops,
        _a_picture_of(_game_of(stages[0]), len(stages)),
        "" if chapter.id == SHEET else _parade(pictures[:: (len(pictures) + 2) // 3], ground),
        [chapter.blurb, *(_STRATEGY_LINES if strategy else ())],
    )


@lru_cache(32)
def route_of(chapter: Chapter) -> wire.Route:
    stages = chapter.stages()
    kind = _game_of(stages[0])
    land = Scenery.of_kind(engine_of(kind)).lands().get(chapter.id) or _plain_land(chapter)
    stops = [land.stops.get(stage.id) or _a_picture_of(kind, n) for n, stage in enumerate(stages)]
    scattered = ((-95, -60), (20, -35), (100, 15), (-45, 25), (45, 70))
    return {
        "chapter": chapter.id,
        "ground": land.ground,
        "strewn": _address("".join(at(x, y, land.strewn) for x, y in scattered), 250, 180),
        "emblem": _address(land.emblem),
        "stops": [*map(_address, stops)],
        "firstGame": _address(land.first_game),
        "trophy": _address(disc(_NAVY) + at(0, 2, TROPHY)),
        "film": land.film,
        "lines": [*land.lines],
    }

"""The games at which a teacher can seat the class."""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from tabletop_widgets.engine.protocol import AnyEngine
from tabletop_widgets.game import record_of
from tabletop_widgets.teaching.course.chapter import Chapter
from tabletop_widgets.teaching.course.syllabus import rule_chapters
from tabletop_widgets.teaching.results.item_matching import SHEET
from tabletop_widgets.text.messages import _
from tabletop_widgets.text.words import with_commas


class OfferedGame(NamedTuple):
    key: str
    label: str
    engine: AnyEngine  # With its house rules, and so its number of seats.


def _unusual(engine: AnyEngine) -> Iterator[str]:
    settings = {setting.name: setting for setting in engine.settings}
    for name, value in engine.options.items():
        if name not in settings:
            yield name
        elif value != settings[name].default:
            chosen = settings[name].name_of(value)
            yield _("{setting}: {value}", setting=settings[name].label, value=chosen)


def _label(engine: AnyEngine) -> str:
    if unusual := [*_unusual(engine)]:
        return _("{game} ({settings})", game=engine.title, settings=with_commas(unusual))
    return engine.title


def offered_games(lesson: Chapter) -> list[OfferedGame]:
    """The first game of every chapter, and every game that the lesson adds. Its own come first.

    A worksheet's house rules are the teacher's choice, so they make a game of their own.
    """

    def are_alike(one: AnyEngine, other: AnyEngine) -> bool:
        return one.name == other.name and (lesson.id != SHEET or one.options == other.options)

    offered = [
        OfferedGame(chapter.id, chapter.title, record_of(chapter.first_game()).engine)
        for chapter in rule_chapters()
        if chapter.first_game
    ]
    used = [record_of(item.game).engine for item in lesson.exercises()]
    for engine in used:
        if not any(are_alike(engine, game.engine) for game in offered):
            keys = (f"{engine.name}-{n}" if n > 1 else engine.name for n in count(1))
            key = next(key for key in keys if all(game.key != key for game in offered))
            offered.append(OfferedGame(key, _label(engine), engine))
    return sorted(offered, key=lambda game: not any(are_alike(game.engine, e) for e in used))

"""The course or a worksheet as one HTML file. js/offline/walker.js stands in for the kernel."""

from base64 import b64encode
from collections.abc import Iterator
from zlib import crc32

from tabletop_widgets.formats.results import GRADES
from tabletop_widgets.frontends.packing import pack
from tabletop_widgets.frontends.whole_page import whole_page
from tabletop_widgets.session import wire
from tabletop_widgets.session.command import Commands, by_name
from tabletop_widgets.session.commands.branches import Branch
from tabletop_widgets.session.commands.playing import Pick, Play, Say
from tabletop_widgets.session.connection import Connection
from tabletop_widgets.session.game_info import game_info
from tabletop_widgets.session.seated_game import SeatedGame
from tabletop_widgets.session.session import Role, Session
from tabletop_widgets.text.messages import _, reason, speaking, spoken
from tabletop_widgets.text.words import quoted, sentences

from ..course.chapter import Chapter, Stage
from ..course.commands import COURSE_COMMANDS
from ..course.course_guide import CourseGuide, WorksheetGuide
from ..course.syllabus import opening_chapter
from ..exercises.exercise import Exercise
from ..results.gradebook import Gradebook
from ..results.item_matching import SHEET
from .prepared_lines import LinePreparer, sheet_for_page

WALKER = COURSE_COMMANDS | by_name(Play, Say, Pick, Branch)


class _Parcels:
    """Each is packed apart, so that the page unpacks only what is on screen."""

    def __init__(self) -> None:
        self.numbers: dict[str, int] = {}

    def add(self, shape: object) -> int:
        return self.numbers.setdefault(b64encode(pack(shape)).decode(), len(self.numbers))


def _listed(viewer: Connection, guide: CourseGuide, parcels: _Parcels) -> list[wire.Listed]:
    listed: list[wire.Listed] = []
    for chapter in guide.chapters():
        guide.chapter = chapter
        for stage, item in ((s, item) for s in chapter.stages() for item in s.exercises):
            viewer.session.switch_to(guide.at(item))
            viewer.rest()
            sight = [other.id for other in guide.in_sight()]
            try:
                with viewer.attending():  # Each exercise has its own player to call "you".
                    explored = LinePreparer(viewer, guide).item()
            except ValueError as error:
                problem = _("{title} cannot go into a page.", title=quoted(item.title))
                raise ValueError(sentences(problem, reason(error))) from None
            listed.append(
                {
                    "id": item.id,
                    "title": wire.worded(item.title),
                    "stage": stage.id,
                    "chapter": chapter.id,
                    "sight": sight,
                    "about": parcels.add(game_info(viewer.session.record.engine)),
                    "item": parcels.add(explored),
                }
            )
    return listed


def _sides(guide: CourseGuide) -> Iterator[tuple[str, list[wire.Side]]]:
    for chapter in guide.chapters():
        guide.chapter = chapter
        yield chapter.id, guide.sides()


class _AloneGuide(WorksheetGuide):
    """One exercise, with no map round it."""

    def has(self, by: int) -> bool:
        return not by

    def role(self, seated_game: SeatedGame) -> Role:
        return super().role(seated_game) - {"visit", "name"}

    def status(self, seated_game: SeatedGame) -> wire.Status:
        return {**super().status(seated_game), "course": None}


def parcels_for(guide: CourseGuide, language: str | None, engine: Commands) -> list[str]:
    """The atlas comes last. `engine` has any commands that the page can pass on to Python."""
    alone, commands = isinstance(guide, _AloneGuide), {**WALKER, **engine}
    viewer = Connection(Session(guide.seated_game(), guide), commands, language or spoken())
    viewer.narrow, parcels = True, _Parcels()
    try:
        with viewer.attending():
            opening = viewer.update(whole=True)
            assert opening
            del opening["about"]
            atlas: wire.Atlas = {
                "shelf": f"tabletop-widgets {crc32(guide.title.encode()):x}" + " alone" * alone,
                "alone": alone,
                "sheet": sheet_for_page(guide.chapters()),
                "map": opening,
                "sides": dict(_sides(guide)) if engine else {},
                "grades": wire.worded(GRADES),
                "items": _listed(viewer, guide, parcels),
            }
            parcels.add(atlas)
            return [*parcels.numbers]
    finally:
        viewer.close()


def _page(guide: CourseGuide, language: str | None) -> str:
    with speaking(language or spoken()):
        return whole_page(guide.title, "course-page.js", parcels_for(guide, language, {}))


def course_page(language: str | None = None) -> str:
    gradebook = Gradebook(None)
    return _page(CourseGuide(gradebook, opening_chapter(gradebook.read())), language)


def sheet_page(sheet: Chapter, language: str | None = None) -> str:
    return _page(WorksheetGuide(Gradebook(None), sheet), language)


def exercise_page(exercise: Exercise, language: str | None = None) -> str:
    sheet = Chapter(SHEET, exercise.title, "", lambda: [Stage("1", exercise.title, "", [exercise])])
    return _page(_AloneGuide(Gradebook(None), sheet), language)

"""The course or a worksheet as one HTML file. js/offline/walker.js takes the kernel's place in it."""

import json
import zlib
from base64 import b64encode
from zlib import crc32

from tabletop_widgets.formats.results import GRADES
from tabletop_widgets.frontends.assets import javascript
from tabletop_widgets.frontends.old_browsers import old_browser_script
from tabletop_widgets.session import wire
from tabletop_widgets.session.about import about
from tabletop_widgets.session.command import by_name
from tabletop_widgets.session.commands.branches import Branch
from tabletop_widgets.session.commands.playing import Pick, Play, Say
from tabletop_widgets.session.connection import Connection
from tabletop_widgets.session.session import Session
from tabletop_widgets.session.stills import document
from tabletop_widgets.text.markup import html
from tabletop_widgets.text.messages import _, reason, spoken
from tabletop_widgets.text.words import quoted, sentences

from ..course.chapter import Chapter
from ..course.commands import COURSE_COMMANDS
from ..course.course_guide import CourseGuide, WorksheetGuide
from ..results.gradebook import Gradebook
from .prepared_lines import LinePreparer, sheet_for_page

WALKER = COURSE_COMMANDS | by_name(Play, Say, Pick, Branch)


class _Parcels:
    """Each is packed apart, so that the page unpacks only what is on screen."""

    def __init__(self) -> None:
        self.numbers: dict[str, int] = {}

    def add(self, shape: object) -> int:
        text = json.dumps(shape, ensure_ascii=False, separators=(",", ":"))
        return self.numbers.setdefault(text, len(self.numbers))

    def __str__(self) -> str:
        packed = (b64encode(zlib.compress(text.encode(), 9)).decode() for text in self.numbers)
        return "".join(f'<script type="text/plain">{parcel}</script>' for parcel in packed)


def _listed(viewer: Connection, guide: CourseGuide, parcels: _Parcels) -> list[wire.Listed]:
    listed: list[wire.Listed] = []
    for chapter in guide.chapters():
        guide.chapter = chapter
        for stage, item in ((s, item) for s in chapter.stages() for item in s.exercises):
            viewer.session.sit(guide.at(item))
            viewer.rest()
            sight = [other.id for other in guide.in_sight()]
            try:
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
                    "about": parcels.add(about(viewer.session.record.engine)),
                    "item": parcels.add(explored),
                }
            )
    return listed


def _page(guide: CourseGuide, language: str | None) -> str:
    viewer = Connection(Session(guide.sitting(), guide), WALKER, language=language or spoken())
    viewer.narrow, parcels = True, _Parcels()
    try:
        with viewer.attending():
            opening = viewer.update(whole=True)
            assert opening
            del opening["about"]
            atlas: wire.Atlas = {
                "shelf": f"tabletop-widgets {crc32(guide.title.encode()):x}",
                "sheet": sheet_for_page(guide.chapters()),
                "map": opening,
                "grades": wire.worded(GRADES),
                "items": _listed(viewer, guide, parcels),
            }
            parcels.add(atlas)
            needs = _("This page needs JavaScript. Open it in a web browser, not in a preview.")
            body = (
                f'<main id="table" aria-label="{html(guide.title)}"><p>{html(needs)}</p></main>'
                f'<div id="parcels" hidden>{parcels}</div>'
                f"<script>{old_browser_script()}</script>"
                f'<script type="module">{javascript("course-page.js")}</script>'
            )
            return document(guide.title, "body{margin:0}", body)
    finally:
        viewer.close()


def course_page(language: str | None = None) -> str:
    return _page(CourseGuide(Gradebook(None), None), language)


def sheet_page(sheet: Chapter, language: str | None = None) -> str:
    return _page(WorksheetGuide(Gradebook(None), sheet), language)

"""The whole course on one table: a map, then each chapter's stages, first game and drill."""

from collections.abc import Sequence
from functools import partial
from operator import eq
from typing import Literal

from tabletop_widgets.engine.parts import TableTalk
from tabletop_widgets.engine.record import Record
from tabletop_widgets.game import record_of
from tabletop_widgets.session import roles, wire
from tabletop_widgets.session.seated_game import SeatedGame, seated
from tabletop_widgets.session.session import Cue, Role
from tabletop_widgets.text.messages import _
from tabletop_widgets.text.reading import one_of
from tabletop_widgets.text.words import with_commas

from ..practice.guide import PracticeGuide
from ..results.gradebook import Gradebook
from ..table.handing_in import HANDING_IN
from ..trial import ExerciseLike
from .chapter import Chapter, Stage
from .drills import chapter_drill
from .standings import results_panel
from .syllabus import chapters, first_undone

Screen = Literal["map", "stage", "game", "drill"]


def _deal_of(record: Record) -> tuple[str, int, int]:
    return record.engine.name, record.engine.players, record.seed


class CourseGuide(PracticeGuide):
    title: str = _("Learn by playing")

    def __init__(self, gradebook: Gradebook, chapter: Chapter) -> None:
        self.chapter = chapter
        self.page: Screen = "map"
        self._games: dict[str, SeatedGame] = {}  # Leaving a first game does not end it.
        super().__init__(self.chapter.exercises(), gradebook)

    def chapters(self) -> Sequence[Chapter]:
        return chapters()

    @property
    def stage(self) -> Stage:
        return next(s for s in self.chapter.stages() if self.trial.exercise in s.exercises)

    def visit(self, place: str) -> SeatedGame:
        """To "stage:" and its id, or "map:", "game:", "drill:" or "resume:" and a chapter's."""
        kind, _colon, name = place.partition(":")
        kind = one_of(kind, "place", ("map", "stage", "game", "drill", "resume"))
        if kind == "stage":
            known = {s.id: (c, s) for c in self.chapters() for s in c.stages()}
            self.chapter, stage = known[one_of(name, "stage", [*known])]
            done = self.gradebook.read().done
            return self.at(next((e for e in stage.exercises if not done(e.id)), stage.exercises[0]))
        named = {chapter.id: chapter for chapter in self.chapters()}
        self.chapter = chapter = named[one_of(name, "chapter", [*named])]
        if kind == "resume" and (unsolved := self._undone()):
            return self.at(unsolved)
        if kind == "resume" and not chapter.first_game:
            return self.at(chapter.exercises()[0])
        # A chapter with no game of its own ends on the map.
        if kind == "map" or not chapter.first_game:
            self.page = "map"
            self.line_up(chapter.exercises())
        elif kind == "drill":
            self.practise(chapter, partial(chapter_drill, chapter, self.gradebook))
            self.page = "drill"
        else:
            self.page = "game"
            if chapter.id not in self._games:
                self._games[chapter.id] = seated(record_of(chapter.first_game()), 1, "greedy")
                self._games[chapter.id].run_bots()
            return self._games[chapter.id]
        return self.seated_game()

    def begin_again(self) -> SeatedGame:
        self._games.clear()
        self.own_moves.forget()
        return self.visit(f"map:{self.chapter.id}")

    def _undone(self) -> ExerciseLike | None:
        return first_undone(self.gradebook.read(), self.chapter.exercises())

    def at(self, exercise: ExerciseLike) -> SeatedGame:
        """To an exercise of the chapter that is open."""
        self.page, course = "stage", self.chapter.exercises()
        self.line_up(course, [e.id for e in course].index(exercise.id))
        return self.seated_game()

    def take_up(self, seated_game: SeatedGame) -> None:
        """It goes on in the chapter whose first game is most like it."""
        self.own_moves.continued(seated_game)
        kept = _deal_of(seated_game.record)
        firsts = {c: _deal_of(record_of(c.first_game())) for c in chapters() if c.first_game}
        self.chapter = max(firsts, key=lambda chapter: [*map(eq, firsts[chapter], kept)])
        self.page = "game"
        if firsts[self.chapter] == kept:
            self._games[self.chapter.id] = seated_game

    def opening(self, seated_game: SeatedGame) -> Cue:
        line = seated_game.record.tree.line
        if self.page == "game" and all(node.player != seated_game.seat for node in line):
            return Cue(line[0].last_step, line[-1].last_step)  # The bots' first moves teach too.
        return super().opening(seated_game)

    def has(self, by: int) -> bool:
        return by > 0 or self.page == "game" or super().has(by)

    def move(self, by: int) -> SeatedGame:
        if self.page == "game":
            return (
                self.visit(f"drill:{self.chapter.id}")
                if by > 0
                else self.at(self.chapter.exercises()[-1])
            )
        return super().move(by) if super().has(by) else self.visit(f"game:{self.chapter.id}")

    def role(self, seated_game: SeatedGame) -> Role:
        if self.page == "map":
            return roles.WATCHING | {*HANDING_IN, "visit", "kept", "continue"}
        aside = seated_game.showing or seated_game.review_screen
        onward = {"advance", "go-back"} if self.page == "game" and not aside else set()
        return super().role(seated_game) | {"visit"} | onward

    def heading(self) -> tuple[str, str] | None:
        if self.page in ("stage", "drill"):
            return super().heading()
        return self.title, _("Short exercises teach each game, one rule at a time.")

    def in_sight(self) -> Sequence[ExerciseLike]:
        return self.stage.exercises if self.page == "stage" else ()

    def intro(self) -> str:
        return super().intro() or (self.stage.text if self.page == "stage" else "")

    def offers_talk(self) -> bool:
        """In the course's stages, a button for table talk is there only where it is taught."""
        return TableTalk.of(self.trial.record.engine).rule in self.trial.exercise.teaches

    def crumb(self) -> str:
        if self.page == "stage":
            return _("{chapter} › {stage}", chapter=self.chapter.title, stage=self.stage.title)
        return self.title if self.page == "map" else self.chapter.title

    def results(self) -> wire.Results:
        return results_panel(self.gradebook)

    def _resume(self) -> str:
        kept, unsolved = self.gradebook.read(), self._undone()
        if unsolved is None:
            return _("Play your first game") if self.chapter.first_game else _("Start again")
        if any(exercise.id in kept.exercises for exercise in self.chapter.exercises()):
            return _("Continue: {exercise}", exercise=unsolved.title)
        return _("Start: {chapter}", chapter=self.chapter.title)

    def shows_exercise(self, seated_game: SeatedGame) -> bool:
        return self.page != "map" and super().shows_exercise(seated_game)

    def status(self, seated_game: SeatedGame) -> wire.Status:
        on_map = self.page == "map"
        course: wire.Course = {
            "page": self.page,
            "chapter": self.chapter.id,
            "crumb": self.crumb(),
            "intro": self.chapter.first_game_text
            if seated_game is self._games.get(self.chapter.id)
            else "",
            "resume": self._resume() if on_map else "",
            "results": self.results() if on_map else None,
        }
        return {**super().status(seated_game), "course": course}


class WorksheetGuide(CourseGuide):
    """A worksheet is a course of one chapter, in which each item is a stage."""

    needs_a_name = True

    def __init__(self, gradebook: Gradebook, sheet: Chapter) -> None:
        self.title = sheet.title
        gradebook.work_on(sheet)
        super().__init__(gradebook, sheet)

    def chapters(self) -> Sequence[Chapter]:
        return [self.chapter]

    def role(self, seated_game: SeatedGame) -> Role:
        return super().role(seated_game) - {"kept", "continue"}

    def heading(self) -> tuple[str, str] | None:
        if self.page == "map":
            return self.title, with_commas(item.title for item in self.exercises)
        return super().heading()

    def in_sight(self) -> Sequence[ExerciseLike]:
        return self.exercises

    def crumb(self) -> str:
        return self.title

    def draft_name(self) -> str:
        return f"{self.title} {super().draft_name()}"

    def results(self) -> wire.Results:
        return results_panel(self.gradebook, self.chapter)

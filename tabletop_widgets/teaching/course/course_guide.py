"""The whole course on one table: a map, then each chapter's stages, first game and drill."""

from collections.abc import Sequence
from functools import partial
from operator import eq
from typing import Literal

from tabletop_widgets.engine.parts import TableTalk
from tabletop_widgets.engine.record import Record
from tabletop_widgets.engine.tree import Node
from tabletop_widgets.game import record_of
from tabletop_widgets.session import roles, wire
from tabletop_widgets.session.seated_game import SeatedGame, as_demo, seated
from tabletop_widgets.session.session import Cue, Role
from tabletop_widgets.text.messages import _
from tabletop_widgets.text.reading import one_of
from tabletop_widgets.text.words import sentences, with_commas

from ..practice.due import due_count, due_words
from ..practice.guide import PracticeGuide
from ..results.gradebook import Gradebook
from ..results.item_matching import SHEET
from ..table.handing_in import HANDING_IN
from ..trial import ExerciseLike
from .chapter import Chapter, Stage
from .drills import chapter_drill
from .routes import route_of
from .standings import results_panel
from .strategy import STRATEGY
from .syllabus import chapters, first_undone

Screen = Literal["map", "stage", "game", "drill", "free", "demo"]
_PLACES = ("map", "stage", "exercise", "game", "drill", "free", "demo", "resume", "end")


def _deal_of(record: Record) -> tuple[str, int, int]:
    return record.engine.name, record.engine.players, record.seed


def _first_deal(chapter: Chapter) -> tuple[object, ...]:
    return _deal_of(record_of(chapter.first_game())) if chapter.first_game else ()


def _chapter_like(record: Record) -> Chapter:
    return max(chapters(), key=lambda chapter: [*map(eq, _first_deal(chapter), _deal_of(record))])


class CourseGuide(PracticeGuide):
    title: str = _("Learn by playing")

    def __init__(self, gradebook: Gradebook, chapter: Chapter) -> None:
        self.chapter = chapter
        self.page: Screen = "map"
        self._games: dict[str, SeatedGame] = {}  # Leaving a first game does not end it.
        self._free_games: dict[str, SeatedGame] = {}
        self._ended = False  # Whether the map is showing the chapter's ceremony.
        self._was_finished = False  # The chapter, when the learner came to it from the map.
        super().__init__(self.chapter.exercises(), gradebook)

    def chapters(self) -> Sequence[Chapter]:
        return chapters()

    @property
    def stage(self) -> Stage:
        return next(s for s in self.chapter.stages() if self.trial.exercise in s.exercises)

    def visit(self, place: str) -> SeatedGame:
        """To "stage:" and its id, to "exercise:olenon/0", or to a page and a chapter's id."""
        kind, _colon, name = place.partition(":")
        kind = one_of(kind, "place", _PLACES)
        if kind == "stage":
            known = {s.id: (c, s) for c in self.chapters() for s in c.stages()}
            chapter, stage = known[one_of(name, "stage", [*known])]
            self._open(chapter)
            done = self.gradebook.read().done
            return self.at(next((e for e in stage.exercises if not done(e.id)), stage.exercises[0]))
        named = {chapter.id: chapter for chapter in self.chapters()}
        if kind == "exercise":
            name, _slash, number = name.rpartition("/")
            chapter = named[one_of(name, "chapter", [*named])]
            numbered = {str(n): exercise for n, exercise in enumerate(chapter.exercises())}
            exercise = numbered[one_of(number, "exercise", [*numbered])]
            self._open(chapter)
            return self.at(exercise)
        self._open(chapter := named[one_of(name, "chapter", [*named])])
        if kind == "resume" and (unsolved := self._undone()):
            return self.at(unsolved)
        if kind == "resume" and not chapter.first_game:
            return self.at(chapter.exercises()[0])
        if kind == "free" and kind in self.sides():
            return self._free_game()
        if kind == "demo" and chapter.demo and kind in self.sides():
            self.page = "demo"
            return as_demo(record_of(chapter.demo()), "all")
        if kind in ("game", "resume") and chapter.first_game:
            self.page = "game"
            if chapter.id not in self._games:
                self._games[chapter.id] = seated(record_of(chapter.first_game()), 1, "greedy")
                self._games[chapter.id].run_bots()
            return self._games[chapter.id]
        if kind == "drill" and kind in self.sides():
            self.practise(chapter, partial(chapter_drill, chapter, self.gradebook))
            self.page = "drill"
        else:
            self.page, self._ended = "map", kind == "end" and self._has_ceremony()
            self.line_up(chapter.exercises())
        return self.seated_game()

    def _open(self, chapter: Chapter) -> None:
        self.chapter = chapter
        self._was_finished = not self._next_stop()

    def _free_game(self) -> SeatedGame:
        """The one under way, or else a fresh deal with the settings of the first game."""
        self.page, chapter = "free", self.chapter
        game = self._free_games.get(chapter.id)
        if not (game and game.record.state.to_move):
            like = chapter.first_game or type(chapter.exercises()[0].game)
            game = seated(Record(record_of(like()).engine, None), 1, "greedy")
            game.run_bots()
            self._free_games[chapter.id] = game
        return game

    def sides(self) -> list[wire.Side]:
        sides: list[wire.Side] = ["game", "drill", "free"] if self.chapter.first_game else ["free"]
        return [*sides, "demo"] if self.chapter.demo else sides

    def make_room_for(self, record: Record) -> None:
        """A game from elsewhere is about to go on the table."""
        self.chapter, self.page = _chapter_like(record), "free"

    def begin_again(self) -> SeatedGame:
        self._games.clear()
        self.own_moves.forget()
        self._free_games.clear()
        return self.visit(f"map:{self.chapter.id}")

    def _next_stop(self, chapter: Chapter | None = None) -> str:
        chapter, kept = chapter or self.chapter, self.gradebook.read()
        if unsolved := first_undone(kept, chapter.exercises()):
            return next(f"stage:{s.id}" for s in chapter.stages() if unsolved in s.exercises)
        waiting = chapter.first_game and chapter.id not in kept.first_games
        return f"game:{chapter.id}" if waiting else ""

    def _onward(self) -> str:
        """The first chapter with anything left, from this one round to the start."""
        course = [*self.chapters()]
        here = [chapter.id for chapter in course].index(self.chapter.id)
        return next((c.id for c in course[here + 1 :] + course[:here] if self._next_stop(c)), "")

    def _has_ceremony(self) -> bool:
        """A worksheet ends in handing it in. Exercises that were skipped do not hold it back."""
        played = self.chapter.id in self.gradebook.read().first_games
        return self.chapter.id != SHEET and (played or not self._next_stop())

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
        self.chapter = _chapter_like(seated_game.record)
        first = _first_deal(self.chapter) == _deal_of(seated_game.record)
        self.page = "game" if first or "free" not in self.sides() else "free"
        (self._games if first else self._free_games)[self.chapter.id] = seated_game

    def play(self, seated_game: SeatedGame, move: str, at: Node) -> Cue:
        cue = super().play(seated_game, move, at)
        aside = seated_game.showing or seated_game.review_screen
        if self.page == "game" and not (aside or seated_game.record.state.to_move):
            self.gradebook.finish_first_game(self.chapter.id)
        return cue

    def opening(self, seated_game: SeatedGame) -> Cue:
        line = seated_game.record.tree.line
        if seated_game.demo:
            return Cue(seated_game.demo.first_step)
        if self.page in ("game", "free") and all(node.player != seated_game.seat for node in line):
            return Cue(line[0].last_step, line[-1].last_step)  # The bots' first moves teach too.
        return super().opening(seated_game)

    def has(self, by: int) -> bool:
        return by > 0 or self.page == "game" or super().has(by)

    def move(self, by: int) -> SeatedGame:
        if self.page == "game" and by <= 0:
            return self.at(self.chapter.exercises()[-1])
        just_finished = self.page == "stage" and not (self._was_finished or self._next_stop())
        if self.page == "game" or (by > 0 and just_finished and self._has_ceremony()):
            return self.visit(f"end:{self.chapter.id}")
        if super().has(by):
            return super().move(by)
        return self.visit(f"{'game' if self.chapter.first_game else 'end'}:{self.chapter.id}")

    def role(self, seated_game: SeatedGame) -> Role:
        if self.page == "map":
            return roles.WATCHING | {*HANDING_IN, "visit", "kept", "continue"}
        aside = seated_game.showing or seated_game.review_screen
        onward = {"advance", "go-back"} if self.page == "game" and not aside else set()
        # No chapter of rules teaches odds, so a first game has no switch for them.
        untaught = set() if self.page == "free" else {"odds"}
        return (super().role(seated_game) - untaught) | {"visit"} | onward

    def heading(self) -> tuple[str, str] | None:
        if self.page in ("stage", "drill"):
            return super().heading()
        return self.title, _("Short exercises teach each game, one rule at a time.")

    def in_sight(self) -> Sequence[ExerciseLike]:
        return self.stage.exercises if self.page == "stage" else ()

    def intro(self) -> str:
        """A stage whose exercises have no words of their own says its paragraph once."""
        first = self.page == "stage" and self.trial.exercise is self.stage.exercises[0]
        return super().intro() or (self.stage.text if first and self.chapter.id != STRATEGY else "")

    def background(self) -> str:
        return sentences(super().background(), self.stage.text if self.page == "stage" else "")

    def offers_talk(self) -> bool:
        """In the course's stages, a button for table talk is there only where it is taught."""
        return TableTalk.of(self.trial.record.engine).rule in self.trial.exercise.teaches

    def crumb(self) -> str:
        if self.page == "stage":
            return _("{chapter} › {stage}", chapter=self.chapter.title, stage=self.stage.title)
        return self.title if self.page == "map" else self.chapter.title

    def results(self) -> wire.Results:
        return results_panel(self.gradebook)

    def _place(self) -> str:
        if self.page == "stage":
            return f"exercise:{self.chapter.id}/{self.index}"
        return f"{'end' if self.page == 'map' and self._ended else self.page}:{self.chapter.id}"

    def shows_exercise(self, seated_game: SeatedGame) -> bool:
        return self.page != "map" and super().shows_exercise(seated_game)

    def status(self, seated_game: SeatedGame) -> wire.Status:
        on_map = self.page == "map"
        course: wire.Course = {
            "page": self.page,
            "place": self._place(),
            "chapter": self.chapter.id,
            "crumb": self.crumb(),
            "intro": self.chapter.first_game_text
            if seated_game is self._games.get(self.chapter.id)
            else "",
            "results": self.results() if on_map else None,
            "routes": [*map(route_of, self.chapters())] if on_map else [],
            "next": self._next_stop() if on_map else "",
            "onward": self._onward() if on_map else "",
            "ended": on_map and self._ended,
            "sides": self.sides(),
            "due": due_count(self.chapter, self.gradebook.read()) if on_map else 0,
            "dueWords": due_words(self.chapter, self.gradebook.read()) if on_map else "",
        }
        return {**super().status(seated_game), "course": course}


class WorksheetGuide(CourseGuide):
    """A worksheet is a course of one chapter, in which each item is a stage."""

    needs_a_name = True

    def __init__(self, gradebook: Gradebook, sheet: Chapter) -> None:
        self.title, self.teaching = sheet.title, sheet.id != SHEET
        gradebook.work_on(sheet)
        super().__init__(gradebook, sheet)

    def chapters(self) -> Sequence[Chapter]:
        return [self.chapter]

    def sides(self) -> list[wire.Side]:
        """In a room, it is the teacher who starts other games."""
        return ["game", "drill"] if self.chapter.first_game else []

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

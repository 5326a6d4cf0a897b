"""A guest works through the room's worksheet or chapter alone."""

from collections import Counter
from collections.abc import Sequence
from time import monotonic
from typing import Any

from tabletop_widgets.engine.record import Record
from tabletop_widgets.formats.results import LoggedAttempt
from tabletop_widgets.session.seated_game import SeatedGame
from tabletop_widgets.session.session import Role
from tabletop_widgets.teaching.course.chapter import Chapter
from tabletop_widgets.teaching.course.course_guide import WorksheetGuide
from tabletop_widgets.teaching.exercises.exercise import Exercise
from tabletop_widgets.teaching.results.gradebook import Gradebook
from tabletop_widgets.teaching.results.item_matching import fingerprint
from tabletop_widgets.teaching.trial import ExerciseLike, Trial, TrialEvent
from tabletop_widgets.text.messages import _

_MISSES, _SECONDS = 2, 120  # After so many, or so long, at one exercise a learner is stuck.


def item_with(chapter: Chapter, mark: object) -> Exercise | None:
    """The one that has this fingerprint."""
    return next((item for item in chapter.exercises() if fingerprint(item) == mark), None)


class _Watched(Gradebook):
    """It notes how the exercise in hand is going, and the questions before it."""

    def __init__(self) -> None:
        super().__init__(None)
        self.exercise: ExerciseLike | None = None
        self.misses, self.since, self.rule = 0, monotonic(), ""
        # The questions missed since the last success, each with the title of the rule at fault.
        self.missed: dict[ExerciseLike, str] = {}

    def start(self, exercise: ExerciseLike) -> Trial:
        if exercise is not self.exercise:
            self.exercise, self.misses, self.since = exercise, 0, monotonic()
            self.rule = next(iter(exercise.teaches), "")
        trial = super().start(exercise)
        trial.listeners.append(self._note)
        return trial

    def _note(self, trial: Trial, outcome: TrialEvent) -> None:
        self.misses += outcome in ("failed", "refused")
        self.rule = next(iter(trial.blamed), self.rule)
        if outcome == "failed" and trial.reveals_answer:
            self.missed[trial.exercise] = self.rule_title(trial)
        # To give an answer that a miss has just shown is no success.
        elif outcome == "solved" and trial.exercise not in self.missed:
            self.missed = {}

    def rule_title(self, trial: Trial) -> str:
        return trial.record.engine.rulebook[self.rule].title if self.rule else ""


class OwnPace(WorksheetGuide):
    gradebook: _Watched

    def __init__(self, chapter: Chapter) -> None:
        super().__init__(_Watched(), chapter)

    def visit(self, place: str) -> SeatedGame:
        self.gradebook.exercise = None  # Time spent on the map is not time spent stuck.
        return super().visit(place)

    def bookmark(self) -> dict[str, Any]:
        """Where they are. An attempt that is over is in their results, and is not repeated here."""
        if self.page != "stage":
            return {"page": self.page}
        trial = self.trial
        return {
            "page": self.page,
            "item": fingerprint(trial.exercise),
            "verdict": trial.verdict,
            "moves": [] if trial.verdict else [*trial.moves()],
        }

    def go_to(self, bookmark: dict[str, Any]) -> SeatedGame:
        """Raises whatever a teacher's check does, or a bookmark that does not fit."""
        if not (item := item_with(self.chapter, bookmark.get("item"))):
            page = bookmark["page"] if bookmark.get("page") in ("game", "drill") else "map"
            return self.visit(f"{page}:{self.chapter.id}")
        self.at(item)
        go = LoggedAttempt(0, "failed", (*bookmark["moves"],))
        if bookmark["verdict"]:
            made = self.gradebook.read().exercises[item.id].attempts
            go = [one for one in made if one.outcome == bookmark["verdict"]][-1]
        if go.outcome != "shown" and (go.moves or go.answer):
            # It was counted when it was made.
            listeners, self.trial.listeners = self.trial.listeners, []
            self.trial.replay(go)
            self.trial.listeners = listeners
        return self.seated_game()

    def change_to(self, chapter: Chapter) -> SeatedGame | None:
        """The worksheet has been made again. None if what is on their table can stay there."""
        self.chapter, old = chapter, self.trial
        self.gradebook.work_on(chapter)
        item = item_with(self.chapter, fingerprint(old.exercise)) if self.page == "stage" else None
        if not item:
            return self.visit(f"map:{chapter.id}")
        if self.gradebook.exercise is old.exercise:
            self.gradebook.exercise = item
        self.at(item)
        if old.verdict or old.moves():
            self.trial, old.exercise = old, item
        else:
            self.trial.record = old.record
        return None

    def role(self, seated_game: SeatedGame) -> Role:
        """A hint or a solution is an answer key, so it waits for a first try."""
        standing = self.gradebook.read().exercises.get(self.trial.exercise.id)
        held_back = set() if standing and standing.tries else {"nudge", "solution"}
        return super().role(seated_game) - held_back

    def in_sight(self) -> Sequence[ExerciseLike]:
        return super().in_sight() if self.page == "stage" else ()

    @property
    def first_game(self) -> Record | None:
        seated_game = self._games.get(self.chapter.id)
        return seated_game.record if seated_game else None

    def where(self) -> str:
        pages = {"map": _("Overview"), "game": _("First game"), "drill": _("Practising")}
        return pages.get(self.page) or self.trial.exercise.title

    def stuck_on(self) -> str | None:
        """The title of the rule at fault, which is empty if the exercise names none."""
        watched, trial = self.gradebook, self.trial
        slow = monotonic() - watched.since > _SECONDS and trial.scored
        standing = watched.read().exercises.get(trial.exercise.id)
        solved = trial.verdict == "solved" or (standing and standing.solved)
        at_work = self.page in ("stage", "drill") and not solved
        waiting = slow and not (standing and standing.done)
        if at_work and (waiting or watched.misses >= _MISSES):
            return watched.rule_title(trial)
        # A question shows its answer after one miss, so nobody misses it twice.
        if len(missed := [*watched.missed.values()]) >= _MISSES:
            rules = Counter(filter(None, reversed(missed)))
            return max(rules, key=rules.__getitem__, default="")
        return None

"""A guest works through the room's worksheet or chapter alone."""

from collections.abc import Sequence
from time import monotonic

from ...engine.record import Record
from ...session.roles import Role
from ...session.sitting import Sitting
from ...text.messages import _
from ..chapter import Chapter
from ..gradebook import Gradebook
from ..journey import SheetJourney
from ..trial import Outcome, Task, Trial

_MISSES, _SECONDS = 2, 120  # After so many, or so long, at one exercise a learner is stuck.


class _Watched(Gradebook):
    """It notes how the exercise in hand is going."""

    def __init__(self) -> None:
        super().__init__(None)
        self.exercise: Task | None = None
        self.misses, self.since, self.rule = 0, monotonic(), ""

    def start(self, exercise: Task) -> Trial:
        if exercise is not self.exercise:
            self.exercise, self.misses, self.since = exercise, 0, monotonic()
            self.rule = next(iter(exercise.teaches), "")
        trial = super().start(exercise)
        trial.listeners.append(self._note)
        return trial

    def _note(self, trial: Trial, outcome: Outcome) -> None:
        self.misses += outcome in ("failed", "refused")
        self.rule = next(iter(trial.blamed), self.rule)


class OwnPace(SheetJourney):
    gradebook: _Watched

    def __init__(self, chapter: Chapter) -> None:
        super().__init__(_Watched(), chapter)

    def visit(self, place: str) -> Sitting:
        self.gradebook.exercise = None  # Time spent on the map is not time spent stuck.
        return super().visit(place)

    def role(self, sitting: Sitting) -> Role:
        """A hint or a solution is an answer key, so it waits for a first try."""
        standing = self.gradebook.read().exercises.get(self.trial.exercise.id)
        held_back = set() if standing and standing.tries else {"nudge", "solution"}
        return super().role(sitting) - held_back

    def in_sight(self) -> Sequence[Task]:
        return super().in_sight() if self.page == "stage" else ()

    @property
    def first_game(self) -> Record | None:
        sitting = self._games.get(self.chapter.id)
        return sitting.record if sitting else None

    def where(self) -> str:
        pages = {"map": _("Overview"), "game": _("First game"), "drill": _("Practising")}
        return pages.get(self.page) or self.trial.exercise.title

    def stuck_on(self) -> str | None:
        """The title of the rule at fault, which is empty if the exercise names none."""
        watched, trial = self.gradebook, self.trial
        slow = monotonic() - watched.since > _SECONDS and trial.answering != "text"
        done = trial.verdict == "solved" or watched.read().done(trial.exercise.id)
        if self.page not in ("stage", "drill") or done or not (slow or watched.misses >= _MISSES):
            return None
        return trial.record.engine.rulebook[watched.rule].title if watched.rule else ""

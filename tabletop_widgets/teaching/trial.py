"""One go at an exercise: all that a table, a gradebook, a vote or an export may ask of it.

None of them asks what kind of exercise it is. A kind answers by overriding these methods.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from copy import copy
from typing import Any, ClassVar, Literal, NamedTuple, Protocol, Self

from tabletop_widgets.engine.protocol import Seat
from tabletop_widgets.engine.record import Record
from tabletop_widgets.engine.tree import Node
from tabletop_widgets.formats.results import AttemptOutcome, LoggedAttempt, Shown
from tabletop_widgets.session import wire
from tabletop_widgets.text.messages import _

from .feedback.replay import moves_in_words

ANSWER = "answer"  # The key of a question's only part.

Verdict = Literal["", "solved", "failed", "shown", "answered"]
TrialEvent = AttemptOutcome | Literal["refused"]
# A choice for each part, all the parts whose answer is "yes", or something to type.
Answering = Literal["one", "some", "number", "text"]
# All of the table, its cards without the score and whose turn it is, or none of it.
Shows = Literal["table", "cards", "words"]


class Choice(NamedTuple):
    key: str
    label: str
    picks: tuple[str, ...] = ()  # The pieces of the board that mean it, if any do.
    why: str = ""  # Why it is right or wrong, which gives the answer away.


class QuestionPart(NamedTuple):
    """One thing that a question asks. `right` and `given` are keys of choices."""

    key: str
    label: str
    choices: Sequence[Choice]
    right: str
    given: str = ""
    picks: tuple[str, ...] = ()
    why: str = ""  # Empty until it is answered.


class Judgement(NamedTuple):
    """A move meets the goal, leaves a solution, or leaves none; or the search cannot tell."""

    verdict: Literal["solved", "open", "lost", "unknown"]
    why: str


class Prepared(NamedTuple):
    """What an exported page needs to mark an exercise. `wire.Item` describes the fields."""

    endings: dict[str, int]
    markings: Sequence[wire.Marking] = ()
    number: wire.NumberKey | None = None
    hint: str = ""


class Preparer(Protocol):
    """Works an exercise out beforehand, for a page that has no kernel."""

    def keep(self, trial: "Trial") -> int:
        """Put a finished trial into the page, and give its place there."""

    def every_line(self) -> Prepared:
        """Put every line of play into the page."""


class ExerciseLike(Protocol):
    """An `Exercise`, for the folders that it imports and that so cannot import it."""

    id: str
    id_is_stated: bool
    title: str
    goal: str
    teaches: tuple[str, ...]
    lesson: str
    background: str
    withheld: tuple[str, ...]
    shows: Shows

    @property
    def shown(self) -> Shown: ...

    def start(self) -> "Trial": ...

    def __hash__(self) -> int: ...


class Trial(ABC):
    """As it stands, it takes moves on the board. A subclass with `parts` takes answers instead."""

    # Whether any answer shows the right one, so that only the first is evidence.
    reveals_answer: ClassVar[bool] = False

    def __init__(self, exercise: ExerciseLike, record: Record, seat: Seat) -> None:
        self.exercise = exercise
        self.record = record
        self.seat = seat
        # The player whom the board calls "You", even with all cards open.
        self.learner = seat if isinstance(seat, int) else None
        self.par: int | None = None
        self.over_par = False
        self.scored = True  # Free text is kept for a teacher to read, and is never right or wrong.
        self.answering: Answering | None = None
        # Once there is a verdict, the step of the record at which to stop and look.
        self.deciding_step: int | None = None
        self.parts: list[QuestionPart] = []
        self.verdict: Verdict = ""
        # The rules that the latest outcome counts against.
        self.blamed: tuple[str, ...] = ()
        self.refusal = ""  # Why the latest move was refused, if it was.
        self.listeners: list[Callable[[Trial, TrialEvent], None]] = []
        self._said = ""

    @property
    def playable(self) -> bool:
        """Whether the learner may make a move on the board."""
        return not self.parts and not self.verdict

    @abstractmethod
    def submit(self, answer: Any, at: Node | None = None) -> Verdict:
        """Take a move, or a choice for each part by its key. Raises ValueError."""

    def moves(self) -> tuple[str, ...]:
        """The learner's own, without the replies."""
        return tuple(node.move for node in self.record.tree.line[1:] if not self.parts)

    def unjudged(self, answer: Any) -> LoggedAttempt:
        """What `submit` takes, as an attempt that is not made yet. Raises ValueError."""
        return LoggedAttempt(0, "failed", (self.record.check(answer, self.record.state),))

    def candidates(self) -> list[LoggedAttempt]:
        """The first attempts that a vote lists, if they can be listed."""
        return [
            LoggedAttempt(0, "failed", (move,))
            for move in self.record.legal_moves(self.record.state)
        ]

    def replay(self, go: LoggedAttempt) -> None:
        """Make a recorded attempt again. Raises ValueError if it does not fit the exercise."""
        for move in go.moves:
            self.submit(move)

    def tried(self) -> str:
        """The attempt in words. Attempts that read the same count as one answer."""
        return moves_in_words(self.record, self.moves())

    def judgement(self) -> Judgement:
        """How the first move or the answer stands, and why. It may search."""
        return Judgement("unknown", "")

    def prepare(self, page: Preparer) -> Prepared:
        """Called on a fresh trial, which it must leave so."""
        return page.every_line()

    def twin(self) -> Self:
        """A copy on the same record, which tells nobody what it does."""
        twin = copy(self)
        twin.listeners, twin.blamed = [], ()
        return twin

    def explain(self) -> str:
        """What the learner is told now."""
        return self._said

    def hint(self) -> str:
        raise ValueError(_("This is a question: choose your answer."))

    def show_solution(self) -> None:
        raise ValueError(_("This is a question: choose your answer."))

    def _check_open(self) -> None:
        if self.verdict:
            raise ValueError(_("This attempt is over. Press “Try again”."))

    def _clear(self) -> None:
        for tried in [*self.record.tree.root.children]:
            self.record.drop(tried)

    def _report(self, outcome: TrialEvent, blamed: Sequence[str] = ()) -> None:
        self.blamed = tuple(blamed)
        for listener in self.listeners:
            listener(self, outcome)

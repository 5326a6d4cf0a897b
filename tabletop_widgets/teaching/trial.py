"""One go at an exercise: all that a table or a gradebook needs to know of it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple, Protocol

from tabletop_widgets.engine.protocol import Seat
from tabletop_widgets.engine.record import Record
from tabletop_widgets.engine.tree import Node
from tabletop_widgets.formats.results import Ending, Shown
from tabletop_widgets.text.messages import _

Verdict = Literal["", "solved", "failed", "shown", "answered"]
TrialEvent = Ending | Literal["refused"]
# A choice for each part, all the parts whose answer is "yes", or something to type.
Answering = Literal["one", "some", "number", "text"]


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


class ExerciseLike(Protocol):
    """An exercise, as those who run it see it."""

    id: str
    id_is_stated: bool
    title: str
    goal: str
    teaches: tuple[str, ...]

    @property
    def shown(self) -> Shown: ...

    def start(self) -> "Trial": ...

    def __hash__(self) -> int: ...


class Trial(ABC):
    """A challenge has a `par` and takes moves. A question has `parts` and takes choices."""

    def __init__(self, exercise: ExerciseLike, record: Record, seat: Seat) -> None:
        self.exercise = exercise
        self.record = record
        self.seat = seat
        # The player whom the board calls "You", even with all cards open.
        self.learner = seat if isinstance(seat, int) else None
        self.par: int | None = None
        self.over_par = False
        self.intro = ""  # What it has to teach before its goal, in place of its stage's text.
        self.a_miss_hints = False  # Whether a miss is told so much that it counts as a hint.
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

    def explain(self) -> str:
        """What the learner is told now."""
        return self._said

    def hint(self) -> str:
        raise ValueError(_("This is a question: choose your answer."))

    def show_solution(self) -> None:
        raise ValueError(_("This is a question: choose your answer."))

    def hints(self, outcome: TrialEvent) -> bool:
        """Whether an outcome costs the star that a hint does."""
        return outcome == "hinted" or (outcome == "failed" and self.a_miss_hints)

    def _check_open(self) -> None:
        if self.verdict:
            raise ValueError(_("This attempt is over. Press “Try again”."))

    def _report(self, outcome: TrialEvent, blamed: Sequence[str] = ()) -> None:
        self.blamed = tuple(blamed)
        for listener in self.listeners:
            listener(self, outcome)

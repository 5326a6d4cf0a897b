"""What one choice of a vote comes to, and why."""

from typing import Literal, NamedTuple

from tabletop_widgets.formats.results import LoggedAttempt
from tabletop_widgets.teaching.exercises.exercise import Exercise
from tabletop_widgets.teaching.trial import Trial

# "open" is a first move after which a solution remains. Empty is neither right nor wrong.
ChoiceResult = Literal["solved", "open", "lost", ""]
MARKS: dict[ChoiceResult, str] = {"solved": "✓", "open": "✓", "lost": "✗", "": ""}


class VoteOutcome(NamedTuple):
    """`trial` has the choice played out. Every phone looks at it, and none may touch it."""

    trial: Trial
    standing: ChoiceResult
    why: str


def outcome_of(item: Exercise, go: LoggedAttempt) -> VoteOutcome:
    """It may search, and raises whatever a teacher's check does."""
    trial = item.start()
    trial.replay(go)
    verdict, why = trial.judgement()
    return VoteOutcome(trial, "" if verdict == "unknown" else verdict, why)

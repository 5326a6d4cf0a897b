"""What one choice of a vote comes to, and why."""

from typing import Literal, NamedTuple

from tabletop_widgets.formats.results import Go
from tabletop_widgets.teaching.exercises.challenge import Challenge
from tabletop_widgets.teaching.exercises.exercise import Exercise
from tabletop_widgets.teaching.grading.marker import replay
from tabletop_widgets.teaching.trial import Trial
from tabletop_widgets.text.words import sentences

# "open" is a first move after which a solution remains. Empty is neither right nor wrong.
ChoiceResult = Literal["solved", "open", "lost", ""]
MARKS: dict[ChoiceResult, str] = {"solved": "✓", "open": "✓", "lost": "✗", "": ""}


class VoteOutcome(NamedTuple):
    """`trial` has the choice played out. Every phone looks at it, and none may touch it."""

    trial: Trial
    standing: ChoiceResult
    why: str


def outcome_of(item: Exercise, go: Go) -> VoteOutcome:
    """It may search, and raises whatever a teacher's check does."""
    replay(trial := item.start(), go)
    if isinstance(item, Challenge):
        verdict, why = item.judge(go.moves[0])
        trial.explain()  # A miss's account is made on first use, which must not hold up the class.
        return VoteOutcome(trial, "" if verdict == "unknown" else verdict, why)
    standings: dict[str, ChoiceResult] = {"solved": "solved", "failed": "lost"}
    if trial.verdict not in standings:
        return VoteOutcome(trial, "", "")
    told = (part.why for part in trial.parts if part.given != part.right or len(trial.parts) == 1)
    return VoteOutcome(trial, standings[trial.verdict], sentences(trial.explain(), *told))

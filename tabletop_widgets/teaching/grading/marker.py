"""Marks one item for a whole class. Of a file it believes only the moves and the answers."""

from collections import Counter
from typing import NamedTuple

from tabletop_widgets.formats.results import LoggedAttempt, Standing, lost_by_earlier_rule

from ..exercises.exercise import Exercise
from ..trial import Verdict


class Replayed(NamedTuple):
    verdict: Verdict
    words: str = ""
    hinted: bool = False
    over_par: bool = False


class ItemMarks(NamedTuple):
    standing: Standing
    text: str  # The latest free text.
    unfit: bool  # Whether an attempt cannot be replayed on the item as it is now.
    unproved: bool  # Whether the file claims a solution that its attempts do not bear out.


class Mistake(NamedTuple):
    words: str
    learners: int
    go: LoggedAttempt


class Marker:
    def __init__(self, item: Exercise) -> None:
        self.item = item
        fresh = item.start()
        self.scored, self._question = fresh.scored, fresh.reveals_answer
        self.tried = 0
        self._judged: dict[LoggedAttempt, Replayed] = {}
        self._wrong = Counter[str]()
        self._examples: dict[str, LoggedAttempt] = {}

    def _judge(self, go: LoggedAttempt) -> Replayed:
        """A class gives the same few answers again and again, so each is replayed once."""
        if go.outcome in ("hinted", "shown"):
            return Replayed("shown" if go.outcome == "shown" else "", hinted=go.outcome == "hinted")
        key = go._replace(at=0, outcome="failed")
        if key not in self._judged:
            trial = self.item.start()
            try:
                trial.replay(go)
            except ValueError:
                trial.verdict = ""
            self._judged[key] = Replayed("")
            if verdict := trial.verdict:
                words = trial.tried()
                self._judged[key] = Replayed(verdict, words, over_par=trial.over_par)
        return self._judged[key]

    def agrees(self, claimed: Standing) -> bool:
        """Whether every attempt would end now as it did for the learner."""
        judged = (go for go in claimed.attempts if go.outcome != "hinted")
        return all(self._judge(go).verdict == go.outcome for go in judged)

    def mark(self, claimed: Standing) -> ItemMarks:
        standing, wrong, text, unfit = (
            Standing(claimed.title),
            dict[str, LoggedAttempt](),
            "",
            False,
        )
        for go in claimed.attempts:
            verdict, words, hinted, over_par = self._judge(go)
            if not (verdict or hinted):
                unfit = True
                # It still showed a question's answer, so the next attempt is not the first.
                verdict = "shown" if self._question else ""
            if verdict == "failed" and not (self._question and (standing.tries or standing.helped)):
                wrong.setdefault(words, go)
            if verdict == "answered":
                text = words  # A learner may change their answer.
            if verdict or hinted:
                outcome = verdict or "hinted"
                standing.enter(outcome, question=self._question, over_par=over_par)
        if claimed.earlier_rule:  # Grading a file again gives the stars that it gave then.
            hinted = standing.hinted or claimed.hinted
            standing.lost = lost_by_earlier_rule(helped=standing.helped, hinted=hinted)
        self.tried += standing.tries > 0
        self._wrong.update(wrong.keys())
        self._examples.update(wrong)
        unproved = claimed.solved and not standing.solved
        return ItemMarks(standing, text, unfit, unproved)

    def commonest(self) -> Mistake | None:
        """The wrong answer that most learners gave."""
        for words, count in self._wrong.most_common(1):
            return Mistake(words, count, self._examples[words])
        return None

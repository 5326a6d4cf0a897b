"""One go at a question."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tabletop_widgets.engine.protocol import Seat
from tabletop_widgets.engine.record import Record
from tabletop_widgets.engine.tree import Node
from tabletop_widgets.text.messages import _
from tabletop_widgets.text.words import sentences

from ..feedback.blame import overlooked
from ..feedback.replay import closing_step
from ..trial import Answering, ExerciseLike, QuestionPart, Trial, Verdict


class AnswerKey(NamedTuple):
    parts: Sequence[QuestionPart]
    line: Sequence[str] = ()  # Played out once the question is answered.
    answering: Answering = "one"
    summary: str = ""
    rules: Mapping[str, str] = {}  # For a part that one rule settles, by its key.
    if_wrong: str = ""  # Said before the summary.


class QuestionTrial(Trial):
    def __init__(self, question: ExerciseLike, record: Record, seat: Seat, key: AnswerKey) -> None:
        super().__init__(question, record, seat)
        self.parts = [*key.parts]
        self.answering = key.answering
        self._key = key

    def _answered(self, part: QuestionPart, answer: Mapping[str, object]) -> QuestionPart:
        given = answer.get(part.key)
        if not any(given == choice.key for choice in part.choices):
            raise ValueError(_("Choose an answer for {part} first.", part=part.label))
        reasons = {choice.key: choice.why for choice in part.choices}
        why = sentences(*(reasons[key] for key in dict.fromkeys([str(given), part.right])))
        return part._replace(given=str(given), why=why)

    def _at_fault(self, missed: Sequence[QuestionPart]) -> list[str]:
        settled = self._key.rules
        rules = [settled[part.key] for part in missed if part.key in settled]
        if len(rules) < len(missed):
            rules += overlooked(self.record, self.exercise.teaches)
        return [*dict.fromkeys(rules)]

    def submit(self, answer: object, at: Node | None = None) -> Verdict:
        self._check_open()
        if not isinstance(answer, Mapping):
            raise ValueError(_("This is a question: choose your answer."))
        self.parts = [self._answered(part, answer) for part in self.parts]
        missed = [part for part in self.parts if part.given != part.right]
        self.verdict = "failed" if missed else "solved"
        opening = (_("Not quite."), self._key.if_wrong) if missed else (_("Right!"),)
        self._said = sentences(*opening, self._key.summary)
        with self.record.changing():
            for move in self._key.line:
                self.record.play(move)
        self.deciding_step = closing_step(self.record)
        self._report(self.verdict, self._at_fault(missed))
        return self.verdict

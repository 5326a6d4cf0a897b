"""One go at a question, which is answered part by part."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from tabletop_widgets.engine.protocol import Seat
from tabletop_widgets.engine.record import Record
from tabletop_widgets.engine.tree import Node
from tabletop_widgets.formats.results import LoggedAttempt
from tabletop_widgets.session import wire
from tabletop_widgets.text.messages import _
from tabletop_widgets.text.words import listed, sentences, with_commas

from ..feedback.blame import overlooked
from ..feedback.replay import closing_step
from ..trial import (
    Answering,
    ExerciseLike,
    Judgement,
    Prepared,
    Preparer,
    QuestionPart,
    Trial,
    Verdict,
)


class AnswerKey(NamedTuple):
    parts: Sequence[QuestionPart]
    line: Sequence[str] = ()  # Played out once the question is answered.
    answering: Answering = "one"
    summary: str = ""
    rules: Mapping[str, str] = {}  # For a part that one rule settles, by its key.
    if_wrong: str = ""  # Said before the summary.


class QuestionTrial(Trial):
    """Each part has choices. A subclass may take its answers in another way."""

    reveals_answer = True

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

    def unjudged(self, answer: Any) -> LoggedAttempt:
        if not isinstance(answer, Mapping):
            raise ValueError(_("This is a question: choose your answer."))
        return LoggedAttempt(
            0, "failed", (), tuple((str(p.key), answer.get(p.key, "")) for p in self.parts)
        )

    def candidates(self) -> list[LoggedAttempt]:
        part, *others = self.parts
        if others or self.answering != "one":
            return []
        return [self.unjudged({part.key: choice.key}) for choice in part.choices]

    def replay(self, go: LoggedAttempt) -> None:
        self.submit(dict(go.answer))

    def tried(self) -> str:
        parts = self.parts
        if self.answering == "some":
            return listed(part.label for part in parts if part.given == "yes") or _("none of them")
        given = [(p.label, next(c.label for c in p.choices if c.key == p.given)) for p in parts]
        if len(parts) == 1:
            return given[0][1]
        return with_commas(_("{question}: {answer}", question=q, answer=a) for q, a in given)

    def judgement(self) -> Judgement:
        if not self.scored:
            return super().judgement()
        told = (p.why for p in self.parts if p.given != p.right or len(self.parts) == 1)
        verdict = self.verdict
        return Judgement("solved" if verdict == "solved" else "lost", sentences(self._said, *told))

    def prepare(self, page: Preparer) -> Prepared:
        """Each part is marked apart from the others, so one wrong answer at a time is enough."""
        start, right = self.record.tree.head, {part.key: part.right for part in self.parts}

        def answered(answer: dict[str, str]) -> Trial:
            self.record.go_to(start)
            trial = self.twin()
            trial.submit(answer)
            return trial

        endings, markings = {"solved": page.keep(answered(right))}, []
        for n, part in enumerate(self.parts):
            marking: wire.Marking = {"whys": {}, "blamed": []}
            for choice in part.choices:
                trial = answered(right | {part.key: choice.key})
                marking["whys"][choice.key] = wire.worded(trial.parts[n].why)
                if trial.verdict == "failed":
                    marking["blamed"] = [*trial.blamed]
                    if "failed" not in endings:
                        endings["failed"] = page.keep(trial)
            markings.append(marking)
        return Prepared(endings, markings)

"""One go at a question whose answer is typed: a number, or free text."""

from collections.abc import Mapping

from tabletop_widgets import limits
from tabletop_widgets.engine.protocol import Seat
from tabletop_widgets.engine.record import Record
from tabletop_widgets.engine.tree import Node
from tabletop_widgets.text.messages import _
from tabletop_widgets.text.numbers import NumberKey
from tabletop_widgets.text.reading import free_text
from tabletop_widgets.text.words import sentences

from ..feedback.blame import overlooked
from ..trial import ANSWER, ExerciseLike, Prepared, Preparer, Verdict
from .question_trial import AnswerKey, QuestionTrial


class TypedTrial(QuestionTrial):
    def __init__(
        self,
        ask: ExerciseLike,
        record: Record,
        seat: Seat,
        key: AnswerKey,
        number: NumberKey | None,
    ) -> None:
        super().__init__(ask, record, seat, key)
        self.number, self.scored = number, bool(number)
        self.answering = "number" if number else "text"

    def submit(self, answer: object, at: Node | None = None) -> Verdict:
        self._check_open()
        given = answer.get(ANSWER, "") if isinstance(answer, Mapping) else ""
        typed = free_text(given, _("Your answer"), limits.NOTE_CHARS, lines=True)
        if not typed:
            raise ValueError(_("Type your answer first."))
        if not self.number:
            return self.end("answered", typed)
        return self.end(
            "solved" if self.number.accepts(self.number.read(typed)) else "failed", typed
        )

    def end(self, verdict: Verdict, typed: str) -> Verdict:
        assert verdict
        right = self.number.written(self.number.answer) if self.number else ""
        self.parts = [self.parts[0]._replace(given=typed, right=right)]
        opening = {
            "solved": _("Right!"),
            "failed": sentences(_("Not quite."), self._key.if_wrong),
            "answered": _("Your answer is kept, for your teacher to read."),
        }[verdict]
        self.verdict, self._said = verdict, sentences(opening, self._key.summary)
        missed = overlooked(self.record, self.exercise.teaches) if verdict == "failed" else ()
        self._report(verdict, missed)
        return verdict

    def tried(self) -> str:
        number, typed = self.number, self.parts[0].given
        return number.written(number.read(typed)) if number else typed

    def prepare(self, page: Preparer) -> Prepared:
        def ending(verdict: Verdict) -> int:
            trial = self.twin()
            trial.end(verdict, "")
            return page.keep(trial)

        if not (key := self.number):
            return Prepared({"answered": ending("answered")})
        return Prepared(
            {"solved": ending("solved"), "failed": ending("failed")},
            number={"answer": key.answer, "within": key.within, "chance": key.chance},
        )

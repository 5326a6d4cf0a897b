"""A teacher's own question beside a position."""

import math
from collections.abc import Mapping, Sequence
from numbers import Integral
from typing import Any

from tabletop_widgets import limits
from tabletop_widgets.engine.protocol import Seat
from tabletop_widgets.formats.results import LoggedAttempt, Shown
from tabletop_widgets.game import Game, game_of
from tabletop_widgets.text.likeness import paired
from tabletop_widgets.text.messages import _
from tabletop_widgets.text.numbers import NumberKey
from tabletop_widgets.text.reading import free_text, items, one_of, tidy
from tabletop_widgets.text.words import did_you_mean, quoted, sentences

from ..trial import ANSWER, Choice, QuestionPart, Trial
from .challenge import Attempt
from .exercise import Exercise
from .predictions import yes_or_no
from .question_trial import AnswerKey, QuestionTrial
from .typed_trial import TypedTrial

# Half of the last place of an answer that is given to two decimals, or in whole per cents.
_WITHIN = 0.005
_WITHIN_SHARE = 0.1  # Of a small answer, for which that would be too much.


def _words(text: object, what: str) -> str:
    return free_text(text, what, limits.NOTE_CHARS, lines=True)


def _number(value: Any, what: str) -> float:
    if isinstance(value, bool) or not hasattr(value, "__float__") or not abs(value + 0) < 10**15:
        raise ValueError(_("{what} must be a number, not {value}.", what=what, value=quoted(value)))
    return float(value)


def _label(choice: object) -> str:
    return free_text(str(choice) if isinstance(choice, int) else choice, _("A choice"), 200)


def _read_choices(choices: object) -> list[str]:
    labels = [*map(_label, items(choices, "choices"))]
    if not 2 <= len(labels) <= limits.CHOICES or not all(labels):
        raise ValueError(
            _("choices must list from 2 to {most} things, none of them empty.", most=limits.CHOICES)
        )
    if twice := next((label for label in labels if labels.count(label) > 1), None):
        raise ValueError(_("The choice {choice} is listed twice.", choice=quoted(twice)))
    return labels


def _among(given: object, choices: Sequence[str]) -> str:
    label = _label(given)
    alike = [label] if label in choices else [c for c in choices if tidy(c) == tidy(label)]
    if len(alike) != 1:
        problem = _("{value} is not one of the choices.", value=quoted(given))
        raise ValueError(sentences(problem, did_you_mean(label, choices)))
    return alike[0]


def _is_several(answer: object) -> bool:
    return isinstance(answer, list | set | frozenset) or type(answer) is tuple


class Ask(Exercise):
    """Your own words beside a position, answered by a choice, several, a number or free text.

    With `choices`, `answer` is one of them, or a list of all that apply. Without, it is a number,
    which is right `within` so much. With no answer the learner writes freely, for you to read.
    `why` is told after any answer, and `why_not` after a wrong one: words, or words by choice.
    With `board=False`, the words have the screen to themselves.

    >>> game = Olenon.position(hands=["0 1 2 3 5 5 6"])
    >>> ask = Ask(game, "What is the chance that 5 5 is beaten?", answer=0.18, within=0.02, seat=1)
    >>> ask.attempt("9/50")
    Right!
    """

    _needs_a_move = False

    def __init__(
        self,
        game: Game,
        question: str,
        answer: Any = None,
        *,
        within: float | None = None,
        choices: Sequence[str] | None = None,
        why: str = "",
        why_not: str | Mapping[str, str] = "",
        title: str = "",
        teaches: str | Sequence[str] = (),
        seat: Seat | None = None,
        id: str = "",
        board: bool = True,
    ) -> None:
        super().__init__(game, title, teaches, seat)
        self._name(question, id)
        self.answer = answer
        self.shows = "table" if one_of(board, "board", (True, False)) else "words"
        self._choices = [] if choices is None else _read_choices(choices)
        by_choice = why_not if isinstance(why_not, Mapping) else {}
        reasons = {
            _among(c, self._choices): _words(said, "why_not") for c, said in by_choice.items()
        }
        if within is not None and (self._choices or answer is None):
            raise ValueError(_("within goes only with an answer that is a number."))
        self._number = None if self._choices or answer is None else self._number_key(within)
        why = _words(why, "why")
        if self._choices and answer is not None and not _is_several(answer):
            # It follows the right answer on screen, which it explains.
            right = _among(answer, self._choices)
            reasons[right], why = sentences(reasons.get(right, ""), why), ""
        self._key = AnswerKey(
            self._parts(reasons),
            answering=("some" if _is_several(answer) else "one") if self._choices else "text",
            summary=why,
            if_wrong="" if isinstance(why_not, Mapping) else _words(why_not, "why_not"),
        )

    def _number_key(self, within: object) -> NumberKey:
        if isinstance(self.answer, str | bool) or _is_several(self.answer):
            raise ValueError(
                _(
                    "With no choices, answer must be a number, not {value}. Add choices, or leave"
                    " answer out for free text.",
                    value=quoted(self.answer),
                )
            )
        answer, count = _number(self.answer, "answer"), isinstance(self.answer, Integral)
        usual = 0 if count else min(_WITHIN, _WITHIN_SHARE * abs(answer))
        margin = _number(usual if within is None else within, "within")
        return NumberKey(answer, math.fabs(margin), chance=not count and 0 <= answer <= 1)

    def _parts(self, reasons: Mapping[str, str]) -> list[QuestionPart]:
        choices, answer = self._choices, self.answer
        if not choices:
            return [QuestionPart(ANSWER, _("Your answer"), (), "")]
        if answer is None:
            raise ValueError(_("With choices, give the answer: one of them, or a list."))
        if _is_several(answer):
            right = {_among(one, choices) for one in answer}
            return [yes_or_no(str(c), c, c in right, reasons.get(c, ""), ()) for c in choices]
        offered = [Choice(str(c), c, why=reasons.get(c, "")) for c in choices]
        return [QuestionPart(ANSWER, _("Answer"), offered, str(_among(answer, choices)))]

    def start(self) -> Trial:
        if self._choices:
            return QuestionTrial(self, self._fresh_record(), self._seat, self._key)
        return TypedTrial(self, self._fresh_record(), self._seat, self._key, self._number)

    def reworded(self, go: LoggedAttempt, then: Shown) -> LoggedAttempt:
        if not then.choices:
            return go
        now, answer = paired(then.choices, self.shown.choices)[0], dict(go.answer)
        if [*answer] == [ANSWER]:
            return go._replace(answer=((ANSWER, now.get(answer[ANSWER], "")),))
        ticks = ((now[choice], ticked) for choice, ticked in answer.items() if choice in now)
        return go._replace(answer=tuple(sorted(ticks)))

    def attempt(self, answer: Any) -> Attempt:
        """Try an answer, as a learner would give it. The result is true only if it is right.

        >>> ask = Ask(Olenon(seed=7), "Which is higher?", choices=["5", "6"], answer="6")
        >>> ask.attempt(5)
        Not quite.
        """
        trial = self.start()
        if trial.answering == "some":
            given = {
                _among(c, self._choices) for c in (answer if _is_several(answer) else [answer])
            }
            trial.submit({c: "yes" if c in given else "no" for c in self._choices})
        elif self._choices:
            trial.submit({ANSWER: _among(answer, self._choices)})
        elif self._number and not isinstance(answer, str):
            # A number in Python means what it says.
            value = _number(answer, "answer")
            trial.submit(
                {ANSWER: f"{value * 100:.15f}%" if self._number.chance else f"{value:.15f}"}
            )
        else:
            trial.submit({ANSWER: answer})
        said = trial.judgement().why or trial.explain()
        return Attempt(trial.verdict, said, game_of(trial.record, type(self._game)))

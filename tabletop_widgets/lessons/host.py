"""Runs exercises on a table, one after another."""

from collections.abc import Callable, Iterable, Sequence, Sized
from html import escape

from ..engine.steps import IllegalMove
from ..frontends.widget import Table
from ..game import game_of
from ..session.feed import Cue
from ..session.host import Host
from ..session.script import Json
from ..session.seating import seated
from ..session.stills import Page
from ..text.words import counted
from .challenge import Challenge, Verdict
from .exercise import Exercise
from .question import Question

# The exercise, what happened ("solved", "failed", "helped" or "refused"), and the rules concerned.
Report = Callable[[Exercise, str, Sequence[str]], None]


class LessonHost(Host):
    def __init__(self, exercises: Iterable[Exercise], report: Report) -> None:
        self._total = len(exercises) if isinstance(exercises, Sized) else None
        self._coming, self._report = iter(exercises), report
        self._exercise, self._number = next(self._coming), 1
        self._reset()
        super().__init__(self._attempt, self._exercise._seat)

    def _reset(self) -> None:
        self._attempt = self._exercise._start()
        self._verdict: Verdict = ""
        self._message = ""
        self._given: list[str] = []

    def _restart(self) -> None:
        self._reset()
        self.sit(seated(self._attempt, self._exercise._seat))
        self._cue = self.at_end()

    def status(self) -> Json:
        return super().status() | {
            "lesson": self._panel() if self.record is self._attempt else None
        }

    def still(self, step: int) -> Page:
        table, title, goal = super().still(step), self._exercise.title, self._exercise.goal
        heading = f"<p><strong>{escape(title)}.</strong> {escape(goal)}</p>"
        return Page(f"{title}: {goal}", heading + table.html)

    def _panel(self) -> Json:
        exercise, verdict = self._exercise, self._verdict
        challenge = isinstance(exercise, Challenge)
        more = self._total is None or self._number < self._total
        offered = [
            (
                "Next exercise",
                "advance",
                more and (verdict == "solved" or (verdict and not challenge)),
            ),
            ("Check my answer", "answer", not challenge and not verdict),
            ("Try again", "retry", verdict or self.record.tree.head.parent),
            ("Hint", "nudge", challenge and verdict != "solved"),
            ("Show the solution", "solution", challenge and verdict != "solved"),
            ("Skip", "advance", more and verdict != "solved" and (challenge or not verdict)),
        ]
        progress = [f"{self._number} of {self._total}"] if (self._total or 0) > 1 else []
        if isinstance(exercise, Challenge):
            progress.append(f"par: {counted(exercise.par, 'turn')}")
        parts = exercise._parts if isinstance(exercise, Question) else []
        return {
            "title": exercise.title,
            "goal": exercise.goal,
            "progress": " · ".join(progress),
            "verdict": verdict,
            "message": self._message,
            "parts": [
                {"label": label, "choices": choices, "given": given, "right": right * bool(verdict)}
                for (label, choices, right), given in zip(
                    parts, self._given or [""] * len(parts), strict=True
                )
            ],
            "playable": challenge and not verdict,
            "buttons": [(label, action) for label, action, shown in offered if shown],
        }

    def _challenge(self, command: Json) -> Challenge:
        self.node(command, changes=True)
        if not isinstance(self._exercise, Challenge):
            raise ValueError("This is a question: choose your answer above the table.")
        return self._exercise

    def _try(self, command: Json, move: Callable[[], str]) -> None:
        challenge, node = self._challenge(command), self.node(command)
        if self._verdict:
            raise ValueError("This attempt is over. Press “Try again”.")
        try:
            self._verdict = challenge._play(self.record, move(), node)
        except IllegalMove as error:
            self._report(challenge, "refused", [error.rule.id])
            raise
        self._message = challenge._message(self.record, self._verdict)
        self._cue = Cue(node.last_step + 1, run=True)
        if self._verdict:
            self._report(challenge, self._verdict, challenge.teaches)

    def do_play(self, command: Json) -> None:
        if self.record is not self._attempt:
            return super().do_play(command)
        return self._try(command, lambda: self._move(self.node(command), command))

    def do_say(self, command: Json) -> None:
        if self.record is not self._attempt:
            return super().do_say(command)
        return self._try(command, lambda: self._talk(command["picks"]) or "")

    def do_answer(self, command: Json) -> None:
        self.node(command, changes=True)
        question = self._exercise
        if self._verdict or not isinstance(question, Question):
            return
        given = [str(command["answers"].get(str(n), "")) for n in range(len(question._parts))]
        if not all(given):
            self._message = "Choose an answer in every box first."
            return
        right = given == [part.right for part in question._parts]
        self._given, self._verdict = given, "solved" if right else "failed"
        self._message = f"{'Right!' if right else 'Not quite.'}{question._explanation()}"
        self._cue = self.at_end()._replace(run=True)
        for move in question._moves if question._ask != "legal" else ():
            self.record.play(move)
        self._report(question, self._verdict, question.teaches)

    def do_retry(self, command: Json) -> None:
        self.node(command)
        self._restart()

    def do_advance(self, command: Json) -> None:
        self.node(command)
        self._exercise, self._number = next(self._coming), self._number + 1
        self._restart()

    def do_nudge(self, command: Json) -> None:
        challenge = self._challenge(command)
        self._message = f"Hint: {challenge.hint or f'start with {challenge.solution()[0]}.'}"

    def do_solution(self, command: Json) -> None:
        challenge = self._challenge(command)
        line = challenge.solution()
        self._restart()
        self._cue = self.at_end()._replace(run=True)
        for move in line:
            challenge._play(self.record, move)
        self._verdict = "shown"
        self._message = f"One solution: {', then '.join(line)}. Now try it yourself."
        self._report(challenge, "helped", challenge.teaches)


def lesson_table(exercises: Iterable[Exercise], report: Report) -> Table:
    return Table(LessonHost(exercises, report), game_of)

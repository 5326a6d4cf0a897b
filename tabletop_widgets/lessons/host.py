"""Runs exercises on a table, one after another."""

from collections.abc import Callable, Iterable, Sized
from html import escape

from ..frontends.widget import Table
from ..game import game_of
from ..session.feed import Cue
from ..session.host import Host
from ..session.script import Json
from ..session.seating import seated
from ..session.stills import Page
from ..text.messages import ngettext
from ..text.words import spelled
from .gradebook import Gradebook
from .trial import Task


class LessonHost(Host):
    def __init__(self, exercises: Iterable[Task], gradebook: Gradebook) -> None:
        self._total = len(exercises) if isinstance(exercises, Sized) else None
        self._coming, self._gradebook = iter(exercises), gradebook
        self._trial, self._number = gradebook.start(next(self._coming)), 1
        super().__init__(self._trial.record, self._trial.seat)

    def _begin(self, exercise: Task) -> None:
        self._trial = self._gradebook.start(exercise)
        self.sit(seated(self._trial.record, self._trial.seat))
        self._cue = self.at_end()

    def status(self) -> Json:
        return super().status() | {
            "lesson": self._panel() if self.record is self._trial.record else None
        }

    def still(self, step: int) -> Page:
        exercise = self._trial.exercise
        heading = f"<p><strong>{escape(exercise.title)}.</strong> {escape(exercise.goal)}</p>"
        return Page(f"{exercise.title}: {exercise.goal}", heading + super().still(step).html)

    def _panel(self) -> Json:
        trial = self._trial
        verdict, challenge = trial.verdict, not trial.parts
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
        if (par := trial.par) is not None:
            progress += [ngettext("par: one turn", "par: {count} turns", par, count=spelled(par))]
        return {
            "title": trial.exercise.title,
            "goal": trial.exercise.goal,
            "progress": " · ".join(progress),
            "verdict": verdict,
            "message": trial.explain(),
            "parts": [
                {
                    "label": part.label,
                    "choices": [choice.label for choice in part.choices],
                    "given": dict(part.choices).get(part.given, ""),
                    "right": dict(part.choices)[part.right] * bool(verdict),
                }
                for part in trial.parts
            ],
            "playable": trial.playable,
            "buttons": [(label, action) for label, action, shown in offered if shown],
        }

    def _try(self, command: Json, move: Callable[[], str]) -> None:
        node = self.node(command, changes=True)
        self._trial.submit(move(), node)
        self._cue = Cue(node.last_step + 1, run=True)

    def do_play(self, command: Json) -> None:
        if self.record is not self._trial.record:
            return super().do_play(command)
        return self._try(command, lambda: self._move(self.node(command), command))

    def do_say(self, command: Json) -> None:
        if self.record is not self._trial.record:
            return super().do_say(command)
        return self._try(command, lambda: self._talk(command["picks"]) or "")

    def do_answer(self, command: Json) -> None:
        self.node(command, changes=True)
        answer, cue = {}, self.at_end()._replace(run=True)
        for n, part in enumerate(self._trial.parts):
            keys = {label: key for key, label in part.choices}
            answer[part.key] = keys.get(command["answers"].get(str(n)))
        self._trial.submit(answer)
        self._cue = cue

    def do_retry(self, command: Json) -> None:
        self.node(command)
        self._begin(self._trial.exercise)

    def do_advance(self, command: Json) -> None:
        self.node(command)
        self._number += 1
        self._begin(next(self._coming))

    def do_nudge(self, command: Json) -> None:
        self.node(command, changes=True)
        self._trial.hint()

    def do_solution(self, command: Json) -> None:
        self.node(command, changes=True)
        self._begin(self._trial.exercise)
        self._cue = self.at_end()._replace(run=True)
        self._trial.show_solution()


def lesson_table(exercises: Iterable[Task], gradebook: Gradebook) -> Table:
    return Table(LessonHost(exercises, gradebook), game_of)

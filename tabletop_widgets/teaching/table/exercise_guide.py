"""Leads a table through exercises, one after another."""

from collections.abc import Iterable, Sequence, Sized
from dataclasses import replace

from tabletop_widgets.engine.tree import Node
from tabletop_widgets.session import roles, wire
from tabletop_widgets.session.seated_game import SeatedGame, seated
from tabletop_widgets.session.session import Cue, Role
from tabletop_widgets.text.messages import ngettext
from tabletop_widgets.text.words import spelled

from ..results.gradebook import Gradebook
from ..results.learner import WhoIsWorking
from ..trial import ExerciseLike, QuestionPart, Trial
from .draft_names import draft_name

_ASIDE = roles.WATCHING | {"example", "ruling"}


class ExerciseGuide(roles.FreePlay):
    who: WhoIsWorking | None = None  # A room knows its guests in its own way.
    needs_a_name = False  # Whether no work is done until the learner has said who they are.
    teaching = True  # Whether an exercise comes with its lesson, which a test or a vote leaves out.

    def __init__(self, exercises: Iterable[ExerciseLike], gradebook: Gradebook) -> None:
        self.gradebook = gradebook
        self.line_up(exercises)

    def line_up(self, exercises: Iterable[ExerciseLike], first: int = 0) -> None:
        """A drill has no end, so exercises are taken only as they are reached."""
        self.endless = not isinstance(exercises, Sized)
        self._coming = iter(exercises)
        self.exercises = [next(self._coming)] if self.endless else [*self._coming]
        self.index = first
        self.trial: Trial = self.gradebook.start(self.exercises[first])

    def seated_game(self) -> SeatedGame:
        plain = seated(self.trial.record, self.trial.seat)
        facing = self.trial.record.tree.root.state.to_move if self.trial.parts else None
        trouble = self.gradebook.take_notice()
        return replace(plain, learner=self.trial.learner, facing=facing, trouble=trouble)

    def move(self, by: int) -> SeatedGame:
        """Start the exercise so many places along, or with 0 this one again."""
        if self.endless and self.index + by == len(self.exercises):
            self.exercises.append(next(self._coming))
        self.trial = self.gradebook.start(self.exercises[self.index + by])
        self.index += by
        return self.seated_game()

    def begin_again(self) -> SeatedGame:
        """Another learner has sat down."""
        return self.move(0 if self.endless else -self.index)

    def check_who(self) -> None:
        if self.who:
            self.who.check()

    def has(self, by: int) -> bool:
        return self.index + by >= 0 and (self.endless or self.index + by < len(self.exercises))

    def judges(self, seated_game: SeatedGame) -> bool:
        return seated_game.record is self.trial.record

    def role(self, seated_game: SeatedGame) -> Role:
        if not self.judges(seated_game):
            return super().role(seated_game) | {"name"}
        trial = self.trial
        may = {
            ("play", "say", "why", "pick", "offers", "branch", "nudge"): trial.playable,
            ("answer",): trial.parts and not trial.verdict,
            ("solution",): not trial.parts and trial.verdict != "solved",
            ("retry", "name"): True,
            ("advance",): self.has(1),
            ("go-back",): self.has(-1),
        }
        return _ASIDE.union(*(commands for commands, allowed in may.items() if allowed))

    def play(self, seated_game: SeatedGame, move: str, at: Node) -> Cue:
        if not self.judges(seated_game):
            return super().play(seated_game, move, at)
        self.check_who()
        self.trial.submit(move, at)
        return self.playback(seated_game, at)

    def opening(self, seated_game: SeatedGame) -> Cue:
        """Where a learner who comes to this game is put."""
        return Cue(seated_game.record.tree.head.last_step)

    def playback(self, seated_game: SeatedGame, since: Node) -> Cue:
        """Play out what followed a move, as far as the step that decided the verdict."""
        seated_game.trouble = self.gradebook.take_notice()
        end = self.trial.deciding_step or seated_game.record.tree.head.last_step
        return Cue(min(since.last_step + 1, end), end)

    def heading(self) -> tuple[str, str] | None:
        return self.trial.exercise.title, self.trial.exercise.goal

    def status(self, seated_game: SeatedGame) -> wire.Status:
        status: wire.Status = {"who": self.who.status()} if self.who else {}
        if self.shows_exercise(seated_game):
            status["lesson"] = self.panel()
        return status

    def shows_exercise(self, seated_game: SeatedGame) -> bool:
        return self.judges(seated_game)

    def draft_name(self) -> str:
        return draft_name(self.trial)

    def _written(self) -> str:
        standing = self.gradebook.read().exercises.get(self.trial.exercise.id)
        sent = [go for go in standing.attempts if go.outcome == "answered"] if standing else []
        return "".join(text for go in sent[-1:] for _part, text in go.answer)

    def _part(self, part: QuestionPart) -> wire.QuestionPart:
        marked = bool(self.trial.verdict)
        return {
            "key": str(part.key),
            "label": part.label,
            "picks": [*part.picks],
            "choices": [
                {"key": str(c.key), "label": c.label, "picks": [*c.picks]} for c in part.choices
            ],
            "given": str(part.given),
            "right": part.right if marked else "",
            "why": part.why if marked else "",
        }

    def in_sight(self) -> Sequence[ExerciseLike]:
        """The exercises that the row of dots stands for."""
        return () if self.endless else self.exercises

    def intro(self) -> str:
        return self.trial.exercise.lesson if self.teaching else ""

    def background(self) -> str:
        return self.trial.exercise.background

    def withheld(self) -> Sequence[str]:
        return self.trial.exercise.withheld if self.teaching else ()

    def offers_talk(self) -> bool:
        """The course's exercises have a button for table talk only where it is taught."""
        exercise = self.trial.exercise
        return not exercise.lesson or self.trial.record.talk.rule in exercise.teaches

    def panel(self) -> wire.Lesson:
        in_sight, kept = self.in_sight(), self.gradebook.read()
        trial, par = self.trial, self.trial.par or 0
        return {
            "title": trial.exercise.title,
            "goal": trial.exercise.goal,
            "intro": self.intro(),
            "background": self.background(),
            "shows": trial.exercise.shows,
            "withheld": [*self.withheld()],
            "aside": "",
            "par": ngettext("Par: one turn.", "Par: {count} turns.", par, count=spelled(par))
            if par > 1 and not trial.exercise.lesson  # The course's goals give it in plain words.
            else "",
            "dots": [kept.done(exercise.id) for exercise in in_sight],
            "at": next((n for n, e in enumerate(in_sight) if e is trial.exercise), 0),
            "verdict": trial.verdict,
            "stars": kept.stars(trial.exercise.id) if trial.verdict == "solved" else 0,
            "message": trial.explain(),
            "answering": trial.answering or "",
            "parts": [*map(self._part, trial.parts)],
            "decided": trial.deciding_step or 0,
            "playable": trial.playable,
            "talk": self.offers_talk(),
            "more": self.has(1),
            "draft": self.draft_name() if trial.answering in ("number", "text") else "",
            "written": self._written() if not trial.scored else "",
        }

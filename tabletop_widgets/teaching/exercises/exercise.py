"""What every kind of exercise shares.

A new kind is a subclass in a file of this folder, named in lessons.py. It calls `_name`, and its
`start` gives a `Trial`: drill_question.py is the smallest example. The course, worksheets,
grading, exports and rooms then need no change.
"""

import json
from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any
from zlib import crc32

from tabletop_widgets import limits
from tabletop_widgets.engine.protocol import Seat
from tabletop_widgets.engine.record import Record, read_seat
from tabletop_widgets.engine.rulebook import Rule, Rulebook
from tabletop_widgets.formats.results import LoggedAttempt, Shown
from tabletop_widgets.frontends.display import Displayed
from tabletop_widgets.game import Game, record_of
from tabletop_widgets.text.direction import without_controls
from tabletop_widgets.text.messages import _
from tabletop_widgets.text.reading import free_text, items
from tabletop_widgets.text.words import quoted, shortened

from ..results.gradebook import Gradebook
from ..trial import Shows, Trial

if TYPE_CHECKING:
    from tabletop_widgets.frontends.widget import Table


def _rules_named(teaches: object, rules: Rulebook) -> list[Any]:
    """One rule, a list of them, or ids with spaces between."""
    if isinstance(teaches, Rule) or teaches in rules:
        return [teaches]
    if isinstance(teaches, str):
        return teaches.replace(",", " ").split()
    return [] if teaches is None else items(teaches, "teaches")


def _brief(text: str) -> str:
    return shortened(" ".join(text.split()), 60)


class Exercise(Displayed, ABC):
    _needs_a_move = True
    _choices: Sequence[str] = ()
    lesson = ""  # In the course, the sentence that stands above the goal.
    background = ""  # More about it, which is folded away.
    explains: tuple[str, ...] = ()  # Rules that its lesson tells of, besides those that it tests.
    withheld: tuple[str, ...] = ()  # Moves that the course has not taught yet: they get no button.
    own_cards_only = False  # Whether the table closes the other hands, which do not matter.
    shows: Shows = "table"

    def __init__(
        self, game: Game, title: str, teaches: str | Sequence[str], seat: Seat | None
    ) -> None:
        if not isinstance(game, Game) or (self._needs_a_move and not game.to_move):
            raise ValueError(
                _("An exercise starts from a game that is not over, not {game}.", game=quoted(game))
            )
        self._game = game.after()
        record_of(self._game).take_as_given()
        self.title = free_text(title, _("The title"), 200)
        self.teaches = tuple(game.rules[rule].id for rule in _rules_named(teaches, game.rules))
        self._seat = read_seat(seat, record_of(game).engine.players)

    def _name(self, goal: str, id: str, *details: str, stem: str = "", untitled: str = "") -> None:
        """An id that is not given is made of the goal, or of a `stem` that is never reworded."""
        self.goal = free_text(goal, _("The goal"), limits.NOTE_CHARS, lines=True)
        if not self.goal:
            raise ValueError(_("An exercise needs a goal in words."))
        stated, stem = free_text(id, _("The id"), 200), stem or self.goal
        self.id, self.id_is_stated = str(stated or self.title), bool(stated)
        self._stem, self._details = stem, details
        if not self.id:
            # Results are kept by id, and untitled exercises often share their words.
            record = record_of(self._game)
            facts = json.dumps([stem, details, record.engine.to_dict(record.state)])
            self.id = f"{_brief(stem)} #{crc32(facts.encode()):x}"
        self.title = self.title or untitled or _brief(self.goal)

    @cached_property
    def shown(self) -> Shown:
        """What results record of the exercise, so that it is known again after an edit.

        >>> from tabletop_widgets.lessons import exercises
        >>> exercises("olenon")[1].shown.question
        'Beat the 3 with a higher number.'
        """
        record = record_of(self._game)
        engine = record.engine
        # Usual settings are left out, so that a game can gain a setting and keep its digests.
        usual = {setting.name: setting.default for setting in engine.settings}
        unusual = {name: value for name, value in engine.options.items() if value != usual[name]}
        facts = [engine.name, unusual, engine.to_dict(record.state), self._seat, self._details]
        digest = crc32(json.dumps(facts, sort_keys=True, default=str).encode())
        question = without_controls(self._stem)[: limits.NOTE_CHARS].strip()
        return Shown(f"{digest:08x}", question, tuple(map(without_controls, self._choices)))

    @property
    def game(self) -> Game:
        """The starting position, as a fresh copy to play on.

        >>> from tabletop_widgets.lessons import exercises
        >>> exercises("olenon")[1].game.to_move
        1
        """
        return self._game.after()

    @property
    def _seat_on_table(self) -> Seat:
        return (self.own_cards_only and self._game.to_move) or self._seat

    def _fresh_record(self) -> Record:
        """A copy to work on, with nothing in it that gives the answer away."""
        record = record_of(self._game)
        return record.fork(record.state) if len(record.tree.nodes) > 1 else record.copy()

    @abstractmethod
    def start(self) -> Trial:
        """One go at the exercise, as a table runs it."""

    def reworded(self, go: LoggedAttempt, then: Shown) -> LoggedAttempt:
        """An attempt at an earlier wording of the exercise, as it would be recorded now."""
        return go

    def show(self, *, language: str | None = None) -> "Table":
        """The exercise on a table. Use `Course.show` to keep the result.

        >>> from tabletop_widgets.lessons import exercises
        >>> exercises("olenon")[0].show().seat
        1
        """
        from ..table.exercise_widget import lesson_table

        return lesson_table([self], Gradebook(None), language)

    def __repr__(self) -> str:
        return f"{self.title}: {self.goal}"

    def _display_(self) -> "Table":
        return self.show()

"""What challenges and questions share."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from ..core import limits
from ..core.engine import Seat
from ..core.record import Record
from ..core.typed import free_text
from ..core.words import quoted, shortened
from ..game import Game

if TYPE_CHECKING:
    from ..table.widget import Table


class Exercise:
    def __init__(
        self,
        game: Game,
        goal: str,
        title: str,
        teaches: str | Sequence[str],
        seat: Seat | None,
        id: str,
    ) -> None:
        if not isinstance(game, Game) or not game.to_move:
            raise ValueError(
                f"An exercise starts from a game that is not over, not {quoted(game)}."
            )
        self.game = game.after()
        self.goal = free_text(goal, "The goal", limits.NOTE_CHARS, lines=True)
        if not self.goal:
            raise ValueError("An exercise needs a goal in words.")
        self.title = free_text(title, "The title", 200) or shortened(
            " ".join(self.goal.split()), 60
        )
        self.id = free_text(id, "The id", 200) or self.title
        named = teaches.split() if isinstance(teaches, str) else teaches
        self.teaches = tuple(game.rules[rule].id for rule in named)
        self._seat = game._seat(seat)

    def _start(self) -> Record:
        """A fresh copy to work on, with nothing in it that gives the answer away."""
        record = self.game._record
        return record.fork(record.state) if len(record.tree.nodes) > 1 else record.copy()

    def show(self) -> "Table":
        """The exercise on a table. Use `Course.show` to keep the result.

        >>> from tabletop_widgets.lessons import exercises
        >>> exercises("olenon")[0].show().seat
        1
        """
        from .host import lesson_table

        return lesson_table([self], lambda *result: None)

    def __repr__(self) -> str:
        return f"{self.title}: {self.goal}"

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        return self.show()._repr_mimebundle_(**kwargs)

    def _display_(self) -> "Table":
        return self.show()

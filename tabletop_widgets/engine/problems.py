"""All that is wrong with a position, gathered so that it is reported at once."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

from tabletop_widgets.text.messages import _, in_words, reason
from tabletop_widgets.text.words import joined

T = TypeVar("T")


class ImpossiblePosition(ValueError):
    """Every problem with a position, and the state as far as it could be built."""

    def __init__(self, problems: Sequence[str], state: Any = None) -> None:
        super().__init__(joined("\n- ", [_("This position is impossible:"), *problems]))
        self.problems = list(problems)
        self.state = state

    def _render_traceback_(self) -> list[str]:
        """What a notebook shows in place of a traceback."""
        return [in_words(reason(self))]

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.problems, self.state)


class Problems:
    """Gathers all that is wrong with a position, so that it is reported at once.

    >>> from tabletop_widgets.kit import whole
    >>> problems = Problems()
    >>> problems.read(whole, "x", "heap", 0, 9, default=0)
    0
    >>> problems.add("Nobody is to move.")
    >>> problems.check()
    Traceback (most recent call last):
    tabletop_widgets.engine.problems.ImpossiblePosition: This position is impossible:
    - heap must be a whole number from 0 to 9, not 'x'.
    - Nobody is to move.
    """

    def __init__(self) -> None:
        self._found: list[str] = []
        self._unreadable = False

    def add(self, problem: str) -> None:
        if problem not in self._found:
            self._found.append(problem)

    def read(self, reader: Callable[..., T], value: Any, *args: Any, default: T) -> T:
        """What the reader makes of a value; the default if it is left out or unreadable."""
        if value is not None:
            with self.caught():
                return reader(value, *args)
            self._unreadable = True
        return default

    def listed(self, reader: Callable[..., list[Any]], value: Any, what: str) -> list[Any]:
        """Like `read`, for a list that is empty by default."""
        return self.read(reader, value, what, default=None) or []

    @contextmanager
    def caught(self) -> Iterator[None]:
        try:
            yield
        except ValueError as error:
            self.add(reason(error))

    def check(self, state: Any = None) -> None:
        """Raise if anything was found. The editor draws `state`, unless a default stands in it
        for something that could not be read.
        """
        if self._found:
            raise ImpossiblePosition(self._found, None if self._unreadable else state)

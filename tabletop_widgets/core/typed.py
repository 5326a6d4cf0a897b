"""Reading values as people type them."""

import operator
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

from . import limits
from .words import did_you_mean, listed, quoted

T = TypeVar("T")

_LOOKALIKES = str.maketrans(
    dict.fromkeys("−‐‑‒–—―ー", "-")
    | dict.fromkeys("\u200b\u200c\u200d\u2060\ufeff", "")
    | {"、": ","}
)


def tidy(text: str) -> str:
    """Lower case, with plain digits and dashes and single spaces.

    >>> tidy("  Blue　−１ ")
    'blue -1'
    """
    if len(text) > limits.TYPED_CHARS:
        raise ValueError(
            f"That text has {len(text):,} characters; the limit is {limits.TYPED_CHARS:,}."
        )
    return " ".join(unicodedata.normalize("NFKC", text).translate(_LOOKALIKES).lower().split())


def whole(value: Any, what: str, low: int, high: int) -> int:
    """A whole number within bounds, from a number or from its digits.

    >>> whole(" ７ ", "heap", 0, 9)
    7
    """
    number: int | None = None
    if isinstance(value, str):
        digits = re.fullmatch(r"([+-]?) ?([0-9]{1,40})(?:[.,]0{1,2})?", tidy(value))
        number = int(digits[1] + digits[2]) if digits else None
    elif isinstance(value, float):
        number = int(value) if value.is_integer() else None
    elif not isinstance(value, bool) and hasattr(value, "__index__"):
        number = operator.index(value)
    if number is None or not low <= number <= high:
        bounds = f"from {low:,} to {high:,}" if high < limits.SEED else "of at most 30 digits"
        raise ValueError(f"{what} must be a whole number {bounds}, not {quoted(value)}.")
    return number


def one_of(value: object, what: str, choices: Sequence[T]) -> T:
    """The choice that a value spells, whatever its letter case."""
    word = tidy(str(value)) if isinstance(value, str | bool) else ""
    for choice in choices:
        if word == str(choice).lower():
            return choice
    raise ValueError(
        f"{what} must be {listed(map(repr, choices), 'or')}, not {quoted(value)}."
        + did_you_mean(word, map(str, choices))
    )


def items(value: Any, what: str) -> list[Any]:
    """The entries of a list, tuple or array. A set has lost its order and its repeats."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    if not isinstance(value, list | tuple | range):
        raise ValueError(f"{what} must be a list, not {quoted(value)}.")
    if len(value) > limits.DECK_CARDS:
        raise ValueError(f"{what} has {len(value):,} entries; the limit is {limits.DECK_CARDS}.")
    return list(value)


def free_text(value: object, what: str, most: int, *, lines: bool = False) -> str:
    """A name or a note: any text that a page, an SVG and a file can hold."""
    if not isinstance(value, str):
        raise ValueError(f"{what} must be text, not {quoted(value)}.")
    text = value.replace("\r\n", "\n").strip()
    if len(text) > most:
        raise ValueError(f"{what} has {len(text):,} characters; the limit is {most:,}.")
    for letter in text:
        unprintable = unicodedata.category(letter) in ("Cc", "Cs") or letter in "\ufffe\uffff"
        if unprintable and not (lines and letter in "\n\t"):
            raise ValueError(f"{what} holds the control character {letter!a}. Remove it.")
    return text


def only_known(given: Mapping[str, object], known: Iterable[str], what: str) -> None:
    names = list(known)
    for name in given:
        if name not in names:
            raise ValueError(
                f"{quoted(name)} is not {what}.{did_you_mean(str(name), names)}"
                f" Known: {listed(names) or 'none'}."
            )


class ImpossiblePosition(ValueError):
    """Every problem with a position, and the state as far as it could be built."""

    def __init__(self, problems: Sequence[str], state: Any = None) -> None:
        super().__init__(problems, state)
        self.problems = list(problems)
        self.state = state

    def __str__(self) -> str:
        return "This position is impossible:" + "".join(f"\n- {p}" for p in self.problems)


class Problems:
    """Gathers all that is wrong with a position, so that it is reported at once.

    >>> problems = Problems()
    >>> problems.read(whole, "x", "heap", 0, 9, default=0)
    0
    >>> problems.add("Nobody is to move.")
    >>> problems.check()
    Traceback (most recent call last):
    tabletop_widgets.core.typed.ImpossiblePosition: This position is impossible:
    - heap must be a whole number from 0 to 9, not 'x'.
    - Nobody is to move.
    """

    def __init__(self) -> None:
        self._found: list[str] = []

    def add(self, problem: str) -> None:
        if problem not in self._found:
            self._found.append(problem)

    def read(self, reader: Callable[..., T], value: Any, *args: Any, default: T) -> T:
        """What the reader makes of a value; the default if it is left out or unreadable."""
        if value is not None:
            with self.caught():
                return reader(value, *args)
        return default

    def listed(self, reader: Callable[..., list[Any]], value: Any, what: str) -> list[Any]:
        """Like `read`, for a list that is empty by default."""
        return self.read(reader, value, what, default=None) or []

    @contextmanager
    def caught(self) -> Iterator[None]:
        try:
            yield
        except ValueError as error:
            self.add(str(error))

    def check(self, state: Any = None) -> None:
        """Raise if anything was found. The editor draws `state` beside the problems."""
        if self._found:
            raise ImpossiblePosition(self._found, state)

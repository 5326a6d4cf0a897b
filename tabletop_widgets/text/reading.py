"""Reading values as people type them."""

import operator
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from inspect import signature
from typing import Any, TypeVar

from tabletop_widgets import limits

from .direction import without_controls
from .messages import Message, _, pgettext
from .words import did_you_mean, either, listed, quoted, sentences

T = TypeVar("T")

_LOOKALIKES = str.maketrans(
    dict.fromkeys("−‐‑‒–—―", "-")
    | dict.fromkeys("\u200b\u200c\u200d\u2060\ufeff", "")
    | {"、": ","}
)
_MINUS_KEY = re.compile(r"(?<![ぁ-ヿ])ー|ー(?= ?[0-9])")


def _too_long(what: str, length: int, most: int) -> ValueError:
    return ValueError(
        _(
            "{what} has {length:,} characters; the limit is {most:,}.",
            what=what,
            length=length,
            most=most,
        )
    )


def tidy(text: str) -> str:
    """Lower case, with plain digits and dashes and single spaces.

    >>> tidy("  Blue　−１ ")
    'blue -1'
    """
    if len(text) > limits.TYPED_CHARS:
        raise _too_long(_("That text"), len(text), limits.TYPED_CHARS)
    plain = unicodedata.normalize("NFKC", text).translate(_LOOKALIKES).lower()
    # A Japanese keyboard's minus key gives ー, which elsewhere lengthens a vowel.
    return " ".join((_MINUS_KEY.sub("-", plain) if "ー" in plain else plain).split())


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
    if number is not None and low <= number <= high:
        return number
    gaps = {"what": what, "value": quoted(value), "low": low, "high": high}
    if high < limits.SEED:
        raise ValueError(
            _("{what} must be a whole number from {low:,} to {high:,}, not {value}.", **gaps)
        )
    raise ValueError(_("{what} must be a whole number of at most 30 digits, not {value}.", **gaps))


def one_of(value: object, what: str, choices: Sequence[T]) -> T:
    """The choice that a value spells, whatever its letter case."""
    word = tidy(str(value)) if isinstance(value, str | bool) else ""
    for choice in choices:
        if word == str(choice).lower() or (type(value) is type(choice) and value == choice):
            return choice
    gaps = {"what": what, "choices": either(map(repr, choices)), "value": quoted(value)}
    raise ValueError(
        sentences(
            _("{what} must be {choices}, not {value}.", **gaps),
            did_you_mean(word, map(str, choices)),
        )
    )


def items(value: Any, what: str) -> list[Any]:
    """The entries of a list, tuple or array. A set has lost its order and its repeats."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    if not isinstance(value, list | tuple | range):
        raise ValueError(_("{what} must be a list, not {value}.", what=what, value=quoted(value)))
    if len(value) > limits.DECK_CARDS:
        raise ValueError(
            _(
                "{what} has {length:,} entries; the limit is {most}.",
                what=what,
                length=len(value),
                most=limits.DECK_CARDS,
            )
        )
    return list(value)


def free_text(value: object, what: str, most: int, *, lines: bool = False) -> str:
    """A name or a note: any text that a page, an SVG and a file can hold."""
    if not isinstance(value, str):
        raise ValueError(_("{what} must be text, not {value}.", what=what, value=quoted(value)))
    text = without_controls(value).replace("\r\n", "\n").strip()
    if len(text) > most:
        raise _too_long(what, len(text), most)
    for letter in text:
        unprintable = unicodedata.category(letter) in ("Cc", "Cs") or letter in "\ufffe\uffff"
        if unprintable and not (lines and letter in "\n\t"):
            raise ValueError(
                _(
                    "{what} holds the control character {code}. Remove it.",
                    what=what,
                    code=ascii(letter),
                )
            )
    # A message stays one, so that it can still be translated. Its isolates are our own.
    return value if isinstance(value, Message) and without_controls(value) == text else text


_CALLED: ContextVar[Callable[..., object]] = ContextVar("called", default=lambda: None)


@contextmanager
def also_suggesting(function: Callable[..., object]) -> Iterator[None]:
    """For a function that passes unknown keywords on as settings: they may be its own, mistyped."""
    token = _CALLED.set(function)
    try:
        yield
    finally:
        _CALLED.reset(token)


def only_known(given: Mapping[str, object], known: Iterable[str], what: str) -> None:
    names = list(known)
    for name in given:
        if name not in names:
            parameters = signature(_CALLED.get()).parameters.values()
            keywords = [one.name for one in parameters if one.default is not one.empty]
            raise ValueError(
                sentences(
                    _("{name} is not {what}.", name=quoted(name), what=what),
                    did_you_mean(str(name), [*names, *keywords]),
                    _(
                        "Known: {names}.",
                        names=listed(names) or pgettext("of known keywords", "none"),
                    ),
                )
            )

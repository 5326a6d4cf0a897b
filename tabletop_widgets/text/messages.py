"""Text as data: a sentence that can be put into each viewer's language.

Write a whole sentence with named gaps, as in `_("{who} passes.", who=name)`. The result is an
English `str` that remembers how it was made, so it can be kept, raised or handed on like any
other. `in_words` translates it where it meets a screen. Adding to it, slicing it or putting it
in an f-string leaves plain English: combine messages with the functions of `words.py` instead.
"""

import gettext
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache, wraps
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

from .direction import isolated, turns

P = ParamSpec("P")
T = TypeVar("T")

ENGLISH = "en"
LOCALES = Path(__file__).parent / "locales"
_LANGUAGE = ContextVar("language", default="")
_YOU = ContextVar[int | None]("you", default=None)
chosen: str | None = None  # By `set_language`.


class Message(str):
    """English text, and the call that gives it again in the language now spoken."""

    __slots__ = ("again", "parts")
    again: Callable[..., str]
    parts: tuple[Any, ...]


class Name(str):
    """A player's name, which knows whose it is. See you.py."""

    seat: int


def name_at(seat: int, text: str) -> Name:
    name = Name(text)
    name.seat = seat
    return name


def message(english: str, again: Callable[..., str], *parts: object) -> Message:
    made = Message(english)
    made.again, made.parts = again, parts
    return made


class _Catalogue(gettext.GNUTranslations):
    _catalog: dict[Any, str]

    def entries(self) -> dict[str, str]:
        return {key: text for key, text in self._catalog.items() if key and isinstance(key, str)}


@cache
def _catalogue(language: str, domain: str = "python") -> gettext.NullTranslations:
    return gettext.translation(domain, LOCALES, [language], _Catalogue, fallback=True)


def page_words(language: str) -> dict[str, str]:
    """The JavaScript's own catalogue, which a page is sent whole."""
    found = _catalogue(language, "page")
    return found.entries() if isinstance(found, _Catalogue) else {}


def spoken() -> str:
    return _LANGUAGE.get() or chosen or ENGLISH


def addressee() -> int | None:
    """The seat that is called "you": 0 at a table that has none, and None away from a table."""
    return _YOU.get()


@contextmanager
def speaking(language: str | None, you: int | None = None) -> Iterator[None]:
    """Within this, `in_words` gives that language. Elsewhere, the chosen one or else English."""
    token, seat = _LANGUAGE.set(language or ""), _YOU.set(you)
    try:
        yield
    finally:
        _LANGUAGE.reset(token)
        _YOU.reset(seat)


def in_words(text: object) -> str:
    """A plain string for a viewer. Anything but a message, such as a name, stays as it is."""
    if isinstance(text, Message) and (_YOU.get() or spoken() != ENGLISH):
        return text.again(*text.parts)
    return str(text)


def cached_words(most: int | None = None) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """`lru_cache` for a function whose result has been through `in_words`, such as card art."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        plain: Callable[..., T] = function
        kept = lru_cache(most, typed=True)(lambda _, *args, **more: plain(*args, **more))
        return wraps(function)(lambda *args, **more: kept((spoken(), _YOU.get()), *args, **more))

    return decorate


def _looked_up(lookup: str, key: tuple[object, ...], gaps: dict[str, object]) -> str:
    template: str = getattr(_catalogue(spoken()), lookup)(*key)
    worded = {name: in_words(v) if isinstance(v, Message) else v for name, v in gaps.items()}
    return template.format_map(worded) if gaps else template


def kept_apart(value: T) -> T | str:
    """A part of a sentence, whose direction stays its own if it is not our text."""
    theirs = isinstance(value, str | os.PathLike) and not isinstance(value, Message)
    if not (theirs and turns(str(value))):
        return value
    apart = isolated(str(value))
    return name_at(value.seat, apart) if isinstance(value, Name) else apart


def _filled(template: str, gaps: dict[str, object]) -> str:
    english = template.format_map(gaps)
    if turns(english):
        gaps.update({name: kept_apart(value) for name, value in gaps.items()})
        return template.format_map(gaps)
    return english


def _(template: str, /, **gaps: object) -> Message:
    english = _filled(template, gaps) if gaps else template
    return message(english, _looked_up, "gettext", (template,), gaps)


def pgettext(context: str, template: str, /, **gaps: object) -> Message:
    """A message whose words alone would not tell a translator what is meant."""
    english = _filled(template, gaps) if gaps else template
    return message(english, _looked_up, "pgettext", (context, template), gaps)


def ngettext(one: str, many: str, n: int, /, **gaps: object) -> Message:
    """A message that depends on a number, which fills the gap {n}."""
    gaps["n"] = n
    english = _filled(one if n == 1 else many, gaps)
    return message(english, _looked_up, "ngettext", (one, many, n), gaps)


def reason(error: BaseException) -> str:
    """What an error says, still as a message if it was raised with one."""
    said = error.args[0] if error.args else None
    return said if isinstance(said, Message) else str(error)

"""Which languages there are, and which one a table or an export is in."""

import re
from collections.abc import Callable, Mapping
from functools import cache

from . import messages
from .messages import ENGLISH, _, in_words, pgettext, speaking
from .reading import tidy
from .words import either, quoted

_OWN_NAME = pgettext("the name of your language, in that language", "English")


def languages() -> dict[str, str]:
    """Each one's own name, by its code."""
    return _languages(messages.LOCALES)


@cache
def _languages(locales: object) -> dict[str, str]:
    found = sorted(path.parts[-3] for path in messages.LOCALES.glob("*/LC_MESSAGES/python.mo"))
    return {code: said_in(code, _OWN_NAME) for code in (ENGLISH, *found)}


def said_in(language: str, text: str) -> str:
    with speaking(language):
        return in_words(text)


def nearest(tags: str) -> str | None:
    """The first that there is of a browser's languages, as in "fr, es-MX;q=0.8"."""
    known = {code.lower(): code for code in languages()}
    for tag in re.findall(r"(?<![^,\s])[a-z]+(?:_[a-z]+)?", tags[:200].lower().replace("-", "_")):
        if code := known.get(tag) or known.get(tag.partition("_")[0]):
            return code
    return None


def read_language(language: object) -> str | None:
    """From a code, with or without a region, or a language's own name. None stays None."""
    if language is None:
        return None
    text = tidy(language) if isinstance(language, str) else ""
    named = [code for code, name in languages().items() if tidy(name) == text]
    if code := next(iter(named), None) or nearest(text.replace(" ", "").replace(",", "")):
        return code
    gaps = {"choices": either(map(repr, languages())), "value": quoted(language)}
    raise ValueError(_("{what} must be {choices}, not {value}.", what="language", **gaps))


def asked_for(language: object) -> str | None:
    """That of a `language=`, or else of `set_language`, if either was given."""
    return read_language(language) or messages.chosen


def set_language(language: str | None) -> None:
    """Choose "en", "es" or "ja" for the tables, transcripts and exports that are made from now on.

    With None, a table takes its page's language again, and the rest is English.

    >>> set_language("es")
    >>> Olenon(seed=7).transcript().splitlines()[0]
    'Olenon: Jugador 1, Jugador 2, Jugador 3, Jugador 4'
    >>> set_language(None)
    """
    messages.chosen = read_language(language)


def english_for(words: Mapping[str, str]) -> Callable[[str], str]:
    """A function that puts these words of tidy text into English, from any language.

    Each word comes with a message that lists the ways to type it, with commas between.
    """

    @cache
    def known() -> tuple[re.Pattern[str], dict[str, str]]:
        ways = {
            way.strip(): word
            for word, typed in words.items()
            for code in languages().keys() - {ENGLISH}
            for way in tidy(said_in(code, typed)).split(",")
            if way.strip()
        }
        longest_first = "|".join(map(re.escape, sorted(ways, key=len, reverse=True))) or "(?!)"
        return re.compile(rf"(?<![^\W\d])(?:{longest_first})(?![^\W\d])"), ways

    def translate(text: str) -> str:
        pattern, ways = known()
        return pattern.sub(lambda found: ways[found[0]], text)

    return translate

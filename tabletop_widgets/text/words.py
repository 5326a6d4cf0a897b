"""Ways to combine messages, and the few phrases that annotations and errors share."""

from collections.abc import Iterable, Sequence

from .direction import turns
from .messages import Message, _, in_words, kept_apart, message, pgettext

_NUMBERS = (
    pgettext("number", "no"),
    pgettext("number", "one"),
    pgettext("number", "two"),
    pgettext("number", "three"),
    pgettext("number", "four"),
    pgettext("number", "five"),
    pgettext("number", "six"),
    pgettext("number", "seven"),
    pgettext("number", "eight"),
    pgettext("number", "nine"),
    pgettext("number", "ten"),
)
_COMMA = pgettext("between the items of a list", ", ")
# Translators: where nothing stands between sentences, give {nothing}, as an empty entry is none.
_SPACE = pgettext("between sentences", "{nothing} ", nothing="")


def spelled(number: int) -> str:
    return _NUMBERS[number] if 0 <= number < len(_NUMBERS) else str(number)


def _joined_again(between: str, parts: Sequence[str]) -> str:
    return in_words(between).join(map(in_words, parts))


def joined(between: str, parts: Iterable[object]) -> str:
    """Like `between.join(parts)`, but the result can still be translated."""
    texts = [part if isinstance(part, str) else str(part) for part in parts]
    if len(texts) == 1:
        return texts[0]
    if turns(english := between.join(texts)):
        texts = [*map(kept_apart, texts)]
        english = between.join(texts)
    return message(english, _joined_again, between, texts)


def sentences(*said: str) -> str:
    """Whole sentences, one after another. Empty ones are left out."""
    return joined(_SPACE, filter(None, said))


def opening(text: str) -> str:
    """The first of the things that `sentences` was given. Any other text stays whole."""
    if isinstance(text, Message) and text.again is _joined_again and text.parts[0] is _SPACE:
        first: str = text.parts[1][0]
        return first
    return text


def with_commas(items: Iterable[object]) -> str:
    return joined(_COMMA, items)


def listed(items: Iterable[object]) -> str:
    """Items as a sentence has them.

    >>> listed(["red", "blue", "green"])
    'red, blue and green'
    """
    words = list(items)
    if len(words) < 2:
        return with_commas(words)
    gaps = {"items": with_commas(words[:-1]), "last": words[-1]}
    if len(words) > 2:
        return pgettext("a list of three or more", "{items} and {last}", **gaps)
    return _("{items} and {last}", **gaps)


def either(items: Iterable[object]) -> str:
    """Alternatives as a sentence has them.

    >>> either(["red", "blue", "green"])
    'red, blue or green'
    """
    words = list(items)
    if len(words) < 2:
        return with_commas(words)
    return _("{items} or {last}", items=with_commas(words[:-1]), last=words[-1])


def _capital_again(text: str) -> str:
    words = in_words(text)
    return words[:1].upper() + words[1:]


def capital(text: str) -> str:
    return message(text[:1].upper() + text[1:], _capital_again, text)


def full_stop(label: str) -> str:
    """A label that stands among sentences."""
    return pgettext("a label with a full stop", "{label}.", label=label)


def with_interval(estimate: Iterable[float], form: str) -> str:
    """A value with its lower and upper bound.

    >>> with_interval((0.5, 0.4, 0.6), ".0%")
    '50% (40% to 60%)'
    """
    value, low, high = (format(number, form) for number in estimate)
    return _("{value} ({low} to {high})", value=value, low=low, high=high)


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def quoted(value: object) -> str:
    """Someone's input, short enough to stand in a message."""
    import reprlib

    if isinstance(value, str):
        return repr(shortened(value, 60))
    try:
        return reprlib.repr(value)
    except ValueError:  # Python refuses to print an integer of thousands of digits.
        return _("a huge number")


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence that suggests the nearest known word, or nothing."""
    import difflib

    close = difflib.get_close_matches(word[:60], list(known), n=1, cutoff=0.6)
    return _("Did you mean {word}?", word=repr(close[0])) if close else ""


def could_play(moves: Sequence[str], most: int = 6) -> str:
    """The second half of a refusal: what would work.

    >>> could_play(["5", "6 6"])
    'You could play 5 or 6 6.'
    """
    if len(moves) > most:
        return _("You could play {moves}, among others.", moves=either(moves[:most]))
    return _("You could play {moves}.", moves=either(moves))

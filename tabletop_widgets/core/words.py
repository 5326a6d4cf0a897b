"""Small pieces of English that annotations and errors share."""

from collections.abc import Iterable, Sequence

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def spelled(number: int) -> str:
    return _NUMBERS[number] if 0 <= number < len(_NUMBERS) else str(number)


def counted(number: int, noun: str) -> str:
    """A number with its noun, as a sentence has it.

    >>> counted(1, "card"), counted(2, "card")
    ('one card', 'two cards')
    """
    return f"{spelled(number)} {noun}{'' if number == 1 else 's'}"


def listed(items: Iterable[object], joiner: str = "and") -> str:
    """Items joined as a sentence has them.

    >>> listed(["red", "blue", "green"], "or")
    'red, blue or green'
    """
    words = [str(item) for item in items]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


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
        return "a huge number"


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A suggestion to append to a message, or nothing."""
    import difflib

    close = difflib.get_close_matches(word[:60], list(known), n=1, cutoff=0.6)
    return f" Did you mean {close[0]!r}?" if close else ""


def could_play(moves: Sequence[str], most: int = 6) -> str:
    """The second half of a refusal: what would work.

    >>> could_play(["5", "6 6"])
    'You could play 5 or 6 6.'
    """
    more = ", among others" if len(moves) > most else ""
    return f"You could play {listed(moves[:most], 'or')}{more}."

"""How far a teacher's words have changed. js/offline/same-item.js finds typos in the same way."""

import re
import unicodedata
from collections.abc import Sequence
from difflib import SequenceMatcher
from enum import IntEnum
from itertools import takewhile
from operator import eq

_NUMBER = r"[+\-−]?[0-9]+|[<>=%]"
_WORD = re.compile(rf"{_NUMBER}|[^\W\d_]+")
_MOSTLY = 0.6


class Likeness(IntEnum):
    OTHER = 0
    REWORDED = 1  # Mostly the same words, and the same numbers. The meaning may still differ.
    TYPO = 2
    SAME = 3


def _words(text: str) -> list[str]:
    return _WORD.findall(unicodedata.normalize("NFKC", text).lower())


def _is_typo(one: str, other: str) -> bool:
    """A letter is wrong or missing, or two have changed places.

    In a script with no capitals, such as Japanese, one letter can be a whole word.
    """
    if max(len(one), len(other)) < 3 or any(c == c.upper() for c in one + other):
        return False
    start = sum(takewhile(bool, map(eq, one, other)))
    one, other = one[start:], other[start:]
    swapped = one[1:2] + one[:1] + one[2:]
    return other in (one[1:], swapped) or other[1:] in (one, one[1:])


def likeness(old: str, new: str) -> Likeness:
    """>>> likeness("Wich is higher", "Which is higher?").name, likeness("Play 5", "Play 6").name
    ('TYPO', 'OTHER')
    """
    if old == new:
        return Likeness.SAME
    before, after = _words(old), _words(new)
    pairs = zip(before, after, strict=False)
    if 0 < len(before) == len(after) and all(a == b or _is_typo(a, b) for a, b in pairs):
        return Likeness.TYPO
    old, new = " ".join(before), " ".join(after)
    if not old or re.findall(_NUMBER, old) != re.findall(_NUMBER, new):
        return Likeness.OTHER
    alike = SequenceMatcher(None, old, new).ratio() >= _MOSTLY
    return Likeness.REWORDED if alike else Likeness.OTHER


def paired(old: Sequence[str], new: Sequence[str]) -> tuple[dict[str, str], Likeness]:
    """What each of a list's texts has become, where that is plain, and how far the list changed.

    >>> paired(["Yes", "Nevr"], ["Never", "Yes"])
    ({'Yes': 'Yes', 'Nevr': 'Never'}, <Likeness.TYPO: 2>)
    """
    pairs, least = {text: text for text in old if text in new}, Likeness.SAME
    for wanted in (Likeness.TYPO, Likeness.REWORDED):
        come = [text for text in new if text not in pairs.values()]
        near = [(a, b) for a in old if a not in pairs for b in come if likeness(a, b) == wanted]
        for a, b in near:
            if sum(a == c or b == d for c, d in near) == 1:
                pairs[a], least = b, wanted
    return pairs, least if len(old) == len(pairs) == len(new) else Likeness.REWORDED

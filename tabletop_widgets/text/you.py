"""How a table comes to say "you".

A player's name knows its seat, and a sentence that names a player offers a whole other sentence
for when that player is the reader. `in_words` chooses, inside `speaking(language, you=seat)`.
Anywhere else, and in a sentence that offers nothing, the name stays.
"""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from .messages import Message, Name, _, addressee, in_words, message
from .words import listed

YOU = _("You")

Form = Message | tuple[Message, Message]


class _DefaultName(Name, Message):
    """Unlike a name that somebody gave, it is translated."""


@lru_cache
def default_name(seat: int) -> str:
    said = _("Player {number}", number=seat)
    name = _DefaultName(said)
    name.seat, name.again, name.parts = seat, said.again, said.parts
    return name


def _names_in(value: object) -> Iterator[Name]:
    if isinstance(value, Name):
        yield value
    elif isinstance(value, Message):
        yield from _names_in(value.parts)
    elif isinstance(value, dict | list | tuple):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _names_in(part)


def _chosen(said: Message, forms: Mapping[str, Form]) -> str:
    gaps = said.parts[-1]
    for gap, form in forms.items():
        names = [*_names_in(gaps[gap])]
        others = [name for name in names if name.seat != addressee()]
        if len(others) < len(names):
            one = form[bool(others)] if isinstance(form, tuple) else form
            return one.again(*one.parts[:-1], {**gaps, gap: listed(others)})
    return in_words(said)


def or_you(said: Message, /, **forms: Form) -> Message:
    """A message, and what to say in its place if the player in one of its gaps is the reader.

    A form has the same gaps, and a gap need not show in the text. Where a gap lists several
    players, the form gets the others in it, and may be a pair: for the reader alone, and for
    the reader with others.

    >>> from tabletop_widgets.text.messages import speaking
    >>> said = or_you(_("{who} wins.", who=default_name(2)), who=_("You win."))
    >>> with speaking("en", you=2):
    ...     print(said, in_words(said))
    Player 2 wins. You win.
    """
    return message(said, _chosen, said, forms)


def _label(name: str) -> str:
    mine = any(one.seat == addressee() for one in _names_in(name))
    return in_words(YOU if mine else name)


def name_or_you(name: str) -> str:
    """A name that stands by itself, as on a button. In a sentence, use `or_you`."""
    return message(name, _label, name)

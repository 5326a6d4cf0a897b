"""A game's rules and its frames."""

from typing import Any, Literal, TypedDict


class RuleText(TypedDict):
    id: str
    title: str
    text: str
    why: str
    source: str
    keywords: str
    applies: bool
    figures: str  # How often a ruling comes up, and matters, if that is known already.
    switch: bool  # Whether a house rule reads it another way.


class Choice(TypedDict):
    key: str
    label: str


class About(TypedDict):
    """What seldom changes. `words` is the page's own catalogue, in the viewer's language."""

    name: str
    title: str
    credit: str
    caveat: str
    rules: list[RuleText]
    language: str
    languages: list[Choice]
    words: dict[str, str]


class Entry(TypedDict):
    """A move. `opens` heads a new round or race, and frames.py describes `frames`."""

    id: int
    parent: int | None
    turn: int
    player: int | None
    toMove: int | None  # Once it is made.
    move: str
    name: str
    opens: bool
    lines: list[int]  # Each step's number in its turn, or 0 in a set-up or a deal.
    frames: str


class Offer(TypedDict, total=False):
    """What a selection would do. `marks` holds the pool's pieces for each layout."""

    action: str
    move: str
    talk: bool
    text: str
    marks: list[list[int]]


class NoteText(TypedDict):
    """`text` is as it was written, and `html` is safe to show. All empty, it has been removed."""

    text: str
    html: str
    ask: bool
    marks: list[str]
    landmarks: list[dict[str, list[int]]]  # For each layout, the box of all that the marks name.


class Demo(TypedDict):
    """A game that is being given as a demo. Its script is the line to the move `last`."""

    last: int
    found: int  # The move of the script that was last made by hand, or 0.
    kind: Literal["live", "page", "following"]  # With an engine; an export; a phone in a room.
    phones: Literal["", "away", "following"]  # Empty with no room open.


class News(TypedDict, total=False):
    """How a script has grown, from the length `since` to the length `to`."""

    since: int
    to: int
    pooled: int
    pool: list[Any]
    nodes: list[Entry]
    notes: dict[str, NoteText]
    gone: list[int]
    offers: dict[str, dict[str, Offer]]
    forks: dict[str, int]

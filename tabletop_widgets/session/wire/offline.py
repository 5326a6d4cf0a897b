"""An exported course or worksheet: what Python works out beforehand, and the page walks."""

from typing import Any, TypedDict

from .game import Entry, Offer
from .lesson import Side
from .messages import Reply, Status, Update


class Said(TypedDict, total=False):
    """Where a deed leads: to a place among the item's `turns`, or to a reply."""

    to: int
    reply: Reply
    blamed: list[str]


class DemoQuestion(TypedDict):
    """In an exported demo. A deed's `to` is the id of a move."""

    deeds: dict[str, Said]
    offers: dict[str, Offer]


class PreparedTurn(TypedDict):
    """An attempt so far. `lesson` holds what differs from the item's first."""

    head: int
    cue: list[int]
    status: Status
    lesson: dict[str, Any]
    moves: list[str]
    blamed: list[str]
    overPar: bool
    deeds: dict[str, Said]


class Marking(TypedDict):
    """For one part of a question: the words for each choice, and the rules that a miss blames."""

    whys: dict[str, str]
    blamed: list[str]


class NumberKey(TypedDict):
    answer: float
    within: float
    chance: bool


class Item(TypedDict):
    """`turns` starts with the fresh attempt, and `endings` gives places in it by outcome."""

    game: str
    teaches: list[str]
    status: Status
    pool: list[Any]
    nodes: list[Entry]
    turns: list[PreparedTurn]
    endings: dict[str, int]
    markings: list[Marking]
    number: NumberKey | None
    hint: str


class Listed(TypedDict):
    """`about` and `item` are the numbers of parcels."""

    id: str
    title: str
    stage: str
    chapter: str
    sight: list[str]
    about: int
    item: int


class Shown(TypedDict):
    position: str
    question: str
    choices: list[str]


class Edition(TypedDict):
    title: str
    items: list[str]


class PageItem(TypedDict):
    id: str
    stated: bool
    shown: Shown


class PageItems(TypedDict):
    """What results record of a page's items. The course has no `edition`."""

    edition: Edition | None
    items: list[PageItem]


class Atlas(TypedDict):
    """What the page needs before any item is opened. `shelf` starts its keys in local storage."""

    shelf: str
    alone: bool  # Whether it is one exercise, with no map and nothing to hand in.
    sheet: PageItems
    map: Update
    sides: dict[str, list[Side]]  # By chapter, where an engine is on its way.
    grades: dict[str, str]
    items: list[Listed]

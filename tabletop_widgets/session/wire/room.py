"""What the teacher of a room is shown."""

from typing import Literal, NotRequired, TypedDict

from .game import Choice

Doing = Literal["own", "vote", "tables", "demo"]


class Door(TypedDict):
    """What seldom changes about a room. `qr` is a picture's address."""

    title: str
    code: str
    address: str
    url: str
    qr: str
    reach: str
    folder: str
    items: list[Choice]
    games: list[Choice]


class Learner(TypedDict):
    number: int
    name: str
    here: bool
    where: str
    done: int
    stuck: bool
    rule: str


class Details(TypedDict):
    number: int
    name: str
    attempts: list[Choice]
    vacant: bool


class ClassSeat(TypedDict):
    name: str
    guest: int  # 0 for a bot's own seat.
    here: bool
    bot: bool
    toMove: bool
    reviewing: bool


class ClassTable(TypedDict):
    number: int
    state: str
    over: bool
    seats: list[ClassSeat]


class Closing(TypedDict):
    """How the class did, or one learner. `best` and `again` are the titles of items."""

    title: str
    stars: int
    lines: list[str]
    best: list[str]
    again: list[str]


class Desk(TypedDict):
    """`rules` names those on which most learners are stuck."""

    activity: Doing
    locked: bool
    joining: bool
    stars: int
    closing: Closing | None  # Once the class has ended.
    learners: list[Learner]
    rules: str
    details: Details | None
    tables: list[ClassTable]
    trouble: str
    unsaved: NotRequired[bool]
    cameBack: NotRequired[str]  # Which class this is, until the teacher has said to go on with it.
    aside: str  # Where the class before this one is, and the work of those who were removed.


class PollBar(TypedDict):
    key: str
    label: str
    votes: int
    shown: bool
    mark: NotRequired[str]  # Right or wrong, once the vote is over.


class Poll(TypedDict):
    open: bool
    voted: int
    voters: int
    refused: int  # How many have tried a move that is not allowed.
    bars: list[PollBar]

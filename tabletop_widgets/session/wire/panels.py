"""What the table's own panels show: forms, the editor, a review, hints and odds."""

from typing import Literal, TypedDict

from .game import Choice


class Field(TypedDict):
    group: str
    label: str
    several: bool
    value: str
    choices: list[Choice]


class EditorPanel(TypedDict):
    fields: list[Field]
    problems: list[str]
    remarks: list[str]
    python: str


class Setting(TypedDict):
    name: str
    label: str
    value: str
    choices: list[Choice]
    houseRule: bool
    changed: bool  # From its default.


class FormSeat(TypedDict):
    name: str
    bot: str


class Form(TypedDict):
    games: list[Choice]
    game: str
    settings: list[Setting]
    bots: list[Choice]
    seats: list[FormSeat]
    seed: str


class ReviewMark(TypedDict):
    name: str
    verdict: str
    figures: str
    why: str
    buttons: list[Choice]


class ReviewPanel(TypedDict, total=False):
    """`marks` and `percents` go by a move's place in the line. A button's key is a place."""

    page: Literal["round", "better", "try"]
    title: str
    progress: list[int]
    said: list[str]
    good: bool
    summary: list[str]
    chart: str
    percents: list[int]
    marks: dict[str, ReviewMark]
    buttons: list[Choice]


class Refused(TypedDict):
    text: str
    rule: str
    about: list[str]


class Ranking(TypedDict):
    move: str
    name: str
    percents: list[float]


class Hint(TypedDict):
    reasons: list[str]
    ranking: list[Ranking]


class OddsEnding(TypedDict):
    chance: str
    text: str


class OddsPanel(TypedDict):
    """The odds of a selection. `marks` are like an offer's."""

    text: str
    rounding: str
    method: str
    endings: list[OddsEnding]
    marks: list[list[int]]


class KeptGame(TypedDict):
    key: str
    title: str
    label: str
    score: str
    over: bool
    seconds: float


class Download(TypedDict):
    name: str
    text: str


class Link(TypedDict):
    """A way to what is on the table. `fragment` goes after the # of the site's address."""

    label: str
    fragment: str
    warning: str

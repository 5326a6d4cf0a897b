"""Exercises, the course's map, and a challenge in the making."""

from typing import Literal, NotRequired, TypedDict

from .game import Choice

Side = Literal["game", "drill", "free", "demo"]  # What a chapter offers beside its stages.


class Answer(TypedDict):
    key: str
    label: str
    picks: list[str]


class QuestionPart(TypedDict):
    key: str
    label: str
    picks: list[str]
    choices: list[Answer]
    given: str
    right: str
    why: str


class Lesson(TypedDict):
    title: str
    goal: str
    intro: str
    background: str  # The stage's paragraph, which is folded away.
    shows: Literal["table", "cards", "words"]
    withheld: list[str]  # Moves that get no button.
    aside: str  # Stands with the goal, even once it is answered.
    rest: NotRequired[str]  # Said when the day's practice is over.
    par: str
    dots: list[bool]
    at: int
    verdict: Literal["", "solved", "failed", "shown", "answered"]
    stars: int
    message: str
    answering: Literal["", "one", "some", "number", "text"]
    parts: list[QuestionPart]
    decided: int
    playable: bool
    talk: bool
    more: bool
    draft: str  # The name under which the browser keeps what is typed here.
    written: str  # The free answer that was last sent.


class ExerciseRow(TypedDict):
    title: str
    mark: str
    word: str
    stars: int
    done: bool


class Stage(TypedDict):
    id: str
    title: str
    rows: list[ExerciseRow]


class Chapter(TypedDict):
    id: str
    title: str
    blurb: str
    summary: str
    stages: list[Stage]
    game: bool  # Whether a first game and a drill follow the stages.
    played: bool  # Whether that game has been played to its end.


class Results(TypedDict):
    name: str
    chapters: list[Chapter]


class Who(TypedDict):
    """Who is working. The browser keeps their drafts under `owner`."""

    name: str
    owner: str
    formerly: NotRequired[str]  # Their `owner` before their name changed.
    asking: bool  # Whether they must say so before anything else.
    known: list[str]  # The names that have work on this device.


class Route(TypedDict):
    """How a chapter looks on the map. Each picture is a data: address, and `film` is SVG."""

    chapter: str
    ground: str
    strewn: str
    emblem: str
    stops: list[str]
    firstGame: str
    trophy: str
    film: str
    lines: list[str]


class Course(TypedDict):
    page: Literal["map", "stage", "game", "drill", "free", "demo"]
    place: str  # Where "visit" goes, to come back here.
    chapter: str
    crumb: str
    intro: str
    results: Results | None
    # These are for the map.
    routes: list[Route]
    next: str  # The open chapter's next stop: "stage:" and an id, "game:", or none at its end.
    onward: str  # The chapter to go on to.
    ended: bool  # Whether the chapter's ceremony stands in the map's place.
    sides: list[Side]
    due: int  # How many things Practise has for today.
    dueWords: str


class Sheet(TypedDict):
    title: str
    added: list[Choice]


class Making(TypedDict):
    """A challenge in the making: the goals that the line met, and the code for the one chosen."""

    line: str
    aims: list[Choice]
    aim: str
    title: str
    python: str
    sheets: list[Sheet]

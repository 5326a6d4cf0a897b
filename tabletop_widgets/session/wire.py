"""The shapes that pass to the page. `python run.py refresh` writes them out for TypeScript.

Any text in them may be a message: `worded` puts it into the viewer's language on the way out.
"""

from typing import Any, Literal, NotRequired, TypedDict, TypeVar

from tabletop_widgets.engine.protocol import Seat
from tabletop_widgets.text.messages import in_words

T = TypeVar("T")


class RuleText(TypedDict):
    id: str
    title: str
    text: str
    why: str
    source: str
    keywords: str
    applies: bool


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
    """A move. `opens` heads a new round or race, and script.py describes `frames`."""

    id: int
    parent: int | None
    turn: int
    player: int | None
    toMove: int | None  # Once it is made.
    move: str
    name: str
    opens: bool
    frames: str


class Offer(TypedDict, total=False):
    """What a selection would do. `marks` holds the pool's pieces for each layout."""

    action: str
    move: str
    talk: bool
    text: str
    marks: list[list[int]]


class News(TypedDict, total=False):
    """How a script has grown, from the length `since` to the length `to`."""

    since: int
    to: int
    pooled: int
    pool: list[Any]
    nodes: list[Entry]
    notes: dict[str, str]
    gone: list[int]
    offers: dict[str, dict[str, Offer]]
    forks: dict[str, int]


class Field(TypedDict):
    group: str
    label: str
    value: str
    choices: list[Choice]


class Editing(TypedDict):
    fields: list[Field]
    problems: list[str]
    remarks: list[str]
    python: str


class Setting(TypedDict):
    name: str
    label: str
    value: str
    choices: list[Choice]


class Chair(TypedDict):
    name: str
    bot: str


class Form(TypedDict):
    games: list[Choice]
    game: str
    settings: list[Setting]
    bots: list[Choice]
    seats: list[Chair]
    seed: str


class Answer(TypedDict):
    key: str
    label: str
    picks: list[str]


class Part(TypedDict):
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
    aside: str  # Stands with the goal, even once it is answered.
    par: str
    dots: list[bool]
    at: int
    verdict: Literal["", "solved", "failed", "shown", "answered"]
    stars: int
    message: str
    answering: Literal["", "one", "some", "number", "text"]
    parts: list[Part]
    decided: int
    playable: bool
    talk: bool
    more: bool
    draft: str  # The name under which the browser keeps what is typed here.
    written: str  # The free answer that was last sent.


class Standing(TypedDict):
    title: str
    mark: str
    word: str
    stars: int
    done: bool


class Stage(TypedDict):
    id: str
    title: str
    rows: list[Standing]


class Chapter(TypedDict):
    id: str
    title: str
    blurb: str
    summary: str
    stages: list[Stage]
    game: bool  # Whether a first game and a drill follow the stages.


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


class Course(TypedDict):
    page: Literal["map", "stage", "game", "drill"]
    chapter: str
    crumb: str
    intro: str
    resume: str
    results: Results | None


class Mark(TypedDict):
    name: str
    verdict: str
    why: str
    buttons: list[Choice]


class Review(TypedDict, total=False):
    """`marks` and `percents` go by a move's place in the line. A button's key is a place."""

    page: Literal["round", "better", "try"]
    title: str
    progress: list[int]
    said: list[str]
    good: bool
    summary: list[str]
    chart: str
    percents: list[int]
    marks: dict[str, Mark]
    buttons: list[Choice]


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


class ClassTable(TypedDict):
    number: int
    state: str
    over: bool
    seats: list[ClassSeat]


class Desk(TypedDict):
    """`rules` names those on which most learners are stuck."""

    activity: Literal["own", "vote", "tables"]
    locked: bool
    ended: bool
    learners: list[Learner]
    rules: str
    details: Details | None
    tables: list[ClassTable]
    trouble: str
    unsaved: NotRequired[bool]
    cameBack: NotRequired[str]  # Which class this is, until the teacher has said to go on with it.
    aside: str  # Where the class before this one is, and the work of those who were removed.


class Bar(TypedDict):
    key: str
    label: str
    votes: int
    shown: bool
    mark: NotRequired[str]  # Right or wrong, once the vote is over.


class Poll(TypedDict):
    open: bool
    voted: int
    voters: int
    bars: list[Bar]


class Status(TypedDict, total=False):
    """An update holds only the entries that have changed."""

    game: int
    script: str
    names: list[str]
    seat: Seat
    you: int | None
    head: int
    python: str
    may: list[str]
    languageOpen: bool
    hotSeat: bool
    handOver: int | None
    botToMove: bool
    winners: list[int] | None
    canGoBack: bool
    showing: str
    trouble: str
    editor: Editing | None
    unseated: Form | None
    review: Review | None
    lesson: Lesson | None
    course: Course | None
    who: Who
    caption: str  # What this table is, in a room.
    voting: bool
    door: Door | None  # These three are only ever the teacher's.
    desk: Desk | None
    poll: Poll | None


class Update(TypedDict, total=False):
    """A `whole` one needs none before it.

    `cue` is the step to show, the step to play on to, and the update that first said so.
    """

    number: int
    whole: bool
    about: About
    status: Status
    news: News
    cue: list[int]


class Refused(TypedDict):
    text: str
    rule: str
    about: list[str]


class Ranking(TypedDict):
    move: str
    name: str
    percents: list[float]


class Advice(TypedDict):
    reasons: list[str]
    ranking: list[Ranking]


class Ending(TypedDict):
    chance: str
    text: str


class Chances(TypedDict):
    """The odds of a selection. `marks` are like an offer's."""

    text: str
    method: str
    endings: list[Ending]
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


class Reply(TypedDict, total=False):
    error: str
    notice: str
    confirm: str
    refusal: Refused
    offer: Offer
    hint: Advice
    odds: Chances
    form: Form
    choices: list[Choice]
    comparison: str
    kept: list[KeptGame]
    resume: KeptGame
    download: Download
    archive: Download  # A zip file, whose `text` is in base64.
    results: Results
    who: Who
    text: str  # Results, to be copied.
    making: Making
    asleep: bool


# An exported course or worksheet: what Python works out beforehand, and the page walks.


class Said(TypedDict, total=False):
    """Where a deed leads: to a place among the item's `turns`, or to a reply."""

    to: int
    reply: Reply
    blamed: list[str]


class Turn(TypedDict):
    """An attempt so far. `lesson` holds what differs from the item's first."""

    head: int
    cue: list[int]
    status: Status
    lesson: dict[str, Any]
    moves: list[str]
    blamed: list[str]
    hinted: bool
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
    turns: list[Turn]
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
    sheet: PageItems
    map: Update
    grades: dict[str, str]
    items: list[Listed]


def worded(shape: T) -> T:
    plain: Any = shape
    if isinstance(shape, str):
        plain = in_words(shape)
    elif isinstance(shape, dict):
        plain = {key: worded(value) for key, value in shape.items()}
    elif isinstance(shape, list | tuple):
        plain = [worded(value) for value in shape]
    return plain  # type: ignore[no-any-return]

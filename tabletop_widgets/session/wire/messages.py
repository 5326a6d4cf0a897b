"""The two things that a page is sent: updates, and replies to its commands."""

from typing import Any, TypedDict, TypeVar

from tabletop_widgets.engine.protocol import Seat
from tabletop_widgets.text.messages import in_words

from .game import About, Choice, Demo, News, Offer
from .lesson import (
    Course,
    Lesson,
    Making,
    Results,
    Who,
)
from .panels import (
    Download,
    EditorPanel,
    Form,
    Hint,
    KeptGame,
    Link,
    OddsPanel,
    Refused,
    ReviewPanel,
)
from .room import Desk, Door, Poll

T = TypeVar("T")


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
    editor: EditorPanel | None
    unseated: Form | None
    review: ReviewPanel | None
    lesson: Lesson | None
    course: Course | None
    demo: Demo | None
    who: Who
    caption: str  # What this table is, in a room.
    voting: bool
    awaited: bool  # A guest is in a review, and it is their turn at the table.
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


class Reply(TypedDict, total=False):
    error: str
    notice: str
    confirm: str
    refusal: Refused
    offer: Offer
    hint: Hint
    odds: OddsPanel
    form: Form
    choices: list[Choice]
    comparison: str
    kept: list[KeptGame]
    resume: KeptGame
    download: Download
    archive: Download  # A zip file, whose `text` is in base64.
    results: Results
    who: Who
    text: str  # Results or Python, to be copied.
    landmarks: list[dict[str, list[int]]]  # For each layout.
    draft: str  # The name under which the browser keeps a note until it is saved.
    making: Making
    links: list[Link]
    asleep: bool


def worded(shape: T) -> T:
    plain: Any = shape
    if isinstance(shape, str):
        plain = in_words(shape)
    elif isinstance(shape, dict):
        plain = {key: worded(value) for key, value in shape.items()}
    elif isinstance(shape, list | tuple):
        plain = [worded(value) for value in shape]
    return plain  # type: ignore[no-any-return]

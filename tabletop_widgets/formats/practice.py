"""What a learner is to practise, and when: the part of their results that Practise keeps."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from time import localtime, time_ns
from typing import Any, NamedTuple

from tabletop_widgets import limits
from tabletop_widgets.text.messages import _
from tabletop_widgets.text.reading import free_text, whole

from . import files

GAPS = (1, 3, 7, 14, 30)  # Days to wait: after a miss, and after each right answer since.


class Now(NamedTuple):
    at: int  # Milliseconds since 1970.
    day: int  # Days since 1970, by this computer's calendar.


def now() -> Now:
    at = time_ns() // 10**6
    return Now(at, (at // 1000 + localtime().tm_gmtoff) // 86_400)


class Recall(NamedTuple):
    """When something was last missed or rightly recalled. Of two, the greater is the later."""

    at: int = 0  # It only ever grows, whatever the clock says.
    day: int = 0
    streak: int = 0  # Right answers since the last miss, each on a day when it was due.

    def wait(self, today: int) -> int | None:
        """The days until it is due, or None once it is learnt."""
        if self.streak >= len(GAPS):
            return None
        if self.day > today:  # A clock was wrong, and must not put it off for years.
            return 0
        return max(0, self.day + GAPS[self.streak] - today)

    def after(self, *, right: bool, when: Now) -> "Recall":
        """js/offline/practice.js does the same for a miss in an exported page."""
        if right and self.wait(when.day) != 0:
            return self
        return Recall(max(when.at, self.at + 1), when.day, self.streak + 1 if right else 0)


class MissedRule(NamedTuple):
    game: str
    rule: str


class Mistake(NamedTuple):
    """A move of the learner's own, and a better one."""

    game: str
    setup: str  # JSON of the options and the position, with all that was hidden dealt afresh.
    made: str
    best: str


Topic = MissedRule | Mistake


@dataclass
class Schedule:
    """What is learnt stays listed, so that an older copy of the results cannot bring it back."""

    recalls: dict[Topic, Recall] = field(default_factory=dict)

    def enter(self, topic: Topic, *, right: bool, when: Now) -> None:
        self.recalls[topic] = self.recalls.get(topic, Recall()).after(right=right, when=when)
        self._trim()

    def merge(self, other: "Schedule") -> None:
        for topic, theirs in other.recalls.items():
            self.recalls[topic] = max(theirs, self.recalls.get(topic, theirs))
        self._trim()

    def mistakes(self) -> list[Mistake]:
        """The one that was last met comes last."""
        found = [topic for topic in self.recalls if isinstance(topic, Mistake)]
        return sorted(found, key=lambda mistake: (self.recalls[mistake].at, mistake))

    def _trim(self) -> None:
        for mistake in self.mistakes()[: -limits.KEPT_MISTAKES]:
            del self.recalls[mistake]


_LISTS: dict[str, type[Topic]] = {"missed": MissedRule, "mistakes": Mistake}
_MOST = {"at": 10**15, "day": 10**9, "streak": 10**9}


def written(schedule: Schedule) -> Iterator[tuple[str, list[dict[str, Any]]]]:
    for key, kind in _LISTS.items():
        pairs = [pair for pair in schedule.recalls.items() if isinstance(pair[0], kind)]
        if pairs:
            yield key, [topic._asdict() | recall._asdict() for topic, recall in pairs]


def _read_value(entry: object, key: str, where: str) -> Any:
    what = _("{entry}'s {key}", entry=where, key=key)
    if key in _MOST:
        return whole(files.field(entry, key, int, where), what, 0, _MOST[key])
    most = limits.MISTAKE_CHARS if key == "setup" else 200
    return free_text(files.field(entry, key, str, where), what, most)


def read(document: dict[str, Any]) -> Schedule:
    schedule = Schedule()
    for key, kind in _LISTS.items():
        for n, entry in enumerate(files.field(document, key, list) if key in document else (), 1):
            where = _("Missed rule {number}", number=n)
            if kind is Mistake:
                where = _("Mistake {number}", number=n)
            topic = kind(*(_read_value(entry, name, where) for name in kind._fields))
            recall = Recall(*(_read_value(entry, name, where) for name in Recall._fields))
            schedule.merge(Schedule({topic: recall}))
    return schedule

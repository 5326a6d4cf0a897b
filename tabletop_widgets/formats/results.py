"""One learner's results, and their file format, which docs/files.md describes."""

import json
from copy import deepcopy
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from .. import limits
from ..text.messages import _, pgettext
from ..text.reading import free_text, whole
from ..text.words import quoted
from . import files

FORMAT = "tabletop-widgets results"
VERSION = 1
_OPTIONAL = ("hinted", "over_par")
GRADES = {
    "new": "",
    "tried": pgettext("of an exercise", "tried"),
    "helped": pgettext("of an exercise", "solved with help"),
    "solved": pgettext("of an exercise", "solved"),
}


@dataclass
class Standing:
    """How a learner did at one exercise. `helped`: they saw the answer before solving it."""

    title: str
    tries: int = 0
    solved: bool = False
    helped: bool = False
    hinted: bool = False  # They took a hint before solving it.
    over_par: bool = False  # Even their best solution was.

    @property
    def stars(self) -> int:
        if not self.solved:
            return 0
        return 1 if self.helped else 3 - self.hinted - self.over_par

    @property
    def grade(self) -> str:
        """A key of `GRADES`."""
        if self.solved:
            return "helped" if self.helped else "solved"
        return "tried" if self.tries or self.helped or self.hinted else "new"


@dataclass
class Tally:
    right: int = 0
    wrong: int = 0


@dataclass
class Results:
    name: str = ""
    exercises: dict[str, Standing] = field(default_factory=dict)
    rules: dict[tuple[str, str], Tally] = field(default_factory=dict)  # By (game, rule).
    stopped_at: str = ""  # The id of the exercise last worked on.

    def stars(self, exercise: str) -> int:
        return self.exercises[exercise].stars if exercise in self.exercises else 0

    def merge(self, other: "Results") -> None:
        """Keep the most of each, so that taking in one file twice changes nothing."""
        self.name = other.name or self.name
        self.stopped_at = other.stopped_at or self.stopped_at
        for key, theirs in other.exercises.items():
            ours = self.exercises.get(key, theirs)
            best = max(ours, theirs, key=lambda s: (s.solved and not s.helped, s.stars))
            self.exercises[key] = replace(
                best,
                tries=max(ours.tries, theirs.tries),
                helped=best.helped if best.solved else ours.helped or theirs.helped,
                hinted=best.hinted if best.solved else ours.hinted or theirs.hinted,
            )
        for rule, tally in other.rules.items():
            mine = self.rules.setdefault(rule, replace(tally))
            mine.right, mine.wrong = max(mine.right, tally.right), max(mine.wrong, tally.wrong)

    def includes(self, other: "Results") -> bool:
        """Whether the other, whatever its name, holds nothing more than this."""
        merged = deepcopy(self)
        merged.merge(other)
        return (merged.exercises, merged.rules) == (self.exercises, self.rules)

    @property
    def size(self) -> int:
        """A number that grows with everything that a learner does."""
        done = sum(
            1 + s.tries + 3 * s.solved + s.helped + s.hinted for s in self.exercises.values()
        )
        return done + sum(tally.right + tally.wrong for tally in self.rules.values())


def _entry(standing: Standing) -> dict[str, object]:
    return {key: value for key, value in asdict(standing).items() if value or key not in _OPTIONAL}


def dumps(results: Results) -> str:
    return files.write_document(
        {
            "format": FORMAT,
            "version": VERSION,
            "name": results.name,
            "exercises": [{"id": key, **_entry(s)} for key, s in results.exercises.items()],
            "rules": [{"game": g, "rule": r, **asdict(t)} for (g, r), t in results.rules.items()],
            **({"stopped_at": results.stopped_at} if results.stopped_at else {}),
        }
    )


def is_another_file(data: bytes) -> bool:
    """Whether what `loads` refuses is whole, but of another kind or from a later release."""
    try:
        document = json.loads(data)
    except (ValueError, RecursionError):
        return False
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        return True
    return isinstance(document.get("version"), int) and document["version"] > VERSION


def loads(data: bytes) -> Results:
    document = files.read_document(data, FORMAT, VERSION)
    results = Results(
        free_text(files.field(document, "name", str), _("The name"), limits.NAME_CHARS)
    )

    def read(entry: object, where: str, **kinds: type) -> list[Any]:
        values = [files.field(entry, key, kind, where) for key, kind in kinds.items()]
        for key, value in zip(kinds, values, strict=True):
            what = _("{entry}'s {key}", entry=where, key=key)
            if kinds[key] is str:
                free_text(value, what, 200)
            elif kinds[key] is int:
                whole(value, what, 0, 10**9)
        return values

    for n, entry in enumerate(files.field(document, "exercises", list), 1):
        where = _("Exercise {number}", number=n)
        key, *rest = read(
            entry,
            where,
            id=str,
            title=str,
            tries=int,
            solved=bool,
            helped=bool,
        )
        if key in results.exercises:
            raise ValueError(_("The exercise {id} is listed twice. Remove one.", id=quoted(key)))
        more = {flag: files.field(entry, flag, bool, where) for flag in _OPTIONAL if flag in entry}
        results.exercises[key] = Standing(*rest, **more)
    for n, entry in enumerate(files.field(document, "rules", list), 1):
        game, rule, *rest = read(
            entry, _("Rule {number}", number=n), game=str, rule=str, right=int, wrong=int
        )
        if (game, rule) in results.rules:
            raise ValueError(_("The rule {id} is listed twice. Remove one.", id=quoted(rule)))
        results.rules[game, rule] = Tally(*rest)
    if "stopped_at" in document:
        (results.stopped_at,) = read(document, _("The file"), stopped_at=str)
    return results

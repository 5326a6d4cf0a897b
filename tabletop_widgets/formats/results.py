"""One learner's results, and their file format, which docs/files.md describes."""

import json
from copy import deepcopy
from dataclasses import asdict, dataclass, field, replace
from typing import Any, Literal, NamedTuple, get_args

from .. import limits
from ..text.messages import _, pgettext
from ..text.reading import free_text, one_of, whole
from ..text.words import quoted
from . import files

FORMAT = "tabletop-widgets results"
VERSION = 2
_OPTIONAL = ("hinted", "over_par")
GRADES = {
    "new": "",
    "tried": pgettext("of an exercise", "tried"),
    "helped": pgettext("of an exercise", "solved with help"),
    "solved": pgettext("of an exercise", "solved"),
    "answered": pgettext("of an exercise", "answered"),
}

# "answered" is for free text, which nobody judges.
Ending = Literal["solved", "failed", "answered", "hinted", "shown"]


class Go(NamedTuple):
    """An attempt, a hint or a look at the solution. Its time tells it from one just like it."""

    at: int  # Milliseconds since 1970.
    outcome: Ending
    moves: tuple[str, ...] = ()
    answer: tuple[tuple[str, str], ...] = ()  # For each part of a question, its key and the answer.


@dataclass
class Standing:
    """How a learner did at one exercise. `helped`: they saw the answer before solving it."""

    title: str
    tries: int = 0
    solved: bool = False
    helped: bool = False
    hinted: bool = False  # They took a hint before solving it.
    over_par: bool = False  # Even their best solution was.
    attempts: list[Go] = field(default_factory=list)

    def enter(self, outcome: Ending, *, question: bool, hinted: bool, over_par: bool) -> None:
        """static/gradebook.js does the same for an exported page."""
        if not self.solved:
            self.helped |= outcome == "shown" or (question and outcome == "failed")
            self.hinted |= hinted
        if outcome == "solved":
            self.over_par = over_par and (self.over_par or not self.solved)
            self.solved = True
        self.tries += outcome not in ("hinted", "shown")

    @property
    def done(self) -> bool:
        return self.solved or any(go.outcome == "answered" for go in self.attempts)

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
        if self.done:
            return "answered"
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

    def done(self, exercise: str) -> bool:
        return exercise in self.exercises and self.exercises[exercise].done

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
                attempts=sorted({*ours.attempts, *theirs.attempts}),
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
            1 + s.tries + 3 * s.solved + s.helped + s.hinted + len(s.attempts)
            for s in self.exercises.values()
        )
        return done + sum(tally.right + tally.wrong for tally in self.rules.values())


def _written(go: Go) -> dict[str, object]:
    tried = {"moves": go.moves, "answer": dict(go.answer)}
    return {"at": go.at, "outcome": go.outcome, **{key: v for key, v in tried.items() if v}}


def _entry(standing: Standing) -> dict[str, object]:
    kept = vars(standing) | {"attempts": [*map(_written, standing.attempts)]}
    return {key: value for key, value in kept.items() if value or key not in _OPTIONAL}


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


def _from_version_1(document: dict[str, Any]) -> dict[str, Any]:
    """It kept no attempts."""
    entries = files.field(document, "exercises", list)
    exercises: list[Any] = [e | {"attempts": []} if isinstance(e, dict) else e for e in entries]
    return document | {"version": 2, "exercises": exercises}


def _read_go(entry: Any, where: str) -> Go:
    def text(value: object) -> str:
        what = _("{entry}'s {key}", entry=where, key="moves" if moves else "answer")
        return free_text(value, what, limits.NOTE_CHARS, lines=True)

    at, outcome = files.field(entry, "at", int, where), files.field(entry, "outcome", str, where)
    moves = files.field(entry, "moves", list, where) if "moves" in entry else []
    answer = files.field(entry, "answer", dict, where) if "answer" in entry else {}
    return Go(
        whole(at, _("{entry}'s {key}", entry=where, key="at"), 0, 10**15),
        one_of(outcome, _("{entry}'s {key}", entry=where, key="outcome"), get_args(Ending)),
        tuple(map(text, moves)),
        tuple(sorted((text(key), text(given)) for key, given in answer.items())),
    )


def loads(data: bytes) -> Results:
    document = files.read_document(data, FORMAT, VERSION)
    if document["version"] == 1:
        document = _from_version_1(document)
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
        results.exercises[key].attempts = sorted(
            {
                _read_go(go, _("Attempt {attempt} at exercise {number}", attempt=k, number=n))
                for k, go in enumerate(files.field(entry, "attempts", list, where), 1)
            }
        )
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

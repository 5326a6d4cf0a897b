"""One learner's results, and their file format, which docs/files.md describes."""

import json
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import asdict, dataclass, field, replace
from functools import reduce
from operator import attrgetter
from typing import Any, Literal, NamedTuple, get_args

from tabletop_widgets import limits
from tabletop_widgets.text.messages import _, pgettext
from tabletop_widgets.text.reading import free_text, whole
from tabletop_widgets.text.words import either, quoted

from . import files, practice

FORMAT = "tabletop-widgets results"
VERSION = 4
STARS = 3
_MOST_LOST = STARS - 1  # Solving always earns one.
_OPTIONAL = {"hinted": bool, "over_par": bool, "lost": int, "earlier_rule": bool}
GRADES = {
    "new": "",
    "tried": pgettext("of an exercise", "tried"),
    "helped": pgettext("of an exercise", "solved with help"),
    "solved": pgettext("of an exercise", "solved"),
    "answered": pgettext("of an exercise", "answered"),
}

# "answered" is for free text, which nobody judges.
AttemptOutcome = Literal["solved", "failed", "answered", "hinted", "shown"]


class LoggedAttempt(NamedTuple):
    """An attempt, a hint or a look at the solution. Its time tells it from one just like it."""

    at: int  # Milliseconds since 1970.
    outcome: AttemptOutcome
    moves: tuple[str, ...] = ()
    answer: tuple[tuple[str, str], ...] = ()  # For each part of a question, its key and the answer.


class Shown(NamedTuple):
    """What a learner had before them."""

    position: str  # A digest, as the position itself would give hidden cards away.
    question: str
    choices: tuple[str, ...] = ()


class Subject(NamedTuple):
    """The item that some attempts were at."""

    id: str
    sheet: str = ""  # The worksheet's title, if it was done on one.
    shown: Shown | None = None  # Versions 1 and 2 did not keep it.


class Edition(NamedTuple):
    """A worksheet as a learner had it, by which it is known under another title."""

    title: str
    items: tuple[str, ...]  # Their fingerprints.


@dataclass
class Standing:
    """How a learner did at one exercise. `helped`: they saw the answer before solving it."""

    title: str
    tries: int = 0
    solved: bool = False
    helped: bool = False
    hinted: bool = False  # They took a hint before solving it.
    over_par: bool = False  # Even their best solution was.
    lost: int = 0  # The stars that misses and help cost before it was solved.
    earlier_rule: bool = False  # It was solved before version 4, and keeps the stars of that time.
    attempts: list[LoggedAttempt] = field(default_factory=list)
    on_sheet: bool = field(default=False, compare=False)  # For the screen, and never stored.

    def enter(self, outcome: AttemptOutcome, *, question: bool, over_par: bool) -> None:
        """js/offline/gradebook.js does the same for an exported page."""
        if not self.solved:
            # A hint says the same every time, so it is paid for once.
            cost = {"failed": 1, "hinted": int(not self.hinted), "shown": _MOST_LOST}
            self.lost = min(_MOST_LOST, self.lost + cost.get(outcome, 0))
            self.helped |= outcome == "shown" or (question and outcome == "failed")
            self.hinted |= outcome == "hinted"
        if outcome == "solved":
            self.over_par = over_par and (self.over_par or not self.solved)
            self.solved = True
        self.tries += outcome not in ("hinted", "shown")

    @property
    def done(self) -> bool:
        """On a worksheet only a question's first answer scores, so a wrong one ends it too."""
        return self.solved or any(
            go.outcome == "answered" or (self.on_sheet and go.answer) for go in self.attempts
        )

    @property
    def stars(self) -> int:
        return max(1, STARS - self.lost - self.over_par) if self.solved else 0

    @property
    def grade(self) -> str:
        """A key of `GRADES`."""
        if self.solved:
            return "helped" if self.helped else "solved"
        if any(go.outcome == "answered" for go in self.attempts):
            return "answered"
        return "tried" if self.tries or self.helped or self.hinted else "new"


def lost_by_earlier_rule(*, helped: bool, hinted: bool) -> int:
    """Before version 4, a challenge's misses were free, and a question's cost two stars."""
    return _MOST_LOST if helped else int(hinted)


@dataclass
class Tally:
    right: int = 0
    wrong: int = 0

    @property
    def weakness(self) -> int:
        """Two right answers make up for a wrong one."""
        return max(0, 2 * self.wrong - self.right)


def _better(ours: Standing, theirs: Standing, tries: int) -> Standing:
    best = max(ours, theirs, key=lambda s: (s.solved and not s.helped, s.stars))
    return replace(
        best,
        tries=tries,
        helped=best.helped if best.solved else ours.helped or theirs.helped,
        hinted=best.hinted if best.solved else ours.hinted or theirs.hinted,
        lost=best.lost if best.solved else max(ours.lost, theirs.lost),
        attempts=sorted({*ours.attempts, *theirs.attempts}),
    )


def combined(standings: Sequence[Standing]) -> Standing:
    """One standing for the work on several wordings of an item."""
    return reduce(lambda a, b: _better(a, b, a.tries + b.tries), standings)


@dataclass
class Results:
    name: str = ""
    standings: dict[Subject, Standing] = field(default_factory=dict)
    rules: dict[tuple[str, str], Tally] = field(default_factory=dict)  # By (game, rule).
    stopped_at: str = ""  # The id of the exercise last worked on.
    sheets: list[Edition] = field(default_factory=list)
    first_games: list[str] = field(default_factory=list)  # The chapters whose own was finished.
    schedule: practice.Schedule = field(default_factory=practice.Schedule)
    # For the screen: the standings by id. A gradebook lists only those of the sheet in hand.
    exercises: dict[str, Standing] = field(default_factory=dict, compare=False)

    def by_id(self) -> dict[str, Standing]:
        found: dict[str, list[Standing]] = {}
        for subject, standing in self.standings.items():
            found.setdefault(subject.id, []).append(standing)
        return {key: combined(some) for key, some in found.items()}

    def stars(self, exercise: str) -> int:
        return self.exercises[exercise].stars if exercise in self.exercises else 0

    def done(self, exercise: str) -> bool:
        return exercise in self.exercises and self.exercises[exercise].done

    def is_weak(self, rule: tuple[str, str]) -> bool:
        return self.rules.get(rule, Tally()).weakness > 0

    def merge(self, other: "Results") -> None:
        """Keep the most of each, so that taking in one file twice changes nothing."""
        self.name = other.name or self.name
        self.stopped_at = other.stopped_at or self.stopped_at
        self.sheets = [*dict.fromkeys([*self.sheets, *other.sheets])]
        self.first_games = [*dict.fromkeys([*self.first_games, *other.first_games])]
        self.schedule.merge(other.schedule)
        for subject, theirs in other.standings.items():
            ours = self.standings.get(subject, theirs)
            self.standings[subject] = _better(ours, theirs, max(ours.tries, theirs.tries))
        for rule, tally in other.rules.items():
            mine = self.rules.setdefault(rule, replace(tally))
            mine.right, mine.wrong = max(mine.right, tally.right), max(mine.wrong, tally.wrong)

    def includes(self, other: "Results") -> bool:
        """Whether the other, whatever its name, holds nothing more than this."""
        merged = deepcopy(self)
        merged.merge(other)
        parts = attrgetter("standings", "rules", "first_games")
        return bool(parts(merged) == parts(self))

    @property
    def size(self) -> int:
        """A number that grows with everything that a learner does."""
        done = sum(
            1 + s.tries + 3 * s.solved + s.helped + s.hinted + len(s.attempts)
            for s in self.standings.values()
        )
        done += len(self.first_games) + len(self.schedule.mistakes())
        return done + sum(tally.right + tally.wrong for tally in self.rules.values())


def _written(attempt: LoggedAttempt) -> dict[str, object]:
    tried = {"moves": attempt.moves, "answer": dict(attempt.answer)}
    return {
        "at": attempt.at,
        "outcome": attempt.outcome,
        **{key: v for key, v in tried.items() if v},
    }


def _entry(subject: Subject, standing: Standing) -> dict[str, object]:
    kept = subject._asdict() | vars(standing)
    del kept["on_sheet"]
    kept["shown"] = subject.shown and subject.shown._asdict()
    kept["attempts"] = [*map(_written, standing.attempts)]
    return {
        k: value for k, value in kept.items() if value or k not in (*_OPTIONAL, "sheet", "shown")
    }


def dumps(results: Results) -> str:
    return files.write_document(
        {
            "format": FORMAT,
            "version": VERSION,
            "name": results.name,
            "sheets": [edition._asdict() for edition in results.sheets],
            "exercises": [_entry(*pair) for pair in results.standings.items()],
            "rules": [{"game": g, "rule": r, **asdict(t)} for (g, r), t in results.rules.items()],
            **({"first_games": results.first_games} if results.first_games else {}),
            **dict(practice.written(results.schedule)),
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


def _from_version_2(document: dict[str, Any]) -> dict[str, Any]:
    """It named no worksheet, and kept only the id of each item."""
    return document | {"version": 3, "sheets": []}


def _stars_from_version_3(standing: Standing) -> None:
    """What is solved keeps its stars. What is still open is judged by today's rule."""
    standing.earlier_rule = standing.solved
    if standing.solved or not standing.attempts:
        standing.lost = lost_by_earlier_rule(helped=standing.helped, hinted=standing.hinted)
        return
    again = Standing("")
    for go in standing.attempts:
        again.enter(go.outcome, question=False, over_par=False)
    standing.lost = again.lost


def _read_texts(entry: Any, key: str, where: str, most: int) -> tuple[str, ...]:
    what, texts = _("{entry}'s {key}", entry=where, key=key), files.field(entry, key, list, where)
    if len(texts) > most:
        raise ValueError(_("{what} lists more than {most} things.", what=what, most=most))
    return tuple(free_text(text, what, 200) for text in texts)


def _read_shown(entry: Any, where: str) -> Shown:
    shown = files.field(entry, "shown", dict, where)
    position, question = (
        free_text(
            files.field(shown, key, str, where),
            _("{entry}'s {key}", entry=where, key=key),
            limits.NOTE_CHARS,
            lines=True,
        )
        for key in ("position", "question")
    )
    return Shown(position, question, _read_texts(shown, "choices", where, limits.CHOICES))


def _read_attempt(entry: Any, where: str) -> LoggedAttempt:
    def text(value: object) -> str:
        what = _("{entry}'s {key}", entry=where, key="moves" if moves else "answer")
        return free_text(value, what, limits.NOTE_CHARS, lines=True)

    at, outcome = files.field(entry, "at", int, where), files.field(entry, "outcome", str, where)
    moves = files.field(entry, "moves", list, where) if "moves" in entry else []
    answer = files.field(entry, "answer", dict, where) if "answer" in entry else {}
    if outcome not in get_args(AttemptOutcome):
        what, choices = (
            _("{entry}'s {key}", entry=where, key="outcome"),
            map(repr, get_args(AttemptOutcome)),
        )
        gaps = {"what": what, "choices": either(choices), "value": quoted(outcome)}
        raise ValueError(_("{what} must be {choices}, not {value}.", **gaps))
    return LoggedAttempt(
        whole(at, _("{entry}'s {key}", entry=where, key="at"), 0, 10**15),
        outcome,
        tuple(map(text, moves)),
        tuple(sorted((text(key), text(given)) for key, given in answer.items())),
    )


def loads(data: bytes) -> Results:
    document = files.read_document(data, FORMAT, VERSION)
    if document["version"] == 1:
        document = _from_version_1(document)
    if document["version"] == 2:
        document = _from_version_2(document)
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
        subject = Subject(
            key,
            read(entry, where, sheet=str)[0] if "sheet" in entry else "",
            _read_shown(entry, where) if "shown" in entry else None,
        )
        if subject in results.standings:
            raise ValueError(_("The exercise {id} is listed twice. Remove one.", id=quoted(key)))
        given = {key: kind for key, kind in _OPTIONAL.items() if key in entry}
        more = dict(zip(given, read(entry, where, **given), strict=True))
        results.standings[subject] = Standing(*rest, **more)
        results.standings[subject].attempts = sorted(
            {
                _read_attempt(
                    attempt, _("Attempt {attempt} at exercise {number}", attempt=k, number=n)
                )
                for k, attempt in enumerate(files.field(entry, "attempts", list, where), 1)
            }
        )
        if document["version"] == 3:
            _stars_from_version_3(results.standings[subject])
    for n, entry in enumerate(files.field(document, "rules", list), 1):
        game, rule, *rest = read(
            entry, _("Rule {number}", number=n), game=str, rule=str, right=int, wrong=int
        )
        if (game, rule) in results.rules:
            raise ValueError(_("The rule {id} is listed twice. Remove one.", id=quoted(rule)))
        results.rules[game, rule] = Tally(*rest)
    for n, entry in enumerate(files.field(document, "sheets", list), 1):
        where = _("Worksheet {number}", number=n)
        (title,) = read(entry, where, title=str)
        # Challenges that are added on a table have an allowance of their own.
        items = _read_texts(entry, "items", where, 2 * limits.SHEET_ITEMS)
        results.sheets.append(Edition(title, items))
    if "stopped_at" in document:
        (results.stopped_at,) = read(document, _("The file"), stopped_at=str)
    if "first_games" in document:
        chapters = _read_texts(document, "first_games", _("The file"), limits.SHEET_ITEMS)
        results.first_games = [*dict.fromkeys(chapters)]
    results.schedule = practice.read(document)
    results.exercises = results.by_id()
    return results

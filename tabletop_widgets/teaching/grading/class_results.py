"""Who in a class says that they solved what, and which rules go wrong."""

import re
from collections import Counter

from tabletop_widgets.engine.registry import ENGINES
from tabletop_widgets.formats.files import FilePath
from tabletop_widgets.formats.results import GRADES, Results, Standing, Subject, combined
from tabletop_widgets.text.likeness import Likeness, likeness, paired
from tabletop_widgets.text.messages import _, in_words, pgettext
from tabletop_widgets.text.reading import one_of
from tabletop_widgets.text.words import sentences

from ..course.strategy import STRATEGY
from ..course.syllabus import every_exercise, exercises
from .class_folder import read_folder
from .tables import Rows, html_problems, html_table, write_csv

_APART = "strategy solved"
_MADE_ID = re.compile(r" #[0-9a-f]+$")  # That of an untitled exercise, which a typo changes.
_COMPARED = 500  # How many columns an exercise is compared with. A bound keeps a big folder quick.

# The keys of rows are the same in every language, and these head their columns on screen.
_HEADINGS = {
    "name": pgettext("column", "name"),
    "file": pgettext("column", "file"),
    "solved": pgettext("column", "solved"),
    _APART: pgettext("column", "strategy solved"),
    "game": pgettext("column", "game"),
    "rule": pgettext("column", "rule"),
    "title": pgettext("column", "title"),
    "learners who got it wrong": pgettext("column", "learners who got it wrong"),
    "times wrong": pgettext("column", "times wrong"),
    "times right": pgettext("column", "times right"),
}


def _is_same(one: Subject, other: Subject) -> bool:
    """Whether two records are of one exercise, give or take a typo."""
    a, b = one.shown, other.shown
    if not (a and b):
        return one.id == other.id and not (one.sheet and other.sheet and one.sheet != other.sheet)
    return (
        (one.sheet, a.position) == (other.sheet, b.position)
        and min(likeness(a.question, b.question), paired(a.choices, b.choices)[1]) >= Likeness.TYPO
        and (one.id == other.id or all(_MADE_ID.search(s.id) for s in (one, other)))
    )


def _columns(files: dict[str, Results]) -> dict[Subject, str]:
    """The course's exercises have a column each, and so has each item of each worksheet."""
    course = {exercise.id: n for n, exercise in enumerate(every_exercise())}
    subjects = [*dict.fromkeys(subject for kept in files.values() for subject in kept.standings)]
    columns = {
        s: s.id for s in sorted((s for s in subjects if s.id in course), key=lambda s: course[s.id])
    }
    firsts: list[Subject] = []
    first_of: dict[Subject, Subject] = {}
    for subject in (s for s in subjects if s.id not in course):
        alike = (first for first in firsts[-_COMPARED:] if _is_same(first, subject))
        first_of[subject] = next(alike, subject)
        if first_of[subject] is subject:
            firsts.append(subject)
    ids, taken, labels = Counter(first.id for first in firsts), Counter[str](), {}
    for first in firsts:
        label = f"{first.id} ({first.sheet})" if ids[first.id] > 1 and first.sheet else first.id
        # A teacher's own exercise may be called anything, even "name".
        label += " (exercise)" * (label in ("name", "file", "solved", _APART))
        taken[label] += 1
        labels[first] = label if taken[label] == 1 else f"{label} ({taken[label]})"
    return columns | {subject: labels[first] for subject, first in first_of.items()}


def _by_column(kept: Results, columns: dict[Subject, str]) -> dict[str, Standing]:
    found: dict[str, list[Standing]] = {}
    for subject, standing in kept.standings.items():
        found.setdefault(columns[subject], []).append(standing)
    return {column: combined(some) for column, some in found.items()}


class ClassResults:
    """`learners` says who solved what, `rules` what the class gets wrong, and `problems` what to
    check about the files. The first two are rows that pandas accepts."""

    def __init__(self, files: dict[str, Results], problems: list[str]) -> None:
        self.problems = problems
        columns = _columns(files)
        # Strategy is counted apart, so that puzzles never make up for rules that were skipped.
        strategy = {exercise.id for exercise in exercises(STRATEGY)} & {*columns.values()}
        counts = {"solved": {*columns.values()} - strategy} | (
            {_APART: strategy} if strategy else {}
        )
        work = {file: _by_column(kept, columns) for file, kept in files.items()}
        self.learners: Rows = [
            {
                "name": kept.name or _("(no name)"),
                "file": file,
                **{
                    column: sum(one.solved for key, one in work[file].items() if key in ids)
                    for column, ids in counts.items()
                },
                **{
                    column: GRADES[work[file][column].grade] if column in work[file] else ""
                    for column in dict.fromkeys(columns.values())
                },
            }
            for file, kept in sorted(files.items(), key=lambda item: item[1].name.casefold())
        ]
        stumbled, wrong, right = (Counter[tuple[str, str]]() for _count in range(3))
        for kept in files.values():
            for rule, tally in kept.rules.items():
                stumbled[rule] += tally.wrong > 0
                wrong[rule] += tally.wrong
                right[rule] += tally.right
        titles = {
            (name, rule.id): rule.title for name, kind in ENGINES.items() for rule in kind.rulebook
        }
        self.rules: Rows = [
            {
                "game": rule[0],
                "rule": rule[1],
                "title": titles.get(rule, ""),
                "learners who got it wrong": stumbled[rule],
                "times wrong": wrong[rule],
                "times right": right[rule],
            }
            for rule in sorted(wrong, key=lambda rule: (-stumbled[rule], -wrong[rule], rule))
            if wrong[rule]
        ]

    def to_csv(self, path: FilePath, table: str = "learners") -> None:
        """Write "learners" or "rules" for a spreadsheet, in which names stay text.

        >>> class_results(".").to_csv("class.csv")
        """
        write_csv(path, getattr(self, one_of(table, "table", ("learners", "rules"))))

    def __repr__(self) -> str:
        lines = [
            _(
                "{name}: {count} solved, and {more} in strategy",
                name=row["name"],
                count=row["solved"],
                more=row[_APART],
            )
            if isinstance(row.get(_APART), int)
            else _("{name}: {count} solved", name=row["name"], count=row["solved"])
            for row in self.learners
        ]
        lines += [
            _(
                "{game} {rule}: wrong for {count}",
                game=row["game"],
                rule=row["rule"],
                count=row["learners who got it wrong"],
            )
            for row in self.rules
        ]
        left_out = (sentences(_("Check this:"), problem) for problem in self.problems)
        return "\n".join(map(in_words, [*(lines or [_("No results.")]), *left_out]))

    def _repr_html_(self) -> str:
        return (
            html_problems(self.problems)
            + html_table(_("Who solved what"), self.learners, _HEADINGS)
            + html_table(_("Rules that the class gets wrong"), self.rules, _HEADINGS)
        )


def class_results(folder: FilePath) -> ClassResults:
    """Read every results file in a folder or a zip. A bad one is named, and skipped.

    >>> class_results(".")
    No results.
    """
    return ClassResults(*read_folder(folder))

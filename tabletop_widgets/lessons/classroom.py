"""A folder of results files, as a teacher reads it."""

import csv
import io
import os
from collections import Counter
from html import escape
from pathlib import Path
from typing import Any

from ..engine.registry import ENGINES
from ..formats import results
from ..formats.files import FilePath, load_file, write_atomically
from ..formats.results import GRADES, Results
from ..text.direction import escaped_controls
from ..text.messages import _, in_words, pgettext, reason
from ..text.reading import one_of, tidy
from ..text.words import quoted, sentences
from .strategy import STRATEGY
from .syllabus import every_exercise, exercises

Rows = list[dict[str, Any]]

# How many learners of one name a file is compared with. A bound keeps a big folder quick.
_NAMESAKES = 8
_APART = "strategy solved"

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


def _as_text(value: object) -> object:
    """Keep a spreadsheet from reading a name as a formula, a number or a date."""
    if not isinstance(value, str) or not value:
        return value
    # Some spreadsheets also start a new cell at a semicolon.
    text = value.replace(";", ";'") if any(sign in value for sign in "=+-@") else value
    plain = text[0].isalpha() and text.lower() not in ("true", "false")
    return text if plain else f"'{text}"


def _tagged(tag: str, text: object) -> str:
    return f"<{tag}>{escape(in_words(text))}</{tag}>"


def _html(title: str, rows: Rows) -> str:
    heading = f"<p>{_tagged('strong', title)}</p>"
    if not rows:
        return heading + _tagged("p", pgettext("in place of an empty table", "None."))
    head = "".join(_tagged("th", _HEADINGS.get(key, key)) for key in rows[0])
    body = ("".join(_tagged("td", cell) for cell in row.values()) for row in rows)
    return f"{heading}<table>{''.join(f'<tr>{cells}</tr>' for cells in (head, *body))}</table>"


class ClassResults:
    """`learners` says who solved what, `rules` what the class gets wrong, and `problems` which
    files could not be read. The first two are rows that pandas accepts."""

    def __init__(self, files: dict[str, Results], problems: list[str]) -> None:
        self.problems = problems
        tried = dict.fromkeys(key for kept in files.values() for key in kept.exercises)
        course = [exercise.id for exercise in every_exercise() if exercise.id in tried]
        # Strategy is counted apart, so that puzzles never make up for rules that were skipped.
        strategy = {exercise.id for exercise in exercises(STRATEGY)} & tried.keys()
        counts = {"solved": tried.keys() - strategy} | ({_APART: strategy} if strategy else {})
        # A teacher's own exercise may be called anything, even "name".
        columns = {
            key: key + " (exercise)" * (key in ("name", "file", *counts))
            for key in [*course, *tried]
        }
        self.learners: Rows = [
            {
                "name": kept.name or _("(no name)"),
                "file": file,
                **{
                    column: sum(one.solved for key, one in kept.exercises.items() if key in ids)
                    for column, ids in counts.items()
                },
                **{
                    column: GRADES[kept.exercises[key].grade] if key in kept.exercises else ""
                    for key, column in columns.items()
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
        rows: Rows = getattr(self, one_of(table, "table", ("learners", "rules")))
        text = io.StringIO()
        lines = [rows[0], *(row.values() for row in rows)] if rows else []
        csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(
            map(_as_text, cells) for cells in lines
        )
        # Without the byte-order mark, Excel garbles names that are not ASCII.
        write_atomically(path, "\ufeff" + text.getvalue(), ".csv")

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
        unread = (sentences(_("Not read:"), problem) for problem in self.problems)
        return "\n".join(map(in_words, [*(lines or [_("No results.")]), *unread]))

    def _repr_html_(self) -> str:
        unread = _tagged("strong", _("Not read:"))
        return (
            "".join(f"<p>{unread} {escape(in_words(problem))}</p>" for problem in self.problems)
            + _html(_("Who solved what"), self.learners)
            + _html(_("Rules that the class gets wrong"), self.rules)
        )


def _earlier_copies(files: dict[str, Results]) -> dict[str, str]:
    """Each file that is no more than part of another by the same learner, and that other."""
    fullest: dict[str, list[str]] = {}
    copies = {}
    for file in sorted(files, key=lambda file: (files[file].size, file), reverse=True):
        if name := tidy(files[file].name):
            namesakes = fullest.setdefault(name, [])
            if later := next((n for n in namesakes if files[n].includes(files[file])), None):
                copies[file] = later
            elif len(namesakes) < _NAMESAKES:
                namesakes.append(file)
    return copies


def class_results(folder: FilePath) -> ClassResults:
    """Read every results file in a folder and below it. A bad one is named, and skipped.

    >>> class_results(".")
    No results.
    """
    if not isinstance(folder, str | os.PathLike):
        raise ValueError(_("Give the path of a folder, not {value}.", value=quoted(folder)))
    root = Path(os.path.expanduser(folder))
    if not os.path.isdir(root):
        raise ValueError(
            _("There is no folder {path}. Make it, and put the results files in it.", path=folder)
        )
    files, problems = {}, []
    for path in sorted(root.rglob("*")):
        inside = path.relative_to(root)
        clutter = any(part.startswith((".", "__MACOSX")) for part in inside.parts)
        if path.is_file() and not clutter and path.suffix.lower() != ".csv":
            # Shown as an escape, a control still tells this file from one without it.
            name = escaped_controls(inside.as_posix().encode(errors="replace").decode())
            try:
                files[name] = load_file(path, results.loads, name)
            except ValueError as error:
                problems.append(reason(error))
    for name, later in sorted(_earlier_copies(files).items()):
        problems.append(
            _(
                "{file}: it has the same name as {other}, and nothing more in it.",
                file=name,
                other=later,
            )
        )
        del files[name]
    return ClassResults(files, problems)

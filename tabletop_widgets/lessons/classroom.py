"""Who in a class says that they solved what, and which rules go wrong."""

from collections import Counter

from ..engine.registry import ENGINES
from ..formats.files import FilePath
from ..formats.results import GRADES, Results
from ..text.messages import _, in_words, pgettext
from ..text.reading import one_of
from ..text.words import sentences
from .class_folder import read_folder
from .rows import Rows, html_table, unread, write_csv
from .strategy import STRATEGY
from .syllabus import every_exercise, exercises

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
        left_out = (sentences(_("Not read:"), problem) for problem in self.problems)
        return "\n".join(map(in_words, [*(lines or [_("No results.")]), *left_out]))

    def _repr_html_(self) -> str:
        return (
            unread(self.problems)
            + html_table(_("Who solved what"), self.learners, _HEADINGS)
            + html_table(_("Rules that the class gets wrong"), self.rules, _HEADINGS)
        )


def class_results(folder: FilePath) -> ClassResults:
    """Read every results file in a folder and below it. A bad one is named, and skipped.

    >>> class_results(".")
    No results.
    """
    return ClassResults(*read_folder(folder))

"""A class's scores on a worksheet, from replaying what each learner did."""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

from tabletop_widgets.formats.files import FilePath
from tabletop_widgets.formats.results import Results
from tabletop_widgets.text.messages import _, in_words, pgettext
from tabletop_widgets.text.reading import one_of, tidy, whole
from tabletop_widgets.text.words import did_you_mean, listed, quoted, sentences

from ..exercises.exercise import Exercise
from .crediting import Crediting
from .marker import ItemMarks, Marker
from .tables import Rows, html_problems, html_table, write_csv

if TYPE_CHECKING:
    from tabletop_widgets.frontends.widget import Table

# The keys of rows are the same in every language, and these head their columns on screen.
_HEADINGS = {
    "name": pgettext("column", "name"),
    "file": pgettext("column", "file"),
    "score": pgettext("column", "score"),
    "out of": pgettext("column", "out of"),
    "stars": pgettext("column", "stars"),
    "item": pgettext("column", "item"),
    "answer": pgettext("column", "answer"),
    "given by": pgettext("column", "given by"),
    "tried by": pgettext("column", "tried by"),
}
_OURS = ("name", "file", "score", "out of", "stars")


def _titles(items: Sequence[Exercise]) -> list[str]:
    """As learners saw them, with the number on the tile where two are alike."""
    taken = Counter([*_OURS, *(str(item.title) for item in items)])
    return [
        str(item.title) if taken[item.title] == 1 else f"{item.title} (item {n})"
        for n, item in enumerate(items, 1)
    ]


class Grades:
    """`scores`, `mistakes` and `answers` are rows that pandas accepts, and `problems` sentences."""

    def __init__(
        self, items: Sequence[Exercise], files: dict[str, Results], problems: list[str], sheet: str
    ) -> None:
        self._markers = dict(zip(_titles(items), map(Marker, items), strict=True))
        self._crediting = Crediting(sheet, [*self._markers.values()])
        self.problems, self.scores, self.answers = problems, Rows(), Rows()
        for file, kept in sorted(files.items(), key=lambda item: item[1].name.casefold()):
            self._add(file, kept)
        self.problems += self._crediting.problems()
        order = {title: n for n, title in enumerate(self._markers)}
        self.answers.sort(key=lambda row: order[row["item"]])
        self.mistakes: Rows = [
            {
                "item": title,
                "answer": str(m.words),
                "given by": m.learners,
                "tried by": marker.tried,
            }
            for title, marker in self._markers.items()
            if (m := marker.commonest())
        ]

    def _add(self, file: str, kept: Results) -> None:
        name, credited = kept.name or _("(no name)"), self._crediting.credit(file, kept)
        marks: dict[str, ItemMarks] = {
            title: marker.mark(credited[marker.item.id])
            for title, marker in self._markers.items()
            if marker.item.id in credited
        }
        if not marks:
            self.problems.append(_("{file}: it holds nothing from this worksheet.", file=file))
        scored = [title for title, marker in self._markers.items() if marker.scored]
        stars = {title: marks[title].standing.stars for title in scored if title in marks}
        self.scores.append(
            {
                "name": name,
                "file": file,
                "score": sum(one.standing.grade == "solved" for one in marks.values()),
                "out of": len(scored),
                "stars": sum(stars.values()),
                **{title: stars.get(title, "") for title in scored},
            }
        )
        self.answers += (
            {"item": title, "name": name, "answer": one.text}
            for title, one in marks.items()
            if one.text
        )
        if unfit := [
            quoted(title) for title, one in marks.items() if one.unfit and not one.unproved
        ]:
            self.problems.append(
                _(
                    "{file}: an attempt at {items} does not fit the item as it is now, and earns"
                    " nothing.",
                    file=file,
                    items=listed(unfit),
                )
            )
        if unproved := [quoted(title) for title, one in marks.items() if one.unproved]:
            self.problems.append(
                _(
                    "{file}: it calls {items} solved, but holds no attempt that does it, so that"
                    " earns nothing. The file may be from an earlier release or have been edited,"
                    " or the item may have changed.",
                    file=file,
                    items=listed(unproved),
                )
            )

    def show(self, item: str | int | None = None) -> "Table":
        """The commonest wrong answers on a table, from the first or from an item's title or number.

        >>> from tabletop_widgets.lessons import Worksheet
        >>> Worksheet("Week 3", "olenon-reset").grade(".").show()
        Traceback (most recent call last):
        ValueError: Nobody has given a wrong answer.
        """
        from .discussion import discussion_table

        titles = [*self._markers]
        missed = [title for title in titles if self._markers[title].commonest()]
        if isinstance(item, str):
            alike = [t for t in titles if t == item] or [t for t in titles if tidy(t) == tidy(item)]
            if not alike:
                problem = _("The worksheet has no item {title}.", title=quoted(item))
                raise ValueError(sentences(problem, did_you_mean(item, titles)))
            item = alike[0]
        elif item is not None:
            item = titles[whole(item, "item", 1, len(titles)) - 1]
        if item is not None and item not in missed:
            raise ValueError(_("Nobody has given a wrong answer to {title}.", title=quoted(item)))
        if not missed:
            raise ValueError(_("Nobody has given a wrong answer."))
        return discussion_table([self._markers[t] for t in missed], missed.index(item or missed[0]))

    def to_csv(self, path: FilePath, table: str = "scores") -> None:
        """Write "scores", "mistakes" or "answers" for a spreadsheet, in which text stays text.

        >>> from tabletop_widgets.lessons import Worksheet
        >>> Worksheet("Week 3", "olenon-reset").grade(".").to_csv("week3.csv")
        """
        write_csv(path, getattr(self, one_of(table, "table", ("scores", "mistakes", "answers"))))

    def __repr__(self) -> str:
        lines = [
            _("{name}: {score} of {most}", name=row["name"], score=row["score"], most=row["out of"])
            for row in self.scores
        ]
        notes = (sentences(_("Check this:"), problem) for problem in self.problems)
        return "\n".join(map(in_words, [*(lines or [_("No results.")]), *notes]))

    def _repr_html_(self) -> str:
        scores = _(
            "Scores. An item scores if it was solved before its answer was shown, and its column"
            " gives its stars, out of 3."
        )
        written = not all(marker.scored for marker in self._markers.values())
        return (
            html_problems(self.problems)
            + html_table(scores, self.scores, _HEADINGS)
            + html_table(_("The commonest wrong answers"), self.mistakes, _HEADINGS)
            + html_table(_("Answers to read"), self.answers, _HEADINGS) * written
        )

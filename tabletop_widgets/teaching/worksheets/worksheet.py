"""A teacher's own choice of exercises: shown, handed out as one file, and graded."""

from collections.abc import Collection
from contextlib import suppress
from typing import TYPE_CHECKING, Any
from weakref import WeakValueDictionary

from tabletop_widgets import limits
from tabletop_widgets.formats.files import FilePath, write_atomically
from tabletop_widgets.formats.results import Results
from tabletop_widgets.frontends.display import Displayed
from tabletop_widgets.text.languages import read_language
from tabletop_widgets.text.messages import _
from tabletop_widgets.text.reading import free_text
from tabletop_widgets.text.words import quoted

from ..course.chapter import Chapter, Stage
from ..course.syllabus import chosen
from ..exercises.exercise import Exercise
from ..results.gradebook import Gradebook
from ..results.item_matching import SHEET, ItemFinder, edition_of, former_titles
from .added_challenges import AddedChallenges

if TYPE_CHECKING:
    from tabletop_widgets.frontends.widget import Table

    from ..grading.grades import Grades

# The worksheets of this kernel, to which a table can add a challenge, by their titles.
SHEETS: "WeakValueDictionary[str, Worksheet]" = WeakValueDictionary()


class Worksheet(Displayed):
    """Asks, challenges, questions, and built-in exercises by id or chapter, under one title.

    Challenges that were added to it on a table follow them.

    >>> from tabletop_widgets.lessons import Ask
    >>> sheet = Worksheet("Week 3", "olenon-reset", Ask(Olenon(seed=7), "What would you lead?"))
    >>> sheet
    Week 3: Reset, What would you lead?
    """

    def __init__(self, title: str, *items: str | Exercise | list[Exercise]) -> None:
        self.title = free_text(title, _("A worksheet's title"), 100)
        if not self.title:
            raise ValueError(_("A worksheet needs a title."))
        self._given = chosen(items)
        if len(self._given) > limits.SHEET_ITEMS:
            raise ValueError(_("A worksheet holds at most {most} items.", most=limits.SHEET_ITEMS))
        numbers: dict[str, int] = {}
        for n, item in enumerate(self._given, 1):
            if (first := numbers.setdefault(item.id, n)) != n:
                raise ValueError(
                    _(
                        "Items {first} and {second} would both keep their results as {id}. Leave"
                        " one out, or give it another title or id.",
                        first=first,
                        second=n,
                        id=quoted(item.id),
                    )
                )
        self._added = AddedChallenges(self.title, self._given)
        SHEETS[self.title] = self

    @property
    def items(self) -> list[Exercise]:
        """The exercises, in the order in which learners meet them.

        >>> Worksheet("Zombies", "zombies").items[0].id
        'zombies-wake'
        """
        return self._with(self._added)

    def _with(self, added: AddedChallenges) -> list[Exercise]:
        # One whose code was pasted in as well is there only once.
        given = {item.id for item in self._given}
        return [*self._given, *(item for item in added.read() if item.id not in given)]

    def _items_done_in(self, handed_in: Collection[Results]) -> list[Exercise]:
        """Challenges stay with a worksheet that a class had under another title."""
        titles = {sheet.title for kept in handed_in for sheet in kept.sheets}
        for title in () if self._added.has_file else sorted(titles):
            with suppress(ValueError, OSError):  # Any title may stand in a file that is handed in.
                if (added := self._added.under(title)).has_file:
                    items = self._with(added)
                    sheet, finder = edition_of(self.title, items), ItemFinder(items)
                    if any(title in former_titles(kept, sheet, finder) for kept in handed_in):
                        return items
        return chapter_of(self).exercises()

    def show(self, *, language: str | None = None) -> "Table":
        """The worksheet on a table. Results are kept in `my-results.json`, as `learn()` keeps them.

        >>> Worksheet("Week 3", "olenon-reset").show()
        Week 3: Reset
        """
        from ..course.course_guide import WorksheetGuide
        from ..course.course_widget import course_table

        return course_table(
            WorksheetGuide(Gradebook("my-results.json"), chapter_of(self)), language
        )

    def export_html(self, path: FilePath, *, language: str | None = None) -> None:
        """Write one page that checks answers with no kernel and no network.

        A determined learner can read the answers out of it.

        >>> Worksheet("Week 3", "olenon-reset").export_html("week3.html")
        """
        from ..offline.one_file import sheet_page

        write_atomically(
            path, sheet_page(chapter_of(self), read_language(language)), ".html", ".htm"
        )

    def grade(self, folder: FilePath) -> "Grades":
        """Replay the attempts in a folder or a zip. Whatever is not counted is in `problems`.

        >>> Worksheet("Week 3", "olenon-reset").grade(".")
        No results.
        """
        from ..grading.class_folder import read_folder
        from ..grading.grades import Grades

        files, problems = read_folder(folder)
        return Grades(self._items_done_in(files.values()), files, problems, self.title)

    def __repr__(self) -> str:
        return f"{self.title}: {', '.join(item.title for item in self.items)}"

    def _display_(self) -> Any:
        if self.items:
            return self.show()
        from tabletop_widgets.session.stills.still import Still
        from tabletop_widgets.text.markup import html

        return Still(str(_empty(self)), f"<p>{html(_empty(self))}</p>")


def _empty(sheet: Worksheet) -> str:
    return _(
        "The worksheet {title} has no items yet. List some after its title, or add one on a game's"
        " table with More ▸ Make a challenge.",
        title=quoted(sheet.title),
    )


def chapter_of(sheet: Worksheet) -> Chapter:
    stages = [Stage(str(n), item.title, "", [item]) for n, item in enumerate(sheet.items, 1)]
    if not stages:
        raise ValueError(_empty(sheet))
    blurb = _(
        "Work through these in any order. A question scores only if your first answer is right."
        " Then download your results, and hand the file in."
    )
    return Chapter(SHEET, sheet.title, blurb, lambda: stages)


def added_to(sheet: Worksheet) -> AddedChallenges:
    return sheet._added  # noqa: SLF001 - only the table may add to a worksheet.

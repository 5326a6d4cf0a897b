"""What the desk tells the teacher about the room itself: which class it is, and what is wrong."""

from collections.abc import Sequence
from time import time
from typing import NamedTuple

from tabletop_widgets.teaching.results.item_matching import ItemFinder
from tabletop_widgets.text.messages import _, ngettext
from tabletop_widgets.text.words import listed, quoted, sentences, with_commas

from ..classroom import Classroom
from ..network.listener import Listener
from ..storage.classes import HeldClass

_NAMED = 4  # So many names tell a teacher which class it is.


class OpeningNews(NamedTuple):
    """What the teacher must know about how the room opened."""

    came_back: bool = False
    moved: bool = False  # To another address.
    earlier: HeldClass | None = None
    other_items: Sequence[str] = ()  # Two worksheets may share a title, and so a class.


def _some_of(names: list[str]) -> str:
    if len(names) <= _NAMED + 1:
        return listed(names)
    first = with_commas(names[:_NAMED])
    return _("{names} and {count} more", names=first, count=len(names) - _NAMED)


def _ago(then: int) -> str:
    """The kernel's clock may be in another time zone than the class."""
    minutes = max(1, int(time() - then) // 60)
    if minutes < 120:
        return ngettext("{n} minute ago", "{n} minutes ago", minutes)
    if minutes < 48 * 60:
        return ngettext("{n} hour ago", "{n} hours ago", minutes // 60)
    return ngettext("{n} day ago", "{n} days ago", minutes // (24 * 60))


def work_on_other_items(classroom: Classroom) -> list[str]:
    """The titles of items that the class has worked on, and that the worksheet now lacks."""
    finder = ItemFinder(classroom.chapter.exercises())
    results = (guest.gradebook.read() for guest in classroom.guests.values())
    titles = (
        standing.title
        for kept in results
        for subject, standing in kept.standings.items()
        if not finder.find(subject, kept.sheets)
    )
    return [*dict.fromkeys(titles)]


def came_back(classroom: Classroom, news: OpeningNews) -> str:
    if not (news.came_back and classroom.guests):
        return ""
    which = _(
        "This is the class that began {when}, with {names}.",
        when=_ago(classroom.begun),
        names=_some_of([guest.name for guest in classroom.guests.values()]),
    )
    if not news.other_items:
        return which
    other = _(
        "Its work on {items} was done on another version of this worksheet. That work is kept,"
        " but does not count for this one.",
        items=_some_of([*map(quoted, news.other_items)]),
    )
    return sentences(which, other)


def aside(classroom: Classroom, earlier: HeldClass | None) -> str:
    said = []
    if earlier and not classroom.guests:
        said.append(
            _(
                "This is a new class. The results of the one that began {when}, with {names}, are"
                " in the folder {folder}.",
                when=_ago(earlier.kept["begun"]),
                names=_some_of(earlier.names),
                folder=earlier.path.name + "/results",
            )
        )
    if classroom.removed:
        said.append(
            _(
                "Removed: {names}. What they had done is not graded, and is in the folder"
                " {folder}.",
                names=listed(one["name"] for one in classroom.removed),
                folder=classroom.folder.path.name + "/removed",
            )
        )
    return sentences(*said)


def unsaved(classroom: Classroom) -> str:
    """Empty if the disk has everything."""
    for cause in classroom.folder.writer.unsaved.values():
        return _(
            "Some of the class's work cannot be saved in the folder {folder}: {cause}. The room"
            " holds it, and keeps trying. Before you end the class, mend that, or press “Download"
            " the class's work” on the room's screen.",
            folder=classroom.folder.path.name,
            cause=cause,
        )
    return ""


def turned_away(listener: Listener, teachers_origin: str) -> str:
    """Any site can have itself refused, so the only origin ever named is the teacher's own."""
    origin = listener.refusals.recent_origin()
    if origin is None:
        return ""
    if listener.is_behind_jupyter and teachers_origin and origin == teachers_origin:
        return _(
            "Phones are being turned away, because this Jupyter server is behind a proxy and does"
            " not know its own address. Start it again with {option}, or ask whoever runs it to.",
            option="--ServerApp.allow_origin=" + teachers_origin,
        )
    return _(
        "A phone was turned away, because it opened the room at another address, perhaps through"
        " a proxy. Have everybody scan the code on this screen."
    )


def trouble(classroom: Classroom, news: OpeningNews, refusal: str) -> str:
    moved = _(
        "The room's address has changed. Everybody scans the code again and gives the same name,"
        " to get their place back."
    )
    waiting = news.moved and any(g.vacant and not g.line for g in classroom.guests.values())
    damaged = [*classroom.folder.troubles.values()][:2]
    stalled = [table.trouble for table in classroom.game_tables if table.trouble][:1]
    return sentences(
        unsaved(classroom), refusal, moved if waiting else "", classroom.mishap, *stalled, *damaged
    )

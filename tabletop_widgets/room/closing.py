"""What a class has done, summed up as it ends: for the projector, and for each phone."""

from collections import Counter

from tabletop_widgets.formats.results import Standing
from tabletop_widgets.session import wire
from tabletop_widgets.text.messages import _, ngettext

from .classroom import Classroom
from .guests.guest import Guest

_LISTED = 3
_CROWD = 2  # An item that fewer have missed would point at somebody.


def _standings(classroom: Classroom, guest: Guest) -> list[tuple[str, Standing]]:
    """With the title of each item of the lesson that they have tried."""
    kept = guest.gradebook.read().exercises
    return [(e.title, kept[e.id]) for e in classroom.chapter.exercises() if e.id in kept]


def _missed(standing: Standing) -> bool:
    return any(attempt.outcome == "failed" for attempt in standing.attempts)


def _everybodys(classroom: Classroom) -> list[tuple[str, Standing]]:
    return [one for guest in classroom.guests.values() for one in _standings(classroom, guest)]


def class_stars(classroom: Classroom) -> int:
    return sum(standing.stars for _title, standing in _everybodys(classroom))


def _solved(work: list[tuple[str, Standing]]) -> int:
    return sum(standing.solved for _title, standing in work)


def class_closing(classroom: Classroom) -> wire.Closing:
    """It names nobody, and ranks nobody."""
    work = _everybodys(classroom)
    solved, games = _solved(work), sum(not t.record.state.to_move for t in classroom.game_tables)
    lines: list[str] = []
    if solved:
        lines.append(
            ngettext(
                "Together you solved {n} exercise.", "Together you solved {n} exercises.", solved
            )
        )
    if games:
        lines.append(
            ngettext("You played {n} game to the end.", "You played {n} games to the end.", games)
        )
    easy = Counter(title for title, one in work if one.solved and not _missed(one))
    hard = Counter(title for title, one in work if _missed(one))
    again = [title for title, count in hard.most_common(_LISTED) if count >= _CROWD]
    return {
        "title": _("Well played, everybody!"),
        "stars": class_stars(classroom),
        "lines": lines,
        "best": [title for title, _n in easy.most_common() if title not in again][:_LISTED],
        "again": again,
    }


def own_closing(classroom: Classroom, guest: Guest, together: int) -> wire.Closing:
    """`together` is the whole class's stars."""
    work = _standings(classroom, guest)
    lines: list[str] = []
    if solved := _solved(work):
        lines.append(ngettext("You solved {n} exercise.", "You solved {n} exercises.", solved))
    if (seated := classroom.seat_of(guest)) and seated[1] in seated[0].record.state.winners:
        lines.append(_("You won at your table."))
    if together:
        lines.append(
            ngettext(
                "The whole class earned {n} star.", "The whole class earned {n} stars.", together
            )
        )
    return {
        "title": _("Well played, {name}!", name=guest.name),
        "stars": sum(standing.stars for _title, standing in work),
        "lines": lines,
        "best": [title for title, one in work if one.solved and not _missed(one)][-_LISTED:],
        "again": [title for title, one in work if _missed(one)][:_LISTED],
    }

"""What the teacher sees of the class."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

import segno

from tabletop_widgets.formats.results import LoggedAttempt
from tabletop_widgets.session import wire
from tabletop_widgets.teaching.trial import ExerciseLike
from tabletop_widgets.text.messages import _
from tabletop_widgets.text.words import shortened, with_commas

from ..activities.following import Following
from ..activities.tables import GameTable, Tables
from ..activities.vote import MARKS, Vote
from ..classroom import Classroom
from ..closing import class_closing, class_stars
from ..guests.guest import Guest
from . import notices

_ATTEMPTS = 40
_ACTIVITIES: dict[type, wire.Doing] = {Tables: "tables", Vote: "vote", Following: "demo"}


def url_of(address: str, classroom: Classroom) -> str:
    """After a #, the code reaches no server's log."""
    query = f"?language={classroom.language}" if classroom.language else ""
    return f"{address}{query}#{classroom.code}"


@lru_cache(4)
def _qr(url: str) -> str:
    return segno.make_qr(url, error="m").svg_data_uri(border=3, light="#fff", omitsize=True)


def door(classroom: Classroom, address: str, reach: str) -> wire.Door:
    url = url_of(address, classroom)
    return {
        "title": classroom.chapter.title,
        "code": classroom.code,
        "address": address,
        "url": url,
        "qr": _qr(url),
        "reach": reach,
        "folder": classroom.folder.path.name,
        "items": [{"key": e.id, "label": e.title} for e in classroom.chapter.exercises()],
        "games": [{"key": game.key, "label": game.label} for game in classroom.offered],
    }


def _where(classroom: Classroom, guest: Guest) -> str:
    doing = classroom.activity
    if isinstance(doing, Vote):
        return _("Has voted") if guest.number in doing.cast else _("Has not voted")
    if isinstance(doing, Following):
        return _("Following the demo")
    found = doing and doing.seat_of(guest)
    return _("Table {number}", number=found[0].number) if found else guest.own_pace.where()


def learner(classroom: Classroom, guest: Guest) -> wire.Learner:
    kept = guest.gradebook.read()
    rule = guest.own_pace.stuck_on() if guest.line and not classroom.activity else None
    return {
        "number": guest.number,
        "name": guest.name,
        "here": bool(guest.line),
        "where": _where(classroom, guest),
        "done": sum(kept.done(item.id) for item in classroom.chapter.exercises()),
        "stuck": rule is not None,
        "rule": rule or "",
    }


class ListedAttempt(NamedTuple):
    item: ExerciseLike
    go: LoggedAttempt


def attempts(classroom: Classroom, guest: Guest) -> dict[str, ListedAttempt]:
    """The latest first, after any that is under way."""
    kept, trial = guest.gradebook.read().exercises, guest.own_pace.trial
    made = [
        ListedAttempt(item, go)
        for item in classroom.chapter.exercises()
        for go in ([*kept[item.id].attempts] if item.id in kept else ())
        if go.outcome not in ("hinted", "shown")
    ]
    latest = sorted(made, key=lambda one: -one.go.at)[:_ATTEMPTS]
    under_way = guest.own_pace.page in ("stage", "drill") and not trial.verdict
    now = (
        {"now": ListedAttempt(trial.exercise, LoggedAttempt(0, "failed", trial.moves()))}
        if under_way
        else {}
    )
    return now | {f"{one.go.at} {one.item.id}": one for one in latest}


@lru_cache(4 * _ATTEMPTS)
def _label(item: ExerciseLike, go: LoggedAttempt) -> str:
    """The desk is drawn many times a minute, and this replays the attempt."""
    if not go.at:
        return _("Now: {item}", item=item.title)
    try:
        trial = item.start()
        trial.replay(go)
    except Exception:  # The item has been rewritten since, or its check has raised.
        return _("{item}: {answer}", item=item.title, answer="?")
    gaps = {"item": item.title, "answer": shortened(trial.tried(), 60)}
    marked = {"solved": _("✓ {item}: {answer}", **gaps), "failed": _("✗ {item}: {answer}", **gaps)}
    return marked.get(trial.verdict, _("{item}: {answer}", **gaps))


def _details(classroom: Classroom, guest: Guest) -> wire.Details:
    listed: list[wire.Choice] = [
        {"key": key, "label": _label(one.item, one.go)}
        for key, one in attempts(classroom, guest).items()
    ]
    if guest.own_pace.first_game:
        listed.insert(0, {"key": "game", "label": _("First game")})
    return {"number": guest.number, "name": guest.name, "attempts": listed, "vacant": guest.vacant}


def _table(table: GameTable) -> wire.ClassTable:
    state = table.record.state
    won = with_commas(table.record.names[player - 1] for player in state.winners)
    over = _("Won by {names}", names=won) if won else _("Nobody won")
    return {
        "number": table.number,
        "state": _("Turn {number}", number=table.record.tree.head.turn + 1)
        if state.to_move
        else over,
        "over": not state.to_move,
        "seats": [
            {
                "name": name,
                "guest": guest.number if guest else 0,
                "here": bool(guest and guest.line),
                "bot": bool(bot),
                "toMove": state.to_move == seat,
                "reviewing": bool(guest and guest.reviewing),
            }
            for seat, (name, guest, bot) in enumerate(
                zip(table.record.names, table.guests, table.bots, strict=True), 1
            )
        ],
    }


def desk(classroom: Classroom, chosen: int, news: notices.OpeningNews, refusal: str) -> wire.Desk:
    learners = [learner(classroom, guest) for guest in classroom.guests.values()]
    rules = Counter(one["rule"] for one in learners if one["rule"]).most_common(3)
    doing, guest = classroom.activity, classroom.guests.get(chosen)
    return {
        "activity": _ACTIVITIES.get(type(doing), "own"),
        "locked": classroom.locked,
        "joining": classroom.joining,
        "stars": class_stars(classroom),
        "closing": class_closing(classroom) if classroom.ended else None,
        "learners": sorted(learners, key=lambda one: one["name"].casefold()),
        "rules": with_commas(_("“{rule}” ({count})", rule=rule, count=n) for rule, n in rules),
        "details": _details(classroom, guest) if guest else None,
        "tables": [*map(_table, classroom.game_tables)],
        "trouble": notices.trouble(classroom, news, refusal),
        "unsaved": bool(classroom.folder.writer.unsaved),
        "cameBack": notices.came_back(classroom, news),
        "aside": notices.aside(classroom, news.earlier),
    }


def poll(classroom: Classroom, vote: Vote) -> wire.Poll:
    voters = {*vote.cast, *(guest.number for guest in classroom.guests.values() if guest.line)}
    return {
        "open": vote.open,
        "voted": len(vote.cast),
        "voters": len(voters),
        "refused": len(vote.refused),
        "bars": [
            {
                "key": key,
                "label": words,
                "votes": votes,
                "shown": key == vote.played_out,
                "mark": "" if vote.open else MARKS[vote.outcome(go).standing],
            }
            for key, (words, go, votes) in vote.choices().items()
        ],
    }

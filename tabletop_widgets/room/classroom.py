"""Who is in a room and what the class is doing. All of it runs on the rooms' loop."""

import logging
import secrets
from collections.abc import Callable
from contextlib import suppress
from math import inf
from time import monotonic, time
from typing import Any

from tabletop_widgets import limits
from tabletop_widgets.engine.protocol import AnyEngine
from tabletop_widgets.formats.results import LoggedAttempt
from tabletop_widgets.game import game_of, record_of
from tabletop_widgets.teaching.course.chapter import Chapter
from tabletop_widgets.teaching.course.syllabus import every_exercise
from tabletop_widgets.teaching.exercises.exercise import Exercise
from tabletop_widgets.teaching.results.item_matching import fingerprint
from tabletop_widgets.text.messages import _, reason
from tabletop_widgets.text.reading import tidy
from tabletop_widgets.text.words import quoted, shortened

from .activities.following import Following
from .activities.offered_games import offered_games
from .activities.shown_answers import show_answer
from .activities.tables import GameTable, Tables
from .activities.vote import Position, Vote
from .guests.guest import Guest, Placement, digest, read_name
from .guests.own_pace import item_with
from .join_code import new_code, read_code
from .storage.class_file import GUEST_FIELDS, LessonKey
from .storage.folder import Folder

Activity = Vote | Tables | Following | None  # None is everybody at their own pace.
# The saved game that keeps a position which is put to the vote, by whether all its cards are open.
_POSITIONS = {False: "vote-position", True: "vote-open-position"}
_JOINING_SECONDS = 120  # Once nobody has come for so long, the class is taken to be in.


def _name_of(item: Exercise) -> str:
    return _POSITIONS[item.all_open] if isinstance(item, Position) else item.id


def _is_same(one: Exercise, other: Exercise) -> bool:
    return (fingerprint(one), _name_of(one)) == (fingerprint(other), _name_of(other))


def _was_voted_on(item: Exercise, kept: dict[str, Any]) -> bool:
    """Another question may have taken its id. Older files have only the id to go by."""
    return kept.get("voted_on") in (None, fingerprint(item))


def lesson_key(chapter: Chapter, language: str | None) -> LessonKey:
    return LessonKey(chapter.id, str(chapter.title), language or "")


class Classroom:
    def __init__(self, chapter: Chapter, folder: Folder, language: str | None) -> None:
        kept = folder.kept
        self.chapter, self.folder = chapter, folder
        self.offered = offered_games(chapter)
        self.language = language  # That in which the teacher and new guests start, if any.
        self.code = read_code(kept.get("code")) or new_code()
        self.port: int = kept.get("port", 0)
        self.address: str = kept.get("address", "")
        self.begun: int = kept.get("begun", 0)  # When the first guest came, in seconds since 1970.
        self.removed: list[dict[str, Any]] = kept.get("removed", [])
        self.mishap = ""  # The latest thing to go wrong with the teacher's own items.
        self.locked: bool = kept.get("locked", False)
        self.ended = False
        self.guests: dict[int, Guest] = {}
        self.activity: Activity = None
        self.tables: Tables | None = None  # They wait while the class does something else.
        self.on_change: Callable[[], None] = lambda: None
        self.demo_listeners: list[Callable[[], None]] = []  # Told whenever the desk is.
        self._kept: dict[str, Any] = {}
        self._restoring = True
        if kept:
            self._restore(kept)
        self._restoring = False
        self._joining_until = monotonic() + _JOINING_SECONDS if self.guests else inf

    # The folder

    def _restore(self, kept: dict[str, Any]) -> None:
        for entry in kept["guests"]:
            guest = Guest(entry["number"], read_name(entry["name"]), self, entry["bookmark"])
            guest.secret, guest.vacant = entry["secret"], entry["vacant"]
            self.guests[guest.number] = guest
        for entry in kept["tables"]:
            record = self.folder.game(f"game-{entry['game']}")
            seats = [self.guests.get(n) if isinstance(n, int) else None for n in entry["seats"]]
            if record and len(seats) == record.engine.players:
                self.tables = self.tables or Tables(record.engine, self)
                self.tables.add(entry["game"], record, seats)
        if kept["activity"] == "tables":
            self.activity = self.tables
        state, _colon, name = kept["activity"].partition(":")
        item = self._voted_on(name)
        if item and not (isinstance(item, Position) or _was_voted_on(item, kept)):
            self.mishap = _(
                "The vote on “{item}” has not come back, because that item has changed.",
                item=item.title,
            )
        elif item:
            self.activity = vote = self._vote_on(item, kept.pop("votes"))
            if state == "voted":
                vote.close(kept["played_out"])

    def _voted_on(self, name: str) -> Exercise | None:
        if not name:
            return None
        if record := self.folder.game(name) if name in _POSITIONS.values() else None:
            return Position(game_of(record), "all" if name == _POSITIONS[True] else None)
        own = next((item for item in self.chapter.exercises() if item.id == name), None)
        return own or next((item for item in every_exercise() if item.id == name), None)

    def _vote_on(self, item: Exercise, votes: list[Any]) -> Vote:
        vote = Vote(item, self.report)
        for cast in votes:
            # The voter may be gone, or an older file's item rewritten.
            with suppress(ValueError, LookupError, TypeError):
                go = LoggedAttempt(0, "failed", (*cast["moves"],), (*dict(cast["answer"]).items(),))
                vote.cast[self.guests[cast["guest"]].number] = vote.words(go), go
        return vote

    def _document(self) -> dict[str, Any]:
        doing = self.activity
        activity = "tables" if isinstance(doing, Tables) else "own"
        if isinstance(doing, Vote):
            activity = f"{'vote' if doing.open else 'voted'}:{_name_of(doing.item)}"
        cast = [*doing.cast.items()] if isinstance(doing, Vote) else []
        return {
            "lesson": lesson_key(self.chapter, self.language)._asdict(),
            "begun": self.begun,
            "code": self.code,
            "port": self.port,
            "address": self.address,
            "locked": self.locked,
            "ended": self.ended,
            "activity": activity,
            "voted_on": fingerprint(doing.item) if isinstance(doing, Vote) else "",
            "played_out": doing.played_out if isinstance(doing, Vote) else "",
            "guests": [
                {key: getattr(guest, key) for key in GUEST_FIELDS} for guest in self.guests.values()
            ],
            "removed": self.removed,
            "tables": [
                {"game": table.game, "seats": [guest and guest.number for guest in table.guests]}
                for table in self.game_tables
            ],
            "votes": [
                {"guest": voter, "moves": go.moves, "answer": dict(go.answer)}
                for voter, (_words, go) in cast
            ],
        }

    def changed(self) -> None:
        """Saying this when nothing has changed is harmless."""
        if not self._restoring and (document := self._document()) != self._kept:
            self._kept = document
            self.folder.keep_room(document)
        self.on_change()

    def report(self, error: Exception, where: str) -> None:
        """Any thread may call this."""
        logging.getLogger("tabletop_widgets").error("A guest met an error.", exc_info=error)
        self.mishap = _(
            "“{item}” could not be checked. Only you are told why: {kind}: {cause}",
            item=where,
            kind=type(error).__name__,
            cause=shortened(reason(error), 300),
        )

    def change_to(self, chapter: Chapter) -> None:
        """The room's cell has been run again, perhaps with a mended worksheet."""
        self.chapter, self.offered, self.mishap = chapter, offered_games(chapter), ""
        if isinstance(vote := self.activity, Vote) and vote.open:
            vote.item = item_with(chapter, fingerprint(vote.item)) or vote.item
        self.begin(self.activity)

    # Who is here

    @property
    def joining(self) -> bool:
        """Whether the class is still coming in. A latecomer does not start that again."""
        return not self.locked and monotonic() < self._joining_until

    def _called(self, name: str) -> Guest | None:
        return next((g for g in self.guests.values() if tidy(g.name) == tidy(name)), None)

    def _new_guest(self, name: str) -> Guest:
        if self.locked:
            raise ValueError(_("This room is locked. Ask your teacher to let you in."))
        if len(self.guests) >= limits.ROOM_GUESTS:
            raise ValueError(_("This room is full: it holds {most}.", most=limits.ROOM_GUESTS))
        self.begun = self.begun if self.guests or self.removed else int(time())
        number = max([0, *self.guests, *(one["number"] for one in self.removed)]) + 1
        while self.folder.has(f"results/learner-{number}.json"):
            number += 1
        self.guests[number] = Guest(number, name, self, {})
        # Until their page speaks, the secret may not have reached it.
        self.guests[number].vacant = True
        return self.guests[number]

    def admit(self, typed: object) -> tuple[Guest, str]:
        """A guest and their secret. Raises ValueError."""
        name = read_name(typed)
        guest = self._called(name) or self._new_guest(name)
        if guest.line or not guest.vacant:
            raise ValueError(
                _(
                    "Somebody here is already called {name}. Add an initial. If that is you, on"
                    " another device, ask your teacher to let you join again.",
                    name=guest.name,
                )
            )
        if self.joining:
            self._joining_until = monotonic() + _JOINING_SECONDS
        secret = secrets.token_urlsafe(24)
        guest.secret, guest.unconfirmed = digest(secret), bool(guest.gradebook.read().size)
        self.changed()
        return guest, secret

    def came_or_went(self, guest: Guest) -> None:
        if found := self.seat_of(guest):
            found[0].wake()
        self.changed()

    def holder_of(self, secret: str) -> Guest | None:
        wanted = digest(secret)
        return next((guest for guest in self.guests.values() if guest.secret == wanted), None)

    def rename(self, guest: Guest, typed: object) -> None:
        name = read_name(typed)
        if self._called(name) not in (None, guest):
            raise ValueError(_("Somebody else here is called {name}.", name=quoted(name)))
        guest.rename(name)
        if found := self.seat_of(guest):
            found[0].rename()

    def free(self, guest: Guest) -> None:
        """For a learner whose phone has lost its secret."""
        guest.secret, guest.vacant = "", True
        if guest.line:
            guest.line.dismiss(_("Join again, under the same name."), forget=True)

    def free_everybody(self) -> None:
        """A browser gives a secret only to the address that it came from."""
        self._joining_until = inf
        for guest in self.guests.values():
            guest.vacant = True

    def remove(self, guest: Guest) -> None:
        del self.guests[guest.number]
        guest.set_apart()
        self.removed = [*self.removed, {"number": guest.number, "name": guest.name}]
        if guest.line:
            guest.line.dismiss(_("Your teacher has removed you from the room."), forget=True)
        if found := self.seat_of(guest):
            found[0].seat(found[1], None)
        if isinstance(self.activity, Vote):
            self.activity.cast.pop(guest.number, None)

    # What they are doing

    @property
    def game_tables(self) -> list[GameTable]:
        return self.tables.all if self.tables else []

    def seat_of(self, guest: Guest) -> tuple[GameTable, int] | None:
        return self.tables.seat_of(guest) if self.tables else None

    def place_of(self, guest: Guest) -> Placement | None:
        if isinstance(self.activity, Vote) and not self.activity.open:
            show_answer(self.activity, self.chapter, [guest])  # They may have come late.
        return self.activity.place_of(guest) if self.activity else None

    def begin(self, activity: Activity) -> None:
        if activity is not self.activity:
            self._joining_until = 0
        self.activity = activity
        for guest in self.guests.values():
            guest.wake()
        self.changed()

    def begin_vote(self, item: Exercise) -> Vote:
        """Asking again for the vote that is open, as after a restart, keeps the votes."""
        doing, before = self.activity, self.folder.kept
        if isinstance(doing, Vote) and doing.open and _is_same(doing.item, item):
            return doing
        # A teacher's own exercise that is not on the worksheet cannot come back by itself.
        unclaimed = before.get("activity") == f"vote:{item.id}" and _was_voted_on(item, before)
        vote = self._vote_on(item, before.pop("votes", []) if unclaimed else [])
        if isinstance(item, Position):
            self.folder.keep_game(_name_of(item), record_of(item.game))
        self.begin(vote)
        return vote

    def close_vote(self, vote: Vote, played_out: str) -> None:
        vote.close(played_out)
        show_answer(vote, self.chapter, self.guests.values())
        self.begin(self.activity)

    def seat_everybody(self, engine: AnyEngine) -> None:
        here = [guest for guest in self.guests.values() if guest.line]
        if not here:
            raise ValueError(_("Nobody is here yet."))
        self.tables = Tables(engine, self)
        self.tables.seat_all(here)
        self.begin(self.tables)

"""Who is in a room and what the class is doing. All of it runs on the rooms' loop."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from ... import limits
from ...engine.protocol import AnyEngine
from ...formats.results import Go
from ...text.messages import _
from ...text.reading import tidy
from ...text.words import quoted
from ..chapter import Chapter
from .door import new_code, read_code
from .folder import Folder
from .guest import Guest, Place, digest, read_name
from .tables import Tables
from .vote import Vote


class Meeting:
    def __init__(self, chapter: Chapter, folder: Folder, language: str | None) -> None:
        kept = folder.kept
        self.chapter, self.folder = chapter, folder
        self.language = language  # That in which the teacher and new guests start, if any.
        self.code = read_code(kept.get("code")) or new_code()
        self.port: int = kept.get("port", 0)
        self.locked: bool = kept.get("locked", False)
        self.ended = False
        self.guests: dict[int, Guest] = {}
        self.activity: Vote | Tables | None = None  # None is everybody at their own pace.
        self.tables: Tables | None = None  # They wait while the class does something else.
        self.on_change: Callable[[], None] = lambda: None
        self._kept: dict[str, Any] = {}
        self._restoring = True
        if kept:
            self._restore(kept)
        self._restoring = False

    # The folder

    def _restore(self, kept: dict[str, Any]) -> None:
        for entry in kept["guests"]:
            guest = Guest(entry["number"], read_name(entry["name"]), self.chapter, self.folder)
            guest.secret, guest.vacant = entry["secret"], not entry["secret"]
            self.guests[guest.number] = guest
        for entry in kept["tables"]:
            record = self.folder.game(f"game-{entry['game']}")
            seats = [self.guests.get(n) if isinstance(n, int) else None for n in entry["seats"]]
            if record and len(seats) == record.engine.players:
                self.tables = self.tables or Tables(record.engine, self.folder, self.changed)
                self.tables.add(entry["game"], record, seats)
        if kept["activity"] == "tables":
            self.activity = self.tables
        for item in self.chapter.exercises():
            if kept["activity"] in (f"vote:{item.id}", f"voted:{item.id}"):
                self.activity = vote = Vote(item)
                vote.open = kept["activity"].startswith("vote:")
                for cast in kept["votes"]:
                    # The item may have been rewritten since.
                    with suppress(ValueError, LookupError, TypeError):
                        go = Go(0, "failed", (*cast["moves"],), (*dict(cast["answer"]).items(),))
                        vote.cast[cast["guest"]] = vote.words(go), go

    def _document(self) -> dict[str, Any]:
        doing, activity = self.activity, "tables" if self.activity else "own"
        if isinstance(doing, Vote):
            activity = f"{'vote' if doing.open else 'voted'}:{doing.item.id}"
        cast = [*doing.cast.items()] if isinstance(doing, Vote) else []
        return {
            "code": self.code,
            "port": self.port,
            "locked": self.locked,
            "ended": self.ended,
            "activity": activity,
            "guests": [
                {"number": guest.number, "name": guest.name, "secret": guest.secret}
                for guest in self.guests.values()
            ],
            "tables": [
                {"game": table.game, "seats": [guest and guest.number for guest in table.guests]}
                for table in (self.tables.all if self.tables else ())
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

    # Who is here

    def _called(self, name: str) -> Guest | None:
        return next((g for g in self.guests.values() if tidy(g.name) == tidy(name)), None)

    def _new_guest(self, name: str) -> Guest:
        if self.locked:
            raise ValueError(_("This room is locked. Ask your teacher to let you in."))
        if len(self.guests) >= limits.ROOM_GUESTS:
            raise ValueError(_("This room is full: it holds {most}.", most=limits.ROOM_GUESTS))
        number = max(self.guests, default=0) + 1
        # Somebody who was removed leaves their results behind.
        while self.folder.has(f"results/learner-{number}.json"):
            number += 1
        self.guests[number] = Guest(number, name, self.chapter, self.folder)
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
        secret = secrets.token_urlsafe(24)
        guest.secret = digest(secret)
        self.changed()
        return guest, secret

    def came_or_went(self, guest: Guest) -> None:
        if found := self.tables and self.tables.seat_of(guest):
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
        if found := self.tables and self.tables.seat_of(guest):
            found[0].rename()

    def free(self, guest: Guest) -> None:
        """For a learner whose phone has lost its secret."""
        guest.secret, guest.vacant = "", True
        if guest.line:
            guest.line.dismiss(_("Join again, under the same name."), forget=True)

    def remove(self, guest: Guest) -> None:
        del self.guests[guest.number]
        if guest.line:
            guest.line.dismiss(_("Your teacher has removed you from the room."), forget=True)
        if found := self.tables and self.tables.seat_of(guest):
            found[0].seat(found[1], None)
        if isinstance(self.activity, Vote):
            self.activity.cast.pop(guest.number, None)

    # What they are doing

    def place_of(self, guest: Guest) -> Place | None:
        return self.activity.place_of(guest) if self.activity else None

    def begin(self, activity: Vote | Tables | None) -> None:
        self.activity = activity
        for guest in self.guests.values():
            guest.wake()
        self.changed()

    def seat_everybody(self, engine: AnyEngine) -> None:
        here = [guest for guest in self.guests.values() if guest.line]
        if not here:
            raise ValueError(_("Nobody is here yet."))
        self.tables = Tables(engine, self.folder, self.changed)
        self.tables.seat_all(here)
        self.begin(self.tables)

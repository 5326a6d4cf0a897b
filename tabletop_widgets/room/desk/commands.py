"""What only the teacher may ask."""

import re
from base64 import b64encode

from tabletop_widgets.session.command import Command, Stale, by_name
from tabletop_widgets.session.connection import Connection
from tabletop_widgets.session.wire import Reply
from tabletop_widgets.text.messages import _

from ..activities.vote import Vote
from ..classroom import Classroom
from ..guests.guest import Guest
from .projector import Projector
from .status import attempts


class _Teaching(Command):
    def on(self, projector: Projector, classroom: Classroom) -> None:
        raise NotImplementedError

    def run(self, viewer: Connection) -> None:
        assert isinstance(viewer, Projector)
        self.on(viewer, viewer.classroom)
        viewer.classroom.changed()


class SetOrigin(_Teaching, name="origin"):
    origin: str

    def on(self, projector: Projector, classroom: Classroom) -> None:
        if re.fullmatch(r"https?://[\w.:\[\]-]{1,260}", self.origin):
            projector.origin = self.origin


class ShowDesk(_Teaching, name="desk"):
    def on(self, projector: Projector, classroom: Classroom) -> None:
        projector.cover()


class LockRoom(_Teaching, name="lock"):
    locked: bool

    def on(self, projector: Projector, classroom: Classroom) -> None:
        classroom.locked = self.locked


class EndClass(_Teaching, name="end"):
    def on(self, projector: Projector, classroom: Classroom) -> None:
        projector.room.close(ended=True)


class SameClass(_Teaching, name="same-class"):
    def on(self, projector: Projector, classroom: Classroom) -> None:
        projector.room.news = projector.room.news._replace(came_back=False)


class NewClass(_Teaching, name="new-class"):
    """It names the class to end, so that a second click does not end the new one."""

    code: str

    def on(self, projector: Projector, classroom: Classroom) -> None:
        if self.code != classroom.code:
            raise Stale
        projector.room.new_class()


class DownloadWork(Command, name="rescue"):
    """Downloads the room's folder, with what the disk would not take."""

    def run(self, viewer: Connection) -> Reply:
        assert isinstance(viewer, Projector)
        name, data = viewer.classroom.folder.path.name, b64encode(viewer.room.rescue())
        return {"archive": {"name": f"{name}.zip", "text": data.decode()}}


class BackToOwnPace(_Teaching, name="own-pace"):
    def on(self, projector: Projector, classroom: Classroom) -> None:
        classroom.begin(None)
        projector.cover()


class StartVote(_Teaching, name="vote"):
    """With no item, back to the vote that is going on."""

    item: str = ""

    def on(self, projector: Projector, classroom: Classroom) -> None:
        for item in classroom.chapter.exercises():
            if item.id == self.item:
                classroom.begin_vote(item)
        if not isinstance(classroom.activity, Vote):
            raise Stale
        projector.show_vote(classroom.activity)


class PlayOut(_Teaching, name="play-out"):
    """It ends the vote, since it shows the answer. With no choice, that is all it does."""

    searches = True
    choice: str = ""

    def on(self, projector: Projector, classroom: Classroom) -> None:
        vote = projector.vote
        if not vote or self.choice not in ("", *vote.choices()):
            raise Stale
        classroom.close_vote(vote, self.choice)
        projector.show_vote(vote)


class SeatAll(_Teaching, name="seat-all"):
    """At one of the offered games. With no key, back at the tables that they left."""

    slow = True
    key: str = ""

    def on(self, projector: Projector, classroom: Classroom) -> None:
        engines = {game.key: game.engine for game in classroom.offered}
        if not self.key:
            classroom.begin(classroom.tables)
        elif self.key in engines:
            classroom.seat_everybody(engines[self.key])
        else:
            raise Stale


class Watch(_Teaching, name="watch"):
    table: int

    def on(self, projector: Projector, classroom: Classroom) -> None:
        if not 0 < self.table <= len(classroom.game_tables):
            raise Stale
        projector.watch(classroom.game_tables[self.table - 1])


class ShowLearner(_Teaching, name="learner"):
    """Opens somebody's details, or with 0 closes them."""

    guest: int

    def on(self, projector: Projector, classroom: Classroom) -> None:
        projector.chosen = self.guest


class _OfGuest(_Teaching):
    guest: int

    def of(self, projector: Projector, classroom: Classroom, guest: Guest) -> None:
        raise NotImplementedError

    def on(self, projector: Projector, classroom: Classroom) -> None:
        if self.guest not in classroom.guests:
            raise ValueError(_("That learner is no longer in the room."))
        self.of(projector, classroom, classroom.guests[self.guest])


class ShowAttempt(_OfGuest, name="attempt"):
    key: str

    def of(self, projector: Projector, classroom: Classroom, guest: Guest) -> None:
        caption = _("By {name}", name=guest.name)
        if self.key == "game" and (record := guest.own_pace.first_game):
            projector.show_game(caption, record)
        elif found := attempts(classroom, guest).get(self.key):
            item, go = found
            refusal = guest.own_pace.trial.refusal if self.key == "now" else ""
            projector.show(caption, item, go if go.moves or go.answer else None, aside=refusal)
        else:
            raise Stale


class Rename(_OfGuest, name="rename"):
    name: str

    def of(self, projector: Projector, classroom: Classroom, guest: Guest) -> None:
        classroom.rename(guest, self.name)


class Remove(_OfGuest, name="remove"):
    def of(self, projector: Projector, classroom: Classroom, guest: Guest) -> None:
        classroom.remove(guest)


class LetJoinAgain(_OfGuest, name="free"):
    def of(self, projector: Projector, classroom: Classroom, guest: Guest) -> None:
        classroom.free(guest)


class ToBot(_OfGuest, name="to-bot"):
    playing: bool

    def of(self, projector: Projector, classroom: Classroom, guest: Guest) -> None:
        if not (found := classroom.seat_of(guest)):
            raise Stale
        found[0].set_bot(found[1], playing=self.playing)


TEACHING = by_name(
    *(SetOrigin, ShowDesk, LockRoom, EndClass, SameClass, NewClass, DownloadWork),
    *(BackToOwnPace, StartVote, PlayOut, SeatAll, Watch),
    *(ShowLearner, ShowAttempt, Rename, Remove, LetJoinAgain, ToBot),
)

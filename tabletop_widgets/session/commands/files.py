"""Saved games, games kept on the shelf, and exports."""

import binascii
from base64 import b64decode

from tabletop_widgets.formats import saved_game, shelf
from tabletop_widgets.text.messages import _
from tabletop_widgets.text.reading import one_of

from .. import autosave, forms, stills
from ..command import Command, OnMove
from ..connection import Connection
from ..rules_sheet import rules_page
from ..wire import Reply


def download(name: str, text: str) -> Reply:
    return {"download": {"name": name, "text": text}}


def uploaded(data: str) -> bytes:
    try:
        return b64decode(data)
    except binascii.Error:
        raise ValueError(_("The file did not arrive whole. Choose it again.")) from None


class Save(Command, name="save"):
    def run(self, viewer: Connection) -> Reply:
        sitting = viewer.session.sitting
        sitting.record.seat_plan = sitting.plan
        return download(f"{sitting.record.engine.name}.json", saved_game.dumps(sitting.record))


class Open(Command, name="open"):
    slow = True
    data: str

    def run(self, viewer: Connection) -> None:
        record = saved_game.loads(uploaded(self.data))
        viewer.session.visit(forms.reseated(record, viewer.session.sitting))


class Sit(OnMove, name="sit"):
    """Who sits where, for a file that did not say. With no answers, all cards are open."""

    answers: dict[str, str]

    def run(self, viewer: Connection) -> None:
        self.at(viewer)
        viewer.session.sit(forms.seats_taken(viewer.session.sitting, self.answers))


class Kept(Command, name="kept"):
    count: int = 1  # Each is replayed to find its score, so a page asks for a few at a time.

    def run(self, viewer: Connection) -> Reply:
        return autosave.on_offer(viewer.session.sitting, self.count)


class Continue(Command, name="continue"):
    slow = True
    key: str

    def run(self, viewer: Connection) -> None:
        sitting = forms.reseated(shelf.reopen(self.key), viewer.session.sitting)
        sitting.shelved = self.key, shelf.stamp(self.key)
        viewer.session.guide.take_up(sitting)
        viewer.session.visit(sitting)
        autosave.mark_as_latest(viewer.session)


class Export(Command, name="export"):
    slow = True
    what: str
    step: int = -1

    def run(self, viewer: Connection) -> Reply:
        record, seat = viewer.session.record, viewer.seat
        name, what = record.engine.name, one_of(self.what, "what", ("step", "rules"))
        if what == "step":
            picture = stills.step_svg(record, seat, self.step)
            return download(f"{name}-step-{self.step}.svg", picture)
        return download(f"{name}-rules.html", rules_page(record.engine))

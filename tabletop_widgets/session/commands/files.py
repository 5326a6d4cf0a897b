"""Saved games, games kept on the shelf, and exports."""

import binascii
from base64 import b64decode

from tabletop_widgets.formats import saved_game, shelf
from tabletop_widgets.text.messages import _
from tabletop_widgets.text.reading import one_of

from .. import autosave, forms
from ..command import Command, OnMove
from ..connection import Connection
from ..stills.handout import handout_page
from ..stills.rules_sheet import rules_page
from ..stills.still import step_svg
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
        seated_game = viewer.session.seated_game
        seated_game.record.seat_plan = seated_game.plan
        return download(
            f"{seated_game.record.engine.name}.json", saved_game.dumps(seated_game.record)
        )


class Open(Command, name="open"):
    slow = True
    data: str

    def run(self, viewer: Connection) -> None:
        record = saved_game.loads(uploaded(self.data))
        viewer.session.detour_to(forms.reseated(record, viewer.session.seated_game))


class Sit(OnMove, name="sit"):
    """Who sits where, for a file that did not say. With no answers, all cards are open."""

    answers: dict[str, str]

    def run(self, viewer: Connection) -> None:
        self.at(viewer)
        viewer.session.switch_to(forms.seats_taken(viewer.session.seated_game, self.answers))


class ListKept(Command, name="kept"):
    count: int = 1  # Each is replayed to find its score, so a page asks for a few at a time.

    def run(self, viewer: Connection) -> Reply:
        return autosave.on_offer(viewer.session.seated_game, self.count)


class Continue(Command, name="continue"):
    slow = True
    key: str

    def run(self, viewer: Connection) -> None:
        seated_game = forms.reseated(shelf.reopen(self.key), viewer.session.seated_game)
        seated_game.shelved = self.key, shelf.stamp(self.key)
        viewer.session.guide.take_up(seated_game)
        viewer.session.detour_to(seated_game)
        autosave.mark_as_latest(viewer.session)


class Export(Command, name="export"):
    slow = True
    what: str
    step: int = -1

    def run(self, viewer: Connection) -> Reply:
        record, seat = viewer.session.record, viewer.seat
        name, what = record.engine.name, one_of(self.what, "what", ("step", "rules", "handout"))
        if what == "step":
            picture = step_svg(record, seat, self.step)
            return download(f"{name}-step-{self.step}.svg", picture)
        if what == "handout":
            demo = viewer.session.seated_game.demo
            page = handout_page(demo.game if demo else record, seat)
            return download(f"{name}-handout.html", page)
        return download(f"{name}-rules.html", rules_page(record.engine))

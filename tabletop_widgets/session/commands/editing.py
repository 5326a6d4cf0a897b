"""The position editor."""

from dataclasses import replace

from tabletop_widgets.text.messages import _

from ..autosave import keep
from ..command import Command, OnMove, Stale
from ..connection import Connection
from ..editor import Editor
from ..seated_game import seated
from ..wire import Reply


def _editor(viewer: Connection) -> Editor:
    if viewer.session.sitting.editor is None:
        raise Stale
    return viewer.session.sitting.editor


def _redraw(viewer: Connection) -> None:
    viewer.session.sit(replace(viewer.session.sitting, record=_editor(viewer).shown))


class Edit(OnMove, name="edit"):
    sure: bool = False

    def run(self, viewer: Connection) -> Reply | None:
        node, sitting = self.at(viewer), viewer.session.sitting
        if sitting.seat != "all" and sitting.record.state.to_move and not self.sure:
            return {"confirm": _("The editor shows every hidden card to whoever is looking.")}
        editor = Editor(sitting.record, node, sitting.seat, sitting.hot_seat)
        # The bots keep their seats, and wait.
        viewer.session.visit(replace(seated(editor.shown, "all", sitting.bots), editor=editor))
        return None


class Set(Command, name="set"):
    field: int
    value: str

    def run(self, viewer: Connection) -> None:
        _editor(viewer).set(self.field, self.value)
        _redraw(viewer)


class Rearrange(OnMove, name="rearrange"):
    piece: str
    target: str

    def run(self, viewer: Connection) -> None:
        self.at(viewer)
        _editor(viewer).rearrange(self.piece, self.target)
        _redraw(viewer)


class Edited(Command, name="edited"):
    def run(self, viewer: Connection) -> None:
        editor, session = _editor(viewer), viewer.session
        if editor.problems:
            raise ValueError(_("Mend the problems listed first: nobody can play on from here."))
        session.sit(seated(editor.sound, editor.seat, session.sitting.bots, editor.hot_seat))
        keep(session)

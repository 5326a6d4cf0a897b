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
    if viewer.session.seated_game.editor is None:
        raise Stale
    return viewer.session.seated_game.editor


def _redraw(viewer: Connection) -> None:
    viewer.session.switch_to(replace(viewer.session.seated_game, record=_editor(viewer).shown))


class Edit(OnMove, name="edit"):
    sure: bool = False

    def run(self, viewer: Connection) -> Reply | None:
        node, seated_game = self.at(viewer), viewer.session.seated_game
        if seated_game.seat != "all" and seated_game.record.state.to_move and not self.sure:
            return {"confirm": _("The editor shows every hidden card to whoever is looking.")}
        editor = Editor(seated_game.record, node, seated_game.seat, seated_game.hot_seat)
        # The bots keep their seats, and wait.
        viewer.session.detour_to(
            replace(seated(editor.shown, "all", seated_game.bots), editor=editor)
        )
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
        session.switch_to(
            seated(editor.sound, editor.seat, session.seated_game.bots, editor.hot_seat)
        )
        keep(session)

"""Putting other games on the table, and going back."""

from dataclasses import replace

from tabletop_widgets.analysis.readings.ruling_examples import telling_example
from tabletop_widgets.engine.protocol import AnyEngine
from tabletop_widgets.engine.record import Record

from .. import forms
from ..autosave import keep, mark_as_latest
from ..command import Command, OnMove
from ..connection import Connection
from ..seated_game import SeatedGame, seated
from ..session import Cue
from ..wire import Reply

_EXAMPLE_GAMES = 5000


def _deal_out(viewer: Connection, seated_game: SeatedGame) -> None:
    seated_game.record.seat_plan = seated_game.plan
    seated_game.run_bots()
    viewer.session.detour_to(seated_game)
    viewer.cue(Cue(0, seated_game.record.tree.head.last_step))
    keep(viewer.session)


class FillForm(Command, name="form"):
    answers: dict[str, str]

    def run(self, viewer: Connection) -> Reply:
        return {"form": forms.new_game_form(viewer.session.seated_game, self.answers)}


class New(OnMove, name="new"):
    slow = True
    answers: dict[str, str]

    def run(self, viewer: Connection) -> None:
        self.at(viewer)
        _deal_out(viewer, forms.new_game(viewer.session.seated_game, self.answers))


class Again(OnMove, name="again"):
    """A fresh deal, with everything else as it is."""

    slow = True

    def run(self, viewer: Connection) -> None:
        self.at(viewer)
        old = viewer.session.seated_game
        record = Record(old.record.engine, None, old.record.names)
        _deal_out(viewer, seated(record, old.seat, old.bots, old.hot_seat))


def example_of(kind: type[AnyEngine], rule_name: str) -> tuple[SeatedGame, Cue]:
    rule = kind.rulebook[rule_name]
    record = telling_example(kind, rule, _EXAMPLE_GAMES)
    node = record.tree.head
    seated_game = replace(seated(record, "all"), showing=rule.id)
    return seated_game, Cue(max(0, node.first_step - 1), node.last_step)


class ShowExample(Command, name="example"):
    slow = True
    rule: str

    def run(self, viewer: Connection) -> None:
        seated_game, cue = example_of(type(viewer.session.record.engine), self.rule)
        viewer.session.detour_to(seated_game)
        viewer.cue(cue)


class Back(OnMove, name="back"):
    step: int = -1  # Where the page left the earlier game, if that was not at its end.

    def run(self, viewer: Connection) -> None:
        self.at(viewer)
        session = viewer.session
        if session.earlier:
            session.switch_to(session.earlier.pop())
            if session.seated_game.hot_seat:
                session.seated_game.seat = "spectator"
            if 0 <= self.step < session.record.tree.head.last_step:
                viewer.cue(Cue(self.step))
            mark_as_latest(session)

"""Making moves, and asking about them."""

from dataclasses import field
from typing import Any

from tabletop_widgets.analysis.coach import search
from tabletop_widgets.engine.parts import Words
from tabletop_widgets.engine.steps import IllegalMove, Refusal
from tabletop_widgets.engine.tree import Node
from tabletop_widgets.text.messages import _, reason

from ..autosave import keep
from ..command import Change, OnMove
from ..connection import Connection
from ..pick_previews import talk_in
from ..session import Cue
from ..wire import Reply


def _refusal(viewer: Connection, text: str) -> IllegalMove:
    engine = viewer.session.record.engine
    return IllegalMove(Refusal(text, engine.rulebook[engine.turn_rule]))


def _mover_view(viewer: Connection, node: Node) -> Any:
    """The view of the player to move, who must be in this viewer's sight."""
    record, player = viewer.session.record, node.state.to_move
    if player is None:
        raise _refusal(viewer, _("The game is over. Go back a move, or start a new game."))
    if viewer.seat not in ("all", player):
        name = record.names[player - 1]
        raise _refusal(viewer, _("It is {name}'s turn. Step to a turn of your own.", name=name))
    return record.engine.view(node.state, player)


class Selection(OnMove):
    """A move, named by a button or else by the pieces picked."""

    move: str = ""
    picks: list[str] = field(default_factory=list)

    def meant(self, viewer: Connection) -> str:
        record, node = viewer.session.record, self.at(viewer)
        view = _mover_view(viewer, node)
        if not self.move:
            viewer.frames().check_picks(node, self.picks)
        try:
            move = self.move or record.engine.move_from(view, self.picks, record.names)
        except ValueError as error:
            raise _refusal(viewer, reason(error)) from None
        speaker = record.speaker_of(move)
        # Whether another's talk is true would tell what they hold.
        if speaker and viewer.seat not in ("all", speaker):
            raise _refusal(viewer, _("You can talk only about your own hand."))
        return move


def _make(viewer: Connection, move: str, node: Node) -> None:
    session = viewer.session
    seated_game, before = session.seated_game, session.record.tree.head
    if node is not before and not ("branch" in viewer.role or seated_game.demo):
        raise ValueError(_("That move has been made. Go to the last step to play on."))
    if seated_game.review_screen:
        seated_game.review_screen.judge(seated_game.record.check(move, node.state))
    viewer.cue(session.guide.play(seated_game, move, node))
    keep(session)


class Play(Selection, Change, name="play"):
    slow = True

    def run(self, viewer: Connection) -> None:
        _make(viewer, self.meant(viewer), self.at(viewer))


class Say(Change, name="say"):
    picks: list[str]

    def meant(self, viewer: Connection) -> str:
        viewer.frames().check_picks(self.at(viewer), self.picks)
        talk = talk_in(viewer.session.record, viewer.seat, self.picks)
        if talk is None:
            raise ValueError(_("To talk, pick cards from your own hand."))
        return talk

    def run(self, viewer: Connection) -> None:
        _make(viewer, self.meant(viewer), self.at(viewer))


class Why(Selection, name="why"):
    def run(self, viewer: Connection) -> Reply:
        viewer.session.record.check(self.meant(viewer), self.at(viewer).state)
        return {"notice": _("Nothing forbids it: that is a legal move.")}


class Offers(OnMove, name="offers"):
    """The page has stepped back to a move at which something else could be played."""

    def run(self, viewer: Connection) -> None:
        viewer.frames().add_offers(self.at(viewer))


class Pick(OnMove, name="pick"):
    """What a selection would do, where the offers sent ahead do not say."""

    picks: list[str]

    def run(self, viewer: Connection) -> Reply:
        return {"offer": viewer.frames().offer(self.at(viewer), self.picks)}


class AskHint(OnMove, name="hint"):
    searches = True

    def run(self, viewer: Connection) -> Reply:
        record = viewer.session.record
        hint = search.hint(record.engine, _mover_view(viewer, self.at(viewer)), record.names)
        names = Words.of(record.engine)
        return {
            "hint": {
                "reasons": [*hint.reasons],
                "ranking": [
                    {
                        "move": row.move,
                        "name": names.move_name(row.move, record.names),
                        "percents": search.percents(row.chance),
                    }
                    for row in hint.ranking
                ],
            }
        }


class Bots(Change, name="bots"):
    slow = True

    def run(self, viewer: Connection) -> None:
        self.at(viewer)
        seated_game = viewer.session.seated_game
        before = seated_game.record.tree.head
        seated_game.run_bots()
        viewer.cue(Cue(before.last_step, seated_game.record.tree.head.last_step))


class Hide(Change, name="hide"):
    """In hot-seat play, a player has seen their turn out."""

    def run(self, viewer: Connection) -> None:
        self.at(viewer)
        if viewer.session.seated_game.hand_over_to:
            viewer.session.seated_game.seat = "spectator"


class Reveal(Change, name="reveal"):
    def run(self, viewer: Connection) -> None:
        self.at(viewer)
        seated_game = viewer.session.seated_game
        if seated_game.seat == "spectator":
            seated_game.seat = seated_game.hand_over_to or seated_game.seat

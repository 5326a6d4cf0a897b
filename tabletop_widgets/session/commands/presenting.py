"""Giving a game as a demo."""

from tabletop_widgets.text.messages import _

from ..command import OnMove, Stale
from ..connection import Connection
from ..demo import Demo
from ..seated_game import as_demo
from ..session import Cue


class StartDemo(OnMove, name="demo"):
    """At the step on screen. From the end of the game, it starts at the beginning."""

    slow = True
    step: int

    def run(self, viewer: Connection) -> None:
        self.at(viewer)
        record = viewer.session.record
        viewer.session.detour_to(as_demo(record, viewer.seat))
        first, last = record.tree.root.last_step, record.tree.head.last_step
        viewer.cue(Cue(self.step if first < self.step < last else first))


class _InDemo(OnMove):
    def demo(self, viewer: Connection) -> Demo:
        self.at(viewer)
        if not (demo := viewer.session.seated_game.demo):
            raise Stale
        return demo


class BackToScript(_InDemo, name="script"):
    def run(self, viewer: Connection) -> None:
        viewer.cue(Cue(self.demo(viewer).return_to_script().last_step))


class Phones(_InDemo, name="phones"):
    """They follow the projector, or go back to their own work. With `vote`, they pick a move."""

    follow: bool = True
    vote: bool = False

    def run(self, viewer: Connection) -> None:
        demo, node, session = self.demo(viewer), self.at(viewer), viewer.session
        if not self.follow:
            demo.release_phones()
            return
        if self.vote and (not node.state.to_move or demo.seat not in ("all", node.state.to_move)):
            raise ValueError(_("There is no move to choose from this seat."))

        def tell() -> None:
            with demo.record.lock:
                session.announce()

        # The page's report of its step may still be on its way.
        demo.show(node.last_step if self.vote else viewer.step)
        phones = demo.phones(tell)
        if self.vote:
            phones.ask(node)

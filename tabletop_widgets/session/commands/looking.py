"""Coming, going, and choosing what to look at. None of these changes the game."""

from tabletop_widgets.text.languages import nearest, read_language

from ..command import Command, OnMove
from ..connection import Connection
from ..wire import Reply


class Hello(Command, name="hello"):
    """The table is on a screen. The reply tells the page whether it has missed anything."""

    def run(self, viewer: Connection) -> None:
        viewer.watching = True


class Sleep(Command, name="sleep"):
    """The table has left this page. Any other page that still shows it says hello again."""

    def run(self, viewer: Connection) -> Reply:
        viewer.rest()
        return {"asleep": True}


class Sync(Command, name="sync"):
    slow = True

    def run(self, viewer: Connection) -> None:
        viewer.start_afresh()


class Stepped(Command, name="step"):
    """The page has stepped. `seen` is the latest update that it had then."""

    step: int
    seen: int

    def run(self, viewer: Connection) -> None:
        if self.seen >= viewer.cued:
            viewer.step = max(0, min(self.step, viewer.session.record.tree.head.last_step))
            if demo := viewer.session.seated_game.demo:
                demo.show(viewer.step)


class Narrow(Command, name="narrow"):
    slow = True

    def run(self, viewer: Connection) -> None:
        viewer.narrow = True


class Language(Command, name="language"):
    """From the menu, or else the page's `own`, which counts only if none has been chosen."""

    slow = True
    language: str
    own: bool = False

    def chosen(self, now: str, still_open: bool) -> str:
        if self.own:
            return (still_open and nearest(self.language)) or now
        return read_language(self.language) or now

    def run(self, viewer: Connection) -> None:
        viewer.language = self.chosen(viewer.language, viewer.language_open)
        viewer.language_open = False


class ChangeSeat(OnMove, name="look"):
    slow = True
    seat: str

    def run(self, viewer: Connection) -> None:
        self.at(viewer)
        viewer.look_as(self.seat)

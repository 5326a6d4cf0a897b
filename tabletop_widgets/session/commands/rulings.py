"""Asking about a ruling. The answer has nothing of the game on the table."""

from tabletop_widgets.text.messages import speaking, spoken

from ..command import Command
from ..connection import Connection
from ..stills.ruling import ruling_html
from ..wire import Reply


class ShowRuling(Command, name="ruling"):
    searches = True
    rule: str

    def run(self, viewer: Connection) -> Reply:
        kind = type(viewer.session.record.engine)
        with speaking(spoken()):  # The viewer has no seat in an example, so nobody is “you”.
            return {"comparison": ruling_html(kind, kind.rulebook[self.rule].id)}

"""A game as one HTML file, with the widget's own table inside."""

from tabletop_widgets.analysis.odds.side_lines import shown_to
from tabletop_widgets.engine.protocol import Seat
from tabletop_widgets.engine.record import Record
from tabletop_widgets.session.command import Command
from tabletop_widgets.session.commands.files import download
from tabletop_widgets.session.connection import Connection
from tabletop_widgets.session.roles import FreePlay
from tabletop_widgets.session.seated_game import seated
from tabletop_widgets.session.session import Session
from tabletop_widgets.session.stills.still import step_still
from tabletop_widgets.session.wire import Reply
from tabletop_widgets.text.messages import spoken

from .whole_page import whole_page


def game_page(
    record: Record, seat: Seat, language: str | None = None, branches: bool = False
) -> str:
    record = shown_to(record, seat, branches)
    record.advises = False
    reader = Connection(
        Session(seated(record, seat), FreePlay()), {}, language=language or spoken()
    )
    reader.narrow = True
    try:
        with reader.attending():
            update, still = reader.update(whole=True), step_still(record, seat, -1).html
            return whole_page(record.engine.title, "game-page.js", update, still=still)
    finally:
        reader.close()


class ExportPage(Command, name="page"):
    slow = True

    def run(self, viewer: Connection) -> Reply:
        record = viewer.session.record
        return download(
            f"{record.engine.name}.html", game_page(record, viewer.seat, viewer.language)
        )

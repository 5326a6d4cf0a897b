"""A game as one HTML file, with the widget's own table inside."""

import json

from tabletop_widgets.analysis.odds.side_lines import shown_to
from tabletop_widgets.engine.protocol import Seat
from tabletop_widgets.engine.record import Record
from tabletop_widgets.session.command import Command
from tabletop_widgets.session.commands.files import download
from tabletop_widgets.session.connection import Connection
from tabletop_widgets.session.roles import FreePlay
from tabletop_widgets.session.seated_game import seated
from tabletop_widgets.session.session import Session
from tabletop_widgets.session.stills import document, step_page
from tabletop_widgets.session.wire import Reply
from tabletop_widgets.text.markup import html
from tabletop_widgets.text.messages import spoken

from .assets import javascript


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
            # With no "<" in it, nothing in the data can end its script element.
            data = json.dumps(reader.update(whole=True), ensure_ascii=False, separators=(",", ":"))
            data, title = data.replace("<", "\\u003c"), record.engine.title
            body = (
                f'<main id="table" aria-label="{html(title)}"></main>'
                f"<noscript>{step_page(record, seat, -1).html}</noscript>"
                f'<script type="application/json" id="game">{data}</script>'
                f'<script type="module">{javascript("game-page.js")}</script>'
            )
            return document(title, "body{margin:0}", body)
    finally:
        reader.close()


class ExportPage(Command, name="page"):
    slow = True

    def run(self, viewer: Connection) -> Reply:
        record = viewer.session.record
        return download(
            f"{record.engine.name}.html", game_page(record, viewer.seat, viewer.language)
        )

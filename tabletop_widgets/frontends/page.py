"""A game as one HTML file, with the widget's own player inside."""

import json
from html import escape

from ..engine.protocol import Seat
from ..engine.record import Record
from ..session.script import Script, about
from ..session.stills import document, step_page
from .assets import javascript, stylesheet


def lesson_page(record: Record, seat: Seat) -> str:
    with record.lock:
        status = {"names": record.names, "seat": seat, "head": record.tree.head.id, "script": ""}
        update = {
            "about": about(record.engine),
            "status": status,
            "news": Script(record, seat, True).news(),
        }
        still = step_page(record, seat, -1).html
    # With no "<" in it, nothing in the data can end its script element.
    data = json.dumps(update, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    title = record.engine.title
    body = (
        f'<main id="table" aria-label="{escape(title)}"></main><noscript>{still}</noscript>'
        f'<script type="application/json" id="game">{data}</script>'
        f'<script type="module">{javascript("page.js")}</script>'
    )
    page = "body{max-width:1280px;margin:auto;padding:8px;background:#fff}"
    return document(title, page + stylesheet(), body)

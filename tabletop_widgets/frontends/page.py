"""A game as one HTML file, with the widget's own table inside."""

from tabletop_widgets.analysis.odds.side_lines import shown_to
from tabletop_widgets.engine.protocol import Seat
from tabletop_widgets.engine.record import Record
from tabletop_widgets.session.command import Command
from tabletop_widgets.session.commands.files import download
from tabletop_widgets.session.connection import Connection
from tabletop_widgets.session.roles import FreePlay
from tabletop_widgets.session.seated_game import SeatedGame, as_demo, seated
from tabletop_widgets.session.session import Session
from tabletop_widgets.session.stills.still import step_still
from tabletop_widgets.session.wire import Reply
from tabletop_widgets.text.messages import spoken
from tabletop_widgets.text.reading import one_of

from .demo_page import add_answers, prepared_question, questions_in
from .whole_page import whole_page


def _on_a_table(record: Record, seat: Seat, branches: bool, present: bool) -> SeatedGame:
    asks = any(node.note.ask for node in record.tree.nodes.values())
    if one_of(present, "present", (False, True)) or asks:
        seated_game = as_demo(record, seat, branches)
        assert seated_game.demo
        add_answers(seated_game.demo, branches)
        return seated_game
    record = shown_to(record, seat, branches)
    record.advises = False
    return seated(record, seat)


def game_page(
    record: Record,
    seat: Seat,
    language: str | None = None,
    branches: bool = False,
    present: bool = False,
) -> str:
    seated_game = _on_a_table(record, seat, branches, present)
    record, demo = seated_game.record, seated_game.demo
    reader = Connection(Session(seated_game, FreePlay()), {}, language=language or spoken())
    reader.narrow = True
    try:
        with reader.attending():
            asked = questions_in(demo) if demo else []
            # The answers come first, as their previews add to the pieces that the update carries.
            reader.frames().catch_up()
            questions = {str(node.id): prepared_question(reader, node) for node in asked}
            update = reader.update(whole=True)
            assert update
            if shown := update["status"]["demo"]:
                shown.update({"kind": "page", "phones": ""})
                update["status"]["may"] = ["play", "pick", "script"]
            still = step_still(record, seat, demo.first_step if demo else -1).html
            data = {**update, "questions": questions} if demo else update
            return whole_page(record.engine.title, "game-page.js", data, still=still)
    finally:
        reader.close()


class ExportPage(Command, name="page"):
    slow = True

    def run(self, viewer: Connection) -> Reply:
        demo = viewer.session.seated_game.demo
        record = demo.game if demo else viewer.session.record
        page = game_page(record, viewer.seat, viewer.language, present=bool(demo))
        return download(f"{record.engine.name}.html", page)

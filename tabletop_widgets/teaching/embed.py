"""A game, an exercise or a worksheet inside a page that has no kernel, such as a book's."""

from html import escape
from typing import TYPE_CHECKING

from tabletop_widgets.engine.protocol import Seat
from tabletop_widgets.engine.record import read_seat
from tabletop_widgets.game import Game, record_of
from tabletop_widgets.text.languages import read_language
from tabletop_widgets.text.messages import _
from tabletop_widgets.text.words import quoted

from .exercises.exercise import Exercise
from .worksheets.worksheet import Worksheet, chapter_of

if TYPE_CHECKING:
    from tabletop_widgets.session.stills.still import Still

# An upright table on a phone needs the greater height.
_FRAME = "width:100%;height:clamp(520px,1900px - 200vw,700px);border:1px solid #8888"


def embed(
    what: Game | Exercise | Worksheet,
    seat: Seat | None = None,
    *,
    language: str | None = None,
    branches: bool = False,
    present: bool = False,
) -> "Still":
    """An output that holds a whole export, and so works in nbconvert's HTML or a Sphinx page.

    With `present`, or if a note asks a question, a game is a demo, whose reader makes those moves.
    For a seat, a side line stops before it shows a secret, unless `branches` is true.

    >>> embed(Olenon(seed=7).autoplay(), seat=1)
    Olenon
    """
    from tabletop_widgets.frontends.page import game_page
    from tabletop_widgets.session.stills.still import Still

    from .offline.one_file import exercise_page, sheet_page

    language = read_language(language)
    if isinstance(what, Exercise):
        if seat is not None:
            raise ValueError(_("An exercise has its own seat. Give it one when you make it."))
        title, page = what.title, exercise_page(what, language)
    elif isinstance(what, Worksheet):
        if seat is not None:
            raise ValueError(_("A worksheet takes no seat: each of its items has its own."))
        title, page = what.title, sheet_page(chapter_of(what), language)
    elif isinstance(what, Game):
        record = record_of(what)
        title, seat = record.engine.title, read_seat(seat, record.engine.players)
        page = game_page(record, seat, language, branches, present)
    else:
        raise ValueError(
            _("Give a game, an exercise or a worksheet, not {value}.", value=quoted(what))
        )
    frame = f'title="{escape(title)}" style="{_FRAME}" allow="fullscreen" srcdoc="{escape(page)}"'
    return Still(str(title), f"<iframe {frame}></iframe>")

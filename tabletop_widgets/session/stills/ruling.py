"""One ruling: how often it comes up, and each other reading beside ours."""

from functools import cache

from tabletop_widgets.analysis.readings.figures import figures_for, readings_of
from tabletop_widgets.analysis.readings.paired_games import who_gains
from tabletop_widgets.analysis.readings.parting import RANDOM_GAMES, find_parting
from tabletop_widgets.analysis.readings.wording import evidence, how_often, named, verdict
from tabletop_widgets.engine.protocol import AnyEngine
from tabletop_widgets.engine.record import Record
from tabletop_widgets.text.markup import html
from tabletop_widgets.text.messages import _
from tabletop_widgets.text.words import sentences

from .house_rules import two_columns


@cache
def _parting(kind: type[AnyEngine], ruling: str, number: int) -> Record | None:
    return find_parting(readings_of(kind, ruling)[number].engines)


def _side_by_side(kind: type[AnyEngine], ruling: str, number: int) -> str:
    found = _parting(kind, ruling, number)
    if found is None:
        none = _(
            "No move at which the readings part turned up in {count:,} random games.",
            count=RANDOM_GAMES,
        )
        return f"<p>{html(none)}</p>"
    setting, choice, (usual, other) = readings_of(kind, ruling)[number]
    titles = named(setting, setting.default), named(setting, choice)
    state, onward = found.state, found.tree.head.onward()
    start = found.fork(state, usual)
    assert onward
    shown = _("Here is one move both ways, in the smallest position that we found.")
    columns = two_columns(start, state, [onward.move], other, titles, "all")
    return f"<p>{html(shown)}</p>{columns.html}"


def ruling_html(kind: type[AnyEngine], ruling: str) -> str:
    figures, page = figures_for(kind, ruling), ""
    games = figures["games"]
    readings = zip(readings_of(kind, ruling), figures["changes"], strict=True)
    for number, ((setting, choice, _engines), change) in enumerate(readings):
        gains = who_gains(change["swings"], games) if change["flipped"] else ""
        page += (
            f"<section><p><strong>{html(sentences(verdict(change, games), gains))}</strong></p>"
            f"<blockquote>{html(setting.readings[choice].text)}</blockquote>"
            f"{_side_by_side(kind, ruling, number)}<p>{html(evidence(change, games))}</p></section>"
        )
    return f"{page}<p>{html(how_often(kind, ruling, figures))}</p>"

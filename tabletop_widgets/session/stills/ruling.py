"""One ruling: how often it comes up, and each other reading beside ours."""

from tabletop_widgets.analysis.readings.figures import figures_for, readings_of
from tabletop_widgets.analysis.readings.paired_games import who_gains
from tabletop_widgets.analysis.readings.parting import RANDOM_GAMES
from tabletop_widgets.analysis.readings.ruling_examples import parting_of
from tabletop_widgets.analysis.readings.wording import evidence, how_often, verdict
from tabletop_widgets.engine.parts import Words
from tabletop_widgets.engine.protocol import AnyEngine
from tabletop_widgets.text.markup import html
from tabletop_widgets.text.messages import _
from tabletop_widgets.text.words import sentences

from .house_rules import two_columns


def _side_by_side(kind: type[AnyEngine], ruling: str, number: int) -> str:
    found = parting_of(kind, ruling, number)
    if found is None:
        none = _(
            "No move at which the readings part turned up in {count:,} random games.",
            count=RANDOM_GAMES,
        )
        return f"<p>{html(none)}</p>"
    usual, other = readings_of(kind, ruling)[number].engines
    titles = _("By our ruling"), _("By this reading")
    state, onward = found.state, found.tree.head.onward()
    start = found.fork(state, usual)
    assert onward
    shown = _(
        "In the smallest position that we found, {name} tries {move}.",
        name=start.names[state.to_move - 1],
        move=Words.of(usual).move_name(onward.move, start.names),
    )
    columns = two_columns(start, state, [onward.move], other, titles, "all")
    return f"<p>{html(shown)}</p>{columns.html}"


def ruling_html(kind: type[AnyEngine], ruling: str) -> str:
    figures, page = figures_for(kind, ruling), ""
    games = figures["games"]
    readings = zip(readings_of(kind, ruling), figures["changes"], strict=True)
    for number, ((setting, choice, _engines), change) in enumerate(readings):
        gains = who_gains(change["swings"], games) if change["flipped"] else ""
        reading = _("Another reading: {rule}", rule=setting.readings[choice].text)
        page += (
            f"<section><blockquote>{html(reading)}</blockquote>"
            f"<p><strong>{html(sentences(verdict(change, games), gains))}</strong></p>"
            f"{_side_by_side(kind, ruling, number)}<p>{html(evidence(change, games))}</p></section>"
        )
    return f"{page}<p>{html(how_often(kind, ruling, figures))}</p>"

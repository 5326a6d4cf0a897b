"""A game's rules on one sheet: the printed ones in front, and our rulings on the back."""

from collections.abc import Iterable

from tabletop_widgets.drawing.picture import markup, opening
from tabletop_widgets.engine.parts import Board, Words
from tabletop_widgets.engine.protocol import AnyEngine
from tabletop_widgets.text.markup import html
from tabletop_widgets.text.messages import _
from tabletop_widgets.text.words import full_stop

from .still import document

# These fonts share their widths. A system font may be wider, and spill onto another page.
_STYLE = """
@page{margin:11mm}
body{font:10pt/1.3 Arial,Helvetica,'Liberation Sans',sans-serif;color:#111;background:#fff;
max-width:190mm;margin:auto}
h1{font-size:19pt;margin:0}
h2{font-size:1.15em;margin:.6em 0 .3em;border-bottom:1px solid #999}
section{columns:2;column-gap:6mm}
section+footer+h2{break-before:page}
p{margin:0 0 .45em;break-inside:avoid}
i,footer{color:#444;font-size:.9em}
aside{display:flex;justify-content:space-between;text-align:center}
figure{margin:0} svg{width:11mm}
"""


def _side(heading: str, rules: Iterable[tuple[str, str, str]]) -> str:
    rows = "".join(
        f"<p><b>{html(full_stop(title))}</b> {html(text)} <i>({html(source)})</i></p>"
        for title, text, source in rules
    )
    return rows and f"<h2>{html(heading)}</h2><section>{rows}</section>"


def rules_page(engine: AnyEngine) -> str:
    words = Words.of(engine)
    in_force = {rule.id: rule for rule in words.rules_in_force()}
    rules = [in_force.get(rule.id, rule) for rule in engine.rulebook]
    legend = "".join(
        f"<figure>{opening(70, 92)}{markup([p._replace(x=p.x + 35, y=p.y + 46)])}</svg>"
        f"<figcaption>{html(name)}</figcaption></figure>"
        for p, name in Board.of(engine).legend()
    )
    front = _side(
        _("The rules, in our words (rulebook section)"),
        ((r.title, r.text, r.section) for r in rules if r.printed),
    )
    back = _side(
        _("Our rulings, where the rulebook is silent or unclear (ruling's number)"),
        ((r.title, r.text, r.id) for r in rules if not r.printed),
    )
    body = f"<h1>{html(engine.title)}</h1><aside>{legend}</aside>{front}"
    body += f"<footer>{html(words.credit)}</footer>{back}"
    return document(_("{game}: the rules", game=engine.title), _STYLE, body)

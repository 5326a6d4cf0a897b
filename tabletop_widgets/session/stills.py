"""Still pages: one step, two house rules side by side, and the summary of a game's rules."""

from collections.abc import Mapping, Sequence
from html import escape
from typing import Any, NamedTuple

from ..drawing.picture import markup, opening, scene_image, svg
from ..engine.annotations import moments, turn_of
from ..engine.powers import About
from ..engine.protocol import AnyEngine, Seat
from ..engine.record import Record
from ..engine.scene import Scene
from ..engine.steps import IllegalMove, Step
from ..text.reading import whole
from ..text.words import either


class Page(NamedTuple):
    """Something to read: HTML in a notebook, text elsewhere."""

    text: str
    html: str

    def __repr__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        return self.html


def read_step(record: Record, step: object) -> int:
    """A step of the line in play; a negative one counts from the end."""
    count = record.tree.head.last_step + 1
    return whole(step, "step", -count, count - 1) % count


def _scene_at(record: Record, seat: Seat, step: object) -> tuple[Scene, Step]:
    with record.lock:
        number = read_step(record, step)
        node = next(node for node in reversed(record.tree.line) if node.first_step <= number)
        moment, told = moments(record, node, seat)[number - node.first_step]
    return record.engine.draw(moment, False), told


def step_svg(record: Record, seat: Seat, step: object) -> str:
    scene, told = _scene_at(record, seat, step)
    return svg(scene, told.text)


def step_page(record: Record, seat: Seat, step: object) -> Page:
    """What a saved notebook shows in place of the live table."""
    scene, told = _scene_at(record, seat, step)
    rules = "; ".join(rule.label for rule in told.rules)
    words = f"<p>{escape(told.text)}<br><small>{escape(rules)}</small></p>"
    return Page(f"{record.engine.title} ({scene.status}): {told!r}", scene_image(scene) + words)


def _side(record: Record, title: str, moves: Sequence[object], seat: Seat) -> Page:
    lines: list[str] = []
    try:
        for move in moves:
            lines += map(repr, turn_of(record, record.play(move), seat).steps)
    except IllegalMove as error:
        refusal = error.refusal
        # A refusal names the mover's cards.
        if record.state.to_move and seat not in ("all", record.state.to_move):
            refusal = refusal._replace(text=f"That move breaks this rule: {refusal.rule.text}")
        lines.append(repr(refusal))
    else:
        view = record.engine.view(record.state, seat)
        if view.legal_moves:
            lines.append(f"{record.names[view.to_move - 1]} may play {either(view.legal_moves)}.")
    scene = _scene_at(record, seat, -1)[0]
    lines = lines or [scene.prompt]
    items, picture = "".join(f"<li>{escape(line)}</li>" for line in lines), scene_image(scene)
    return Page(
        f"{title}: {' '.join(lines)}",
        f'<td style="vertical-align:top;text-align:left;width:50%"><p><strong>{escape(title)}'
        f"</strong></p>{picture}<ul>{items}</ul></td>",
    )


def comparison(
    record: Record, state: Any, moves: Sequence[object], changes: Mapping[str, Any], seat: Seat
) -> Page:
    if not changes:
        names = either(setting.name for setting in record.engine.settings)
        raise ValueError(f"Name a house rule to compare with: {names or 'this game has none'}.")
    ours = record.engine
    other = type(ours)(**{**ours.options, **changes})
    if other.piles() != ours.piles():
        raise ValueError("That setting changes the cards in play, so no position fits both.")
    other.position(ours.to_dict(state), record.deal(1))  # Raises if it is impossible there.
    sides = [
        _side(
            record.fork(state, engine),
            ", ".join(f"{name}={engine.options.get(name)!r}" for name in changes),
            moves,
            seat,
        )
        for engine in (ours, other)
    ]
    return Page(
        "\n".join(side.text for side in sides),
        '<table style="table-layout:fixed;width:100%">'
        f"<tr>{sides[0].html}{sides[1].html}</tr></table>",
    )


def document(title: str, style: str, body: str) -> str:
    return (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width,initial-scale=1">'
        f'<link rel="icon" href="data:,"><title>{escape(title)}</title><style>{style}</style>'
        f"</head><body>{body}</body></html>\n"
    )


# These fonts share their widths. A system font may be wider, and spill onto a second page.
_PRINT_STYLE = """
@page{margin:11mm}
body{font:9.5pt/1.28 Arial,Helvetica,'Liberation Sans',sans-serif;color:#111;background:#fff;
max-width:190mm;margin:auto}
h1{font-size:19pt;margin:0}
h2{font-size:1.15em;margin:.6em 0 .3em;border-bottom:1px solid #999}
section{columns:2;column-gap:6mm}
p{margin:0 0 .4em;break-inside:avoid}
i,footer{color:#444;font-size:.9em}
aside{display:flex;justify-content:space-between;text-align:center}
figure{margin:0} svg{width:11mm}
"""


def rules_page(engine: AnyEngine) -> str:
    legend = "".join(
        f"<figure>{opening(70, 92)}{markup([p._replace(x=p.x + 35, y=p.y + 46)])}</svg>"
        f"<figcaption>{escape(name)}</figcaption></figure>"
        for p, name in About.of(engine).legend()
    )
    printed = "".join(
        f"<p><b>{escape(r.title)}.</b> {escape(r.text)} <i>({escape(r.section)})</i></p>"
        for r in engine.rulebook
        if r.printed
    )
    rulings = [
        f"<p><b>{escape(r.id)}: {escape(r.title)}.</b> {escape(r.text)}</p>"
        for r in engine.rulebook
        if not r.printed
    ]
    body = f"<h1>{escape(engine.title)}</h1><aside>{legend}</aside>"
    body += f"<h2>The rules, in our words (rulebook section)</h2><section>{printed}</section>"
    # Rulings are for look-up, and go on the sheet only where they leave it easy to read.
    if 0 < len(rulings) <= 16:
        body += "<h2>Our rulings, where the rulebook is silent</h2>"
        body += f"<section>{''.join(rulings)}</section>"
    elif rulings:
        body += "<p><i>For edge cases, see our rulings under Rules on the table.</i></p>"
    body += f"<footer>{escape(About.of(engine).credit)}</footer>"
    return document(f"{engine.title}: the rules", _PRINT_STYLE, body)

"""A game's notes on paper, each with its picture."""

from tabletop_widgets.analysis.odds.side_lines import shown_to
from tabletop_widgets.drawing.picture import scene_image
from tabletop_widgets.engine.annotations import heading, moments
from tabletop_widgets.engine.parts import Words
from tabletop_widgets.engine.protocol import Seat
from tabletop_widgets.engine.record import Record
from tabletop_widgets.engine.tree import Node
from tabletop_widgets.text.markdown import markdown_html
from tabletop_widgets.text.markup import html
from tabletop_widgets.text.messages import _, in_words
from tabletop_widgets.text.words import sentences

from .still import document, pictured

_STYLE = """
@page{margin:12mm}
body{font:11pt/1.35 Arial,Helvetica,'Liberation Sans',sans-serif;color:#111;background:#fff;
max-width:186mm;margin:auto;overflow-wrap:anywhere}
h1{font-size:19pt;margin:0} h2{font-size:1em;margin:0 0 .3em} p{margin:0 0 .4em}
figure{display:flex;flex-wrap:wrap;gap:2mm 5mm;margin:0;padding:3mm 0;break-inside:avoid;
border-top:1px solid #999;align-items:start}
img{width:min(100%,calc(var(--shape)*58mm))} figcaption{flex:1 1 60mm}
small,footer{color:#444;font-size:.85em} section{break-inside:avoid}
"""


def _turn_told(record: Record, node: Node, seat: Seat) -> str:
    return sentences(*(step.text for moment, step in moments(record, node, seat) if moment.number))


def _figure(record: Record, node: Node, seat: Seat, title: str) -> str:
    scene, _told, note = pictured(record, node, seat)
    return (
        f'<figure style="--shape:{scene.width / scene.height:.2f}">{scene_image(scene)}'
        f"<figcaption><h2>{html(title)}</h2><p><small>{html(_turn_told(record, node, seat))}"
        f"</small></p>{markdown_html(in_words(note))}</figcaption></figure>"
    )


def handout_page(record: Record, seat: Seat, branches: object = False) -> str:
    """The line in play comes first, and then the side lines."""
    record = shown_to(record, seat, branches)
    record.advises = False
    tree = record.tree
    tree.go_to(tree.head.leaf())
    aside = (node for node in tree.root.subtree() if not tree.on_line(node))
    noted = [node for node in (*tree.line, *aside) if node.note]
    if not noted:
        raise ValueError(_("A handout has a picture for each note, and this game has no notes."))
    figures, answers = "", ""
    for number, node in enumerate(noted, 1):
        gaps = {"number": number, "turn": heading(record, node, seat)}
        on_line = _("{number}. {turn}", **gaps)
        off_line = _("{number}. Another line. {turn}", **gaps)
        figures += _figure(record, node, seat, on_line if tree.on_line(node) else off_line)
        if node.note.ask and (answer := node.onward()):
            answers += f'<li value="{number}">{html(_turn_told(record, answer, seat))}</li>'
    words, title = Words.of(record.engine), record.engine.title
    label = _("Answers")
    answers = answers and f"<section><h2>{html(label)}</h2><ol>{answers}</ol></section>"
    footer = f"<footer>{html(sentences(words.caveat(), words.credit))}</footer>"
    return document(title, _STYLE, f"<h1>{html(title)}</h1>{figures}{answers}{footer}")

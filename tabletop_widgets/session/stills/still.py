"""One step of a game as a picture, and the frame of a whole HTML page."""

from typing import NamedTuple

from tabletop_widgets.drawing.marks import mark_art
from tabletop_widgets.drawing.picture import scene_image, svg
from tabletop_widgets.engine.annotations import moments
from tabletop_widgets.engine.marks import ARROW, in_sight, landmarks
from tabletop_widgets.engine.protocol import Seat
from tabletop_widgets.engine.record import Record
from tabletop_widgets.engine.scene import Piece, Scene
from tabletop_widgets.engine.steps import Step
from tabletop_widgets.engine.tree import Node
from tabletop_widgets.text.markdown import markdown_html, markdown_text
from tabletop_widgets.text.markup import html
from tabletop_widgets.text.messages import _, in_words, spoken
from tabletop_widgets.text.reading import whole
from tabletop_widgets.text.words import joined


class Still(NamedTuple):
    """Something to read: HTML in a notebook, text elsewhere."""

    text: str
    html: str

    def __repr__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        return self.html

    def _repr_mimebundle_(self, **_kwargs: object) -> dict[str, str]:
        return {"text/plain": self.text, "text/html": self.html}


def read_step(record: Record, step: object) -> int:
    """A step of the line in play; a negative one counts from the end."""
    count = record.tree.head.last_step + 1
    return whole(step, "step", -count, count - 1) % count


class Pictured(NamedTuple):
    """A step. A move's note and marks go with its last."""

    scene: Scene
    told: Step
    note: str = ""


def pictured(record: Record, node: Node, seat: Seat, within: int = -1) -> Pictured:
    with record.lock:
        moment, told = moments(record, node, seat)[within]
        scene = record.faint.over(record.engine.draw(moment, False), node, moment)
        if not (moment.last and node.note):
            return Pictured(scene, told)
        known = landmarks(record, node, seat)
    marks = [
        Piece(f"mark {mark}", mark_art([known[name] for name in mark.split(ARROW)]))
        for mark in in_sight(node.note.marks, known)
    ]
    words = node.note.text or (_("What is the next move?") if node.note.ask else "")
    return Pictured(scene._replace(pieces=[*scene.pieces, *marks]), told, words)


def scene_at(record: Record, seat: Seat, step: object) -> Pictured:
    with record.lock:
        number = read_step(record, step)
        node = next(node for node in reversed(record.tree.line) if node.first_step <= number)
        return pictured(record, node, seat, number - node.first_step)


def step_svg(record: Record, seat: Seat, step: object) -> str:
    record = record.copy()
    record.advises = False  # A slide is for the class.
    scene, told, note = scene_at(record, seat, step)
    return svg(scene, joined("\n", [told.text, *([markdown_text(note)] if note else [])]))


def step_still(record: Record, seat: Seat, step: object) -> Still:
    """What a saved notebook shows in place of the live table."""
    scene, told, note = scene_at(record, seat, step)
    rules = joined("; ", (rule.label for rule in told.rules))
    words = f"<p>{html(told.text)}<br><small>{html(rules)}</small></p>"
    words += note and f"<blockquote>{markdown_html(in_words(note))}</blockquote>"
    return Still(f"{record.engine.title} ({scene.status}): {told!r}", scene_image(scene) + words)


def document(title: str, style: str, body: str, head: str = "") -> str:
    head = head or '<link rel="icon" href="data:,">'
    return (
        f'<!doctype html>\n<html lang="{spoken()}"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width,initial-scale=1">'
        f"{head}<title>{html(title)}</title><style>{style}</style>"
        f"</head><body>{body}</body></html>\n"
    )

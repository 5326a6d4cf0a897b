"""Makes a picture small. Every table sends one, and every saved notebook holds them all."""

import re
from collections import Counter

from tabletop_widgets.engine.scene import Piece

_FOR_TAPS = re.compile(r'<rect [^<>]*fill="#0000"/>| pointer-events="none"')
_HIGHLIGHT = re.compile(r'<\w+ [^<>]*"currentColor"[^<>]*/>')
_TAG = re.compile(r"<(?:rect|path|circle|ellipse|text)\b[^<>]*>")
_PAINT = re.compile(r' (fill|stroke|stroke-width|font-size|font-weight|text-anchor)="([#\w.]+)"')
_SHAPE = re.compile(r"<(?:rect|path|circle|ellipse) (?![^<>]*id=)[^<>]{40,}/>")
_BARE_GROUP = re.compile(r"<g>((?:(?!</?g\b).)*)</g>")
_MOVED_COPY = re.compile(r'<g( transform="[^"]*")>(<use href="[^"]*")/></g>')


def visible(piece: Piece) -> Piece:
    """A piece without the parts that show only when it is pointed at."""
    art = _FOR_TAPS.sub("", piece.art)
    if not piece.lit and " color=" not in art:
        art = _HIGHLIGHT.sub("", art)
    return piece._replace(art=_BARE_GROUP.sub(r"\1", art))


def _paint_of(tag: str) -> str:
    rules = [
        f"{name}:{value}{'px' * (name == 'font-size' and value[-1].isdigit())}"
        for name, value in _PAINT.findall(tag)
    ]
    return "" if " class=" in tag else ";".join(rules)


def compacted(markup: str) -> str:
    """The same drawing, in which shapes and paints that recur are written once."""
    shapes = Counter(_SHAPE.findall(markup))
    ids = {shape: f"s{n}" for n, (shape, count) in enumerate(shapes.most_common()) if count > 1}
    markup = _SHAPE.sub(lambda m: f'<use href="#{ids[m[0]]}"/>' if m[0] in ids else m[0], markup)
    shared = "".join(shape.replace(" ", f' id="{name}" ', 1) for shape, name in ids.items())
    markup = f"<defs>{shared}</defs>" + _MOVED_COPY.sub(r"\2\1/>", markup)
    paints = Counter(filter(None, map(_paint_of, _TAG.findall(markup))))
    classes = {paint: f"p{n}" for n, (paint, count) in enumerate(paints.most_common()) if count > 1}

    def dressed(found: re.Match[str]) -> str:
        name = classes.get(_paint_of(found[0]))
        if not name:
            return found[0]
        return re.sub(r"^<\w+", rf'\g<0> class="{name}"', _PAINT.sub("", found[0]))

    style = "".join(f".{name}{{{paint}}}" for paint, name in classes.items())
    return f"<style>{style}</style>{_TAG.sub(dressed, markup)}"

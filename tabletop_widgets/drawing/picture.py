"""A scene as SVG: the same markup for the live table, saved notebooks and exports."""

import re
from base64 import b64encode
from collections import Counter
from collections.abc import Iterable, Sequence
from html import escape

from tabletop_widgets.engine.scene import Piece, Scene
from tabletop_widgets.text.messages import in_words
from tabletop_widgets.text.words import full_stop, sentences

from .compact_svg import compacted, visible
from .shapes import CREAM, GOLD, INK, text, width_of

_ROOT = (
    "font-family=\"'Trebuchet MS','Segoe UI','Noto Sans',Arial,sans-serif\" font-weight=\"700\""
    ' text-anchor="middle" color="transparent" stroke-linejoin="round"'
    ' stroke-linecap="round" text-rendering="geometricPrecision"'
)
# Japanese has no spaces: a line may end after any of its letters, but no line may begin with a
# stop, a small letter or ー, nor end with an opening bracket.
_UNBROKEN = re.compile(
    r" ?(?:[「（]*[\u3000-\u9fff]|[「（]*[^ 「（\u3000-\u9fff]+|[「（]+)"
    r"[、。」）！？：ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ]*"
)


def fragments(piece: Piece) -> tuple[str, str, str]:
    """A piece's markup in three parts, each of which recurs from step to step."""
    named = {
        "data-key": piece.key,
        "data-pick": piece.pick,
        "data-label": in_words(piece.label),
        "data-face": piece.face,
        "data-motion": piece.motion,
    }
    head = "<g" + "".join(f' {name}="{escape(value)}"' for name, value in named.items() if value)
    place = f"translate({piece.x:.0f} {piece.y:.0f})"
    place += f"rotate({piece.turn:.0f})" * bool(piece.turn)
    place += f"scale({round(piece.scale, 2):g})" * (piece.scale != 1)
    lit = f' color="{GOLD}"' * piece.lit
    return head, f'{lit} transform="{place}">', f"<g>{piece.art}</g></g>"


def markup(pieces: Iterable[Piece]) -> str:
    return "".join(part for piece in pieces for part in fragments(piece))


def _shared(pieces: Sequence[Piece]) -> str:
    """Markup for a file of its own, in which art that recurs is drawn once."""
    counts = Counter(piece.art for piece in pieces)
    ids = {art: f"a{n}" for n, (art, count) in enumerate(counts.items()) if count > 1}
    drawn = "".join(
        f"<g{fragments(piece)[1]}"
        + (f'<use href="#{ids[piece.art]}"/>' if piece.art in ids else piece.art)
        + "</g>"
        for piece in pieces
    )
    shared = "".join(f'<g id="{name}">{art}</g>' for art, name in ids.items())
    return f"<defs>{shared}</defs>{drawn}"


def opening(width: int, height: int) -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" {_ROOT}>'


def _wrapped(sentence: str, room: float, size: float) -> list[str]:
    lines = [""]
    for word in _UNBROKEN.findall(" ".join(sentence.split())):
        if lines[-1] and width_of(lines[-1] + word, size) > room:
            lines.append("")
        lines[-1] = (lines[-1] + word).lstrip()
    return lines


def svg(scene: Scene, caption: str = "", *, slim: bool = False) -> str:
    """A whole SVG file, with the annotation under the table if one is given.

    A `slim` one is for an <img>: it has a stylesheet, which editors and host pages may mishandle.
    """
    paragraphs = in_words(caption).splitlines()
    lines = [line for one in paragraphs for line in _wrapped(one, scene.width - 32, 18)]
    below = 24 * len(lines) + 22 if lines else 0
    words = "".join(
        text(line, 16, scene.height + 26 + 24 * n, 18, INK, "start", bold=False)
        for n, line in enumerate(lines)
    )
    if lines:
        paper = f'y="{scene.height + 4}" width="{scene.width}" height="{below - 4}" rx="10"'
        words = f'<rect {paper} fill="{CREAM}"/>{words}'
    if slim:
        drawn = compacted(_shared([*map(visible, scene.pieces)]) + words)
        return f"{opening(scene.width, scene.height + below)}{drawn}</svg>"
    title, described = in_words(scene.status), in_words(sentences(*scene.description))
    return (
        f"{opening(scene.width, scene.height + below)}<title>{escape(title)}</title>"
        f"<desc>{escape(described)}</desc>{_shared(scene.pieces)}{words}</svg>"
    )


def image(document: str, alt: str, width: int) -> str:
    """An <img> survives where inline SVG is stripped, as in an untrusted notebook."""
    data = b64encode(document.encode()).decode()
    return (
        f'<img src="data:image/svg+xml;base64,{data}" alt="{escape(in_words(alt))}" width="{width}"'
        ' style="max-width:100%;height:auto">'
    )


def scene_image(scene: Scene) -> str:
    status = full_stop(scene.status)
    return image(svg(scene, slim=True), sentences(status, *scene.description), scene.width)

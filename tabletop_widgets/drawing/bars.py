"""Bar plots with intervals. They are plain SVG, so that they also work in JupyterLite."""

from collections.abc import Iterable, Mapping

from tabletop_widgets.text.messages import _, in_words
from tabletop_widgets.text.words import full_stop, sentences, with_interval

from .picture import image, opening
from .shapes import CREAM, INK, fitted, text

_WIDTH, _LEFT, _RIGHT, _ROW = 640, 180, 450, 24


def bars(title: str, rows: Mapping[str, Iterable[float]], form: str = ".1%") -> str:
    """An <img> with a bar, a whisker and the figures for each row's value and interval."""
    height = 48 + _ROW * len(rows)
    top = max([high for _value, _low, high in rows.values()], default=0) or 1
    art = f'<rect width="{_WIDTH}" height="{height}" rx="8" fill="{CREAM}"/>'
    art += text(title, 14, 20, 15, INK, "start")
    said = []
    for n, (label, row) in enumerate(rows.items()):
        y = 50 + n * _ROW
        value, low, high = (round(max(0, v) / top * (_RIGHT - _LEFT), 1) for v in row)
        figures = with_interval([max(0, v) for v in row], form)
        said.append(_("{label}: {figures}.", label=label, figures=figures))
        art += (
            text(fitted(label, _LEFT - 14, 13), _LEFT - 8, y, 13, INK, "end", bold=False)
            + f'<rect x="{_LEFT}" y="{y - 8}" width="{value}" height="16" rx="2" fill="#6fb98f"/>'
            + f'<path d="M{_LEFT + low} {y - 4}v8m0-4H{_LEFT + high}m0-4v8" stroke="{INK}"/>'
            + text(figures, _RIGHT + 12, y, 13, INK, "start", bold=False)
        )
    alt = in_words(sentences(full_stop(title), *said))
    return image(f"{opening(_WIDTH, height)}{art}</svg>", alt, _WIDTH)

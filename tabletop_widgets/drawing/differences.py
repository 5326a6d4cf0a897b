"""A plot of differences with their intervals, either side of zero."""

from collections.abc import Iterable, Mapping

from tabletop_widgets.text.messages import _, in_words
from tabletop_widgets.text.words import full_stop, sentences, with_interval

from .picture import image, opening
from .shapes import CREAM, INK, fitted, text

_WIDTH, _LEFT, _ZERO, _REACH, _ROW = 640, 180, 312, 120, 24


def differences(title: str, rows: Mapping[str, Iterable[float]], form: str) -> str:
    """An <img> with a dot, a whisker and the figures for each row's value and interval."""
    foot = 46 + _ROW * len(rows)
    top = max(abs(number) for row in rows.values() for number in row) or 1
    art = (
        f'<rect width="{_WIDTH}" height="{foot + 20}" rx="8" fill="{CREAM}"/>'
        + text(fitted(title, _WIDTH - 28, 15), 14, 20, 15, INK, "start")
        + f'<path d="M{_ZERO} 38V{foot - 6}" stroke="{INK}" stroke-dasharray="2 4"/>'
        + text(_("no change"), _ZERO, foot + 4, 12, INK, bold=False)
    )
    said = []
    for n, (label, row) in enumerate(rows.items()):
        y = 50 + n * _ROW
        value, low, high = (round(_ZERO + number / top * _REACH, 1) for number in row)
        figures = with_interval(row, form)
        said.append(_("{label}: {figures}.", label=label, figures=figures))
        art += (
            text(fitted(label, _LEFT - 10, 13), _LEFT, y, 13, INK, "end", bold=False)
            + f'<path d="M{low} {y - 4}v8m0-4H{high}m0-4v8" stroke="{INK}"/>'
            + f'<circle cx="{value}" cy="{y}" r="5" fill="#6fb98f" stroke="{INK}"/>'
            + text(figures, _ZERO + _REACH + 14, y, 13, INK, "start", bold=False)
        )
    alt = in_words(sentences(full_stop(title), *said))
    return image(f"{opening(_WIDTH, foot + 20)}{art}</svg>", alt, _WIDTH)

"""A line of winning chances, move by move. It has no text, so it may be stretched to any size."""

from collections.abc import Mapping, Sequence

_LINE, _LOST = "#238a63", "#e5484d"
_STROKE = 'fill="none" stroke-linecap="round" vector-effect="non-scaling-stroke"'
_DOTS = {"inaccuracy": 7, "mistake": 10, "blunder": 13}


def chances_chart(percents: Sequence[int], marks: Mapping[int, tuple[str, int, int]]) -> str:
    """Each move has a column. A mark has the figures of the move made and of the better one:
    the line falls in red from the second to a dot at the first."""
    points, falls = [], ""
    for n, percent in enumerate(percents):
        if n in marks:
            mark, made, best = marks[n]
            top, dot = f"{n - 1}.5 {100 - best}", f"{n}.5 {100 - made}"
            points += [top, dot]
            falls += f'<path d="M{top}L{dot}" stroke="{_LOST}" stroke-width="3" {_STROKE}/>'
            falls += f'<path d="M{dot}v0" stroke="{_LOST}" stroke-width="{_DOTS[mark]}" {_STROKE}/>'
        points.append(f"{n}.5 {100 - percent}")
    line, width = "M" + "L".join(dict.fromkeys(points)), len(percents)
    art = (
        f'<path d="{line}V100H.5z" fill="{_LINE}" opacity=".2"/>'
        f'<path d="M0 50H{width}" stroke="#888" stroke-dasharray="2 4" {_STROKE}/>'
        f'<path d="{line}" stroke="{_LINE}" stroke-width="2" {_STROKE}/>'
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 -12 {width} 124"'
        f' preserveAspectRatio="none">{art}{falls}</svg>'
    )

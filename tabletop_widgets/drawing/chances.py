"""A line of winning chances, move by move. It has no text, so it may be stretched to any size."""

from collections.abc import Mapping, Sequence

_LINE, _LOST = "#238a63", "#e5484d"
_STROKE = 'fill="none" stroke-linecap="round" vector-effect="non-scaling-stroke"'
_DOTS = {"inaccuracy": 7, "mistake": 10, "blunder": 13}


def chances_chart(chances: Sequence[float], marks: Mapping[int, tuple[str, float]]) -> str:
    """Each move has a column. A mark is a dot, with a stalk as long as the chance that it lost."""
    heights = [round(100 - 100 * chance) for chance in chances]
    line = "M" + "L".join(f"{n}.5 {y}" for n, y in enumerate(heights))
    width = len(chances)
    art = (
        f'<path d="{line}V100H.5z" fill="{_LINE}" opacity=".2"/>'
        f'<path d="M0 50H{width}" stroke="#888" stroke-dasharray="2 4" {_STROKE}/>'
        f'<path d="{line}" stroke="{_LINE}" stroke-width="2" {_STROKE}/>'
    )
    for n, (mark, loss) in marks.items():
        start, rise = f"M{n}.5 {heights[n]}", min(heights[n], round(100 * loss))
        art += f'<path d="{start}v-{rise}" stroke="{_LOST}" stroke-width="2" {_STROKE}/>'
        art += f'<path d="{start}v0" stroke="{_LOST}" stroke-width="{_DOTS[mark]}" {_STROKE}/>'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 -12 {width} 124"'
        f' preserveAspectRatio="none">{art}</svg>'
    )

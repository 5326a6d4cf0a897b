"""How each bot fared against each other, as a grid of squares."""

from collections.abc import Mapping, Sequence
from itertools import permutations
from typing import NamedTuple

from tabletop_widgets.analysis.intervals import Estimate
from tabletop_widgets.drawing.picture import image, opening
from tabletop_widgets.drawing.shapes import CREAM, INK, at, box, fitted, text, width_of
from tabletop_widgets.text.markup import html
from tabletop_widgets.text.messages import _, in_words
from tabletop_widgets.text.words import full_stop, sentences, with_interval

_TITLE = _("Games won by each row against each column")
# Blue and orange, which most colour-blind readers can tell apart.
_AHEAD, _LEVEL, _BEHIND = (90, 160, 220), (238, 234, 226), (240, 150, 70)
_NAME_ROOM = 150
_SLANT = 0.71  # The sine of the 45° at which the columns' names stand.
_DESCRIBED = 30


def _colour(lead: float) -> str:
    far, strength = _AHEAD if lead > 0 else _BEHIND, abs(lead) ** 0.7
    mixed = (round(a + (b - a) * strength) for a, b in zip(_LEVEL, far, strict=True))
    return "#" + bytes(mixed).hex()


class HeatMap(NamedTuple):
    names: Sequence[str]
    rates: Mapping[tuple[str, str], Estimate]

    @property
    def pairs(self) -> list[tuple[str, str]]:
        """In the order of the squares' `data-square` numbers."""
        return [*permutations(self.names, 2)]

    def said_of(self, pair: tuple[str, str]) -> str:
        return _(
            "{bot} won {figures} against {opponent}.",
            bot=pair[0],
            opponent=pair[1],
            figures=with_interval(self.rates[pair], ".0%"),
        )

    def drawn(self) -> tuple[str, int]:
        """The SVG, and its width."""
        side = 52 if len(self.names) <= 8 else 34
        labels = [fitted(name, _NAME_ROOM, 13) for name in self.names]
        longest = max(width_of(label, 13) for label in labels)
        left, top, grid = round(longest + 22), round(longest * _SLANT + 54), side * len(labels)
        width = round(max(left + grid + longest * _SLANT, width_of(in_words(_TITLE), 14) + 28))
        height = top + grid + 14
        art = f'<rect width="{width}" height="{height}" rx="8" fill="{CREAM}"/>'
        art += text(_TITLE, 14, 20, 14, INK, "start")
        middle = {name: side * n + side // 2 for n, name in enumerate(self.names)}
        for label, offset in zip(labels, middle.values(), strict=True):
            art += text(label, left - 8, top + offset, 13, INK, "end", bold=False)
            slanted = text(label, 0, 0, 13, INK, "start", bold=False)
            art += at(left + offset, top - 8, f'<g transform="rotate(-45)">{slanted}</g>')
        for number, (bot, opponent) in enumerate(self.pairs):
            rate, said = self.rates[bot, opponent], html(self.said_of((bot, opponent)))
            square = box(side - 3, side - 3, _colour(rate - self.rates[opponent, bot]), 4)
            square += text(f"{rate:.0%}", size=14 if side > 40 else 11, fill=INK)
            art += (
                f'<g data-square="{number}" role="button" tabindex="0" aria-label="{said}">'
                f"<title>{said}</title>{at(left + middle[opponent], top + middle[bot], square)}</g>"
            )
        return f"{opening(width, height)}{art}</svg>", width

    def image(self) -> str:
        document, width = self.drawn()
        alt = sentences(full_stop(_TITLE), *map(self.said_of, self.pairs[:_DESCRIBED]))
        return image(document, alt, width)

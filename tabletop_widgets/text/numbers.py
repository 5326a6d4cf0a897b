"""A number as a learner types it. js/offline/numbers.js does the same for an exported page."""

import re
from decimal import Decimal
from typing import NamedTuple

from .messages import _

# Not NFKC, which would turn "1½" into eleven halves.
_PLAIN = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)} | {ord("−"): ord("-")}
_NUMBER = re.compile(
    r"([+-]?)\s*([0-9]{0,15})(?:([.,])([0-9]{1,15}))?\s*(?:/\s*([0-9]{1,15})|(%))?"
)
_ROUNDING = 1e-9


class NumberKey(NamedTuple):
    answer: float
    within: float
    chance: bool  # Whether "18" might mean 18%.

    def read(self, typed: str) -> float:
        """Raises ValueError, with what to type instead, where the meaning is open to doubt."""
        found = _NUMBER.fullmatch(typed.translate(_PLAIN).strip())
        sign, units, mark, decimals, below, percent = found.groups("") if found else [""] * 6
        if not (units or decimals) or (below and not int(below)):
            raise ValueError(_("Type just a number, in digits. A decimal or a fraction is fine."))
        value = float(f"{sign}{units or 0}.{decimals or 0}")
        number = f"{sign}{units}{mark}{decimals}"
        if percent and not 0 <= self.answer <= 1:
            raise ValueError(_("Type a plain number, with no % sign."))
        if self.chance and value >= 1 and not (below or percent or self.accepts(value)):
            raise ValueError(
                _(
                    "Do you mean {number}%? Add the % sign, or type a decimal below 1.",
                    number=number,
                )
            )
        grouped = len(decimals) == 3 and 0 < len(units) <= 3 and units[0] != "0" and not percent
        if grouped and (mark == "," or abs(self.answer) >= 1000):
            ways = {"large": sign + units + decimals, "small": number + "0"}
            raise ValueError(_("That can be read in two ways. Type {large} or {small}.", **ways))
        return value / (100 if percent else int(below or 1))

    def accepts(self, value: float) -> bool:
        slack = _ROUNDING * min(1, abs(self.answer) + self.within)
        return abs(value - self.answer) <= self.within + slack

    def written(self, value: float) -> str:
        """As it could be typed, and with digits enough to be right if the value is."""
        scale, sign = (100, "%") if self.chance and abs(value) < 9.9 else (1, "")
        for digits in range(3 if sign else 10, 16):
            rounded = Decimal(f"{scale * value:.{digits}g}")
            if self.accepts(float(rounded) / scale) == self.accepts(value):
                break
        return f"{rounded:f}{sign}"

"""95% intervals."""

from collections.abc import Sequence
from math import sqrt
from struct import pack
from typing import Any, NamedTuple

from ..text.messages import in_words
from ..text.words import with_interval

_Z = 1.96


class Estimate(NamedTuple):
    """A measured value and its 95% interval. As a number, it is its value."""

    value: float
    low: float
    high: float

    def __repr__(self) -> str:
        return in_words(with_interval(self, ".3f"))

    def __float__(self) -> float:
        return float(self.value)

    def __format__(self, form: str) -> str:
        return format(self.value, form) if form else repr(self)

    def __add__(self, other: Any) -> Any:
        """Error bars add to it. With a tuple, it is still a tuple."""
        return (*self, *other) if isinstance(other, tuple) else self.value + other

    @property
    def __array_interface__(self) -> dict[str, object]:
        """Without this, NumPy and so matplotlib would take an estimate for three numbers."""
        return {"version": 3, "shape": (), "typestr": "<f8", "data": pack("<d", self.value)}


def share(hits: int, trials: int) -> Estimate:
    """Wilson's interval, which stays honest near 0 and 1."""
    rate, spread = hits / trials, _Z**2 / trials
    centre = (rate + spread / 2) / (1 + spread)
    half = _Z * sqrt(rate * (1 - rate) / trials + spread / (4 * trials)) / (1 + spread)
    return Estimate(rate, max(0.0, min(rate, centre - half)), min(1.0, max(rate, centre + half)))


def mean(values: Sequence[float]) -> Estimate:
    average = sum(values) / len(values)
    variance = sum((value - average) ** 2 for value in values) / max(1, len(values) - 1)
    half = _Z * sqrt(variance / len(values))
    return Estimate(average, average - half, average + half)

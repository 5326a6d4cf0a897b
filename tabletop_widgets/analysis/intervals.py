"""Estimates, and their 95% intervals."""

from collections.abc import Iterator, Sequence
from math import inf, sqrt
from typing import Any, Self

from tabletop_widgets.text.messages import _, in_words
from tabletop_widgets.text.words import with_interval

_Z = 1.96
_MANY = 30
_T_FOR_FEW = (12.706, 4.303, 3.182, 2.776)

ONE_DEAL = _("for this one deal only")


class Estimate(float):
    """A measured number, with a 95% interval from `low` to `high`. It unpacks as all three.

    Its `proviso`, such as that it holds for one deal only, is shown with it.
    """

    __slots__ = ("_high", "_low", "_proviso")
    _low: float
    _high: float
    _proviso: str
    ndim = 0  # Or pandas would take what can be unpacked for a list.

    def __new__(cls, value: float, low: float, high: float, proviso: str = "") -> Self:
        made = super().__new__(cls, value)
        made._low, made._high, made._proviso = low, high, proviso
        return made

    @property
    def value(self) -> float:
        return float(self)

    @property
    def low(self) -> float:
        return self._low

    @property
    def high(self) -> float:
        return self._high

    def __iter__(self) -> Iterator[float]:
        return iter((self.value, self.low, self.high))

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (*self, self._proviso)

    def __repr__(self) -> str:
        return in_words(with_proviso(with_interval(self, ".3f"), self._proviso))


def with_proviso(result: str, proviso: str) -> str:
    return _("{result}, {proviso}", result=result, proviso=proviso) if proviso else result


def provided(estimate: Estimate, proviso: str) -> Estimate:
    return Estimate(estimate.value, estimate.low, estimate.high, proviso)


def share(hits: int, trials: int) -> Estimate:
    """Wilson's interval, which stays honest near 0 and 1."""
    rate, spread = hits / trials, _Z**2 / trials
    centre = (rate + spread / 2) / (1 + spread)
    half = _Z * sqrt(rate * (1 - rate) / trials + spread / (4 * trials)) / (1 + spread)
    return Estimate(rate, max(0.0, min(rate, centre - half)), min(1.0, max(rate, centre + half)))


def _student(freedom: int) -> float:
    """The 97.5th percentile of Student's t: a table, Fisher's series, and then the normal's."""
    if freedom >= _MANY:
        return _Z
    if freedom <= len(_T_FOR_FEW):
        return _T_FOR_FEW[freedom - 1]
    return _Z + 2.3724 / freedom + 2.8227 / freedom**2 + 2.556 / freedom**3 + 1.59 / freedom**4


def mean(values: Sequence[float], least: float = -inf, most: float = inf) -> Estimate:
    """Student's interval, within any bounds that the values are known to have."""
    count = len(values)
    average = sum(values) / count
    if count == 1:
        half = inf
    elif min(values) == max(values):
        # Agreement so far leaves room for a share of other values. Nothing shows how far off
        # those would be, so they are taken to be as far as the value is large.
        half = share(0, count).high * max(1, abs(average)) * _student(count - 1) / _Z
    else:
        variance = sum((value - average) ** 2 for value in values) / (count - 1)
        half = _student(count - 1) * sqrt(variance / count)
    return Estimate(average, max(least, average - half), min(most, average + half))


def paired(differences: Sequence[float], size: float = 1, most: float = inf) -> Estimate:
    """The mean of paired differences, of which nearly all may be zero.

    The interval is Bonett and Price's: it adds one difference of a typical `size` in each
    direction, so that seeing few differences, or none, does not pass for certainty.
    """
    padded = mean([*differences, size, -size], -most, most)
    value = sum(differences) / len(differences)
    return Estimate(value, min(value, padded.low), max(value, padded.high))

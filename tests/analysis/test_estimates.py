"""An estimate is a number, and its interval is honest."""

import copy
import json
import math
import operator
import pickle
import statistics
from random import Random

import numpy as np
import pandas as pd
import pytest
from matplotlib.figure import Figure

from tabletop_widgets import Olenon, simulate
from tabletop_widgets.analysis.intervals import mean, share

RATE = share(11, 40)
BINARY = "add sub mul truediv floordiv mod pow lt le eq ne gt ge"


@pytest.mark.parametrize("name", BINARY.split())
def test_arithmetic_and_comparison_are_those_of_its_value(name):
    do, other = getattr(operator, name), share(30, 40)
    for number in (100, 0.275, other):
        assert do(RATE, number) == do(0.275, float(number))
        assert do(number, RATE) == do(float(number), 0.275)


@pytest.mark.parametrize(
    "use",
    [
        *(bool, int, abs, hash, round, operator.neg, math.sqrt, json.dumps, "{:.1%}".format),
        lambda x: round(x, 2),
        lambda x: sum([x, x]),
        lambda x: statistics.fmean([x, 1]),
        lambda x: np.array([x, x]).tolist(),
        lambda x: (np.ones(2) * x).tolist(),
        lambda x: (pd.Series([1, 2, 3]) * x).tolist(),
        lambda x: pd.DataFrame([x, x]).to_csv(),
        lambda x: pd.DataFrame([{"rate": x}]).dtypes.tolist(),
        lambda x: pd.DataFrame({"n": [1, 2, 3]}).assign(rate=x).to_csv(),
        lambda x: [bar.get_height() for bar in Figure().subplots().bar(["one"], [x])],
    ],
)
def test_it_serves_wherever_its_value_does(use):
    assert use(RATE) == use(0.275)
    assert use(share(0, 40)) == use(0.0)


def test_it_unpacks_and_prints_with_its_interval_also_after_a_copy():
    for rate in (RATE, copy.deepcopy(RATE), pickle.loads(pickle.dumps(RATE))):
        value, low, high = rate
        assert (value, low, high) == (rate.value, rate.low, rate.high)
        assert f"{rate}" == str(rate) == repr(rate) == "0.275 (0.161 to 0.428)"


def test_one_deal_bounds_nothing():
    game = Olenon(seed=1)
    for event in (lambda g: sum(g.view(2).hand), lambda g: 1):
        found = game.odds(event, deals=1)
        assert (found.low, found.high) == (-math.inf, math.inf)
    assert tuple(simulate(Olenon, games=1).length)[1:] == (0, 1000)


@pytest.mark.parametrize("count", [2, 3, 5, 10, 30])
@pytest.mark.parametrize("pile", [range(8, 30), [0] * 35 + [1] * 47 + [2] * 16 + [3] * 2])
def test_the_interval_of_a_few_values_holds_the_true_mean_about_95_times_in_100(count, pile):
    rng, truth = Random(0), statistics.fmean(pile)
    found = [mean(rng.choices(pile, k=count)) for _ in range(1000)]
    assert sum(low <= truth <= high for _, low, high in found) >= 915
    assert all(low < high for _, low, high in found)

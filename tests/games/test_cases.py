"""Worked positions with their right results (model-labelled)."""

import pytest

from tabletop_widgets import Geronimo, Olenon
from tests.support.games import cases

CASES = [(Olenon, case) for case in cases("olenon")] + [(Geronimo, c) for c in cases("geronimo")]


def unordered(key, value):
    if key == "hands":
        return [sorted(hand) for hand in value]
    return sorted(value) if key in ("legal", "zombies") else value


@pytest.mark.parametrize(("kind", "case"), CASES, ids=[case["name"] for _, case in CASES])
def test_case(kind, case):
    game = kind.position(**case["position"]).after(*case["moves"])
    found = game.to_dict() | {"legal": game.legal_moves()}
    for key, value in case["expect"].items():
        assert unordered(key, found[key]) == unordered(key, value), key
    assert kind.position(**game.to_dict()).to_dict() == game.to_dict()

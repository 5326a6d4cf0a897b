"""The manual's lists of the kinds of step, and of the keys of `rows`, agree with the code."""

import re

import pytest

from tabletop_widgets import Geronimo, Olenon, simulate
from tabletop_widgets.game import engine_of, record_of
from tests.support.games import HANDS, ROOT, race

MANUAL = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
SETTINGS = {
    Olenon: [
        {},
        {"sets_on_singles": True, "overfill": True, "taken_count": True, "full_reset": False},
        {"free_pass": False},
    ],
    Geronimo: [
        {"players": 2, "wins": 2},
        {"players": 5},
        {"players": 5, "safe_start": False, "stack_triggers": True},
        {"trigger_moves": "lander", "out_of_cards": "leader"},
    ],
}


def rare_cases(kind):
    if kind is Olenon:
        loop = Olenon.position(hands=["023455", "01223456", "00112446", "011236"], to_move=4)
        return [
            Olenon.position(hands=HANDS).after("player 3 says 0 0"),
            loop.after(*["1 1", "pass", "pass", "0", "pass"] * 8),
        ]
    last = {"hands": ["red+2", ""], "players": 2}
    return [
        race("red-1", 3, hands=["red-1", "", "green+1"]).after("red-1"),
        race("", **last).after("red+2"),
        race("", **last, out_of_cards="leader").after("red+2"),
        race("grass").after("grass"),
    ]


@pytest.mark.parametrize("kind", SETTINGS)
def test_the_kinds_of_step(kind):
    engine = engine_of(kind)
    table = MANUAL.partition(f"| In {engine.title} | Kinds |")[2].partition("\n\n")[0]
    listed = re.findall(r"`([\w-]+)`", table)
    games = [kind(seed=n, **options).autoplay() for options in SETTINGS[kind] for n in range(50)]
    lines = (record_of(game).tree.line for game in games + rare_cases(kind))
    events = [event for line in lines for node in line for event in node.events]
    assert sorted(listed) == sorted({event.kind for event in events} - {"position"})
    # So that a new kind cannot stay off the list by being rare. This remark is too rare to meet.
    remarks = {aside.kind for event in events for aside in event.asides} | {"stack-spent"}
    assert engine.narration.tellers.keys() - remarks == {*listed}


def test_the_keys_of_rows():
    (line,) = re.findall(r"(?m)^\| `rows` \|.*", MANUAL)
    assert re.findall(r'`"(\w+)"`', line) == [*simulate(Olenon, games=1).rows[0]]

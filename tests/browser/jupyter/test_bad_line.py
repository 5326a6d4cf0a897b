"""Through a line that delays, drops and reconnects, no move is lost or doubled."""

import random

import pytest
from playwright.sync_api import expect

from tabletop_widgets import Geronimo, Olenon
from tests.support.browser.hands import act, at_step, choose, make, play, settled, slide, slow
from tests.support.browser.relay import relayed

pytestmark = pytest.mark.browser
ROOMY = {"viewport": {"width": 1280, "height": 1000}, "reduced_motion": "reduce"}
CHOICES = "trade", "switch"  # For these, no card is picked.
GAMES = {
    "olenon": lambda seed: f"Olenon(seed={seed}, points=1)",
    "geronimo": lambda seed: f"Geronimo(3, seed={seed})",
}


@pytest.mark.parametrize("way", [slow("up"), "down"])
def test_a_move_or_its_answer_is_lost_as_the_line_drops(own_lab, way):
    with relayed(own_lab) as relay:
        notebook = own_lab.run("game = Olenon(seed=7)\ngame.show(seat=1, bots='greedy')")
        table = notebook.tables.first
        relay.silent = {way}
        play(table, "hand:1")
        expect(table.get_by_role("alert")).to_contain_text("not answering")
        relay.cut()
        settled(table)
        expect(table.get_by_role("alert")).to_have_count(0)
        table.press("End")
        act(table, "hint")
        table.get_by_role("button", name="Play it").click()
        settled(table)
        players = notebook.value("[turn.player for turn in game.turns]")
        assert players.count(1) == 2
        expect(table.locator(".tt-turn")).to_have_count(len(players) + 1)


LOSES_UPDATES = """
table, to_lose = Olenon(seed=7).show(seat=1), []
send = table._send
table._send = lambda msg, buffers=None: to_lose.pop() if buffers and to_lose else send(msg, buffers)
table
"""


def test_the_table_is_busy_until_it_has_caught_up_though_the_catching_up_is_lost_too(host):
    notebook = host.run(LOSES_UPDATES, **ROOMY)
    table = notebook.tables.first
    expect(table.locator(".tt-turn")).to_have_count(1)
    notebook.value("to_lose.extend('xx')")
    play(table, "hand:1")
    settled(table)
    assert table.locator(".tt-turn").count() == 2
    assert notebook.value("to_lose") == []


@pytest.mark.slow
def test_reconnecting_leaves_the_page_on_its_own_step(own_lab):
    with relayed(own_lab) as relay:
        notebook = own_lab.run("table = Olenon(seed=7).autoplay(max_moves=9).show(step=0)\ntable")
        table = notebook.tables.first
        # A kernel that was last heard to be busy is given time, so the table's first asks must end.
        notebook.page.wait_for_timeout(1000)
        notebook.wait_idle()
        relay.silent = {"up", "down"}
        slide(table, 7)
        expect(table.get_by_role("alert")).to_be_visible()
        relay.cut()
        expect(table.get_by_role("alert")).to_have_count(0)
        notebook.page.wait_for_timeout(1500)  # JupyterLab fetches every widget's state afresh.
        at_step(table, 7)
        assert notebook.value("table.step") == 7


def hand_shown(table):
    """The seat, and the cards that can be picked up, from one and the same paint."""
    return table.evaluate(
        """root => {
            const cards = [...root.querySelectorAll("[data-pick^='hand:']")];
            return [
                root.dataset.seat,
                [...new Set(cards.map((card) => card.dataset.pick))].sort(),
            ];
        }"""
    )


def hand_of(game, player):
    return sorted({f"hand:{player}:{card}" for card in game.to_dict()["hands"][player - 1]})


def play_through(lab, kind, hot_seat, seed):
    """The same moves are made here, with no line between, and the two games must agree."""
    code, chance = GAMES[kind](seed), random.Random(seed)
    twin = eval(code, {"Olenon": Olenon, "Geronimo": Geronimo})
    with relayed(lab, seed) as relay:
        shown = "hot_seat=True" if hot_seat else "seat=1"
        notebook = lab.run(f"game = {code}\ngame.show({shown})", **ROOMY)
        table, seat = notebook.tables.first, None if hot_seat else 1
        relay.risk = 0.03
        while player := twin.to_move:
            table.press("End")
            if not hot_seat and player != seat:
                choose(table, "seat", str(player))
                while (seen := hand_shown(table))[0] != str(player):
                    assert seen[0] == str(seat)
                    assert set(seen[1]) <= set(hand_of(twin, seat))
            for action in ("hide", "reveal") if hot_seat else ():
                if table.locator(f"[data-act={action}]").count():
                    assert action == "hide" or hand_shown(table) == ["spectator", []]
                    act(table, action)
                    table.press("End")
            seat, (label, cards) = player, hand_shown(table)
            assert label == str(player)
            move = chance.choice(twin.legal_moves())
            assert cards == hand_of(twin, player) or (not cards and move.startswith(CHOICES))
            make(table, move, player)
            twin.play(move)
        relay.risk = 0
        table.press("End")
        expect(table.locator(".tt-ending")).to_be_visible()
        relay.cut()
        notebook.page.wait_for_timeout(1600)  # A cut may still be on its way.
        assert notebook.value("game.transcript()") == twin.transcript()
        expect(table.locator(".tt-branch")).to_have_count(0)
        assert relay.cuts > 2


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kind", "hot_seat", "seed"), [("olenon", True, 2), ("geronimo", False, 3)]
)
def test_a_whole_game(own_lab, kind, hot_seat, seed):
    play_through(own_lab, kind, hot_seat, seed)

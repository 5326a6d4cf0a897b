"""What each ruling says of how often it comes up, and of its other readings."""

import pytest

from examples.brink import Brink, BrinkEngine
from tabletop_widgets import Geronimo, Olenon, compare, kit, simulate
from tabletop_widgets.analysis.readings.figures import measure, shipped
from tabletop_widgets.analysis.readings.wording import evidence, how_often
from tabletop_widgets.game import engine_of
from tabletop_widgets.session.game_info import game_info
from tabletop_widgets.session.stills.ruling import ruling_html
from tests.support.page import Page
from tools import figures


def listed(game):
    return {rule["id"]: rule for rule in game_info(engine_of(game)())["rules"]}


@pytest.mark.parametrize("kind", figures.KINDS, ids=lambda kind: kind.name)
def test_the_shipped_figures_follow_the_rules(kind):
    assert figures.is_fresh(kind), "Run: python run.py refresh"


@pytest.mark.slow
def test_the_shipped_figures_are_what_a_user_would_measure():
    kept = shipped(engine_of(Geronimo))
    rates = simulate(Geronimo, figures.GAMES, players=5).rule_rates
    assert kept["Z3"]["came_up"] / figures.GAMES == rates["Z3"]
    flipped = compare(Geronimo, figures.GAMES, "random", safe_start=False).flipped
    assert kept["Z3"]["changes"][0]["flipped"] / figures.GAMES == flipped


def test_a_ruling_is_counted_as_a_simulation_counts_it():
    rates = simulate(Olenon, 40).rule_rates
    for ruling in ("O3", "O4", "O8"):
        assert measure(engine_of(Olenon), ruling, 40)["came_up"] / 40 == rates[ruling]


@pytest.mark.parametrize("game", [Olenon, Geronimo])
def test_every_ruling_has_figures_and_no_printed_rule_has(game):
    switches = {setting.ruling for setting in engine_of(game).settings}
    for rule in listed(game).values():
        assert bool(rule["figures"]) == bool(rule["why"])
        assert ("changed the winner" in rule["figures"]) == rule["switch"]
        assert rule["switch"] == (rule["id"] in switches)


def test_figures_say_what_they_rest_on_and_are_not_rounded_to_nothing():
    assert "2,000 games between random bots (Players: 5)" in listed(Geronimo)["Z3"]["figures"]
    assert "choose to talk" in listed(Olenon)["O13"]["figures"]
    for count, share in [(1, "0.05%"), (7, "0.4%"), (500, "25%"), (1999, "99.95%"), (0, "none")]:
        counted = {"games": 2000, "came_up": count, "changes": []}
        assert f"in {share} of" in how_often(engine_of(Olenon), "O4", counted)


def test_the_table_shows_both_readings_and_leaves_its_game_alone():
    game = Olenon(seed=7)
    page = Page(game.show(seat=1, bots="greedy"))
    shown = page.send("ruling", rule="O4")["comparison"]
    assert shown.count("<img") == 2
    assert "changes who wins." in shown
    assert "Random bots played the same 2,000 deals" in shown
    assert '<li value="1">Player 1 ' in shown
    assert "Player 1 tries " in shown
    assert page.widget.game is game
    assert "There is no rule" in page.send("ruling", rule="O99")["error"]


class RuledEngine(BrinkEngine):
    rulebook = kit.Rulebook(
        *Brink.rules,
        kit.Rule("R1", "The brink", "It is 20.", "Play", reason="Unstated."),
    )
    settings = (
        kit.Setting.house_rule(
            "brink", "R1", "The brink", {20: kit.Reading("It is 20."), 15: kit.Reading("<i>15")}
        ),
    )


def test_an_added_games_figures_are_measured_when_asked_for():
    shown = ruling_html(RuledEngine, "R1")
    assert "the same 300 deals" in shown
    assert shown.count("<img") == 2
    assert "not something that happens in play" in shown
    assert "&lt;i&gt;15" in shown


def test_show_me_for_a_ruling_is_a_case_that_its_other_reading_would_change():
    page = Page(Geronimo(seed=1).show())
    page.send("example", rule="G1")
    game = page.widget.game
    move = game.last_turn.move
    game.undo()
    assert "the same here" not in repr(game.compare(move, trigger_moves="lander"))
    assert "the same here" in repr(game.compare(move, safe_start=True))


def test_one_share_is_rounded_alike_wherever_it_stands():
    change = {"changed": 1, "flipped": 1, "unrelated": 0.5, "swings": []}
    assert "0.05% (" in evidence(change, 2000)

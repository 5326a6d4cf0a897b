"""The other readings of O2, O4, O5 and O7."""

import json
from itertools import product
from random import Random

import pytest

from tabletop_widgets import IllegalMove, Olenon, load
from tabletop_widgets.engine.annotations import moments
from tabletop_widgets.engine.parts import Words
from tabletop_widgets.engine.problems import ImpossiblePosition
from tabletop_widgets.game import record_of
from tabletop_widgets.games.olenon.rules.state import DECK, sets_in, without
from tests.support.games import OLENON_READINGS, told, walk
from tests.support.page import Page

SWITCHES = ["set_leads", "overfill", *OLENON_READINGS]
OTHERS = ["2 3", "3 4", "4 6"]


def at(hand, **position):
    return Olenon.position(hands=[hand, *OTHERS], **position)


def in_force(game):
    return {rule.id: rule.text for rule in Words.of(record_of(game).engine).rules_in_force()}


def test_a_set_beats_a_single_card_but_no_larger_pile():
    game = at("0 0 1 5 5 5", middle="1", sets_on_singles=True)
    assert game.legal_moves() == ["1", "5", "5 5", "5 5 5", "pass"]
    assert "lets a set beat a single card" in told(game, "5 5")[0]
    assert "lets a set" not in told(game, "5")[0]
    assert game.after("5 5").to_dict()["middle"] == [5, 5]
    assert at("5 5 5", middle="1 1", sets_on_singles=True).legal_moves() == ["5 5", "pass"]


def test_at_most_four_0s_reboot_a_single_6_and_four_clear_it():
    game = at("0 0 0 0 0", middle="6", sets_on_singles=True, overfill=True)
    assert game.legal_moves()[-2:] == ["0 0 0 0", "pass"]
    assert "At most four" in game.why_not("0 0 0 0 0").text
    after = game.after("0 0 0 0")
    assert (after.to_move, after.to_dict()["discards"]) == (1, [0, 0, 0, 0, 6])
    assert "up to four 0s" in in_force(game)["O10"]


TAKEN = {"passed": [None, 1, None, None], "taken_count": True}


@pytest.mark.parametrize(
    ("middle", "move", "cleared"),
    [("1 1", "1", [1] * 3), ("", "1 1 1", [1] * 3), ("0 0 0", "1 1 1", [0] * 3 + [1] * 3)],
)
def test_a_taken_card_makes_up_four_after_any_play_and_goes_back(middle, move, cleared):
    after = at(f"{move} 5", middle=middle, **TAKEN).after(move)
    position = after.to_dict()
    assert (after.to_move, position["middle"], position["discards"]) == (1, [], cleared)
    assert position["hands"][1] == [1, 2, 3]
    assert "Four of a kind! The 1s leave play. The table resets." in repr(after.last_turn)
    assert at(f"{move} 5", middle=middle, passed=TAKEN["passed"]).after(move).to_move == 3


def test_the_limit_of_four_looks_at_the_middle_alone():
    game = at("1 1 5", middle="1 1", **TAKEN)
    assert "which makes five" in told(game, "1 1")[0]
    assert "stops at four" not in " ".join(told(game, "1"))


def test_the_pile_shows_the_taken_cards_that_count():
    def drawn(**house):
        record = record_of(at("5", middle="1 1", **TAKEN | house))
        ((moment, _step),) = moments(record, record.tree.root, 1)
        return {piece.key: piece for piece in record.engine.draw(moment, False).pieces}

    counted, usual = drawn(), drawn(taken_count=False)
    assert counted.keys() - usual.keys() == {"counted2"}
    assert "3 of 4" in repr(counted["owner"])
    assert "2 of 4" in repr(usual["owner"])


def test_a_pile_that_taken_cards_complete_is_no_position():
    with pytest.raises(ImpossiblePosition, match="would have been cleared"):
        at("5", middle="1 1 1", **TAKEN)


def test_without_a_full_reset_passers_stay_out_until_a_team_has_passed():
    game = at("1 5 6", middle="1 1 1", passed=[None, 0, None, None], full_reset=False)
    assert "no reset, so Player 2 stays out" in " ".join(told(game, "1"))
    assert "so you stay out" in str(Page(game.after("1").show(seat=2)).received)
    game.play("1")
    assert (game.to_move, game.view().passed, game.view().middle) == (1, (None, 0, None, None), ())
    assert game.after("5").to_move == 3
    assert game.after("5", "pass", "6", "pass").view("all").hands[1] == (0, 2, 3)
    assert "resets" not in in_force(game)["four-of-a-kind"]


def test_a_pass_must_be_forced():
    game = at("1 5", middle="4", free_pass=False)
    assert game.legal_moves() == ["5"]
    assert (game.why_not("pass").rule.id, game.why_not("pass").text) == (
        "O7",
        "By house rule, you may pass only when you have nothing to play. You could play a 5.",
    )
    stuck = at("1 3", middle="4", free_pass=False)
    assert stuck.legal_moves() == ["pass"]
    assert "Player 1 had nothing to play" in stuck.after("pass").transcript(3)


def test_a_forced_pass_shows_what_a_hand_lacks_until_it_takes_a_card_back():
    hands = ["1 4 4 6", "0 2 5", "2 3", "0 0"]
    game = Olenon.position(hands=hands, free_pass=False).after("4 4", "pass")
    high = [card for card in game.view(1).at_most[1] if card >= 4]
    assert high == [5, 6]
    game = game.after("pass", "0", "1", "pass")
    assert game.view(1).at_most[1].count(4) == 1
    assert Olenon.position(hands=hands).after("4 4", "pass").view(1).at_most == ()


def test_a_pass_that_the_seat_cannot_see_into_is_supposed_to_be_forced():
    game = Olenon.position(hands=["2 5", "6 6", "3", "4"], free_pass=False).after("2")
    (outcome,) = game.outcomes("pass", seat=1)
    assert outcome.view.passed[1] == 2
    game.say(2, "6")
    with pytest.raises(IllegalMove):
        game.outcomes("pass", seat=1)


def test_comparing_a_pass_does_not_show_whether_it_was_forced():
    def compared(hand):
        game = Olenon.position(hands=[hand, *OTHERS], middle="4").after("pass")
        return Page(game.show(seat=2)).send("compare", choice="free_pass=False")["comparison"]

    assert compared("5 6") == compared("0 1")


@pytest.mark.parametrize("seed", range(4))
def test_guesses_and_redeals_fit_every_forced_pass(seed):
    rng = Random(seed)
    for game in walk(Olenon(seed=seed, points=1, free_pass=False, full_reset=seed % 2 == 0), seed):
        if game.to_move:
            engine, moves = record_of(game).engine, [turn.move for turn in game.turns]
            guess = engine.sampler(game.view())(rng)
            assert not any(map(without, guess.hands, guess.at_most))
            twin = game.redeal(seed=len(moves))
            for _move in moves:
                twin.undo()
            replayed = Olenon.position(**twin.to_dict()).after(*moves)
            assert replayed.view() == game.view()


def test_every_combination_refuses_just_what_is_not_legal_and_ends():
    candidates = [*map(" ".join, sets_in(DECK)), "pass"]
    for seed, values in enumerate(product([False, True], repeat=len(SWITCHES))):
        house = dict(zip(SWITCHES, values, strict=True))
        record, rng = record_of(Olenon(seed=seed, points=1, **house)), Random(seed)
        engine = record.engine
        while state := record.state.to_move and record.state:
            view = engine.view(state, state.to_move)
            held = [m for m in candidates if m == "pass" or int(m[0]) in view.hand]
            allowed = [m for m in held if not engine.refuse(view, m, record.names)]
            assert allowed == [*view.legal_moves], (house, state)
            assert engine.position(engine.to_dict(state), engine.piles()).hands == state.hands
            record.push(rng.choice(allowed))
            assert record.tree.head.depth < 500


def test_a_file_names_only_the_readings_that_were_changed(tmp_path):
    path = tmp_path / "game.json"
    Olenon(seed=1, taken_count=True, free_pass=True).save(path)
    assert OLENON_READINGS.keys() & json.loads(path.read_text())["options"] == {"taken_count"}
    assert load(path).to_dict()["taken_count"] is True

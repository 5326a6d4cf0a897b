"""What a position fills in from its seed is never passed off as given."""

import copy
from collections import Counter

import pytest

from examples.brink import Brink, BrinkEngine, State
from tabletop_widgets import Geronimo, IllegalMove, Olenon, kit, load, simulate
from tabletop_widgets.drawing.shapes import INK
from tabletop_widgets.frontends.page import game_page
from tabletop_widgets.game import record_of
from tabletop_widgets.lessons import Ask, exercises
from tabletop_widgets.session.stills.still import scene_at, step_svg
from tabletop_widgets.text.messages import speaking
from tests.support.games import HANDS, race, walk
from tests.support.learner import all_that_is_said
from tests.support.pseudo import english_in

FILLED = "filled in at random"


def one_hand():
    return Olenon.position(hands=["0 1 2 3 5 5 6"], points=1)


def near_the_edge():
    return Geronimo.position(hands=["red+3", "?", "?"], lemmings={"red": 11})


def starts(game, games=40, **more):
    result = simulate(game, games, **more)
    return [
        record_of(result.game(n)).to_dict(record_of(result.game(n)).tree.root) for n in range(games)
    ]


def dashed(game, seat="all"):
    pieces = scene_at(record_of(game), seat, -1)[0].pieces
    return sorted(piece.key for piece in pieces if f'"{INK}" stroke-dasharray' in piece.art)


def test_a_simulation_deals_afresh_what_was_not_given(tmp_path):
    game = one_hand()
    result = simulate(game, games=500, bots="greedy")
    assert result.win_rates[0].low < 0.44 < result.win_rates[0].high
    assert "dealt afresh for each game" in repr(result)
    game.save(tmp_path / "game.json")
    for twin in (game.after(), copy.deepcopy(game), load(tmp_path / "game.json")):
        assert twin.to_dict() == game.to_dict()
        assert simulate(twin, 20, "greedy") == simulate(game, 20, "greedy")


def test_given_cards_stay_and_so_do_played_and_spoken_ones():
    game = Olenon.position(hands=["1 5 5", "6 ? ? ?"], points=1)
    assert game.view(2).hand == (0, 2, 6, 6)
    later = game.after("1", "2", "player 2 says 0")
    dealt = starts(later)
    assert {(str(d["hands"][0]), str(d["middle"])) for d in dealt} == {("[5, 5]", "[2]")}
    assert all({0, 6} <= {*d["hands"][1]} and len(d["hands"][1]) == 3 for d in dealt)
    assert len({str(d["hands"][1]) for d in dealt}) > 4
    result = simulate(later, 5)
    assert FILLED in repr(result)
    assert FILLED in repr(result.win_rates[0])


@pytest.mark.parametrize("seat", [None, 1])
def test_a_race_gets_a_new_path_hand_and_identities_but_for_what_was_given(seat):
    game = Geronimo.position(hands=["red+3 ?", "?", "?"], path={2: "brain"}, center="blue")
    dealt = starts(game, seat=seat)
    assert all("red+3" in d["hands"][0] and d["path"][1] == "brain" for d in dealt)
    assert {d["identities"][0] for d in dealt} >= {"red", "green", "yellow"}
    for part in (lambda d: d["path"][2], lambda d: d["path"][3], lambda d: str(d["hands"][0])):
        assert len({*map(part, dealt)}) > 8
    assert seat or {d["center"][0] for d in dealt} == {"blue"}


def test_a_jump_wins_for_each_seat_as_often_as_for_nobody():
    result = simulate(near_the_edge(), 400)
    assert all(80 < count < 120 for count in (*result.wins, result.nobody_won))


@pytest.mark.parametrize("players", [2, 5])
@pytest.mark.parametrize("seed", range(3))
def test_a_race_can_be_dealt_afresh_at_any_move_and_keeps_to_its_deck(players, seed):
    deck = {"grass": 12, "brain": 8, "red+1": 8, "blue+2": 6, "white+2": 6, "approach": 2}
    start = Geronimo.position(hands=["grass brain ? ? ?"] * players, deck=deck, seed=seed)
    for game in walk(start, seed):
        now = game.to_dict()
        for d in starts(game, 1, max_moves=1000):
            laid = [card.lstrip("?") for card in d["path"] + d["graveyard_path"]]
            assert Counter([*sum(d["hands"], laid), *d["discards"]]) <= Counter(deck)
            assert [*map(len, d["hands"])] == [*map(len, now["hands"])]
            assert (d["lemmings"], d["discards"]) == (now["lemmings"], now["discards"])


def test_a_kit_games_position_is_dealt_afresh_too():
    class Engine(BrinkEngine):
        name = "brink with gaps"

        def position(self, given, piles):
            rest = "".join(card for card in piles["cards"] if card not in given["first"])
            return State(1, (given["first"], given.get("second") or rest[:4]), "")

    class Gappy(kit.Game, engine=Engine):
        pass

    game = Gappy.position(first="1234")
    assert len({d["second"] for d in starts(game, 10)}) > 3
    assert "give second=" in str(game.after("1").why_not("1"))
    assert "same deal" in repr(simulate(Brink.position(first="1234", second="5678"), 2))


def test_a_result_from_one_deal_says_so_wherever_it_is_shown():
    for game in (Olenon(seed=7), Olenon.position(**one_hand().to_dict())):
        result = simulate(game, 5)
        assert "same deal" in repr(result)
        assert "Who won, for this one deal only" in result._repr_html_()
        figures = [*result.win_rates, result.length, *result.rule_rates.values()]
        assert all("one deal" in f"{f}" for f in (*figures, game.odds(bool, "all", deals=2)))
    for result in (simulate(Olenon, 5), simulate(Olenon(seed=7), 5, seat=1)):
        assert "deal only" not in f"{result} {result.win_rates}"


def test_a_refusal_that_rests_on_a_filled_hand_says_how_to_give_it():
    game = one_hand().after("5 5")
    for call in (game.play, game.push, game.after, game.outcomes, game.reply_odds):
        with pytest.raises(IllegalMove, match=r"hold no 6.*Player 2's hand.*hands= to position"):
            call("6 6")
    assert FILLED in str(game.why_not("6 6"))
    assert FILLED in repr(game.compare("6 6", overfill=True))
    assert FILLED not in str(one_hand().why_not("6 6"))


def test_a_result_that_rests_on_filled_cards_says_so():
    over = near_the_edge().after("red+3")
    assert "no player wins" in over.last_turn.steps[-1].text
    for said in (repr(over.last_turn), str(over.why_not("red+1"))):
        assert "identity cards. To choose them, give identities=" in said
    start = Geronimo.position(hands=["red+2", "blue+1"], identities="red blue")
    assert "the card on place 2" in repr(start.after("red+2").last_turn)
    assert "give path= and center= to" in start.transcript()
    for result in (over, start.outcomes("red+2"), start.odds(bool, deals=2), start.hint().reasons):
        assert FILLED in repr(result)


def test_nothing_is_said_of_what_was_given():
    for game in (Olenon.position(hands=HANDS), race("red+3", 3, lemmings={"red": 11})):
        assert dashed(game) == []
        assert FILLED not in game.autoplay().transcript() + repr(game)
    assert FILLED not in one_hand().after("5 5").transcript(1)


def test_filled_cards_are_drawn_differently_wherever_they_go():
    game = Olenon.position(hands=["1 5 5", "6 ? ? ?", "2", "3"])
    assert dashed(game) == dashed(game, 2) == ["h2-0-1", "h2-3-1", "h2-6-2"]
    assert dashed(game, 1) == []
    assert dashed(game.after("1", "3")) == ["h2-0-1", "h2-6-2"]
    assert dashed(game.after("1", "6")) == ["h2-0-1", "h2-3-1", "h2-6-1"]
    game = race("grass red+1", 2, path={2: None}, identities="red")
    assert dashed(game) == ["g2", "iblue", "igreen", "iyellow"]
    assert dashed(game, 1) == ["g2"]
    taken = game.to_dict()["path"][1]
    assert dashed(game.after("grass", "replace 2 red+1"), 1) == [f"t1{taken}"]


def test_a_learner_gets_no_python_advice():
    game = near_the_edge().after("red+3")
    for text in (game.transcript(1), game_page(record_of(game), "all")):
        assert FILLED in text
        assert "To choose them" not in text
    assert "position()" not in step_svg(record_of(game), "all", -1)
    for exercise in (*exercises(), Ask(near_the_edge(), "Who wins?")):
        assert FILLED not in exercise.game.transcript()
    assert not any(FILLED in text for e in exercises("zombies") for text in all_that_is_said(e))


def test_it_is_all_said_in_the_viewers_language(pseudo_language):
    game = Geronimo.position(hands=["red+2", "?"]).after("red+2")
    text = game.transcript(language=pseudo_language) + one_hand().transcript(
        language=pseudo_language
    )
    with speaking(pseudo_language):
        text += repr(simulate(game, 1).length)
    assert not {"filled", "cards", "choose"} & {*english_in(text)}

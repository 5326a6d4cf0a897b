from collections import Counter
from random import Random

import pytest

from tabletop_widgets import Geronimo
from tests.support.games import COLOURS, race, told, walk


def kinds(game, *moves):
    return [step.kind for step in game.after(*moves).last_turn.steps]


def places(game, *moves):
    return game.after(*moves).to_dict()["lemmings"]


@pytest.mark.parametrize(
    ("players", "size", "center"), [(2, 20, 2), (3, 13, 1), (4, 10, 0), (5, 10, 0)]
)
def test_the_set_up(players, size, center):
    position = Geronimo(players, seed=1).to_dict()
    assert [len(hand) for hand in position["hands"]] == [size] * players
    assert [card[0] == "?" for card in position["path"]] == [True, False] * 6
    assert [card[0] == "?" for card in position["graveyard_path"]] == [False, True] * 2 * (
        players == 5
    )
    assert len(position["center"]) == center
    assert sorted(position["identities"] + position["center"]) == sorted(COLOURS[: max(4, players)])
    assert list(position["lemmings"].values()) == [0] * 4 + [-5] * (players == 5)
    assert position["zombies"] == ["white"] * (players == 5)
    assert (position["score"], position["race"]) == ([0] * players, 1)


def test_the_reconstructed_deck():
    position = Geronimo(5, seed=1).to_dict()
    piles = [*position["hands"], position["path"], position["graveyard_path"]]
    numbers = {"+1": 3, "+2": 3, "+3": 2, "-1": 2, "-2": 1}
    assert Counter(card.lstrip("?") for pile in piles for card in pile) == {
        **{colour + number: count for colour in COLOURS for number, count in numbers.items()},
        **{"brain": 2, "position": 3, "grass": 3, "approach": 3},
    }


@pytest.mark.parametrize("seed", range(8))
def test_the_zombie_plays_last(seed):
    position = Geronimo(5, seed=seed).to_dict()
    assert position["identities"][position["to_move"] - 2] == "white"


def test_a_card_that_is_turned_up_is_named_once():
    for card in ("blue+2", "approach"):
        at = {"white": 1, "red": 3, "green": 9, "yellow": 10}
        game = race(
            card, 5, lemmings=at | {"blue": 11 * (card == "approach")}, path={2: "?green+1"}
        )
        assert " ".join(told(game, card)).count("green +1") == 1


def test_a_chain_is_told_link_by_link():
    game = race("red+2", lemmings={"blue": 2}, path={3: "?green+1", 1: "red+1", 4: "brain"})
    assert told(game, "red+2") == [
        "Player 1 plays red +2. [turn, G11]",
        "Red hops 2 forward to place 2. [move]",
        "That card is taken, so red slides past blue to place 3. [slide, G4]",
        "Red turns up the face-down card. [reveal, G3]",
        "Red triggers the green +1 under it. [trigger, G1]",
        "Green hops 1 forward to place 1. [move]",
        "Green triggers the red +1 under it. [trigger, G1]",
        "Red hops 1 forward to place 4. [move]",
        "Red had already moved this turn, so the chain stops: Brain change does not trigger."
        " [G2, trigger]",
    ]


def test_one_card_fires_for_several_lemmings():
    game = race("red+2", lemmings={"green": 1}, path={2: "red+2"})
    assert places(game, "red+2")["red"] == 4
    game = race("red+1", 5, lemmings={"red": 1, "white": 1}, zombies=["red"], path={2: "white+1"})
    assert places(game, "red+1")["white"] == 3


def test_a_jump_ends_the_race_in_mid_chain():
    game = race("green+1", lemmings={"blue": 11}, path={1: "blue+3"}).after("green+1")
    assert (game.winners, game.to_move, game.to_dict()["lemmings"]["blue"]) == ([2], None, 13)


@pytest.mark.parametrize(
    ("white", "card", "place"),
    [
        (-4, "white-2", -5),
        (-5, "white-1", -5),
        (0, "white-1", 0),
        (-1, "white+2", 1),
        (-2, "white-1", -3),
    ],
)
def test_a_zombie_behind_start(white, card, place):
    assert places(race(card, 5, lemmings={"white": white}), card)["white"] == place


def test_passing_over_a_zombie_or_a_lemming_infects_nobody():
    assert race("red+3", 5, lemmings={"white": 2}).after("red+3").to_dict()["zombies"] == ["white"]
    game = race("white+3", 5, lemmings={"white": 1, "red": 2})
    assert game.after("white+3").to_dict()["zombies"] == ["white"]


def test_a_swap_into_a_stack_infects_at_either_end():
    stack = {"blue": 8, "white": 8, "green": 4, "yellow": 3, "red": 2}
    game = race("position", 5, lemmings=stack, zombies=["blue"]).after(
        "position", "switch blue red"
    )
    assert game.to_dict()["zombies"] == ["blue", "red", "white"]
    stack |= {"blue": 1, "white": 1, "red": 9}
    game = race("position", 5, lemmings=stack, zombies=["blue"]).after(
        "position", "switch red white"
    )
    assert game.to_dict()["zombies"] == ["blue", "red", "white"]


def test_two_zombies_share_the_win():
    lemmings = {"red": 6, "blue": 4, "white": 4}
    game = race("red-2", 5, lemmings=lemmings, zombies=["blue", "green", "yellow"]).after("red-2")
    assert game.winners == [2, 5]
    assert Geronimo.position(**game.to_dict()).winners == [2, 5]


@pytest.mark.parametrize(
    ("lemmings", "place"),
    [
        ({"red": 5, "blue": 4, "green": 3, "white": 9}, 2),
        ({"red": 1, "blue": 8, "white": 2}, 0),
        ({"white": -4}, -1),
        ({"red": 2, "blue": 9, "white": 4}, 1),
    ],
)
def test_zombie_approach(lemmings, place):
    game = race("approach", 5, lemmings=lemmings).after("approach")
    assert game.to_dict()["lemmings"]["white"] == place
    assert "trigger" not in game.last_turn.rules


def test_position_change_with_everyone_level_does_nothing():
    assert kinds(race("position"), "position") == ["play-special", "all-level"]
    assert kinds(race("position", 5), "position") == ["play-special", "all-level"]


def test_grass_replacement_reaches_behind_start_and_under_lemmings():
    game = race("grass red+1", 5, lemmings={"blue": 2}).after("grass")
    assert len(game.legal_moves()) == 16
    assert game.after("replace -4 red+1").to_dict()["graveyard_path"][0] == "red+1"
    assert places(game, "replace 2 red+1")["red"] == 0


def test_players_without_cards_are_skipped():
    game = race("", hands=["red-1 red-2", "", "", "green-1"])
    assert kinds(game, "red-1") == ["play", "stays", "skip", "skip"]
    assert game.after("red-1", "green-1").to_move == 1


@pytest.mark.parametrize(
    ("lemmings", "winners"), [({"blue": 3, "red": 2}, [2]), ({}, []), ({"green": 5}, [])]
)
def test_the_leader_house_rule(lemmings, winners):
    game = race("", 2, hands=["yellow-1", ""], lemmings=lemmings, out_of_cards="leader")
    assert (game.after("yellow-1").winners, game.after("yellow-1").to_move) == (winners, None)


def test_a_zombie_is_never_the_leader():
    hands = ["yellow-1", "", "", "", ""]
    game = race("", 5, hands=hands, lemmings={"white": 9, "blue": 2}, out_of_cards="leader")
    assert game.after("yellow-1").winners == [2]


def test_turbo_champion():
    position = race("blue+3", lemmings={"blue": 11}, wins=2).after("blue+3").to_dict()
    assert (position["score"], position["race"], position["to_move"]) == ([0, 1, 0, 0], 2, 2)
    assert set(position["lemmings"].values()) == {0}
    game = race("blue+3", lemmings={"blue": 11}, wins=2, score=[1, 1, 0, 0]).after("blue+3")
    assert (game.winners, game.last_turn.steps[-1].kind) == ([2], "champion")
    nobody = race("yellow+3", 3, lemmings={"yellow": 11}, wins=2).after("yellow+3").to_dict()
    assert (nobody["score"], nobody["race"]) == ([0, 0, 0], 2)


def test_a_traded_identity_is_followed():
    game = race("", hands=["brain", "brain", "red-1", "red-1"]).after("brain", "trade player 2")
    assert game.view(1).identities == game.view(2).identities == ("blue", "red", None, None)
    assert game.view(3).identities == (None, None, "green", None)
    game = game.after("brain", "trade player 4")
    assert game.view(1).identities == ("blue", None, None, "red")


def test_exchanged_cards_are_remembered():
    hands = ["grass red+1 red+2", "grass blue+1", "red-1", "red-1"]
    start = race("", hands=hands, path={5: "?blue+3", 6: "green+3"})
    game = start.after("grass", "replace 5 red+1")
    assert (game.view(1).path[5], game.view(2).path[5]) == ("red+1", None)
    game = game.after("grass", "replace 5 blue+1")
    assert (game.view(1).path[5], game.view(1).clues) == (None, (("red+1", (("hand", 2),)),))
    game = start.after("grass", "replace 6 red+1")
    sample, rng = game._record.engine.sampler(game.view(2)), Random(0)
    assert all("green+3" in sample(rng).hands[0] for _ in range(30))


@pytest.mark.parametrize("seed", range(25))
def test_every_clue_is_true(seed):
    deck = {"grass": 20, "red+1": 6, "blue+1": 6, "green-1": 8}
    for game in walk(Geronimo(2 + seed % 3, seed=seed, deck=deck), seed):
        state = game._record.state
        for seat in (1, 2, "spectator"):
            for (card, spots), count in Counter(game.view(seat).clues).items():
                piles = [state.hands[n - 1] if at == "hand" else [state.path[n]] for at, n in spots]
                assert sum(pile.count(card) for pile in piles) >= count
                assert all(at == "hand" or n in state.face_down for at, n in spots)


@pytest.mark.parametrize(
    ("first", "move", "rule", "text"),
    [
        (
            (),
            "blue+3",
            "turn",
            "Player 1 holds no blue +3 card. You could play red +1, Brain change",
        ),
        ((), "pass", "G6", "Nobody may pass"),
        ((), "trade player 2", "brain-change", "only when a Brain change asks"),
        (("brain",), "red+1", "brain-change", "must first trade identities"),
        (("brain",), "trade player 1", "G8", "compulsory"),
        (("brain",), "trade player 6", "brain-change", "no player 6"),
        (("brain",), "trade center 1", "center", "none lies in the center"),
        (
            ("position",),
            "switch red blue",
            "position-change",
            "(red) with the last (green or yellow)",
        ),
        (("position",), "switch green red", "G9", "switch red green"),
        (("position",), "switch red white", "Z10", "behind Start"),
        (("grass",), "replace 0 red+1", "G10", "Start is not a grass card"),
        (("grass",), "replace -5 red+1", "G10", "The Graveyard is not a grass card"),
        (("grass",), "replace 13 red+1", "G10", "from place -4 to 12"),
        (("grass",), "replace 3 blue+1", "grass-replacement", "you hold no blue +1"),
    ],
)
def test_each_refusal_gives_its_reason(first, move, rule, text):
    game = race("red+1 brain position grass", 5, lemmings={"red": 6, "blue": 2}).after(*first)
    refusal = game.why_not(move)
    assert refusal.rule.id == rule
    assert text in str(refusal)


def test_a_position_fills_in_what_is_left_out():
    position = Geronimo.position(hands=["red+9", None, None], lemmings={"red": 3}).to_dict()
    assert [len(hand) for hand in position["hands"]] == [1, 13, 13]
    assert [card[0] == "?" for card in position["path"][:5]] == [True, False, False, False, True]
    assert Geronimo.position(players=5).to_dict()["identities"][4] == "white"
    assert len(Geronimo.position(lemmings={"white": 2}).to_dict()["hands"]) == 5


def test_an_impossible_position_lists_every_problem():
    with pytest.raises(ValueError, match="impossible") as raised:
        Geronimo.position(
            hands=["", "white+1", "rde+2"],
            lemmings={"red": 3, "blue": 3, "green": -1},
            identities=["red", "red"],
            path={3: "?brain"},
            to_move=1,
        )
    for problem in (
        *("only with five players", "Did you mean 'red+2'", "only zombies share", "behind Start"),
        *("only one red identity", "must be face up", "Player 1 has no cards"),
    ):
        assert problem in str(raised.value)


@pytest.mark.parametrize(
    ("position", "problem"),
    [
        ({"path": ["red+1"] * 11}, "11 cards, not 12"),
        ({"pending": "position"}, "no tie"),
        ({"players": 5, "lemmings": {"white": 13}}, "would be in the Graveyard"),
        ({"players": 5, "zombies": COLOURS}, "where the last was infected"),
        ({"lemmings": {"red": 13}, "to_move": 1}, "race is over"),
        ({"winners": [1]}, r"winners must be \[\]"),
        ({"players": 1}, "no solo game"),
        ({"players": 6}, "from 2 to 5"),
    ],
)
def test_positions_that_cannot_arise(position, problem):
    with pytest.raises(ValueError, match=problem):
        Geronimo.position(**position)


def test_the_start_moves_on_from_race_to_race():
    game = race("red+1", 3, lemmings={"red": 12}, wins=3, starter=2, to_move=1).after("red+1")
    assert repr(game.last_turn.steps[-1]) == ("This time Player 3 goes first. [G15]")
    assert (game.to_move, game.to_dict()["starter"]) == (3, 3)
    assert Geronimo.position(starter=3).to_move == 3


def test_a_player_with_no_cards_is_skipped_by_name():
    game = race("red+1", 3, hands=["red+1", [], "green+1"])
    assert told(game, "red+1")[-1] == "Player 2 has no cards left, and is skipped. [G11]"


@pytest.mark.parametrize(
    ("way", "why"), [("leader", "red, blue, green and yellow share"), ("nobody", "no lemming has")]
)
def test_a_race_that_runs_out_level_says_why_nobody_wins(way, why):
    assert why in told(race("", 2, hands=["red-1", []], out_of_cards=way), "red-1")[-1]


def test_the_winner_shows_their_identity_card():
    game = race("red+1", lemmings={"red": 12})
    assert game.view(2).identities[0] is None
    assert game.after("red+1").view(2).identities[:3] == ("red", "blue", None)


def test_the_set_up_says_how_a_zombie_wins_and_that_the_deck_is_ours():
    assert "A zombie wins instead by infecting" in Geronimo(5, seed=3).transcript(5)
    assert "zombie" not in Geronimo(4, seed=3).transcript()
    assert "reconstruction" in Geronimo(seed=3).transcript()
    assert "reconstruction" not in Geronimo(deck={"red+1": 30}).transcript()

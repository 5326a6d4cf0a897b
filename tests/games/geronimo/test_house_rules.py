"""The other readings of G1, G15, Z3 and Z5."""

from collections import Counter
from itertools import product
from random import Random

import pytest

from tabletop_widgets import Geronimo
from tabletop_widgets.engine.parts import Words
from tabletop_widgets.engine.problems import ImpossiblePosition
from tabletop_widgets.engine.trace import UNTRACED, Trace
from tabletop_widgets.game import record_of
from tests.support.games import COLOURS, RACE_READINGS, race, told
from tests.support.page import Page
from tests.support.race_model import places_after
from tests.support.racing import CARDS, turns


def lemmings(game):
    return game.to_dict()["lemmings"]


def test_a_card_moves_the_lemming_on_it_and_the_chain_ends():
    game = race("red+2", path={2: "blue+3", 5: "green+1"}, trigger_moves="lander")
    assert lemmings(game.after("red+2")) == {"red": 5, "blue": 0, "green": 0, "yellow": 0}
    said = told(game, "red+2")
    assert "By house rule it moves red" in said[2]
    assert "the chain stops" in said[-1]


def test_a_special_card_works_as_ever_for_the_lemming_on_it():
    game = race("red+2", path={2: "brain"}, trigger_moves="lander").after("red+2")
    assert game.to_dict()["pending"] == "brain"


def test_a_zombie_is_not_said_to_follow_its_colour_on_another_card():
    position = {"zombies": ["red"], "lemmings": {"red": 1}, "path": {2: "blue+3"}}
    said = told(race("red+1", 5, trigger_moves="lander", **position), "red+1")
    assert " ".join(said).count("still follows") == 1


def test_comparing_readings_turns_over_no_real_card():
    def compared(hidden):
        game = race("red+2", path={2: "yellow-1", 1: f"?{hidden}"}).after("red+2")
        page = Page(game.show(seat=1))
        return page.send("compare", choice="trigger_moves=lander")["comparison"]

    assert compared("blue+3") == compared("brain")


@pytest.mark.parametrize(
    ("way", "jumper", "starter", "said"),
    [
        ("left", "green", 3, "This time Player 3"),
        ("same", "green", 2, "Player 2 goes first again"),
        ("winner", "red", 1, "Player 1 won the last race"),
        ("winner", "yellow", 3, "This time Player 3"),  # Nobody holds yellow.
    ],
)
def test_who_starts_the_next_race(way, jumper, starter, said):
    match = {"wins": 2, "starter": 2, "to_move": 1, "next_starter": way}
    game = race(f"{jumper}+1", 3, lemmings={jumper: 12}, **match).after(f"{jumper}+1")
    assert game.to_move == starter
    assert said in game.last_turn.steps[-1].text
    assert Geronimo(3, wins=2, next_starter=way).to_move == 1


@pytest.mark.parametrize(("out_of_cards", "starter"), [("leader", 3), ("nobody", 2)])
def test_a_leader_starts_only_if_leading_won_the_race(out_of_cards, starter):
    house = {"wins": 2, "next_starter": "winner", "out_of_cards": out_of_cards}
    game = race("", hands=["green+1", "", "", ""], **house)
    assert game.after("green+1").to_move == starter


def test_with_five_the_zombie_still_decides_who_starts():
    game = race("red+1", 5, lemmings={"red": 12}, wins=2, next_starter="winner").after("red+1")
    assert game.to_move == (game.to_dict()["identities"].index("white") + 1) % 5 + 1


def unsafe(card, zombies=(), **places):
    return race(card, 5, lemmings=places, zombies=[*zombies], safe_start=False).after(card)


def test_a_zombie_infects_all_on_start_and_wins_alone():
    game = unsafe("white+1", white=-1)
    assert (game.winners, len(game.to_dict()["zombies"])) == ([5], 5)
    said = repr(game.last_turn)
    assert (said.count("turns into a zombie"), said.count("ends the turn")) == (4, 1)
    assert said.count("Start is not safe") == 1
    assert race("white+1", 5, lemmings={"white": -1}).after("white+1").winners == []


def test_a_lemming_that_slides_back_to_a_zombie_on_start_is_infected():
    game = unsafe("red-1", red=2, blue=1, green=5, yellow=6, white=0)
    assert game.to_dict()["zombies"] == ["red", "white"]


def test_a_swap_can_infect_at_both_ends_and_both_zombies_win():
    start = race(
        "position", 5, lemmings={"white": 6, "blue": 6}, zombies=["blue"], safe_start=False
    )
    game = start.after("position", "switch white red")
    assert game.winners == [2, 5]
    assert Geronimo.position(**game.to_dict()).winners == [2, 5]


def test_zombie_approach_stops_on_start_only_if_no_regular_lemming_is_there():
    assert lemmings(unsafe("approach", red=1, white=4))["white"] == -1
    assert lemmings(unsafe("approach", red=1, blue=9, green=10, yellow=11, white=4))["white"] == 0


def test_a_zombie_beside_a_regular_lemming_on_start_is_no_position():
    with pytest.raises(ImpossiblePosition, match="shares Start"):
        race("red+1", 5, lemmings={"white": 0}, safe_start=False)


def test_each_card_triggers_for_a_later_move_only_once():
    position = {
        "zombies": ["red", "blue"],
        "lemmings": {"white": 1, "red": 2, "blue": 4},
        "path": {2: "white+2", 4: "white-2"},
    }
    game = race("white+1", 5, stack_triggers=True, **position).after("white+1")
    triggers = [step for step in game.last_turn.steps if step.kind == "trigger"]
    assert (len(triggers), lemmings(game)["white"]) == (3, 4)
    assert "once already" in game.last_turn.steps[-1].text
    usual = race("white+1", 5, **position).after("white+1")
    assert [step.kind for step in usual.last_turn.steps].count("trigger") == 1


def crowded(rng, **house):
    """Zombies in heaps, with number cards all round."""
    zombies = ["white", *rng.sample(COLOURS[:4], rng.randint(1, 3))]
    spots = rng.sample(range(7), 5)
    places = dict(zip(COLOURS, spots, strict=True))
    heaps = [places[colour] for colour in zombies]
    places |= {colour: rng.choice(heaps) for colour in zombies}
    theirs = [card for card in CARDS if card[:-2] in zombies]
    if rng.random() < 0.2:  # All the others wait on Start.
        places = {colour: -2 if colour in zombies else 0 for colour in COLOURS}
        places[rng.choice(COLOURS)] = rng.choice([1, 2])
    card = rng.choice([*theirs, *CARDS, *["approach"] * 4])
    path = dict(enumerate(rng.choices(theirs + CARDS[::3], k=12), 1))
    return race(card, 5, lemmings=places, zombies=zombies, path=path, **house), card


def test_every_combination_moves_lemmings_as_the_model_does():
    seen, rng = Counter(), Random(0)
    for way, safe, stacks in [*product(["pictured", "lander"], [True, False], [False, True])] * 90:
        game, card = crowded(rng, trigger_moves=way, safe_start=safe, stack_triggers=stacks)
        record, trace = record_of(game), Trace()
        after = record.engine.apply(record.state, card, trace)
        assert [*after.places] == [*places_after(game.to_dict(), card).values()], game.to_dict()
        infected = {
            lemming
            for lemming, place in enumerate(after.places)
            if place >= safe and place in [after.places[n] for n in record.state.zombies]
        }
        assert after.zombies == record.state.zombies | infected
        seen.update(aside.kind for event in trace.events for aside in event.asides)
    assert {"lander-moves", "stack-triggers", "unsafe-start", "kept-off-start"} <= seen.keys()


def test_every_position_that_play_reaches_is_accepted_with_its_winners():
    for engine, state in turns(150, **RACE_READINGS):
        after = engine.apply(state, engine.moves(state)[-1], UNTRACED)
        if after.to_move != 0:
            position = engine.to_dict(after)
            assert engine.to_dict(engine.position(position, engine.piles())) == position


def test_the_rules_in_force_say_what_each_reading_changes():
    def in_force(**house):
        engine = record_of(Geronimo(wins=2, **house)).engine
        return {rule.id: rule.text for rule in Words.of(engine).rules_in_force()}

    def changed(players, **house):
        usual = in_force(players=players)
        return {
            id_ for id_, text in in_force(players=players, **house).items() if text != usual[id_]
        }

    assert changed(4, trigger_moves="lander") == {"G1", "move", "trigger"}
    assert changed(4, next_starter="same") == {"G15"}
    assert changed(5, safe_start=False) == {"Z3", "Z4", "Z8", "Z11"}
    assert changed(5, stack_triggers=True) == {"Z5", "G2"}
    assert not changed(4, safe_start=False, stack_triggers=True)
    assert not changed(5, next_starter="same")


def test_the_table_offers_only_house_rules_that_can_come_up():
    def offered(players):
        page = Page(Geronimo(players, seed=1).show())
        names = {setting["name"] for setting in page.send("form", answers={})["form"]["settings"]}
        compared = {choice["key"].split("=")[0] for choice in page.send("choices")["choices"]}
        assert names & RACE_READINGS.keys() == compared & RACE_READINGS.keys()
        return names & RACE_READINGS.keys()

    assert offered(4) == {"trigger_moves"}
    assert offered(5) == {"trigger_moves", "safe_start", "stack_triggers"}

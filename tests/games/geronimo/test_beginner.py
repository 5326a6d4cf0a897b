"""The race's rules, moves and editor as a beginner meets them."""

import pytest

from tabletop_widgets import Geronimo
from tabletop_widgets.engine.parts import Editing, Words
from tabletop_widgets.game import record_of
from tests.support.games import race
from tests.support.racing import ending


def in_force(game):
    return {rule.id: rule.text for rule in Words.of(record_of(game).engine).rules_in_force()}


def test_rules_in_force_are_worded_for_the_game():
    usual = " ".join(in_force(Geronimo(4)).values())
    for word in ("zombie", "Graveyard", "center", "champion", "house rule"):
        assert word not in usual
    rules = in_force(Geronimo(3, wins=3, out_of_cards="leader"))
    assert "dealt 13 cards. That leaves one card in the box" in rules["set-up"]
    assert "won three races" in rules["turbo-champion"]
    assert "furthest ahead wins" in rules["G12"]
    assert "dealt nine cards" in in_force(Geronimo(2, deck={"red+1": 30}))["set-up"]
    assert "Player 1" not in in_force(Geronimo(5, wins=2))["G15"]


def test_every_rule_that_a_step_cites_is_in_force():
    for game in [*map(ending, range(60)), *(Geronimo(n, seed=n, wins=2) for n in range(2, 6))]:
        cited = set(game.last_turn.rules)
        cited.update(rule for turn in game.autoplay().turns for rule in turn.rules)
        assert cited <= set(in_force(game))


def test_every_rule_has_search_words_and_a_tie_is_one_rulings():
    keywords = record_of(Geronimo()).engine.rulebook.keywords
    assert list(keywords) == [rule.id for rule in Geronimo.rules]
    assert [rule for rule, words in keywords.items() if "tie" in words.split(", ")] == ["G9"]


@pytest.mark.parametrize(
    ("move", "name"),
    [
        ("blue-1", "blue -1"),
        ("grass", "Grass Replacement"),
        ("trade player 2", "a trade with Ben"),
        ("trade player 0", "a trade with Player 0"),
        ("trade center 1", "a trade with center card 1"),
        ("switch red green", "a swap of red and green"),
        ("replace -2 red+1", "red +1 onto place -2"),
        ("replace 3 ?", "a hidden card onto place 3"),
        ("pass", "a pass"),
    ],
)
def test_moves_in_plain_words(move, name):
    assert Words.of(record_of(Geronimo(2)).engine).move_name(move, ["Ana", "Ben"]) == name


@pytest.mark.parametrize(
    ("first", "instead", "typed"),
    [
        ((), "play red +1, Brain change, Position change or Grass Replacement", "Brain change"),
        (("brain",), "trade with Player 2, Player 3 or center card 1", "trade with center card 1"),
        (("position",), "switch red with green or red with yellow", "switch red with green"),
        (
            ("grass",),
            "replace place 1 with Brain change, for example",
            "replace place 1 with red +1",
        ),
    ],
)
def test_a_refusal_says_what_would_work_in_words_that_can_be_typed(first, instead, typed):
    game = race("red+1 brain position grass", 3, lemmings={"red": 6, "blue": 2}).after(*first)
    assert game.why_not("pass").text.endswith(f"You could {instead}.")
    assert game.why_not(typed) is None


def test_the_editor_remarks_on_cards_that_the_deck_lacks():
    def remarks(game):
        return Editing.of(record_of(game).engine).remarks(record_of(game).state)

    assert remarks(Geronimo(5, seed=1).autoplay()) == []
    game = Geronimo.position(hands=["red+9 brain", "brain"], path={1: "brain"}, discards="brain")
    assert remarks(game) == [
        "The deck has no red +9 card.",
        "The deck has only 2 Brain change cards, and this position has 4.",
    ]


def test_the_editor_has_the_race_number_and_the_score():
    game = Geronimo(2, wins=3)
    fields = {f.path: f for f in Editing.of(record_of(game).engine).fields(game.to_dict())}
    assert ("race",) in fields
    assert [value for _, value in fields["score", 1].choices] == [0, 1, 2, 3]


def test_a_question_mark_is_a_card_that_nobody_has_seen():
    def dealt(seed):
        hands = ["? red+1 ? ?", ["?", "brain"]]
        return Geronimo.position(hands=hands, path={2: "?", 4: "？"}, seed=seed)

    position = dealt(1).to_dict()
    assert [len(hand) for hand in position["hands"]] == [4, 2]
    assert "red+1" in position["hands"][0]
    assert (dealt(1).view(1).path[2], dealt(1).view(1).path[4]) == (None, None)
    assert position == dealt(1).to_dict() != dealt(2).to_dict()
    for seed in range(20):
        record = record_of(dealt(seed))
        assert Editing.of(record.engine).remarks(record.state) == []


def test_a_question_mark_stands_alone_or_turns_the_next_card_down():
    path = Geronimo.position(path="? red+2 ?red+2 " * 4).to_dict()["path"]
    assert [card[0] == "?" for card in path] == [True, False, True] * 4
    assert path[1:3] == ["red+2", "?red+2"]

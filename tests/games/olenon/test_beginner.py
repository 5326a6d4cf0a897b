"""Olenon's rules, moves and positions, as a beginner meets them."""

from collections import Counter

import pytest

from tabletop_widgets import Olenon
from tabletop_widgets.engine.parts import Editing, Words
from tabletop_widgets.game import engine_of, record_of
from tabletop_widgets.text.messages import in_words, speaking
from tests.support.pseudo import english_in

ENGINE = engine_of(Olenon)
NAMES = ("Ana", "Ben", "Cy", "Di")


def in_force(**settings):
    return {rule.id: rule for rule in Words.of(ENGINE(**settings)).rules_in_force()}


def remarks(**position):
    record = record_of(Olenon.position(**position))
    return Editing.of(record.engine).remarks(record.state)


@pytest.mark.parametrize(
    ("settings", "rule", "words"),
    [
        ({}, "winning", "Two points win"),
        ({"points": 1}, "winning", "one point wins"),
        ({"points": 5}, "winning", "five points win"),
        ({}, "O1", "one to four cards"),
        ({"overfill": True}, "O1", "any number of equal cards"),
        ({"set_leads": False, "overfill": True}, "O1", "a single card"),
        ({}, "O3", "may not make the pile larger"),
        ({"overfill": True}, "O3", "four or more clear"),
        ({}, "O12", "one seat to the left"),
        ({"next_starter": "same"}, "O12", "The same player"),
        ({"next_starter": "winner"}, "O12", "Whoever went out"),
    ],
)
def test_rules_are_worded_for_the_game(settings, rule, words, pseudo_language):
    worded = in_force(**settings)[rule]
    assert words in worded.text
    with speaking(pseudo_language):
        assert english_in(" ".join(map(in_words, worded[1:]))) == []


def test_every_setting_changes_a_rule_and_only_what_applies_is_listed():
    usual = in_force()
    assert list(usual) == [rule.id for rule in Olenon.rules]
    assert not any("house rule" in rule.text for rule in usual.values())
    assert set(usual) - set(in_force(points=1)) == {"O12"}
    for setting in ENGINE.settings:
        for choice in setting.choices:
            assert (in_force(**{setting.name: choice}) == usual) == (choice == setting.default)


def test_every_rule_has_everyday_words():
    keywords = ENGINE().rulebook.keywords
    assert list(keywords) == [rule.id for rule in Olenon.rules]
    assert [rule for rule, words in keywords.items() if "bluff" in words] == ["O13"]


@pytest.mark.parametrize(
    ("move", "name"),
    [
        ("pass", "Hard Pass"),
        ("0", "a 0"),
        ("5 5", "two 5s"),
        ("1 6 6", "a 1 and two 6s"),
        ("player 2 says 6 6", "table talk by Ben about two 6s"),
    ],
)
def test_moves_have_plain_names(move, name, pseudo_language):
    said = Words.of(ENGINE()).move_name(move, NAMES)
    assert said == name
    with speaking(pseudo_language):
        assert english_in(in_words(said), NAMES) == []


def test_the_editor_remarks_on_what_no_real_game_reaches():
    assert remarks() == remarks(score=[1, 1]) == remarks(score=[2, 1], round=3) == []
    assert remarks(middle="5") == ["This position has 29 cards, but a round deals only 28."]
    assert remarks(score=[1, 0], round=5) == [
        "Each round gives one point, so this score belongs to round 2, not 5."
    ]
    assert ("round",) in [field.path for field in Editing.of(ENGINE()).fields({})]


@pytest.mark.parametrize("hand", ["5 ? ?", "?5？", [5, "?", "?"], ("?", "5", " ?")])
def test_a_question_mark_is_a_card_that_nobody_has_seen(hand):
    def dealt(seed):
        game = Olenon.position(hands=[hand, "555", "6666"], middle="4", seed=seed)
        return game.to_dict()["hands"]

    assert dealt(1) == dealt(1)
    firsts = [dealt(seed)[0] for seed in range(20)]
    assert {(len(first), first.count(5), first.count(6)) for first in firsts} == {(3, 1, 0)}
    assert len(set(map(tuple, firsts))) > 5


def test_unseen_cards_are_equally_likely():
    games = (Olenon.position(hands=["?", "00000", "11", "2"], seed=seed) for seed in range(960))
    counts = Counter(game.view().hand[0] for game in games)
    # One of the 24 cards left is a 0, so about 40 are expected.
    assert 22 < counts[0] < 58


def test_too_many_question_marks_are_refused():
    with pytest.raises(ValueError, match=r"\? marks \(30\) than the deck has cards left \(29\)"):
        Olenon.position(hands=["?" * 30, "1", "2", "3"])
    with pytest.raises(ValueError, match="numbered 0 to 6"):
        Olenon.position(middle="?")

"""What the table answers while its Odds switch is on."""

import json

import pytest

from examples.brink import Brink
from tabletop_widgets import Geronimo, Olenon, learn
from tabletop_widgets.games.geronimo.odds import endings
from tabletop_widgets.lessons import Course
from tests.support.games import race
from tests.support.page import Page
from tests.support.pseudo import english_in


def odds(game, move, seat=1):
    page = Page(game.show(seat=seat))
    found = page.send("odds", move=move)["odds"]
    return found | {"marks": [[*map(page.script.item, marks)] for marks in found["marks"]]}


def near_the_edge():
    """Unseen are two of red +2, a blue +1 and a green −1."""
    deck = {"red+1": 1, "red+2": 2, "blue+1": 1, "green-1": 1, "yellow-1": 10}
    path = {1: "?", 11: "?"}
    return race("", 2, hands=["red+1", "? ?"], path=path, deck=deck, lemmings={"red": 10})


PILES = {
    "The chance that Player 2 can beat it is 18%.": (
        Olenon.position(hands=["0 1 2 3 5 5 6"]),
        "5 5",
    ),
    "The chance that your partner, Player 3, can beat it is 8": (
        Olenon.position(hands=["1 6"], middle="3", passed=[None, 3]),
        "6",
    ),
    "That clears the middle, so": (Olenon.position(hands=["1 1 1 1 2"]), "1 1 1 1"),
    "That empties your hand, so": (Olenon.position(hands=["1"]), "1"),
}
RACES = {
    "Your chance to win at once is 67%.": (near_the_edge(), "red+1"),
    "The chance that your lemming ends up on place 1 is": (race("red+1", path={1: "?"}), "red+1"),
    "The chance that you become blue is 33%.": (
        race("brain").after("brain"),
        "trade player 2",
    ),
    "The chance that you take blue +1 is": (
        race("grass red+1", path={1: "?"}).after("grass"),
        "replace 1 red+1",
    ),
    "Red goes to place 2. Yellow cannot go back. That is certain.": (race("red+2"), "red+2"),
}


@pytest.mark.parametrize("words", PILES | RACES)
def test_the_odds_are_in_plain_words_of_the_viewers_language(words, pseudo_language):
    game, move = (PILES | RACES)[words]
    assert odds(game, move)["text"].startswith(words)
    assert odds(game, move)["text"].count("%") <= 1
    table = game.show(seat=1)
    table._viewer.language = pseudo_language
    found = Page(table).send("odds", move=move)["odds"]
    said = [found["text"], found["method"], *(w for e in found["endings"] for w in e.values())]
    assert english_in(" ".join(said)) == []


def test_the_rows_agree_with_the_marks_on_the_path():
    found = odds(near_the_edge(), "red+1")
    assert [(ending["chance"], ending["text"]) for ending in found["endings"]] == [
        ("67%", "Your lemming ends up over the edge. You win the race!"),
        ("33%", "Your lemming ends up on place 11."),
    ]
    assert "a chance of 50%. Red goes over the edge. You win the race!" in found["method"]
    badges = {who[0]: art for who, art, *_ in found["marks"][0]}
    assert (">67%<" in badges["chance13"], ">33%<" in badges["chance11"]) == (True, True)


def test_where_your_own_lemming_is_sure_to_stay_the_rows_tell_of_the_others():
    deck = {"blue+1": 2, "green+2": 1, "green-1": 1, "yellow-1": 10}
    found = odds(race("", 2, hands=["blue+1", "? ?"], path={1: "?", 11: "?"}, deck=deck), "blue+1")
    assert found["text"] == "Your lemming ends up on Start."
    assert "Blue goes to place 1. Green goes to place 2." in [e["text"] for e in found["endings"]]


def test_the_replies_to_a_pile_do_not_overlap():
    found = odds(Olenon.position(hands=["0 1 2 3 5 5 6"]), "5 5")
    assert [(ending["chance"], ending["text"]) for ending in found["endings"]] == [
        ("18%", "Player 2 can beat it."),
        ("42%", "Player 2 cannot beat it, but can add to it."),
        ("40%", "Player 2 has to pass."),
    ]


@pytest.mark.parametrize("seed", range(3))
def test_endings_are_few_and_add_up_or_say_why_not(seed):
    game = Geronimo(seed=seed)
    for move in game.legal_moves()[:4]:
        found = odds(game, move)
        shown = [ending["chance"] for ending in found["endings"]]
        total = sum(int(chance[:-1]) for chance in shown if chance[0].isdigit())
        assert len(shown) <= 6
        assert not shown or (total != 100) == bool(found["rounding"])


def test_sampled_odds_are_called_rough(monkeypatch):
    monkeypatch.setattr(endings, "_COUNTED", 2)
    found = odds(near_the_edge(), "red+1")
    assert found["text"].endswith("That is a rough figure.")
    assert "sampled from 4,000 deals" in found["method"]


@pytest.mark.parametrize("kind", [Olenon, Geronimo, Brink])
def test_open_cards_do_not_change_the_odds(kind):
    game = kind(seed=1)
    seat, move = game.to_move, game.legal_moves()[0]
    assert odds(game, move, "all") == odds(game.redeal(seed=1), move, "all")
    assert odds(game, move, "all")["text"] == odds(game, move, seat)["text"]


def test_an_earlier_move_is_judged_by_what_was_known_then():
    game = Olenon.position(hands=["0 1 2 3 5 5 6", "6 6 1 1 2 2 3"]).after("5 5", "6 6")
    assert "is 18%" in Page(game.show(seat=1)).send("odds", node=0, move="5 5")["odds"]["text"]


def test_no_odds_are_given_for_an_illegal_move_or_another_players_turn():
    game = Olenon.position(hands=["5 6", "1", "2", "3"])
    assert "refusal" in Page(game.show(seat=1)).send("odds", move="4")
    assert "Player 1's turn" in json.dumps(Page(game.show(seat=2)).send("odds", move="5"))


def test_exercises_have_no_odds_but_a_free_game_has(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    course = Page(learn())
    pages = [Page(Course(None).show(name)) for name in ("olenon-lead", "geronimo-chain")]
    course.send("visit", place="drill:geronimo")
    for page in (*pages, course):
        assert "cannot be done" in page.send("odds", move="1")["error"]
    course.send("visit", place="game:olenon")
    assert "odds" not in course.status["may"]
    course.send("visit", place="free:olenon")
    assert "odds" in course.status["may"]

"""Links on the site, made and followed through the worker's own door."""

import json
import zlib
from base64 import urlsafe_b64encode
from itertools import count
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tabletop_widgets import Geronimo, Olenon, limits
from tabletop_widgets.formats import saved_game
from tabletop_widgets.game import record_of
from tabletop_widgets.lessons import exercises
from tabletop_widgets.website.fragments import packed, unpacked
from tests.support.games import ROOT
from tests.support.tab import Tab


@pytest.fixture
def tab(tmp_path):
    """Each call is another person's browser."""
    number = count()
    return lambda: Tab(tmp_path / str(next(number)))


def fragment_of(data):
    return "game=" + urlsafe_b64encode(zlib.compress(data)).decode().rstrip("=")


def played(tab):
    tab.send("visit", place="game:olenon")
    assert "error" not in tab.send("play", move=str(tab.hands()[0][0]))
    return tab


def test_every_exercise_has_a_link_that_opens_it(tab):
    one = tab()
    for exercise in (*exercises(), *exercises("strategy")[::10]):
        assert one.send("follow", fragment=f"exercise={exercise.id}") == {}
        (link,) = one.send("links", step=0)["links"]
        assert (link["fragment"], link["warning"]) == (f"exercise={exercise.id}", "")


@pytest.mark.parametrize("fragment", ["rule=olenon/reboot", "rule=geronimo/G3", "demo=olenon"])
def test_a_rule_and_a_demo_have_links(tab, fragment):
    one = tab()
    assert one.send("follow", fragment=fragment) == {}
    assert [link["fragment"] for link in one.send("links", step=0)["links"]] == [fragment]


def test_a_game_at_a_step_and_its_position(tab):
    mine = played(tab())
    game, position = mine.send("links", step=1)["links"]
    assert "hidden" in game["warning"]
    theirs = tab()
    assert theirs.send("follow", fragment=game["fragment"]) == {}
    assert (theirs.cue[0], theirs.status["seat"]) == (1, mine.status["seat"])
    assert theirs.moves() == mine.moves() != []
    theirs.send("follow", fragment=position["fragment"])
    assert (theirs.moves(), theirs.hands()) == ([], mine.hands())


def test_open_cards_need_no_warning(tab):
    mine = played(tab())
    assert mine.send("look", seat="all") == {}
    assert [link["warning"] for link in mine.send("links", step=0)["links"]] == ["", ""]


@pytest.mark.parametrize("game", [Olenon(seed=1), Geronimo(5, seed=1)], ids=["olenon", "race"])
def test_a_whole_game_fits_in_a_link(game):
    record = record_of(game.autoplay("greedy"))
    assert len(packed(record)) < limits.LINK_CHARS / 5
    assert saved_game.dumps(unpacked(packed(record))) == saved_game.dumps(record)


def test_a_link_that_holds_any_earlier_format_opens(tab):
    samples = sorted((ROOT / "tests/samples").rglob("olenon-v*.json"))
    assert len(samples) >= 4
    for path in samples:
        assert tab().send("follow", fragment=fragment_of(path.read_bytes())) == {}


GOOD = "game=" + packed(record_of(Olenon(seed=1).autoplay("greedy")))
BAD = {
    GOOD[:-9]: "cut short",
    GOOD[:40] + "!" + GOOD[41:]: "damaged",
    GOOD[:40] + "é" + GOOD[41:]: "damaged",
    "game=": "damaged",
    "nonsense": "damaged",
    GOOD + "&step=99999": "step",
    GOOD + "&step=x": "step",
    "game=" + "A" * limits.LINK_CHARS: "at most 20,000 characters",
    fragment_of(b" " * 10_000_000): "too large for a link",
    fragment_of(b"__import__('os').abort()"): "JSON",
    fragment_of(json.dumps([1]).encode()): "not a tabletop-widgets game",
    "exercise=olenon-nothing": "no exercise",
    "rule=chess/castling": "chess",
    "rule=olenon/nothing": "nothing",
    "rule=" + quote("os.system/x"): "os.system",
    "demo=strategy": "olenon",
}


@pytest.mark.parametrize(("fragment", "words"), BAD.items(), ids=range(len(BAD)))
def test_a_bad_link_is_refused_in_words_and_changes_nothing(tab, fragment, words):
    mine = played(tab())
    before = mine.status, mine.moves()
    assert words in mine.send("follow", fragment=fragment)["error"]
    assert (mine.status, mine.moves()) == before


@given(st.integers(5, len(GOOD) - 2), st.sampled_from("AQ_-09"))
def test_a_changed_letter_never_gives_another_game(at, letter):
    try:
        found = packed(unpacked((GOOD[:at] + letter + GOOD[at + 1 :]).removeprefix("game=")))
    except ValueError as error:
        assert "damaged" in str(error)  # noqa: PT017
    else:
        assert f"game={found}" == GOOD

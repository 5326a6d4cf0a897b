"""Giving a game as a demo, and the two demos that come with the games."""

import json
import re

import pytest

from tabletop_widgets import Geronimo, Olenon, limits
from tabletop_widgets.formats import shelf
from tabletop_widgets.game import record_of
from tabletop_widgets.lessons import embed
from tabletop_widgets.text.languages import languages
from tabletop_widgets.text.markdown import markdown_text
from tabletop_widgets.text.messages import in_words, speaking
from tests.support.games import HANDS
from tests.support.page import Page


@pytest.fixture
def game():
    game = Olenon.position(hands=HANDS).after("5 5", "6 6", "0 0")
    game.note("Can Player 2 beat this?", turn=1, ask=True)
    return game


def exported(game, tmp_path, **options):
    game.export_html(tmp_path / "demo.html", **options)
    return json.loads(
        re.search('id="data">([^<]*)', (tmp_path / "demo.html").read_text("utf-8"))[1]
    )


def test_leaving_the_script_is_explained_and_changes_nothing(game):
    before, table = game.transcript(), game.show(present=True)
    page = Page(table)
    last = page.status["head"]
    assert (table.step, table.game, page.status["demo"]["last"]) == (0, game, last)
    assert "needs two cards" in page.send("play", node=1, move="6")["refusal"]["text"]
    assert page.send("play", node=1, move="pass") == {}
    assert (page.head["move"], page.status["demo"]["found"]) == ("pass", 0)
    page.send("script")
    assert (page.status["head"], table.step) == (last, 1)
    page.send("play", node=1, move="6 6")
    assert (page.status["head"], page.status["demo"]["found"], page.cue[:2]) == (last, 2, [2, 2])
    page.send("back", step=2)
    assert (page.status["demo"], table.step) == (None, 2)
    assert (game.transcript(), shelf.kept()) == (before, [])


@pytest.mark.parametrize("options", [{"bots": "greedy"}, {"hot_seat": True}])
def test_a_game_that_is_being_played_is_no_demo(game, options):
    with pytest.raises(ValueError, match="neither bots nor hot_seat"):
        game.show(present=True, **options)
    assert "demo" not in Page(game.show(**options)).status["may"]


@pytest.mark.parametrize("kind", [Olenon, Geronimo])
def test_an_export_answers_every_selection_as_the_table_does(kind, tmp_path):
    data, page = exported(kind.demo(), tmp_path), Page(kind.demo().show(present=True))
    moves = {entry["id"]: entry["move"] for entry in data["news"]["nodes"]}
    assert len(data["questions"]) >= 5
    for node, question in data["questions"].items():
        for key, deed in question["deeds"].items():
            how, _space, what = key.partition(" ")
            if what == "*":
                continue
            given = {"move": what} if how == "move" else {"picks": what.split("|")}
            assert page.send("play", node=int(node), **given) == deed.get("reply", {})
            if "to" in deed:
                played = page.status["demo"]["found"] or page.status["head"]
                assert page.script.moves[played]["move"] == moves[deed["to"]]
                page.send("script")


def test_an_export_for_a_seat_plays_out_no_answer_that_shows_a_hidden_card(tmp_path):
    race = Geronimo.position(hands=["red+1 red+2", "blue+1"], path={1: "?brain", 2: "blue-1"})
    race = race.after("red+2")
    race.note(turn=0, ask=True)
    for options, hidden in (({"seat": 1}, True), ({"seat": 1, "branches": True}, False)):
        deed = exported(race, tmp_path, **options)["questions"]["0"]["deeds"]["play hand:1:red+1"]
        assert ("would show a hidden card" in str(deed), "to" in deed) == (hidden, not hidden)
    assert exported(race, tmp_path, seat=2)["questions"] == {}


def test_only_questions_or_present_make_an_export_a_demo(game, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "EXPORTED_QUESTIONS", 0)
    with pytest.raises(ValueError, match="at most 0 questions"):
        embed(game)
    game.note("No question", turn=1)
    assert exported(game, tmp_path)["status"]["demo"] is None
    assert exported(game, tmp_path, present=True)["status"]["demo"]["kind"] == "page"


@pytest.mark.parametrize(
    ("kind", "told_instead"),
    [(Olenon, {"deal", "teams", "table-talk"}), (Geronimo, {"set-up", "identity"})],
)
def test_our_demos_show_every_printed_rule_of_a_plain_game(kind, told_instead):
    game = kind.demo()
    printed = {rule.id for rule in kind.rules if rule.printed}
    beyond = {"center", "turbo-champion", "graveyard", "infection"}
    plain = {rule for rule in printed - beyond if not rule.startswith("zombie")}
    assert plain - {rule for turn in game.turns for rule in turn.rules} == told_instead
    assert game.winners


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("kind", [Olenon, Geronimo])
def test_their_markdown_works_in_every_language(kind, language):
    notes = [node.note.text for node in record_of(kind.demo()).tree.nodes.values() if node.note]
    with speaking(language):
        assert [note for note in notes if "*" in in_words(markdown_text(note))] == []
        assert all((in_words(note) == note) == (language == "en") for note in notes)

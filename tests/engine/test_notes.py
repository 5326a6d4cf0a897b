"""Notes: their turns, their Markdown and their marks, and where those are kept and shown."""

import re
from html import unescape
from pathlib import Path
from xml.etree import ElementTree

import pytest

from examples.brink import Brink
from tabletop_widgets import Geronimo, Olenon, load
from tabletop_widgets.engine.marks import landmarks
from tabletop_widgets.game import record_of
from tabletop_widgets.text.markdown import as_markdown, markdown_html, markdown_text
from tests.support.games import HANDS
from tests.support.page import Page

PINK = "#ff2d95"


@pytest.fixture
def game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Olenon.position(hands=HANDS).after("5 5", "6 6", "0 0")


def notes_of(game):
    def path(node):
        return (*path(node.parent), node.move) if node.parent else ()

    return {path(node): node.note for node in record_of(game).tree.nodes.values() if node.note}


def test_a_note_goes_on_any_turn_and_replaces_the_one_before(game):
    game.note("First", turn=0)
    game.note("Old", turn=2, marks=["middle"], ask=True)
    game.note("New", turn=2)
    assert notes_of(game) == {(): ("First", (), False), ("5 5", "6 6"): ("New", (), False)}
    with pytest.raises(ValueError, match="turn must be a whole number from 0 to 3"):
        game.note("Late", turn=4)


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("Player 2", "player 2"),
        ("player2->the middle", "player 2 -> middle"),
        ("Player 1’s 6 → OUT", "player 1's 6 -> out"),
        ("ｐｌａｙｅｒ　３ --> score", "player 3 -> score"),
    ],
)
def test_a_mark_is_read_as_people_type_it(game, typed, kept):
    game.note(marks=[typed])
    assert record_of(game).tree.head.note.marks == (kept,)


@pytest.mark.parametrize(
    ("mark", "said"),
    [
        ("midle", "Did you mean 'middle'.*can name: middle, out, score, player 1, "),
        ("player 1's 5", "Nothing on the table is called .player 1's 5"),
        ("middle -> red", "called 'red'"),
        ("middle -> middle", "two different things"),
        ("middle -> out -> score", "two different things"),
        (7, "A mark must be text"),
    ],
)
def test_a_bad_mark_is_refused_and_the_note_stays(game, mark, said):
    game.note("Kept")
    with pytest.raises(ValueError, match=said):
        game.note("Lost", marks=[mark])
    assert game.last_turn.note == "Kept"


@pytest.mark.parametrize("narrow", [False, True])
@pytest.mark.parametrize("make", [Olenon, Brink, lambda seed: Geronimo(5, seed=seed)])
def test_every_landmark_is_on_the_board_all_through_a_game(make, narrow):
    record = record_of(make(seed=2).autoplay("greedy"))
    for node in record.tree.line[:-1:3]:
        found = landmarks(record, node, "all", narrow)
        assert found
        assert all(0 < x < 900 and 0 < y < 400 and w > 0 < h for x, y, w, h in found.values())


def test_a_seat_is_sent_no_mark_on_a_hidden_card_and_cannot_probe_or_erase_one(game):
    game.note("Look", marks=["player 4's 5", "player 4's hand"])
    page = Page(game.show(seat=1))
    assert page.head["note"]["marks"] == ["player 4's hand"]
    assert "player 4's 5" not in str(page.received)
    held, lacking = (page.send("note", text="", marks=[f"player 4's {n}"]) for n in (5, 6))
    assert held["error"].replace("4's 5", "4's 6", 1) == lacking["error"]
    assert page.send("note", text="Mine", marks=["middle"]) == {}
    assert record_of(game).tree.head.note == ("Mine", ("middle", "player 4's 5"), False)
    assert "player 4's 5" not in game.redeal(1, 0).to_python()


@pytest.mark.parametrize(
    "text",
    [
        "<script>alert(1)</script> <img src=x onerror=alert(1)>",
        "![cat](https://example.org/cat.png)",
        "[a](javascript:alert(1)) [b](JaVaScRiPt:x) [c](data:text/html,x) <javascript:x>",
        "[a](//example.org) [b](file:///x) [c](&#106;avascript:x)",
        '[a](https://example.org/"onmouseover="x)',
    ],
)
def test_markdown_gives_no_raw_html_no_image_and_only_safe_links(text):
    page = ElementTree.fromstring(f"<div>{markdown_html(text)}</div>")
    assert {element.tag for element in page.iter()} <= {"div", "p", "a"}
    for link in page.iter("a"):
        assert link.attrib.keys() == {"href", "rel", "target"}
        assert link.attrib["href"].startswith("https://example.org/")


def test_words_that_are_not_ours_can_be_kept_from_markdown():
    said = "bad_bot: __len__ * 2 * `x` [a](https://example.org) \\*"
    assert markdown_text(as_markdown(said)) == said


def test_notes_are_saved_and_written_as_python_with_their_side_lines(game):
    game.note("A **start**\n\n- one\n- 'two'", turn=0, marks=["player 1 -> middle"], ask=True)
    game.note("The end")
    game.undo()
    game.undo()
    game.play("pass")
    game.note("Not this", marks=["player 2's taken card"])
    game.undo()
    game.play("6 6")
    game.save("game.json")
    exec(game.to_python(), names := {})
    for twin in (load("game.json"), names["game"]):
        assert notes_of(twin) == notes_of(game)
        assert (twin.to_dict(), twin.next_move) == (game.to_dict(), "0 0")
    assert len(notes_of(game)) == 3


def test_still_pictures_have_the_note_and_its_marks(game):
    game.note("Watch **these** <b>", marks=["player 2", "player 2 -> middle"])
    game.export_svg("last.svg")
    game.export_svg("first.svg", step=0)
    last, first = (Path(name).read_text("utf-8") for name in ("last.svg", "first.svg"))
    assert (last.count(PINK), first.count(PINK)) == (2, 0)
    assert "Watch these <b>" in ElementTree.fromstring(last).itertext()
    assert "<strong>these</strong> &lt;b&gt;" in game.show()._repr_mimebundle_()[0]["text/html"]


def test_a_handout_has_a_picture_for_each_note_and_the_answers_last(game):
    with pytest.raises(ValueError, match="has no notes"):
        game.export_handout("handout.html")
    game.note("Which *pair*?", turn=1, ask=True)
    game.note("Done")
    game.export_handout("handout.html")
    page = unescape(Path("handout.html").read_text("utf-8"))
    figures = re.findall("<figure.*?</figure>", page)
    assert [figure.count("<img") for figure in figures] == [1, 1]
    assert "Which <em>pair</em>?" in figures[0]
    assert "Player 2 beats two 5s" in page.partition("Answers")[2]
    assert "Player 2 beats two 5s" not in "".join(figures)

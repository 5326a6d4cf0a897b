"""Several viewers of one game: roles, typed commands, and words for each."""

import html
import json
import re
import subprocess
import sys

import pytest

from tabletop_widgets import Geronimo, Olenon
from tabletop_widgets.game import record_of
from tabletop_widgets.lessons import Course, exercises
from tabletop_widgets.session import roles
from tabletop_widgets.session.command import Command, answer, by_name
from tabletop_widgets.session.commands.playing import Play
from tabletop_widgets.session.connection import Connection
from tabletop_widgets.session.repeats import LatestReplies
from tabletop_widgets.session.seated_game import seated
from tabletop_widgets.session.session import Session
from tests.support.games import HANDS, ROOT
from tests.support.page import Page, Store
from tests.support.pseudo import english_in
from tools import wire

ON_SET_UP = {"game": 0, "head": 0, "node": 0}
PLAYER = roles.SPECTATOR | by_name(Play)


@pytest.fixture
def session():
    return Session(seated(record_of(Olenon.position(hands=HANDS)), "all"), roles.FreePlay())


def guest(session, seat, language=None):
    return Connection(Session(seated(session.record, seat), session.guide), PLAYER, language)


def sentence(store):
    return store.script.item(store.script.moves[store.status["head"]]["tracks"][-1][0][0])


def test_the_page_is_typed_by_the_commands_as_they_are():
    written = (ROOT / wire.PATH).read_text(encoding="utf-8")
    assert written == wire.declarations(), "Run: python run.py refresh"


def test_every_command_of_ours_is_on_some_list_under_a_name_of_its_own():
    def below(kind):
        return {kind}.union(*map(below, kind.__subclasses__()))

    ours = {kind for kind in below(Command) if kind.__module__.startswith("tabletop_widgets")}
    assert {kind for kind in ours - {Command} if kind.do} == {*wire.COMMANDS.values()}


def test_a_command_runs_only_for_a_viewer_whose_list_has_it(session):
    class Greeting(Command, name="hello"):
        def run(self, viewer):
            return {"notice": "Mine"}

    assert answer(Connection(session, roles.OWNER), {"do": "hello"}) == {}
    assert answer(Connection(session, by_name(Greeting)), {"do": "hello"}) == {"notice": "Mine"}


def test_each_viewer_gets_their_own_seat_and_language(session, pseudo_language):
    first = guest(session, 1)
    second = guest(session, 2, pseudo_language)
    stores = [Store(viewer.update()) for viewer in (first, second)]
    assert answer(first, {"do": "play", **ON_SET_UP, "picks": ["hand:1:5"]}) == {}
    for store, viewer in zip(stores, (first, second), strict=True):
        store.take(viewer.update())
    assert sentence(stores[0]) == "You lead a 5."
    assert english_in(sentence(stores[1])) == []
    assert ["hand:2:" in json.dumps(store.script.pool) for store in stores] == [False, True]
    refused = answer(second, {"do": "play", "game": 0, "head": 1, "node": 1, "move": "2"})
    assert english_in(refused["refusal"]["text"]) == []


@pytest.mark.parametrize("role", [{}, roles.SPECTATOR, PLAYER])
def test_a_command_outside_a_role_is_refused(session, role):
    viewer = Connection(session, role)
    assert not role.keys() & {"save", "look", "edit", "new", "branch", "open", "kept"}
    for name in wire.COMMANDS.keys() - role:
        assert "cannot be done" in answer(viewer, {"do": name, **ON_SET_UP})["error"]


def test_a_player_cannot_take_a_move_back(session):
    viewer = guest(session, 1)
    answer(viewer, {"do": "play", **ON_SET_UP, "move": "5"})
    assert (
        "has been made"
        in answer(viewer, {"do": "play", **ON_SET_UP, "head": 1, "move": "6"})["error"]
    )


def test_an_exercise_gives_no_way_round_itself():
    page = Page(Course(None).show("olenon-lead"))
    for name in ("edit", "new", "hint", "look", "save", "open", "delete"):
        assert name not in page.status["may"]
        assert "cannot be done" in page.send(name)["error"]
    assert page.status["python"] == ""


@pytest.mark.parametrize(
    ("message", "named"),
    [
        ({"do": "nonsense"}, "'nonsense'"),
        ({"do": ["play"]}, "['play']"),
        ({"do": "play"}, "'game'"),
        ({"do": "play", **ON_SET_UP, "picks": [5]}, "'picks'"),
        ({"do": "note", **ON_SET_UP, "node": True, "text": ""}, "'node'"),
        ({"do": "form", "answers": {"seed": 5}}, "'answers'"),
    ],
)
def test_a_malformed_command_is_answered_by_name(session, message, named):
    assert named in answer(Connection(session, roles.OWNER), message)["error"]


def test_an_unexpected_error_is_answered_and_logged_with_its_traceback(
    session, caplog, monkeypatch
):
    monkeypatch.setattr(session.record.engine, "sampler", lambda view: {}["oops"])
    reply = answer(Connection(session, roles.OWNER), {"do": "hint", **ON_SET_UP})
    assert reply == {"error": "Something went wrong: KeyError: 'oops'"}
    assert "Traceback" in caplog.text


def test_a_kit_games_own_method_names_collide_with_nothing():
    from examples.brink import Brink, BrinkEngine

    class Mine(BrinkEngine):
        name = "brink-with-its-own-names"
        preview = speaker = landmark = fields = legend = shortlist = examples = credit = None

    class Game(Brink, engine=Mine):
        pass

    page = Page(Game(seed=1).show())
    card = page.widget.game.legal_moves()[0]
    assert page.offer(f"hand:{card}")["action"] == f"Play {card}"
    assert "hint" in page.send("hint")
    assert page.send("play", picks=[f"hand:{card}"]) == page.send("edit") == {}


def read_on(markup):
    markup = re.sub(r"(?s)<(style|script)\b.*?</\1>", "", markup)
    return html.unescape(
        " ".join([re.sub("<[^>]*>", " ", markup), *re.findall('alt="([^"]*)', markup)])
    )


@pytest.mark.parametrize("kind", [Olenon, Geronimo])
def test_no_english_is_left_in_what_a_viewer_downloads(kind, pseudo_language):
    table = kind(seed=1).autoplay().show(seat=2)
    table._viewer.language = pseudo_language
    page = Page(table)
    files = [page.send("export", what="step"), page.send("export", what="rules"), page.send("page")]
    pages = [reply["download"]["text"] for reply in files]
    pages += [
        page.send("compare", choice=c["key"])["comparison"] for c in page.send("choices")["choices"]
    ]
    assert english_in(" ".join(map(read_on, pages)), allowed=["A", "B"]) == []


def test_python_stays_english_while_a_viewer_is_answered(pseudo_language):
    seen = []
    mine = type(exercises()[1])(
        Olenon(seed=7), "Play.", lambda g: seen.append(g.last_turn.steps[0].text)
    )
    table = mine.show()
    table._viewer.language = pseudo_language
    Page(table).send("play", move="1")
    assert seen[0] == "Player 1 leads a 1."


@pytest.mark.parametrize("game", [Olenon(seed=7), Geronimo(seed=7)], ids=repr)
def test_the_editor_invents_no_cards_for_a_hand_that_it_cannot_read(game):
    table = game.after().show()
    page = Page(table)
    page.send("edit")
    labels = [(field["group"][:5], field["label"]) for field in page.status["editor"]["fields"]]
    shown = table._viewer.session.record.state
    page.send("set", field=labels.index(("Hands", "Player 1")), value="3 king")
    assert page.status["editor"]["problems"]
    assert table._viewer.session.record.state == shown


@pytest.mark.parametrize("kind", [Olenon, Geronimo])
def test_the_editor_calls_players_what_the_board_does(kind):
    page = Page(kind(seed=7, names=["Ana", "Ben", "Cy", "Di"]).show())
    page.send("edit")
    fields = page.status["editor"]["fields"]
    assert {field["group"] for field in fields if "Player" in str(field)} == {"Names"}
    labels = [(field["group"][:5], field["label"]) for field in fields]
    hand = labels.index(("Hands", "Ana"))
    page.send("set", field=labels.index(("Names", "Player 1")), value="Eve")
    page.send("set", field=hand, value="king")
    assert page.status["editor"]["fields"][hand]["label"] == "Eve"
    assert page.status["editor"]["problems"][0].endswith("Player 1 is Eve.")


def test_a_viewer_of_the_course_is_served_with_no_jupyter():
    code = """
import sys

sys.modules.update(dict.fromkeys(["traitlets", "ipywidgets", "anywidget", "IPython"]))
from tabletop_widgets.frontends.commands import TABLE_COMMANDS
from tabletop_widgets.session import command, connection, repeats, session
from tabletop_widgets.teaching.course.commands import COURSE_COMMANDS
from tabletop_widgets.teaching.course.course_guide import CourseGuide
from tabletop_widgets.teaching.course.syllabus import chapter_named
from tabletop_widgets.teaching.results.gradebook import Gradebook

guide = CourseGuide(Gradebook(None), chapter_named("olenon"))
table = session.Session(guide.seated_game(), guide)
viewer = connection.Connection(table, TABLE_COMMANDS | COURSE_COMMANDS)
here = {"game": table.number, "node": table.record.tree.head.id}
assert command.answer(viewer, {"do": "visit", "place": "game:olenon", **here}) == {}
print(viewer.update()["status"]["course"]["page"])
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "game\n"


def test_each_page_is_remembered_by_its_latest_command():
    replies = LatestReplies()
    first = replies.keep({"page": "a", "id": 2}, {"notice": "Done"})
    replies.keep({"page": "b", "id": 1}, {})
    assert [replies.repeat({"page": "a", "id": n}) for n in (1, 2, 3)] == [first, first, None]
    assert replies.repeat({"page": "c", "id": 1}) is None

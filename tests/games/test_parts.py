"""An added game's parts and house rules reach all that the built-in games' do."""

import inspect
import pickle
from concurrent.futures import ProcessPoolExecutor
from dataclasses import fields
from importlib import import_module
from multiprocessing import get_context
from pathlib import Path
from pkgutil import walk_packages

import pytest

from examples.brink import RULES, Brink, BrinkEngine, total
from tabletop_widgets import Geronimo, Olenon, kit, load, simulate
from tabletop_widgets.engine.parts import Part
from tabletop_widgets.engine.registry import ENGINES
from tabletop_widgets.game import engine_of
from tests.support.page import Page

POSITION = {"first": "139", "second": "457", "played": "86"}


class LowEngine(BrinkEngine):
    name = "brink-low"
    rulebook = kit.Rulebook(*RULES, keywords={"brink": "cliff"})
    parts = "a name of the author's own"
    settings = (
        *BrinkEngine.settings,
        kit.Setting.house_rule(
            "open",
            "turn",
            "Which cards may be played",
            {
                "any": kit.Reading("Play any card.", "whichever you like"),
                "ends": kit.Reading("Play your lowest or highest.", "an end", "From the ends"),
            },
        ),
    )

    def moves(self, state):
        moves = super().moves(state)
        ends = self.options["open"] == "ends"
        return (*dict.fromkeys(moves[:1] + moves[-1:]),) if ends else moves


class LowCoaching(kit.Coaching):
    advice = (kit.Advice("low", "Play low", "Play your lowest.", lambda view, m: [min(m)]),)


class LowReasons(kit.Reasons):
    def hint(self, view, move, names):
        return f"Make it {total(view.played + move)}."


class LowEditing(kit.Editing):
    def fields(self, position):
        return [kit.Field("Cards", "On the table", ("played",))]


class LowSetup(kit.Setup):
    examples = {"brink": kit.Example(position=POSITION, moves=["9"])}  # noqa: RUF012


class LowWords(kit.Words):
    credit = "Made up for a test."


class LowEncoding(kit.Encoding):
    def moves(self):
        return [*"123456789"]

    def features(self, view):
        return [total(view.played) / 45]


LOW = kit.Parts(
    coaching=LowCoaching,
    reasons=LowReasons,
    editing=LowEditing,
    setup=LowSetup,
    words=LowWords,
    encoding=LowEncoding,
)


class Low(kit.Game, engine=LowEngine, parts=LOW):
    pass


del ENGINES[LowEngine.name]  # Other tests' forms should not offer it.


@pytest.fixture
def listed(monkeypatch):
    monkeypatch.setitem(ENGINES, LowEngine.name, LowEngine)


def test_brink_previews_a_selected_card():
    page = Page(Brink.position(**POSITION).show(seat=1))
    assert page.offer("hand:3")["text"] == "That makes 17, with 3 to spare."
    losing = page.offer("hand:9")
    assert losing["text"] == "That makes 23, past the brink: you would lose."
    assert "+ 9 = 23" in str([*map(page.script.item, losing["marks"][0])])


def test_an_added_games_parts_are_used():
    game = Low.position(**POSITION)
    assert game.hint().reasons[0] == "Make it 17."
    assert game.after().autoplay("coached").turns[0].move == "1"
    assert Low.example("brink").to_dict()["played"] == "86"
    assert Low.rules.search("cliff") == [RULES["brink"]]
    page = Page(game.show())
    assert page.about["credit"] == "Made up for a test."
    page.send("edit")
    labels = [field["label"] for field in page.status["editor"]["fields"]]
    assert labels == ["On the table", "Player 1", "Player 2"]


def test_an_added_game_with_an_encoding_has_an_environment():
    environment = import_module("tabletop_widgets.envs").env(Low)
    environment.reset(seed=0)
    mask = environment.last()[0]["action_mask"]
    assert [str(n + 1) for n in mask.nonzero()[0]] == environment.unwrapped.game.legal_moves()


def test_a_derived_engine_keeps_its_parts_unless_it_is_given_others():
    class Derived(BrinkEngine):
        pass

    view = Brink.position(**POSITION).view()
    assert kit.Board.of(Derived()).preview(view, "3", False).text.startswith("That makes 17")
    assert kit.Board.of(LowEngine()).preview(view, "3", False) is None
    assert kit.Words.of(BrinkEngine()).credit == ""


def test_parts_reach_another_process():
    assert type(pickle.loads(pickle.dumps(Brink(seed=1)))) is Brink
    with ProcessPoolExecutor(1, mp_context=get_context("spawn")) as pool:
        there = simulate(Low, games=20, bots="coached", executor=pool)
    assert there.rows == simulate(Low, games=20, bots="coached").rows


def test_a_wrong_part_is_named():
    with pytest.raises(TypeError, match="board must be a subclass of Board, not"):
        kit.Parts(board=LowWords)
    for given in ({"parts": LOW}, {"engine": LowEngine, "parts": [LowWords]}):
        with pytest.raises(TypeError, match=r"parts must be a kit\.Parts"):
            type("Wrong", (Brink,), {}, **given)


@pytest.mark.parametrize("game", [Olenon, Geronimo])
def test_a_built_in_game_names_every_part_that_it_defines(game):
    package = import_module(game.__module__.rpartition(".")[0])
    modules = [
        import_module(m.name) for m in walk_packages(package.__path__, f"{package.__name__}.")
    ]
    defined = {
        kind
        for module in modules
        for kind in vars(module).values()
        if isinstance(kind, type) and issubclass(kind, Part) and kind.__module__ == module.__name__
    }
    named = {field.default.of_kind(engine_of(game)) for field in fields(kit.Parts)}
    assert defined == named - {field.default for field in fields(kit.Parts)}


def test_a_house_rule_is_declared_once_and_all_else_follows(listed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert inspect.signature(Low).parameters["open"].default == "any"
    game = Low.position(**POSITION, open="ends")
    assert game.legal_moves() == ["1", "9"]
    game.save("low.json")
    assert load("low.json").legal_moves() == ["1", "9"]
    page = Page(game.show())
    (rule,) = (rule for rule in page.about["rules"] if rule["id"] == "turn")
    assert (rule["title"], rule["text"]) == ("From the ends", "Play your lowest or highest.")
    assert rule["why"] == "This game is played with a house rule."
    offered = page.send("form", answers={})["form"]["settings"][-1]
    assert [choice["label"] for choice in offered["choices"]] == ["whichever you like", "an end"]
    Low.export_rules("rules.html")
    assert "Play any card." in Path("rules.html").read_text(encoding="utf-8")
    with pytest.raises(ValueError, match="open"):
        Low(open="middle")


@pytest.mark.parametrize("game", [Olenon, Geronimo])
def test_a_built_in_games_signature_shows_its_settings(game):
    shown = {name: p.default for name, p in inspect.signature(game).parameters.items()}
    assert shown.items() >= engine_of(game)().options.items()

"""The direction of a name or a note cannot reach past it."""

import json
import re

import pytest

from tabletop_widgets import Geronimo, Olenon, load
from tabletop_widgets.lessons import Challenge, class_results
from tests.support.games import SAMPLES

CONTROLS = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
SARAH, ALI = "שרה", "علي"


def all_that_is_shown(game, folder):
    game.export_svg(folder / "step.svg")
    game.save(folder / "game.json")
    return [
        game.transcript(),
        load(folder / "game.json").transcript(),
        (folder / "step.svg").read_text(encoding="utf-8"),
        game.last_turn._repr_html_(),
        repr(game),
    ]


@pytest.mark.parametrize("kind", [Olenon, Geronimo])
def test_controls_in_names_and_notes_change_nothing_that_is_shown(kind, tmp_path):
    def shown(control):
        game = kind(seed=7, names=[f"An{control}a", f"{control}Ben", f"Cy{control}", "Di"])
        game.play(game.legal_moves()[0])
        game.note(f"A {control}good move")
        return all_that_is_shown(game, tmp_path)

    plain = shown("")
    assert [control for control in CONTROLS if shown(control) != plain] == []


def test_a_file_that_holds_such_a_name_still_opens(tmp_path):
    saved = json.loads((SAMPLES / "olenon-v1.json").read_text(encoding="utf-8"))
    saved["names"][0] = "\u202e" + "A" * 39
    (tmp_path / "game.json").write_text(json.dumps(saved))
    assert load(tmp_path / "game.json").transcript().startswith(f"Olenon: {'A' * 39}, ")


@pytest.mark.parametrize("kind", [Olenon, Geronimo])
def test_a_right_to_left_name_is_isolated_in_every_sentence(kind):
    game = kind(seed=7, names=[SARAH, ALI, "Cy\u200f", "Di"]).autoplay("greedy")
    told = game.transcript() + repr(game)
    assert f"\u2068{SARAH}\u2069, \u2068{ALI}\u2069" in told
    rest = re.sub(f"\u2068({SARAH}|{ALI}|Cy\u200f)\u2069", "", told)
    assert re.findall(f".*(?:{SARAH}|{ALI}|[\u200f{CONTROLS}]).*", rest) == []


def test_a_teachers_words_hold_no_controls():
    game = Olenon.position(hands=["1", "2", "3", "4"])
    mine = Challenge(game, "Go \u202eout.", bool, title="\u2067Out", hint="Play\u202b 1.")
    assert (mine.goal, mine.title, mine.hint) == ("Go out.", "Out", "Play 1.")


def test_results_hold_no_controls_from_a_name_or_a_files_name(tmp_path):
    handed_in = json.loads((SAMPLES / "results-v1.json").read_text(encoding="utf-8"))
    (tmp_path / "a\u202e.json").write_text(json.dumps(handed_in | {"name": "An\u202ea"}))
    (tmp_path / "a.json").write_text(json.dumps(handed_in | {"name": "Ben"}))
    (tmp_path / "b\u202e.json").write_text("Not results")
    results = class_results(tmp_path)
    results.to_csv(tmp_path / "class.csv")
    shown = repr(results) + results._repr_html_() + (tmp_path / "class.csv").read_text("utf-8")
    assert [row["name"] for row in results.learners] == ["Ana", "Ben"]
    assert len(results.problems) == 1
    assert not {*CONTROLS} & {*shown}

"""A game and its rules as one file."""

import pytest
from playwright.sync_api import expect

from tabletop_widgets import Geronimo, Olenon
from tests.support.browser.hands import downloaded, press, says, slow
from tests.support.browser.screens import Watcher, upright, window
from tests.support.games import HANDS

pytestmark = pytest.mark.browser


def test_an_exported_page_needs_no_kernel_and_no_network(page, tmp_path):
    hostile = "</script><img src=x onerror=alert(1)>"
    game = Olenon.position(hands=HANDS, names=[hostile, "B", "C", "D"]).after("6", "pass")
    game.undo()
    game.undo()
    game.play("5 5")
    game.note(hostile)
    game.export_html(tmp_path / "lesson.html")
    page.context.set_offline(True)
    page.goto((tmp_path / "lesson.html").as_uri())
    table = page.locator(".tabletop")
    page.keyboard.press("ArrowRight")
    says(table, f"{hostile} leads two 5s")
    expect(table.get_by_role("note")).to_contain_text(hostile)
    press(table, "or a 6")
    press(table, "Next step")
    says(table, "B takes a 6")
    page.set_viewport_size({"width": 390, "height": 800})
    upright(table)
    assert (page.locator("img").count(), page.errors) == (0, [])


@pytest.mark.parametrize("kind", [Olenon, Geronimo])
@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_rules_print_on_one_sheet(page, tmp_path, kind, paper):
    kind.export_rules(tmp_path / "rules.html")
    page.goto((tmp_path / "rules.html").as_uri())
    pdf = page.pdf(format=paper)
    assert pdf.count(b"/Type /Page") - pdf.count(b"/Type /Pages") == 2


def test_moves_as_text_are_headed_by_the_final_score(page, tmp_path):
    game = Olenon(seed=7).autoplay("greedy")
    game.export_html(tmp_path / "game.html")
    page.goto((tmp_path / "game.html").as_uri())
    text = downloaded(page.locator(".tabletop"), "Moves as text").read_text(encoding="utf-8")
    assert "Team A: {} · Team B: {}".format(*game.to_dict()["score"]) in text.splitlines()[1]


@pytest.mark.parametrize("game", [Olenon(seed=7), slow(Geronimo(5, seed=1, wins=2))], ids=repr)
def test_an_exported_game_on_a_phone(page, tmp_path, game):
    game.after().autoplay("greedy").export_html(tmp_path / "game.html", seat=1)
    page.set_viewport_size(window("phone")["viewport"])
    page.emulate_media(reduced_motion="reduce")
    page.goto((tmp_path / "game.html").as_uri())
    table = page.locator(".tabletop")
    watch = Watcher(table, "phone")
    table.press("End")
    watch.look("the export", steps=1000)
    watch.verdict()

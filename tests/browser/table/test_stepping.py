"""Watching games."""

import pytest
from playwright.sync_api import expect

from tabletop_widgets import Geronimo, Olenon
from tests.support.browser.hands import at_step, choose, more, press, says

pytestmark = pytest.mark.browser


@pytest.mark.parametrize("code", ["Olenon(seed=7)", "Geronimo(5, seed=3)"])
def test_stepping_by_mouse_and_keyboard(host, code):
    game = eval(code, {"Olenon": Olenon, "Geronimo": Geronimo})
    turns = [game.last_turn, *game.autoplay().turns]
    steps = [step for turn in turns for step in turn.steps]
    ends = [sum(len(turn.steps) for turn in turns[: n + 1]) - 1 for n in range(len(turns))]
    notebook = host.run(f"table = {code}.autoplay().show(step=0)\ntable", "table.game.show(step=1)")
    table = notebook.tables.first
    for how, name, step in [
        *((press, "Next step", 1), (None, "ArrowDown", ends[0]), (None, "ArrowDown", ends[1])),
        *((press, "Previous step", ends[1] - 1), (None, "End", ends[-1])),
        *((None, "ArrowUp", ends[-2]), (None, "Home", 0)),
        *((None, "ArrowRight", 1), (None, "ArrowDown", ends[0]), (None, "End", ends[-1])),
        *((None, "ArrowLeft", ends[-1] - 1), (None, "Home", 0)),
    ]:
        how(table, name) if how else notebook.page.keyboard.press(name)
        at_step(table, step)
        says(table, steps[step].text)
        expect(table.get_by_role("slider")).to_have_value(str(step))
    table.locator(".tt-turn").nth(5).click()
    at_step(table, ends[5])
    table.get_by_role("slider").fill("9")
    press(table, "Why?")
    expect(table.locator(".tt-rule").first).to_contain_text(steps[9].rule.title)
    notebook.until("table.step == 9")
    notebook.python("table.step = 4")
    says(table, steps[4].text)
    choose(table, "speed", "4")
    press(table, "Autoplay")
    notebook.page.wait_for_function("document.querySelector('.tabletop').dataset.step > 6")
    press(table, "Pause")
    at_step(notebook.tables.nth(1), 1)


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_pieces_move_unless_motion_is_reduced(page, tmp_path, motion):
    Geronimo(seed=104).after("red+2").export_html(tmp_path / "game.html")
    page.emulate_media(reduced_motion=motion)
    page.clock.install(time=0)
    page.goto((tmp_path / "game.html").as_uri())
    page.clock.pause_at(60)
    table = page.locator(".tabletop")
    table.get_by_role("slider").fill("4")
    page.clock.run_for(2000)
    red = table.locator("[data-key=red]")
    first, way = red.get_attribute("transform"), []
    table.press("ArrowRight")
    for _ in range(10):
        page.clock.run_for(100)
        way.append(red.get_attribute("transform"))
    says(table, "Red hops 2 forward")
    assert first != way[-1]
    assert len(set(way)) == 1 if motion == "reduce" else len(set(way)) > 2


def test_the_way_back_from_the_editor_or_an_example_leads_to_the_step_that_was_left(host):
    table = host.run("Olenon(seed=7).autoplay().show(step=0)").tables.first
    table.press("ArrowDown")
    table.press("ArrowDown")
    step = int(table.get_attribute("data-step"))
    more(table, "Edit this position")
    press(table, "Back to your game")
    expect(table.get_by_role("button", name="Back to your game")).to_have_count(0)
    at_step(table, step)
    table.press("ArrowRight")
    press(table, "Rules")
    table.get_by_role("searchbox").fill("reboot")
    press(table, "Show me: Reboot")
    press(table, "Back to your game")
    expect(table.get_by_role("button", name="Back to your game")).to_have_count(0)
    at_step(table, step + 1)

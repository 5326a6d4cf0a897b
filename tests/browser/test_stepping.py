"""Watching games in JupyterLab."""

import shutil

import pytest
from playwright.sync_api import expect

from tabletop_widgets import Geronimo, Olenon
from tests.support.browser.hands import at_step, downloaded, more, press, says, slow
from tests.support.games import HANDS, ROOT

pytestmark = pytest.mark.browser
HANDED = f"game = Olenon.position(hands={HANDS})"


@pytest.mark.parametrize("code", ["Olenon(seed=7)", "Geronimo(5, seed=3)"])
def test_stepping_by_mouse_and_keyboard(lab, code):
    game = eval(code, {"Olenon": Olenon, "Geronimo": Geronimo})
    turns = [game.last_turn, *game.autoplay().turns]
    steps = [step for turn in turns for step in turn.steps]
    ends = [sum(len(turn.steps) for turn in turns[: n + 1]) - 1 for n in range(len(turns))]
    notebook = lab.run(f"table = {code}.autoplay().show(step=0)\ntable", "table.game.show(step=1)")
    table = notebook.tables.first
    for how, name, step in [
        *((press, "Next step", 1), (press, "Next turn", ends[0]), (press, "Next turn", ends[1])),
        *((press, "Previous step", ends[1] - 1), (press, "Last step", ends[-1])),
        *((press, "Previous turn", ends[-2]), (press, "First step", 0)),
        *((None, "ArrowRight", 1), (None, "ArrowDown", ends[0]), (None, "End", ends[-1])),
        *((None, "ArrowLeft", ends[-1] - 1), (None, "Home", 0)),
    ]:
        how(table, name) if how else notebook.page.keyboard.press(name)
        at_step(table, step)
        says(table, steps[step].text)
    table.locator(".tt-turn").nth(5).click()
    at_step(table, ends[5])
    table.get_by_role("slider").fill("9")
    press(table, "Why?")
    expect(table.locator(".tt-rule").first).to_contain_text(steps[9].rule.title)
    notebook.page.wait_for_timeout(500)
    assert notebook.value("table.step") == 9
    notebook.python("table.step = 4")
    says(table, steps[4].text)
    table.get_by_label("Speed").select_option("4")
    press(table, "Autoplay")
    notebook.page.wait_for_function("document.querySelector('.tabletop').dataset.step > 6")
    press(table, "Pause")
    at_step(notebook.tables.nth(1), 1)
    # In the notebook these keys would delete the cell and add another.
    for key in "dda":
        notebook.page.keyboard.press(key)
    assert notebook.page.evaluate("jupyterapp.shell.currentWidget.content.widgets.length") == 2


def test_moves_from_python_seats_and_a_reload(own_lab):
    notebook = own_lab.run(
        f"{HANDED}\ntable = game.show()\ndisplay(table)\ngame.play('5 5')\ngame.play('5');"
    )
    table = notebook.tables.first
    says(table, "Player 2 adds a 5")
    notebook.python("game.play('pass')")
    says(table, "Player 3 takes a 5")
    table.get_by_label("Seen by").select_option("2")
    expect(table.locator('[data-pick^="hand:"]')).to_have_count(4)
    assert notebook.value("table.seat") == 2
    notebook.python("table.seat = 'spectator'")
    expect(table.locator('[data-pick^="hand:"]')).to_have_count(0)
    press(table, "Previous step")
    notebook.page.wait_for_timeout(500)
    assert notebook.value("table.step") == 2
    notebook.page.evaluate("jupyterapp.commands.execute('docmanager:save').then(() => 0)")
    notebook.page.reload()
    at_step(table, 2)
    expect(table.locator(".tt-turn")).to_have_count(4)
    notebook.python("game.play('5')")
    says(table, "Player 4 adds a 5")


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_pieces_move_unless_motion_is_reduced(lab, motion):
    table = lab.run(
        "Geronimo(seed=104).after('red+2').show(step=4)", reduced_motion=motion
    ).tables.first
    first, *way, last = table.evaluate(
        """async root => {
            const red = root.querySelector("[data-key=red]");
            const places = [red.getAttribute("transform")];
            root.querySelector("[data-act=next]").click();
            for (const until = performance.now() + 700; performance.now() < until; ) {
                await new Promise(requestAnimationFrame);
                places.push(red.getAttribute("transform"));
            }
            return places;
        }"""
    )
    says(table, "Red hops 2 forward")
    assert first != last
    assert bool(set(way) - {first, last}) == (motion != "reduce")
    assert motion != "reduce" or set(way) == {last}


def test_a_saved_notebook_shows_a_picture_and_its_annotation(lab):
    shutil.copy(ROOT / "notebooks/10-just-play.ipynb", lab.folder / "saved.ipynb")
    output = lab.open("saved.ipynb").page.locator(".jp-OutputArea-output").last
    expect(output).to_contain_text("goes first")
    assert output.locator("img").evaluate("image => image.complete && image.naturalWidth") > 0


@pytest.mark.parametrize(
    "path",
    [
        (pytest.param if path.stem < "05" else slow)(path, id=path.stem)
        for path in sorted(ROOT.glob("notebooks/*.ipynb"))
    ],
)
def test_every_table_of_a_notebook_is_drawn(lab, path):
    shutil.copy(path, lab.folder)
    notebook = lab.open(path.name).run_all()
    widgets = notebook.page.evaluate(
        """() => jupyterapp.shell.currentWidget.content.model.toJSON().cells.map(cell =>
            (cell.outputs ?? []).map(output => output.output_type === "error" ? output.evalue
                : "application/vnd.jupyter.widget-view+json" in (output.data ?? {})))"""
    )
    assert {output for cell in widgets for output in cell} <= {True, False}
    assert any(map(any, widgets))
    for index, outputs in enumerate(widgets):
        if any(outputs):
            notebook.page.evaluate(f"jupyterapp.shell.currentWidget.content.scrollToItem({index})")
            cell = notebook.page.locator(f'.jp-Cell[data-windowed-list-index="{index}"]')
            expect(cell.locator(".tt-board:has(svg), .tt-progress")).to_have_count(sum(outputs))
            expect(cell.locator(".tt-board [data-key=felt], .tt-progress").first).to_be_visible()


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
    expect(table.locator(".tt-note")).to_contain_text(hostile)
    press(table, "or a 6")
    press(table, "Next step")
    says(table, "B takes a 6")
    page.set_viewport_size({"width": 390, "height": 800})
    expect(table.locator(".tt-board svg").first).to_have_attribute("viewBox", "0 0 360 370")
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
    assert "{} : {}".format(*game.to_dict()["score"]) in text.splitlines()[1]


def test_the_way_back_from_the_editor_or_an_example_leads_to_the_step_that_was_left(lab):
    table = lab.run("Olenon(seed=7).autoplay().show(step=0)").tables.first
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

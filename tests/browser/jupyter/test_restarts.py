"""A game outlasts its kernel and its page, and a table that is not live says so."""

import shutil

import nbformat
import pytest
from nbclient import NotebookClient
from playwright.sync_api import expect

from tabletop_widgets import Olenon
from tests.support.browser.hands import (
    HANDED,
    at_step,
    choose,
    downloaded,
    more,
    on_screen,
    play,
    press,
    says,
    seen_by,
    settled,
    slide,
    take_a_turn,
)
from tests.support.browser.jupyter import TOO_SLOW
from tests.support.browser.reading import read, speaking
from tests.support.games import ROOT

pytestmark = pytest.mark.browser
TALL = {"viewport": {"width": 1280, "height": 2000}}


def keeping_in(folder):
    return f"import os; os.environ['TABLETOP_WIDGETS_GAMES'] = {str(folder)!r}"


def in_lab(notebook, call):
    return notebook.page.evaluate(
        f"async () => {{ const book = jupyterapp.shell.currentWidget; return {call} }}"
    )


def save_and_reopen(lab, notebook):
    """With a new kernel, in a new page."""
    path = in_lab(notebook, "book.context.save().then(() => book.context.path)")
    in_lab(notebook, "book.sessionContext.shutdown()")
    return lab.open(path, **TALL)


def no_error_shows(page):
    expect(page.locator(".jp-OutputArea").first).to_be_visible()
    shown = page.locator(".jp-Notebook").inner_text()
    assert "model not found" not in shown
    assert "Loading widget" not in shown


def test_after_a_restart_the_game_goes_on_with_its_seating(lab, tmp_path):
    notebook = lab.run(
        f"{keeping_in(tmp_path)}\ntable = Olenon().show(seat=2, bots='greedy')\ntable"
    )
    table = notebook.tables.first
    take_a_turn(table)
    take_a_turn(table)
    before = on_screen(table)
    in_lab(notebook, "book.sessionContext.restartKernel()")
    expect(table.get_by_role("alert")).to_contain_text("The kernel has stopped")
    more(table, "Download the game")
    expect(table).to_contain_text("That needs the kernel. Run the cell again")
    notebook.run_all()
    press(table, "Continue your Olenon game")
    settled(table)
    assert on_screen(table) == before
    take_a_turn(table)
    assert notebook.value("table.game.to_move") == 2  # So the bots are back too.


@pytest.mark.slow
def test_after_a_reload_of_an_unsaved_notebook_any_table_offers_the_game(own_lab, tmp_path):
    notebook = own_lab.run(f"{keeping_in(tmp_path)}\nGeronimo(3).show(seat=1, bots='greedy')")
    table = notebook.tables.first
    take_a_turn(table)
    before = on_screen(table)
    notebook.page.on("dialog", lambda dialog: dialog.accept())
    notebook.page.reload()
    notebook.wait_idle()
    expect(table).to_have_count(0)
    in_lab(notebook, "book.model.cells.get(0).sharedModel.setSource('Olenon()')")
    notebook.run_all()
    press(table, "Continue your Gerónimooo!!! game")
    settled(table)
    assert on_screen(table) == before


@pytest.mark.slow
def test_a_notebook_reopened_with_a_new_kernel_shows_pictures_and_what_to_do(lab):
    notebook = lab.run(
        "import ipywidgets as w\nOlenon(seed=7).show(seat=1)",
        "w.HBox([w.VBox([Geronimo(seed=1).show()]), w.IntSlider()])",
        *["from tabletop_widgets.lessons import Course\nCourse(None).progress()"] * 2,
        viewport={"width": 1280, "height": 4000},
    )
    expect(notebook.tables).to_have_count(4)
    expect(notebook.page.locator(".tt-still:visible")).to_have_count(0)
    notebook = save_and_reopen(lab, notebook)
    page = notebook.page
    expect(page.get_by_text("model not found")).to_have_count(4)
    no_error_shows(page)
    expect(page.locator(".tt-still:visible")).to_have_count(4)
    expect(page.locator(".tt-still img:visible")).to_have_count(2)
    page.errors[:] = [error for error in page.errors if "model not found" not in error]
    expect(page.locator(".tt-still").first.get_by_text("press Shift+Enter")).to_be_visible()
    page.locator(".tt-still img").first.click()
    page.keyboard.press("Shift+Enter")
    play(notebook.tables.first, "hand:1")
    expect(page.locator(".tt-still:visible")).to_have_count(3)
    # Two cells have the same code, and only the one that is run loses its picture.
    page.locator(".tt-still").last.click()
    page.keyboard.press("Shift+Enter")
    expect(notebook.tables).to_have_count(2)
    expect(page.locator(".tt-still:visible")).to_have_count(2)


def shows_step_9_as_seat_2(notebook):
    table = notebook.tables.first
    at_step(table, 9)
    seen_by(table, "2")
    expect(notebook.page.locator(".tt-still:visible")).to_have_count(0)
    expect(table.get_by_role("alert")).to_contain_text("Run this cell again to play")
    table.press("ArrowLeft")
    at_step(table, 8)
    return table


@pytest.mark.slow
def test_a_notebook_saved_with_its_widgets_reopens_as_it_was(own_lab):
    notebook = own_lab.run(
        "game = Olenon(seed=7)\n(table := game.show())", "game.autoplay(max_moves=4);"
    )
    table = notebook.tables.first
    toggle = "@jupyter-widgets/jupyterlab-manager:saveWidgetState"
    notebook.command(toggle)
    try:
        notebook.page.wait_for_function("name => jupyterapp.commands.isToggled(name)", arg=toggle)
        for _ in range(5):
            take_a_turn(table)
        choose(table, "seat", "2")
        seen_by(table, "2")
        before = on_screen(table)
        slide(table, 9)
        notebook.until("table.step == 9")
        reopened = save_and_reopen(own_lab, notebook)
    finally:
        notebook.page.evaluate("name => jupyterapp.commands.execute(name)", toggle)
    assert on_screen(shows_step_9_as_seat_2(reopened)) == before


@pytest.mark.slow
def test_a_notebook_run_with_no_browser_opens_as_its_cells_left_it(lab):
    cells = (
        "from tabletop_widgets import *\ngame = Olenon(seed=7)\ntable = game.show()\ntable",
        "game.autoplay(max_moves=12)\ntable.seat, table.step = 2, 9",
    )
    book = nbformat.v4.new_notebook(cells=[*map(nbformat.v4.new_code_cell, cells)])
    book.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
    nbformat.write(NotebookClient(book).execute(), lab.folder / "executed.ipynb")
    notebook = lab.open("executed.ipynb")
    notebook.command("notebook:trust")
    notebook.page.get_by_role("button", name="Trust").click()
    expect(shows_step_9_as_seat_2(notebook).locator(".tt-turn")).to_have_count(13)


@pytest.mark.slow
def test_the_longest_notebook_survives_a_reload_on_a_slow_computer(own_lab):
    name = "06-geronimo-edge-cases.ipynb"
    shutil.copy(ROOT / "notebooks" / name, own_lab.folder / f"slow-{name}")
    notebook = own_lab.open(f"slow-{name}", viewport={"width": 1280, "height": 800}).run_all()
    page = notebook.page
    in_lab(notebook, "book.context.save()")
    count = (own_lab.folder / f"slow-{name}").read_text(encoding="utf-8").count("widget-view+json")
    assert count >= 20
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.reload()
    notebook.wait_idle()
    seats = """jupyterapp.shell.currentWidget.content.widgets.flatMap(
        (cell) => [...cell.node.querySelectorAll(".tt-table")].map((one) => one.dataset.seat))"""
    page.wait_for_function(f"{seats}.length === {count}", timeout=300_000, polling=500)
    notebook.python(
        "import gc\nfor table in gc.get_objects():\n"
        "    if type(table).__name__ == 'Table': table.seat = 'spectator'"
    )
    page.wait_for_function(f"{seats}.every((seat) => seat === 'spectator')", polling=500)
    forget_the_lost_outputs(page)


def forget_the_lost_outputs(page):
    """JupyterLab logs each one before the table has it drawn again."""
    page.errors[:] = [error for error in page.errors if "widget model not found" not in error]


@pytest.mark.slow
def test_an_output_that_jupyterlab_gave_up_on_is_drawn_again(own_lab):
    """Its cell comes onto the page only later, as in a long notebook."""
    notebook = own_lab.run("table = Olenon(seed=7).show()\ntable")
    notebook.page.evaluate(
        """async () => {
            const { outputArea } = jupyterapp.shell.currentWidget.content.widgets[0];
            const [output] = outputArea.widgets;
            const manager = await output.widgets[1]._manager.promise;
            const { get_model } = manager;
            manager.get_model = (id) => {
                if (!new Error().stack.includes("renderModel")) return get_model.call(manager, id);
                manager.get_model = get_model;
                const gap = new Text();
                outputArea.node.replaceWith(gap);
                setTimeout(() => gap.replaceWith(outputArea.node), 4000);
                return Promise.reject(new Error("widget model not found"));
            };
        }"""
    )
    notebook.page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells').then(() => 0)")
    expect(notebook.tables).to_have_count(1)
    assert "widget model not found" in str(notebook.page.errors)
    forget_the_lost_outputs(notebook.page)


@pytest.mark.slow
def test_a_table_that_is_slow_to_start_still_hears_the_kernel(own_lab):
    notebook = own_lab.run("Olenon(seed=7)")
    notebook.page.evaluate(
        """() => {
            const { createObjectURL } = URL;
            URL.createObjectURL = (code) => {
                const wait = "await new Promise((go) => setTimeout(go, 2500));";
                const slow = new Blob([wait, code], { type: code.type });
                return Object.assign(URL, { createObjectURL }).createObjectURL(slow);
            };
        }"""
    )
    with notebook.page.expect_event("pageerror", lambda error: TOO_SLOW in str(error)):
        table = notebook.run_all().tables.first
    play(table, "hand:1")
    says(table, "Player 1 leads")


def test_without_a_kernel_stepping_works_and_the_moves_can_be_taken_away(lab, pseudo_locales):
    notebook = lab.run(
        f"{HANDED}.after('5 5', '6 6')\ngame.show(language='en')",
        speaking(pseudo_locales, "Olenon(seed=1).show()"),
        **TALL,
    )
    table, translated = notebook.tables.first, notebook.tables.nth(1)
    expect(translated).to_be_visible()
    says(table, "beats two 5s")
    notebook.page.evaluate(
        "jupyterapp.shell.currentWidget.sessionContext.session.kernel.shutdown()"
    )
    expect(table.get_by_role("alert")).to_contain_text("The kernel has stopped")
    read(translated, "[role=alert]")
    press(table, "Previous step")
    says(table, "leads two 5s")
    text = downloaded(table, "Moves as text").read_text(encoding="utf-8")
    assert "Turn 2, Player 2: 6 6" in text
    assert eval(text.splitlines()[-1], {"Olenon": Olenon}).to_dict()["middle"] == [6, 6]
    notebook.page.errors.clear()  # JupyterLab logs its own about the lost kernel.

"""The tutorials, saved and run."""

import re
import shutil

import nbformat
import pytest
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output
from nbconvert import HTMLExporter
from playwright.sync_api import expect

from tabletop_widgets import Olenon
from tests.support.browser.hands import slow
from tests.support.games import ROOT

pytestmark = pytest.mark.browser


def test_a_saved_notebook_shows_a_picture_and_its_annotation(lab):
    shutil.copy(ROOT / "notebooks/10-just-play.ipynb", lab.folder / "saved.ipynb")
    output = lab.open("saved.ipynb").page.locator(".jp-OutputArea-output").last
    expect(output).to_contain_text("You go first")
    assert output.locator("img").evaluate("image => image.complete && image.naturalWidth") > 0


@pytest.mark.parametrize(
    "path",
    [
        (pytest.param if path.stem < "02" else slow)(path, id=path.stem)
        for path in sorted(ROOT.glob("notebooks/*.ipynb"))
        if not path.stem.startswith(("es-01", "es-03", "ja-02", "ja-04"))  # One language each.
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
            expect(cell.locator(".tt-board:has(svg), .tt-progress, .tt-heat-map")).to_have_count(
                sum(outputs)
            )
            drawn = cell.locator(".tt-board [data-key=felt], .tt-progress, [data-square]")
            expect(drawn.first).to_be_visible()


@pytest.mark.parametrize(
    ("name", "index"),
    [
        ("02-olenon", 2),
        slow("03-geronimo", 4),
        slow("05-olenon-edge-cases", 33),
        slow("06-geronimo-edge-cases", 13),
        slow("10-just-play", 1),
    ],
)
def test_shift_enter_leaves_the_whole_table_on_screen(lab, name, index):
    shutil.copy(ROOT / f"notebooks/{name}.ipynb", lab.folder / f"run-{name}.ipynb")
    page = lab.open(f"run-{name}.ipynb", viewport={"width": 1366, "height": 650}).page
    page.evaluate(f"jupyterapp.shell.currentWidget.content.scrollToItem({index}, 'start')")
    cell = page.locator(f'.jp-Cell[data-windowed-list-index="{index}"]')
    cell.locator(".cm-content").click()
    page.keyboard.press("Shift+Enter")
    expect(cell.locator(".tt-board svg").first).to_be_visible()
    page.wait_for_timeout(2000)  # Until nothing scrolls any more.
    expect(cell.locator(".tabletop")).to_be_in_viewport(ratio=0.99, timeout=1000)


def test_a_picture_names_keys_only_where_they_can_be_pressed(lab, page):
    code = nbformat.v4.new_code_cell("table")
    InteractiveShell.instance()
    with capture_output() as shown:
        table = Olenon(seed=7).show()
        table._ipython_display_()
    table.close()
    InteractiveShell.clear_instance()
    code.outputs = [nbformat.v4.new_output("display_data", shown.outputs[-1].data)]
    book = nbformat.v4.new_notebook(cells=[code])
    book.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
    nbformat.write(book, lab.folder / "untrusted.ipynb")
    expect(lab.open("untrusted.ipynb").page.get_by_text("press Shift+Enter")).to_be_visible()
    exported = HTMLExporter().from_notebook_node(book)[0]
    page.set_content(re.sub(r"<script.*?</script>", "", exported, flags=re.DOTALL))
    expect(page.get_by_text("To play, run its cell in Jupyter.")).to_be_visible()
    expect(page.get_by_text("press Shift+Enter")).to_be_hidden()


def test_a_mistake_in_a_cell_shows_its_sentence_and_is_still_an_error(lab):
    notebook = lab.run("game = Olenon.position(hands=['1 5 5', '2 6 6'])\ngame")
    for cell, shown in {
        "game.after('5 5', '2')": "Move 2, '2', is not allowed.\nThe middle holds two 5s",
        "game.play('pass')": "The move 'pass' is not allowed.\n",
        "Olenon.position(middle='5 6')": "This position is impossible:\n- The middle mixes",
    }.items():
        status = notebook.page.evaluate(
            """async source => {
                const { content } = jupyterapp.shell.currentWidget;
                content.activeCellIndex = 0;
                content.activeCell.model.sharedModel.setSource(source);
                await jupyterapp.commands.execute("notebook:run-cell").catch(() => 0);
                return (await content.activeCell.outputArea.future.done).content.status;
            }""",
            cell,
        )
        assert status == "error"
        error = notebook.page.locator('[data-mime-type="application/vnd.jupyter.stderr"]')
        expect(error).to_contain_text(shown)
        assert error.inner_text().startswith(shown)
        assert len(error.inner_text().splitlines()) == 2

"""What our widgets do to IPython, and what they leave alone."""

import subprocess
import sys

import ipywidgets
import pytest
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output

from tabletop_widgets import Olenon
from tabletop_widgets.lessons import Course, Worksheet
from tests.support.page import Page


@pytest.fixture
def shell():
    shell = InteractiveShell.instance()
    shell.user_ns.update(w=ipywidgets, Olenon=Olenon, Course=Course, Worksheet=Worksheet)
    yield shell
    InteractiveShell.clear_instance()


def hooks(shell):
    return {event: [*listed] for event, listed in shell.events.callbacks.items()}


def pictures(shell, cell):
    with capture_output() as captured:
        shell.showtraceback = lambda *args, **more: pytest.fail("A hook raised an error.")
        shell.run_cell(cell).raise_error()
    return sum("tt-still" in output.data.get("text/html", "") for output in captured.outputs)


def test_importing_installs_no_hook_and_no_formatter():
    code = """
import anywidget
from IPython.core.interactiveshell import InteractiveShell

shell = InteractiveShell.instance()
formatter = shell.display_formatter.ipython_display_formatter
installed = lambda: repr((shell.events.callbacks, formatter.type_printers))
before = installed()
import tabletop_widgets.frontends.widget, tabletop_widgets.lessons
assert installed() == before
"""
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize("make", [lambda: Olenon(seed=7).show(), lambda: Course(None).progress()])
def test_a_widget_takes_its_hooks_with_it_when_it_closes(shell, make):
    before = hooks(shell)
    widget = make()
    assert hooks(shell) != before
    widget.close()
    widget.close()
    assert hooks(shell) == before


@pytest.mark.parametrize(
    ("cell", "count"),
    [
        ("Olenon(seed=7)", 1),
        ("Worksheet('Week 3', 'olenon-reset')", 1),
        ("Worksheet('Week 3', 'olenon-reset').items[0]", 1),
        ("w.HBox([w.VBox([Olenon(seed=7).show()]), Olenon(seed=8).show()])", 2),
        ("box = w.HBox([Olenon(seed=7).show()])", 0),
        ("table = Olenon(seed=7).show()\nw.HBox([w.IntSlider()])", 0),
    ],
)
def test_each_table_that_a_cell_shows_leaves_one_picture(shell, cell, count):
    assert pictures(shell, cell) == count
    assert pictures(shell, "1 + 1") == 0


def test_a_table_with_no_page_brings_its_traits_up_to_date_as_a_cell_ends(shell):
    game = shell.user_ns["game"] = Olenon(seed=7)
    table, sent = game.show(), []
    table._send = lambda message, buffers=None: sent.append(message["state"])
    shell.run_cell("game.play(game.legal_moves()[0]);")
    shell.run_cell("pass")
    assert [state["step"] for state in sent] == [table.last_step]
    Page(table)
    shell.run_cell("game.play(game.legal_moves()[0]);")
    assert len(sent) == 1

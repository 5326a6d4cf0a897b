"""Importing a module defines its names, and changes nothing else."""

import json
import subprocess
import sys

from tests.support.games import ROOT

# In a process of its own, as this one has imported everything already.
PROGRAM = """
import gc, importlib, json, pkgutil, threading
import anywidget, ipywidgets
from IPython import InteractiveShell

shell = InteractiveShell.instance()

def surroundings():
    display = shell.display_formatter
    formatters = [display.ipython_display_formatter, display.mimebundle_formatter]
    formatters += display.formatters.values()
    return {
        "formatters": [repr([*f.type_printers, *f.deferred_printers]) for f in formatters],
        "hooks": {event: len(hooks) for event, hooks in shell.events.callbacks.items()},
        "widgets": len(ipywidgets.widgets.widget._instances),
        "threads": threading.active_count(),
        "collector": gc.get_threshold(),
    }

before = surroundings()
import tabletop_widgets
from tabletop_widgets.engine.registry import ENGINES
games = [*ENGINES]
found = pkgutil.walk_packages(tabletop_widgets.__path__, "tabletop_widgets.")
modules = [module.name for module in found]
for name in modules:
    importlib.import_module(name)
print(json.dumps([modules, [before, games], [surroundings(), [*ENGINES]]]))
"""


def test_importing_every_module_registers_nothing_and_leaves_ipython_alone():
    printed = subprocess.check_output([sys.executable, "-c", PROGRAM], cwd=ROOT)
    modules, before, after = json.loads(printed)
    assert {"tabletop_widgets.lessons", "tabletop_widgets.frontends.widget"} <= {*modules}
    assert after == before

import pytest

from tabletop_widgets.engine.registry import ENGINES
from tabletop_widgets.lessons import Room
from tabletop_widgets.text import messages
from tests.support import pseudo
from tests.support.sheets import week_3


@pytest.fixture(autouse=True)
def _no_test_leaves_a_game_behind():
    """Its chapters would join the course of every later test."""
    before = {**ENGINES}
    yield
    # A module is imported only once, so its game could not come back.
    imported = {n: kind for n, kind in ENGINES.items() if kind.__module__.startswith("examples.")}
    ENGINES.clear()
    ENGINES.update(before | imported)


@pytest.fixture(scope="session")
def pseudo_locales(tmp_path_factory):
    folder = tmp_path_factory.mktemp("locales")
    pseudo.compile_into(folder)
    return folder


@pytest.fixture
def pseudo_language(pseudo_locales, monkeypatch):
    """The code of the pseudo-language, for `speaking` or for a connection."""
    monkeypatch.setattr(messages, "LOCALES", pseudo_locales)
    return pseudo.CODE


@pytest.fixture
def room(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    yield Room(week_3())
    Room(week_3()).close()  # Whichever is open by now.

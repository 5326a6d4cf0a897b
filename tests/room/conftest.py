import pytest

from tabletop_widgets import limits
from tabletop_widgets.room import open_room
from tabletop_widgets.room.threads import on_loop


@pytest.fixture
def close_every_room():
    return lambda: on_loop(lambda: [one.close(ended=True) for one in [*open_room._OPEN.values()]])


@pytest.fixture(autouse=True)
def in_a_new_folder(tmp_path, monkeypatch, close_every_room):
    """Whatever rooms a test opens there are closed after it, even if it fails."""
    monkeypatch.chdir(tmp_path)
    yield
    close_every_room()


@pytest.fixture
def no_rate_limit(monkeypatch):
    monkeypatch.setattr(limits, "GUEST_BURST", 10**9)


@pytest.fixture
def quick_refusals(monkeypatch):
    monkeypatch.setattr("tabletop_widgets.room.network.joining._REFUSAL_SECONDS", 0)

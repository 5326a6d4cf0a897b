import pytest

from tabletop_widgets.room import open_room
from tabletop_widgets.room.threads import on_loop


@pytest.fixture(autouse=True)
def in_a_new_folder(tmp_path, monkeypatch):
    """Whatever rooms a test opens there are closed after it, even if it fails."""
    monkeypatch.chdir(tmp_path)
    yield
    for room in [*open_room._OPEN.values()]:
        on_loop(lambda room=room: room.close(ended=True))

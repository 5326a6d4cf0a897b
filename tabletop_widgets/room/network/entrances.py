"""How the server extension and a room find each other. Kernels inherit the server's variables."""

import json
from pathlib import Path
from typing import NamedTuple

from tabletop_widgets.formats.files import write_atomically

ROOMS_VARIABLE = "TABLETOP_WIDGETS_ROOMS"  # A folder that only the server's user can open.
URL_VARIABLE = "TABLETOP_WIDGETS_ROOM_PATH"
PROOF_HEADER = "X-Tabletop-Room"


class Entrance(NamedTuple):
    """A room's port on loopback. Other users can reach that too, so each end shows a secret."""

    port: int
    key: str  # The extension's, which is the socket's path.
    proof: str  # The room's, as the port may be somebody else's once a kernel has died.


def entrance_file(folder: Path, code: str) -> Path:
    return folder / f"{code}.json"


def post(file: Path, entrance: Entrance) -> None:
    write_atomically(file, json.dumps(entrance))


def posted(file: Path) -> Entrance | None:
    try:
        return Entrance(*json.loads(file.read_bytes()))
    except FileNotFoundError:
        return None

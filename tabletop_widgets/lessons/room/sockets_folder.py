"""How the server extension and a room find each other. Kernels inherit the server's variables."""

from pathlib import Path

ROOMS_VARIABLE = "TABLETOP_WIDGETS_ROOMS"  # A folder that only the server's user can open.
URL_VARIABLE = "TABLETOP_WIDGETS_ROOM_PATH"


def socket_path(folder: Path, code: str) -> Path:
    return folder / f"{code}.sock"

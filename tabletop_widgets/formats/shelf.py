"""Where the table keeps its games, so that a restart or a crash loses none."""

import os
import re
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from tabletop_widgets import limits
from tabletop_widgets.engine.record import Record
from tabletop_widgets.text.messages import _, reason
from tabletop_widgets.text.words import quoted

from .files import FileProblem, load_file, write_atomically
from .saved_game import current_document, dumps, loads

VARIABLE = "TABLETOP_WIDGETS_GAMES"
_KEY = re.compile("[0-9a-f]{1,32}")
# The folder may be one that holds other games too, and those must never be cleared away.
_PREFIX = "table-"


class Kept(NamedTuple):
    key: str
    stamp: int  # When it was last written, in nanoseconds since the epoch.


def is_on() -> bool:
    return os.environ.get(VARIABLE, "").strip().lower() != "off"


def _folder() -> Path:
    from platformdirs import user_data_path

    named = os.path.expanduser(os.environ.get(VARIABLE, "").strip())
    return Path(named) if named else user_data_path("tabletop-widgets", appauthor=False) / "games"


def _file(key: object) -> Path:
    if not (isinstance(key, str) and _KEY.fullmatch(key)):
        raise FileProblem(_("{key} is not the key of a kept game.", key=quoted(key)))
    return _folder() / f"{_PREFIX}{key}.json"


def keep(key: str, record: Record) -> None:
    """Write a game under its key. Each write is whole, so kernels need no lock to share a shelf."""
    path = _file(key)
    if not is_on():
        return
    try:
        path.parent.mkdir(0o700, parents=True, exist_ok=True)
        with record.lock:
            write_atomically(path, dumps(record))
        now = time.time_ns()  # A file system's own clock is too coarse to order quick moves.
        os.utime(path, ns=(now, now))
    except (ValueError, OSError) as error:
        cause = getattr(error, "strerror", None)
        problem = _("{cause}.", cause=cause) if cause else reason(error)
        raise FileProblem(
            _("This game cannot be kept in {folder}: {problem}", folder=_folder(), problem=problem)
        ) from None


def clear_away_oldest() -> None:
    """Remove the games past the limit. A file that is no readable game is not ours to remove."""
    for game in kept()[limits.KEPT_GAMES :]:
        with suppress(ValueError, OSError):
            load_file(_file(game.key), current_document)
            if stamp(game.key) == game.stamp:
                _file(game.key).unlink()


def kept() -> list[Kept]:
    """Newest first. No file is opened, so that a full shelf is quick to list."""
    keys = []
    with suppress(OSError):
        paths = _folder().glob(f"{_PREFIX}*.json") if is_on() else ()
        keys = [path.stem.removeprefix(_PREFIX) for path in paths]
    found = [Kept(key, stamp(key)) for key in keys if _KEY.fullmatch(key)]
    return sorted(found, key=lambda game: game.stamp, reverse=True)


def stamp(key: str) -> int:
    """When a game was last written, by which a table can tell that another has taken it over."""
    try:
        return _file(key).stat().st_mtime_ns
    except OSError:
        return 0


def reopen(key: str) -> Record:
    path = _file(key)
    if not (is_on() and os.path.isfile(path)):
        raise FileProblem(_("That game is no longer kept."))
    return load_file(path, loads)

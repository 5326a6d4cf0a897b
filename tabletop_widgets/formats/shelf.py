"""Where the table keeps its games, so that a restart or a crash loses none."""

import os
import re
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from .. import limits
from ..engine.record import Record, read_names
from ..text.messages import _, reason
from ..text.reading import whole
from ..text.words import quoted
from .files import FileProblem, field, load_file, write_atomically
from .saved_game import current_document, dumps, loads

VARIABLE = "TABLETOP_WIDGETS_GAMES"
_KEY = re.compile("[0-9a-f]{1,32}")
# The folder may be one that holds other games too, and those must never be cleared away.
_PREFIX = "table-"
_WAIT_SECONDS = 5


class Kept(NamedTuple):
    key: str
    game: str  # As `Engine.name` has it.
    names: tuple[str, ...]
    moves: int  # In the line in play.
    time: float  # Seconds since the epoch.
    seed: int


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
    """Write a game under its key, and clear away the oldest if that makes too many."""
    from filelock import FileLock, Timeout

    path = _file(key)
    if not is_on():
        return
    try:
        path.parent.mkdir(0o700, parents=True, exist_ok=True)
        # Or one kernel could clear away an old game just as another moves in it.
        with record.lock, FileLock(path.with_name(f".{_PREFIX}games.lock"), _WAIT_SECONDS):
            new = not path.exists()
            write_atomically(path, dumps(record))
            now = time.time_ns()  # A file system's own clock is too coarse to order quick moves.
            os.utime(path, ns=(now, now))
            if new:
                _make_room_for(key)
    except Timeout:
        raise _cannot_keep(_("Another kernel is holding the folder.")) from None
    except (ValueError, OSError) as error:
        cause = getattr(error, "strerror", None)
        raise _cannot_keep(_("{cause}.", cause=cause) if cause else reason(error)) from None


def _cannot_keep(problem: str) -> FileProblem:
    return FileProblem(
        _("This game cannot be kept in {folder}: {problem}", folder=_folder(), problem=problem)
    )


def _make_room_for(key: str) -> None:
    others = [game for game in kept() if game.key != key]
    for game in others[limits.KEPT_GAMES - 1 :]:
        with suppress(OSError):  # The new game is safe, which is what matters.
            _file(game.key).unlink()


def kept() -> list[Kept]:
    """Newest first, with no move replayed. A file that cannot be read is passed over."""
    found = []
    with suppress(OSError):
        for path in _folder().glob(f"{_PREFIX}*.json") if is_on() else ():
            with suppress(ValueError, OSError):
                found.append(_summary(path.stem.removeprefix(_PREFIX)))
    return sorted(found, key=lambda game: game.time, reverse=True)


def _summary(key: str) -> Kept:
    path = _file(key)
    document = load_file(path, current_document)
    names, moves = field(document, "names", list), field(document, "moves", list)
    depths = [0]
    for entry in moves:
        after = whole(field(entry, "after", int), "'after'", 0, len(depths) - 1)
        depths.append(depths[after] + 1)
    depth = depths[whole(field(document, "current", int), "'current'", 0, len(moves))]
    game = field(document, "game", str)
    return Kept(
        key,
        game,
        read_names(names, len(names)),
        depth,
        path.stat().st_mtime,
        field(document, "seed", int),
    )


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

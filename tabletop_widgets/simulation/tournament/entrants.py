"""The bots of a tournament, from a dict or from a folder of files. Nothing is run here."""

import os
import sys
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from itertools import count
from pathlib import Path
from typing import NamedTuple

from tabletop_widgets import limits
from tabletop_widgets.analysis.coach.bots import by_seat, check_playable
from tabletop_widgets.engine.protocol import AnyEngine
from tabletop_widgets.formats.files import check_size, decode
from tabletop_widgets.text.messages import _, reason
from tabletop_widgets.text.reading import free_text
from tabletop_widgets.text.words import quoted


class BotFile(NamedTuple):
    """It is read once, so that a pupil who saves again does not change a tournament under way."""

    path: str
    source: str


class Unusable(NamedTuple):
    reason: str


# Bytes are a pickled function. In a browser, where there is no process to send it to, it is itself.
OwnBot = BotFile | bytes | Callable[..., object]
Entrant = str | OwnBot


def read_entrants(bots: object, engine: AnyEngine) -> dict[str, Entrant | Unusable]:
    # "" would be the working folder, whose files nobody meant to run.
    if isinstance(bots, str | os.PathLike) and bots != "":
        return dict(_in_folder(Path(os.path.expanduser(bots))))
    if not isinstance(bots, Mapping):
        raise ValueError(
            _(
                "bots must be a dict of names and bots, or the path of a folder, not {value}.",
                value=quoted(bots),
            )
        )
    entrants: dict[str, Entrant | Unusable] = {}
    for given, bot in bots.items():
        name = free_text(given, _("A bot's name"), limits.NAME_CHARS)
        if not name or name in entrants:
            raise ValueError(
                _("Each bot needs a name of its own, not {value}.", value=quoted(given))
            )
        (known,) = by_seat([bot], 1)
        check_playable(engine, [known])
        entrants[name] = _packed(known) if callable(known) else str(known)
    return entrants


def _packed(bot: Callable[..., object]) -> OwnBot | Unusable:
    if sys.platform == "emscripten":
        return bot
    import cloudpickle

    make_sendable(bot)
    try:
        return bytes(cloudpickle.dumps(bot))
    except Exception as error:
        return Unusable(
            _(
                "It uses something that cannot be sent to another process: {error}",
                error=str(error),
            )
        )


def make_sendable(thing: object) -> None:
    """Another process cannot import a module that was loaded by its path, so gets its code."""
    import cloudpickle

    module = sys.modules.get(getattr(thing, "__module__", ""))
    if module and module.__name__ != "__main__":
        package = module.__name__.partition(".")[0]
        if not any(finder.find_spec(package, None) for finder in sys.meta_path):
            cloudpickle.register_pickle_by_value(module)


def _in_folder(folder: Path) -> Iterator[tuple[str, BotFile | Unusable]]:
    try:
        paths = sorted(folder.absolute().iterdir(), key=lambda path: _legible(path.name))
    except OSError:
        raise ValueError(
            _("There is no folder {path} that can be read. Check the path.", path=str(folder))
        ) from None
    taken: set[str] = set()
    for path in paths:
        file = _legible(path.name)
        # Editors and operating systems leave such files beside the real ones.
        if file.startswith((".", "~$", "__")) or path.is_dir():
            continue
        # Notepad adds .txt, and Windows then hides it.
        if (ending := file.lower().removesuffix(".txt")).endswith(".py"):
            extra = len(file.lower()) - len(ending) + len(".py")
            stem = file[:-extra].strip() or file
            names = (f"{stem} ({n})" if n > 1 else stem for n in count(1))
            taken.add(name := next(name for name in names if name not in taken))
            yield name, _read(path)


def _legible(name: str) -> str:
    """macOS keeps an accent apart from its letter, and a zip can leave bytes that are no text."""
    letters = unicodedata.normalize("NFC", name)
    return "".join(c if c.isprintable() else " " if c.isspace() else "\ufffd" for c in letters)


def _read(path: Path) -> BotFile | Unusable:
    try:
        check_size(path.stat().st_size)
        return BotFile(str(path), decode(path.read_bytes(), "cp932"))
    except (OSError, ValueError) as error:
        return Unusable(_("Its file cannot be read: {error}", error=reason(error)))

"""A progress bar for long work. It appears after two seconds, and leaves nothing behind."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import SimpleNamespace
from typing import Any

from tabletop_widgets.text.messages import in_words, pgettext

_GAME = pgettext("what a progress bar counts", "game")


@contextmanager
def progress_bar(total: int | None, shown: bool, unit: str = _GAME) -> Iterator[Any]:
    """It has `update()`. tqdm is imported late, since it is slow to load."""
    if not shown:
        yield SimpleNamespace(total=total, update=lambda _count=1: None)
        return
    from tqdm.auto import tqdm

    if sys.platform == "emscripten":
        tqdm.monitor_interval = 0  # Its monitor is a thread.
    # Without miniters, a slow stretch after a quick one would show nothing.
    with tqdm(total=total, unit=in_words(unit), delay=2, leave=False, miniters=0) as bar:
        yield bar
        bar.total = None  # A notebook keeps a bar that stops short, in red, as if it had failed.

"""A progress bar for long work. It appears after two seconds, and leaves nothing behind."""

import sys
from contextlib import nullcontext
from types import SimpleNamespace
from typing import Any

from tabletop_widgets.text.messages import in_words, pgettext

_GAME = pgettext("what a progress bar counts", "game")


def progress_bar(total: int | None, shown: bool, unit: str = _GAME) -> Any:
    """A context manager with `update()`. tqdm is imported late, since it is slow to load."""
    if not shown:
        return nullcontext(SimpleNamespace(total=total, update=lambda _count=1: None))
    from tqdm.auto import tqdm

    if sys.platform == "emscripten":
        tqdm.monitor_interval = 0  # Its monitor is a thread.
    # Without miniters, a slow stretch after a quick one would show nothing.
    return tqdm(total=total, unit=in_words(unit), delay=2, leave=False, miniters=0)

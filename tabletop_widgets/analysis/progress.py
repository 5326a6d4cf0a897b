"""A progress bar for long work. It appears after two seconds, and leaves nothing behind."""

import sys
from typing import Any

from tabletop_widgets.text.messages import in_words


def progress_bar(total: int | None, unit: str, shown: bool) -> Any:
    """A context manager with `update()`. tqdm is imported late, since it is slow to load."""
    from tqdm.auto import tqdm

    if sys.platform == "emscripten":
        tqdm.monitor_interval = 0  # Its monitor is a thread.
    return tqdm(total=total, unit=in_words(unit), delay=2, leave=False, disable=not shown)

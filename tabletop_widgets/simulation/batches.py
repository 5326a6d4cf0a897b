"""Plays many games in batches, in this process or on an executor, with a progress bar."""

import sys
from collections import deque
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, TypeVar

from tabletop_widgets.analysis.progress import progress_bar
from tabletop_widgets.text.messages import _, in_words
from tabletop_widgets.text.words import quoted

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

P = TypeVar("P")
B = TypeVar("B")

_IN_FLIGHT = 256


def check_executor(executor: object) -> None:
    if executor is None:
        return
    if not hasattr(executor, "submit"):
        raise ValueError(
            _(
                "executor must be one such as ProcessPoolExecutor(), not {value}.",
                value=quoted(executor),
            )
        )
    if sys.platform == "emscripten":
        raise ValueError(
            _(
                "In a browser (JupyterLite) there are no threads or processes, so an executor"
                " cannot work. Leave it out: the result is the same."
            )
        )


def in_batches(
    play: Callable[[P, range], B], plan: P, games: int, executor: "Executor | None", progress: bool
) -> Iterator[B]:
    """What `play` makes of each range of the games' numbers, in order."""
    check_executor(executor)
    size = max(1, min(100, games // 20))
    parts = [range(first, min(games, first + size)) for first in range(0, games, size)]
    with progress_bar(games, progress) as bar:
        for batch, part in zip(_played(play, plan, parts, executor), parts, strict=True):
            yield batch
            bar.update(len(part))


def name_game(error: Exception, number: int, seed: int) -> None:
    where = _(
        "This happened in simulated game {number}, whose seed is {seed}.", number=number, seed=seed
    )
    error.add_note(in_words(where))


def _played(
    play: Callable[[P, range], B], plan: P, parts: list[range], executor: "Executor | None"
) -> Iterator[B]:
    if executor is None:
        yield from (play(plan, part) for part in parts)
        return
    waiting: deque[Future[B]] = deque()
    try:
        for part in parts:
            waiting.append(executor.submit(play, plan, part))
            if len(waiting) == _IN_FLIGHT:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    finally:
        for future in waiting:
            future.cancel()

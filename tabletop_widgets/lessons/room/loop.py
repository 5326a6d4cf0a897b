"""The thread on which all rooms run, so that they go on while a cell does."""

import asyncio
import gc
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache
from threading import Event, Thread, current_thread
from typing import TypeVar

from ...analysis.search import GIVE_WAY

T = TypeVar("T")

_replies_due, _none_due = 0, Event()
_none_due.set()


def _give_way_to_replies() -> None:
    """Threads take equal turns, so a search would halve their speed. It never quite stops."""
    GIVE_WAY.set(lambda: _none_due.wait(0.005))


# Work that is one guest's own. Searches have a lane apart, so that a hundred hold up no move.
HELPERS = ThreadPoolExecutor(4, "tabletop-helper")
SEARCHER = ThreadPoolExecutor(1, "tabletop-searcher", _give_way_to_replies)
_NAME = "tabletop-rooms"
_USUAL_TURN, _USUAL_SWEEPS = sys.getswitchinterval(), gc.get_threshold()[2]


@cache
def room_loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.SelectorEventLoop()  # Tornado cannot use the default one of Windows.
    Thread(target=loop.run_forever, name=_NAME, daemon=True).start()
    return loop


def on_loop(deed: Callable[[], T]) -> T:
    """Whatever guests share is touched only there, and so needs no lock."""
    if current_thread().name == _NAME:
        return deed()

    async def run() -> T:
        return deed()

    return asyncio.run_coroutine_threadsafe(run(), room_loop()).result()


@contextmanager
def ahead_of_searches() -> Iterator[None]:
    """Use it on the rooms' loop."""
    global _replies_due
    _replies_due += 1
    _none_due.clear()
    try:
        yield
    finally:
        _replies_due -= 1
        if not _replies_due:
            _none_due.set()


def put_replies_first(first: bool) -> None:
    """Tunes the whole kernel, so only while a room is open."""
    # After each read or write, a thread waits out a busy cell's turn, which is usually 5 ms.
    sys.setswitchinterval(0.0002 if first else _USUAL_TURN)
    # A full garbage collection stops a class of 100 for 0.2 s, and would come every ten seconds.
    gc.set_threshold(*gc.get_threshold()[:2], 100 if first else _USUAL_SWEEPS)

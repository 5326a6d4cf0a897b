"""The thread on which all rooms run, so that they go on while a cell does."""

import asyncio
import gc
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import cache
from threading import Event, Thread, current_thread
from typing import TypeVar

from tabletop_widgets.analysis.coach.search import GIVE_WAY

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
_tuning: ExitStack | None = None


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


@contextmanager
def _set_for_now(read: Callable[[], int], write: Callable[[int], None], to: int) -> Iterator[None]:
    before = read()
    write(to)
    ours = read()
    yield
    if read() == ours:  # Or else the user has chosen another since.
        write(before)


def _turn() -> int:
    return round(sys.getswitchinterval() * 1e6)


def _set_turn(microseconds: int) -> None:
    sys.setswitchinterval((microseconds + 0.5) / 1e6)  # Python rounds down.


def _sweeps() -> int:
    return gc.get_threshold()[2]


def _set_sweeps(count: int) -> None:
    gc.set_threshold(*gc.get_threshold()[:2], count)


def put_replies_first(first: bool) -> None:
    """Tunes the whole kernel, so only while a room is open."""
    global _tuning
    if first and not _tuning:
        _tuning = ExitStack()
        # After each read or write, a thread waits out a busy cell's turn, which is usually 5 ms.
        _tuning.enter_context(_set_for_now(_turn, _set_turn, min(_turn(), 200)))
        # A full garbage collection stops a class of 100 for 0.2 s, and would come every 10 s.
        _tuning.enter_context(_set_for_now(_sweeps, _set_sweeps, max(_sweeps(), 100)))
    elif _tuning and not first:
        _tuning.close()
        _tuning = None

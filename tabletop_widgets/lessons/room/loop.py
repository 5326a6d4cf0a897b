"""The thread on which all rooms run, so that they go on while a cell does."""

import asyncio
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from threading import Thread, current_thread
from typing import TypeVar

T = TypeVar("T")

# Work that is one guest's own. Searches have a lane apart, so that a hundred hold up no move.
HELPERS = ThreadPoolExecutor(4, "tabletop-helper")
SEARCHER = ThreadPoolExecutor(1, "tabletop-searcher")
_NAME = "tabletop-rooms"
_USUAL_TURN = sys.getswitchinterval()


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


def take_short_turns(short: bool) -> None:
    """After each read or write, a thread waits out a busy cell's turn, which is usually 5 ms."""
    sys.setswitchinterval(0.0002 if short else _USUAL_TURN)

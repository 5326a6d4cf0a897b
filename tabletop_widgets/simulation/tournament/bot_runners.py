"""Asks somebody's bot for its moves: in a process of its own, with a time limit, where that can be.

A bot's process is sent views and nothing else, so it holds neither the deal nor another bot.
"""

import os
import random
import sys
from collections.abc import Callable
from copy import deepcopy
from typing import Any

from tabletop_widgets import limits
from tabletop_widgets.text.messages import _

from . import bot_host
from .bot_host import Answer, BotHost
from .entrants import OwnBot, make_sendable

_LAUNCH_SECONDS = 120


class InOwnProcess:
    def __init__(self, bot: OwnBot, seconds: float) -> None:
        self._bot, self._seconds = bot, seconds
        self._pool: Any = None
        self._kind_of_view: type | None = None

    def load(self) -> Answer:
        """Start the bot afresh, with nothing remembered."""
        if self._pool is None:
            self._launch()
        return self._call(max(self._seconds, limits.BOT_LOADING_SECONDS), bot_host.load, self._bot)

    def choose(self, view: Any, luck: int) -> Answer:
        if type(view) is not self._kind_of_view:
            self._kind_of_view = type(view)
            make_sendable(type(view))
        answer = self._pool and self._call(self._seconds, bot_host.choose, view, luck)
        if answer:
            return answer
        loaded = self.load()
        return loaded if loaded.fault else self._call(self._seconds, bot_host.choose, view, luck)

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(kill_workers=True)
            self._pool = None

    def _launch(self) -> None:
        from multiprocessing import current_process

        from loky import ProcessPoolExecutor

        # Dask's workers are daemons, which Python allows no children. Ours see to their own end.
        current_process().daemon = False
        self._pool = ProcessPoolExecutor(
            max_workers=1,
            initializer=bot_host.move_in,
            initargs=(os.getpid(),),
            env={"PYTHONHASHSEED": "0"},  # Or the order of a set would differ from run to run.
        )
        # The time that Python takes to start is not the bot's.
        self._pool.submit(os.getpid).result(_LAUNCH_SECONDS)

    def _call(self, seconds: float, function: Callable[..., Any], *args: object) -> Answer:
        from loky.process_executor import TerminatedWorkerError

        try:
            answer: Answer = self._pool.submit(function, *args).result(seconds)
            return answer
        except TimeoutError:
            fault = _("It took longer than the limit of {seconds:g} s.", seconds=seconds)
        except TerminatedWorkerError:
            fault = _("It crashed, or ended its own process.")
        self.close()
        return Answer(fault=fault, stalled=True)


class InThisProcess:
    """For a browser's Python, where nothing can stop a bot that never returns."""

    def __init__(self, bot: OwnBot) -> None:
        self._bot, self._host = bot, BotHost()
        self._luck, self._path = random.getstate(), [*sys.path]

    def load(self) -> Answer:
        return self._host.load(self._bot)

    def choose(self, view: Any, luck: int) -> Answer:
        return self._host.choose(deepcopy(view), luck) or self.load()

    def close(self) -> None:
        random.setstate(self._luck)
        sys.path[:] = self._path


Runner = InOwnProcess | InThisProcess


def runner_for(bot: OwnBot, seconds: float | None) -> Runner:
    return InThisProcess(bot) if seconds is None else InOwnProcess(bot, seconds)

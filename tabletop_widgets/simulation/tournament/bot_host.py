"""Runs somebody's bot, and turns whatever goes wrong into a reason. Only plain values leave it.

This is what runs in a bot's own process, or in the caller's if that is a browser's Python.
"""

import io
import json
import operator
import os
import pickle
import random
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from types import ModuleType
from typing import Any, NamedTuple

from tabletop_widgets import limits
from tabletop_widgets.analysis.coach.bots import takes_rng
from tabletop_widgets.text.messages import _
from tabletop_widgets.text.words import quoted, shortened

from .entrants import BotFile, OwnBot


class Answer(NamedTuple):
    """A move, which may yet be illegal, or the reason why there is none."""

    move: object = None
    fault: str = ""
    stalled: bool = False  # Its process had to be replaced, which is slow.


class _TooMuchOutput(BaseException):
    """Not an Exception, so that a bot's own `except Exception` lets it through."""


class _Sink(io.TextIOWrapper):
    """Throws output away, and stops whoever prints without end."""

    def __init__(self) -> None:
        super().__init__(io.BytesIO(), encoding="utf-8")
        self.room = limits.BOT_PRINTED_CHARS

    def write(self, text: str) -> int:
        self.room -= len(text)
        if self.room < 0:
            raise _TooMuchOutput
        return len(text)


class BotHost:
    def __init__(self) -> None:
        self._bot: Any = None
        self._file: str | None = None
        self._wants_rng = False
        # A bot's log may keep hold of the stream that it first saw, so there is only ever one.
        self._sink = _Sink()

    def load(self, bot: OwnBot) -> Answer:
        return self._guarded(0, lambda: self._load(bot))

    def choose(self, view: Any, luck: int) -> Answer | None:
        """None if no bot is loaded, as when a process that grew too large has been replaced."""
        return None if self._bot is None else self._guarded(luck, lambda: self._choose(view, luck))

    def _load(self, bot: OwnBot) -> Answer:
        if isinstance(bot, BotFile):
            self._file = bot.path
            found = _run_file(bot).get("bot")
            if not callable(found):
                return Answer(fault=_("Its file defines no function called {name}.", name="bot"))
        else:
            found = pickle.loads(bot) if isinstance(bot, bytes) else bot
            self._file = getattr(getattr(found, "__code__", None), "co_filename", None)
        self._bot, self._wants_rng = found, takes_rng(found)
        return Answer()

    def _choose(self, view: Any, luck: int) -> Answer:
        before = repr(view)
        move = self._bot(view, rng=random.Random(luck)) if self._wants_rng else self._bot(view)
        if repr(view) != before:
            return Answer(fault=_("It changed the view that it was given. Change a copy instead."))
        try:
            return Answer(json.loads(json.dumps(move, default=operator.index)))
        except (TypeError, ValueError):
            return Answer(fault=illegal(move))

    def _guarded(self, luck: int, call: Callable[[], Answer]) -> Answer:
        # Most pupils reach for the shared generators, and a seed should fix their games too.
        random.seed(luck)
        if shared := sys.modules.get("numpy.random"):
            shared.seed(luck % 2**32)
        self._sink.room = limits.BOT_PRINTED_CHARS
        try:
            with redirect_stdout(self._sink), redirect_stderr(self._sink):
                return call()
        except _TooMuchOutput:
            most = limits.BOT_PRINTED_CHARS
            return Answer(fault=_("It printed more than {most:,} characters at once.", most=most))
        except SystemExit:
            return Answer(fault=_("It called {call}.", call="exit()"))
        except BaseException as error:
            if isinstance(error, KeyboardInterrupt) and self is not _in_this_process:
                raise
            return Answer(fault=self._raised(error))

    def _raised(self, error: BaseException) -> str:
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == self._file]
        if isinstance(error, SyntaxError) and error.filename == self._file and error.lineno:
            lines, said = [error.lineno], f"{type(error).__name__}: {error.msg}"
        else:
            said = traceback.format_exception_only(error)[0]
        said = _one_line(said)
        if lines:
            return _("It raised an error at line {line}: {error}", line=lines[-1], error=said)
        return _("It raised an error: {error}", error=said)


def illegal(move: object) -> str:
    # The usual repr holds an address, which would make each forfeit's reason a new one.
    shown = f"<{type(move).__name__}>" if " at 0x" in repr(move) else quoted(move)
    return _("It chose {move}, which is not a legal move.", move=_one_line(shown))


def _one_line(text: str) -> str:
    return shortened("".join(c if c.isprintable() else " " for c in text.strip()[:300]), 200)


def _run_file(file: BotFile) -> dict[str, Any]:
    # Not the file's own name, which may be that of a module such as `random`.
    module = sys.modules["tournament_bot"] = ModuleType("tournament_bot")
    module.__file__ = file.path
    if (folder := os.path.dirname(file.path)) not in sys.path:
        sys.path.append(folder)
    exec(compile(file.source, file.path, "exec"), vars(module))
    return vars(module)


_in_this_process: BotHost | None = None


def move_in(parent: int) -> None:
    """Make this process a bot's. It prints nowhere, and does not outlive its parent."""
    global _in_this_process
    _in_this_process = BotHost()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent hears it too, and ends this one.
    sys.dont_write_bytecode = True
    nowhere = os.open(os.devnull, os.O_WRONLY)
    for stream in (1, 2):
        os.dup2(nowhere, stream)

    def follow() -> None:
        while os.getppid() == parent:
            time.sleep(0.5)
        os._exit(1)

    # On Windows a process keeps its parent's number, and may have been started by a launcher.
    if sys.platform != "win32":
        threading.Thread(target=follow, daemon=True).start()


def load(bot: OwnBot) -> Answer:
    assert _in_this_process
    return _in_this_process.load(bot)


def choose(view: Any, luck: int) -> Answer | None:
    assert _in_this_process
    return _in_this_process.choose(view, luck)

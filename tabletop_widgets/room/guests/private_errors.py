"""An error from a teacher's own check or bot may name cards or an answer, so no guest reads it."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from traceback import walk_tb
from types import FrameType

from tabletop_widgets.analysis.coach import bots
from tabletop_widgets.engine.protocol import Engine
from tabletop_widgets.engine.steps import IllegalMove
from tabletop_widgets.session.command import Stale
from tabletop_widgets.text.messages import Message, _, reason

UNCHECKED = _("That could not be checked. Your teacher has been told why.")
_PUBLIC = {*sys.stdlib_module_names, "tabletop_widgets"}


def _reads_a_move(frame: FrameType) -> bool:
    """These two refuse by raising, and are given no card that the player cannot see."""
    is_engine = isinstance(frame.f_locals.get("self"), Engine)
    return is_engine and frame.f_code.co_name in ("parse", "move_from")


def _is_for_guests(error: BaseException | None) -> bool:
    """Whether it is a refusal in our words or a game's, and no check or bot had a part in it."""
    if not isinstance(error, ValueError):
        return isinstance(error, Stale)
    is_refusal = isinstance(error, IllegalMove) or isinstance(reason(error), Message)
    while error:
        for frame, _line in walk_tb(error.__traceback__):
            if _reads_a_move(frame):
                is_refusal = True
                break
            module = str(frame.f_globals.get("__name__"))
            if module == bots.__name__ or module.partition(".")[0] not in _PUBLIC:
                return False
        error = error.__context__
    return is_refusal


@contextmanager
def errors_to(teacher: Callable[[Exception], None]) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if _is_for_guests(error):
            raise
        teacher(error)
        raise ValueError(UNCHECKED) from None

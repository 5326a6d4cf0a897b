"""An error from a teacher's own check or bot may name cards or an answer, so no guest reads it."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from traceback import walk_tb

from tabletop_widgets.analysis.coach import bots
from tabletop_widgets.session.command import Stale
from tabletop_widgets.text.messages import Message, _, reason

UNCHECKED = _("That could not be checked. Your teacher has been told why.")
_PUBLIC = {*sys.stdlib_module_names, "tabletop_widgets"}


def _is_for_guests(error: BaseException | None) -> bool:
    """Whether it is a refusal in our own words, which no code of the teacher's had a part in."""
    if not (isinstance(error, ValueError) and isinstance(reason(error), Message)):
        return isinstance(error, Stale)
    while error:
        for frame, _line in walk_tb(error.__traceback__):
            module = str(frame.f_globals.get("__name__"))
            if module == bots.__name__ or module.partition(".")[0] not in _PUBLIC:
                return False
        error = error.__context__
    return True


@contextmanager
def errors_to(teacher: Callable[[Exception], None]) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if _is_for_guests(error):
            raise
        teacher(error)
        raise ValueError(UNCHECKED) from None

"""Tells Jupyter that a kernel is in use while guests work in it, so that it is not culled."""

from functools import cache
from time import monotonic

import comm

_EVERY_SECONDS = 1
_next = 0.0


def report_activity() -> None:
    """The server counts any message of a widget's kind. This one is for no widget."""
    global _next
    if monotonic() >= _next:
        _next = monotonic() + _EVERY_SECONDS
        _line().send({})


@cache
def _line() -> comm.base_comm.BaseComm:
    return comm.create_comm(target_name="tabletop-widgets", primary=False)

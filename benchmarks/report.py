"""One line of a benchmark's results."""

from typing import NamedTuple


class Row(NamedTuple):
    measure: str
    result: str
    met: bool | None = None  # None where there is no target.

    def __str__(self) -> str:
        verdict = {True: "met", False: "MISSED", None: "none"}[self.met]
        return f"| {self.measure} | {self.result} | {verdict} |"

"""How fast guests may send messages, and strangers guess codes."""

from time import monotonic


class RateLimit:
    """So many a second, and a burst of more."""

    def __init__(self, rate: float, burst: int) -> None:
        self._each, self._burst, self._clear = 1 / rate, burst, 0.0

    @property
    def spent(self) -> bool:
        return self._clear - monotonic() > self._burst * self._each

    def spend(self, count: float = 1) -> None:
        self._clear = max(self._clear, monotonic()) + count * self._each

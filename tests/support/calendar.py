"""A clock that a test moves by whole days."""

from tabletop_widgets.formats import practice


class Calendar:
    def __init__(self, monkeypatch):
        self.day, self._ticks = 20_000, 0
        monkeypatch.setattr(practice, "now", self.now)

    def now(self):
        self._ticks += 1
        return practice.Now(self.day * 86_400_000 + self._ticks, self.day)

"""The goals that a line of play has met, from which a teacher chooses one for a challenge."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from tabletop_widgets.engine.parts import Part
from tabletop_widgets.text.messages import _

from ..feedback.explanations import fired
from ..feedback.replay import Replay


class TeacherGoal(NamedTuple):
    """`check` does what `code` says of a game `g`. A file keeps `key`, which never changes."""

    key: str
    words: str
    code: str
    check: Callable[[Any], object]
    teaches: str = ""


class TeacherGoals(Part):
    def own(self, replay: Replay) -> Iterator[TeacherGoal]:
        """Those that only this game has."""
        yield from ()

    def met(self, replay: Replay, winners: tuple[int, ...]) -> Iterator[TeacherGoal]:
        """The best first. The replay has all cards open."""
        player = replay.mover
        if player in winners:
            yield TeacherGoal(
                "win", _("Win the game."), f"{player} in g.winners", lambda g: player in g.winners
            )
        yield from self.own(replay)
        rules = self.engine.narration.rules
        used = [rule for told in reversed(replay.steps) for rule in rules[told.moment.kind]]
        for rule in dict.fromkeys(used):
            words = _("Bring the rule “{title}” into play.", title=self.engine.rulebook[rule].title)
            code = f"{rule!r} in g.last_turn.rules"
            yield TeacherGoal(f"rule {rule}", words, code, fired(rule), rule)

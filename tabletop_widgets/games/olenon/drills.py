"""What a drill asks about each rule of Olenon."""

from random import Random

from ...engine.rulebook import Rule
from ...game import Game
from ...lessons.drills import Draft, Drills
from .engine import OlenonEngine

# These say what may be played, rather than what follows.
_ON_LEGALITY = {"update", "olenon", "reboot", "table-talk", "O1", "O2", "O3", "O7", "O10", "O13"}


class OlenonDrills(Drills, engine=OlenonEngine):
    def draft(self, game: Game, rule: Rule, rng: Random) -> Draft:
        if rule.id in _ON_LEGALITY:
            return self.on_legality(game, game.next_move, rng)
        return super().draft(game, rule, rng)

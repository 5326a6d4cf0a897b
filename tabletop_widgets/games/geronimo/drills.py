"""What a drill asks about each rule of Gerónimooo!!!."""

from random import Random

from ...engine.rulebook import Rule
from ...game import Game, record_of
from ...lessons.drills import Draft, Drills
from .engine import GeronimoEngine


class GeronimoDrills(Drills, engine=GeronimoEngine):
    def draft(self, game: Game, rule: Rule, rng: Random) -> Draft:
        move = game.next_move
        if not move or rule.id == "turn" or not (after := game.after(move)).to_move:
            return super().draft(game, rule, rng)
        if record_of(after).state.pending:
            return self.on_legality(after, None, rng)
        if record_of(game).state.pending and after.view().lemmings == game.view().lemmings:
            return self.on_legality(game, move, rng)
        return Draft(game, "lemmings", [move])

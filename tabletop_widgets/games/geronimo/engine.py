"""Gerónimooo!!! behind the engine protocol."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from random import Random
from typing import Any

from tabletop_widgets.engine.protocol import Engine, Piles, Seat
from tabletop_widgets.engine.scene import Scene
from tabletop_widgets.engine.steps import Moment, Refusal
from tabletop_widgets.text.messages import _

from .board import drawing, picking
from .coach import bots, move_summary
from .odds import sampler
from .rules import notation
from .rules.house_rules import SETTINGS
from .rules.rules import Rules
from .rules.state import CARD_ORDER, State
from .rules.view import View, view_of
from .setup import position
from .setup.deck import cards_for, read_deck, reconstructed_deck
from .words import move_names, refusals
from .words.narration import NARRATION
from .words.rulebook import RULEBOOK


@cache
def _usual_cards(players: int) -> tuple[str, ...]:
    # The very strings that key the rules' tables, which are then found without comparing letters.
    keys = {card: card for card in CARD_ORDER}
    return tuple(keys[card] for card in cards_for(reconstructed_deck(), players))


class GeronimoEngine(Rules, Engine[State, View]):
    name = "geronimo"
    title = "Gerónimooo!!!"
    rulebook = RULEBOOK
    narration = NARRATION
    turn_rule = "turn"
    contest = "race"
    playouts = 600
    settings = SETTINGS

    def __init__(self, /, deck: object = None, **options: Any) -> None:
        if options.get("players") == 1:
            raise ValueError(_("There is no solo game (ruling G14): players must be 2 to 5."))
        Engine.__init__(self, **options)
        players, usual = self.options["players"], reconstructed_deck()
        self.deck = usual if deck is None else read_deck(deck)
        cards = _usual_cards(players) if deck is None else cards_for(self.deck, players)
        Rules.__init__(self, self.options, cards=cards)
        self.most_deals = players * (self.wins - 1) + 1
        if deck is not None and self.deck != usual:
            self.options["deck"] = self.deck

    def view(self, state: State, seat: Seat) -> View:
        return view_of(self, state, seat)

    def parse(self, move: object) -> str:
        return notation.parse(move)

    def refuse(self, view: View, move: str, names: Sequence[str]) -> Refusal | None:
        return refusals.refuse(view, move, names)

    def public_move(self, view: View, move: str) -> str:
        match move.split():
            case ["replace", place, _] if int(place) in view.face_down and not view.legal_moves:
                return f"replace {place} ?"
        return move

    def to_dict(self, state: State) -> dict[str, Any]:
        return position.to_dict(state)

    def position(self, given: Mapping[str, Any], piles: Piles) -> State:
        others = [*(setting.name for setting in self.settings), "deck", "seed", "names"]
        return position.from_dict(self, given, piles, others)

    def draw(self, moment: Moment[View], narrow: bool) -> Scene:
        return drawing.draw(moment, narrow, self.wins)

    def move_from(self, view: View, picks: Sequence[str], names: Sequence[str]) -> str:
        return picking.move_from(view, picks)

    def action(self, view: View, move: str) -> str:
        return move_names.action(move)

    def greedy(self, view: View) -> tuple[str, str]:
        return bots.greedy(self, view)

    def sampler(self, view: View) -> Callable[[Random], State]:
        return sampler.sampler(view, self.cards)

    def playout_move(self, state: State, player: int, rng: Random) -> str:
        return bots.playout_move(self, state, player, rng)

    def won(self, before: State, after: State, player: int) -> bool:
        return after.match.score[player - 1] > before.match.score[player - 1]

    def purpose(self, view: View, move: str) -> str:
        return move_summary.purpose(self, view, move)

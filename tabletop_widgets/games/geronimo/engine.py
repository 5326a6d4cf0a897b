"""Gerónimooo!!! behind the engine protocol."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, ClassVar

from ...core.engine import Engine, Example, Piles, Seat, Setting
from ...core.scene import Field, Piece, Preview, Scene
from ...core.steps import Moment, Refusal
from . import bots, drawing, guesses, notation, picking, position, preview, refusals
from .deck import cards_for, read_deck, reconstructed_deck
from .narration import NARRATION
from .rulebook import CREDIT, RULEBOOK
from .rules import Rules
from .state import State
from .view import View, view_of


class GeronimoEngine(Rules, Engine[State, View]):
    name = "geronimo"
    title = "Gerónimooo!!!"
    credit = CREDIT
    rulebook = RULEBOOK
    narration = NARRATION
    turn_rule = "turn"
    contest = "race"
    playouts = 600
    settings = (
        Setting("players", "Players", 4, range(2, 6)),
        Setting("wins", "Races to win (G15)", 1, range(1, 6)),
        Setting(
            "out_of_cards", "If all hands run out, who wins (G12)", "nobody", ("nobody", "leader")
        ),
    )
    examples: ClassVar[Mapping[str, Example]] = {
        **{
            rule.id: Example({"players": 5})
            for rule in RULEBOOK
            if rule.id.startswith(("Z", "zombie", "graveyard", "infection"))
        },
        **dict.fromkeys(("center", "G13", "G14"), Example({"players": 3})),
        **dict.fromkeys(("turbo-champion", "G15"), Example({"wins": 2})),
    }

    def __init__(self, /, deck: object = None, **options: Any) -> None:
        if options.get("players") == 1:
            raise ValueError("There is no solo game (ruling G14): players must be 2 to 5.")
        Engine.__init__(self, **options)
        self.deck = reconstructed_deck() if deck is None else read_deck(deck)
        Rules.__init__(self, **self.options, cards=cards_for(self.deck, self.options["players"]))
        self.most_deals = self.players * (self.wins - 1) + 1
        if self.deck != reconstructed_deck():
            self.options["deck"] = self.deck
        else:
            self.caveat = "The deck is a reconstruction."

    @classmethod
    def for_position(cls, given: Mapping[str, Any]) -> "tuple[GeronimoEngine, dict[str, Any]]":
        rest = {"players": position.players_in(given), **given}
        if "centre" in rest and "center" not in rest:
            rest["center"] = rest.pop("centre")
        names = [*(setting.name for setting in cls.settings), "deck"]
        return cls(**{name: rest.pop(name) for name in names if name in rest}), rest

    def saved_options(self) -> dict[str, Any]:
        return {**self.options, "deck": self.deck}

    @classmethod
    def from_saved(cls, options: Mapping[str, Any]) -> "GeronimoEngine":
        # A path here would let a saved game read other files.
        if not isinstance(options.get("deck", {}), dict):
            raise ValueError("The saved deck must be an object of counts by card.")
        return cls(**options)

    def view(self, state: State, seat: Seat) -> View:
        return view_of(self, state, seat)

    def parse(self, move: object) -> str:
        return notation.parse(move)

    def refuse(self, view: View, move: str, names: Sequence[str]) -> Refusal | None:
        return refusals.refuse(view, move, names)

    def near_misses(self, view: View) -> Sequence[str]:
        return refusals.near_misses(view)

    def public_move(self, view: View, move: str) -> str:
        match move.split():
            case ["replace", place, _] if int(place) in view.face_down and not view.legal_moves:
                return f"replace {place} ?"
        return move

    def to_dict(self, state: State) -> dict[str, Any]:
        return position.to_dict(state)

    def position(self, given: Mapping[str, Any], piles: Piles) -> State:
        return position.from_dict(self, given, piles)

    def draw(self, moment: Moment[View], narrow: bool) -> Scene:
        return drawing.draw(moment, narrow, own_deck="deck" in self.options)

    def legend(self) -> Sequence[tuple[Piece, str]]:
        return drawing.legend()

    def move_from(self, view: View, picks: Sequence[str], names: Sequence[str]) -> str:
        return picking.move_from(view, picks)

    def action(self, view: View, move: str) -> str:
        return picking.action(move)

    def preview(self, view: View, move: str, narrow: bool) -> Preview:
        return preview.preview(self, view, move, narrow)

    def fields(self, position: Mapping[str, Any]) -> Sequence[Field]:
        return picking.fields(position)

    def rearrange(self, position: dict[str, Any], piece: str, target: str) -> None:
        picking.rearrange(position, piece, target)

    def greedy(self, view: View) -> tuple[str, str]:
        return bots.greedy(self, view)

    def sampler(self, view: View) -> Callable[[Random], State]:
        return guesses.sampler(view, self.cards)

    def playout_move(self, state: State, player: int, rng: Random) -> str:
        return bots.playout_move(self, state, player, rng)

    def won(self, before: State, after: State, player: int) -> bool:
        return after.match.score[player - 1] > before.match.score[player - 1]

    def shortlist(self, view: View) -> Sequence[str]:
        return bots.shortlist(view)

    def purpose(self, view: View, move: str) -> str:
        return bots.purpose(self, view, move)

"""Runs one game's engine: deals when it must, and gives an account of any move afterwards."""

from collections.abc import Hashable, Mapping
from typing import Any

from tabletop_widgets.text.messages import _

from .chance import shuffle_piles
from .parts import Repetition, TableTalk
from .protocol import DEALER, AnyEngine, Piles
from .trace import Trace
from .tree import Account, Node


class Referee:
    def __init__(
        self, engine: AnyEngine, seed: int, deals: Mapping[int, Piles], position: Any
    ) -> None:
        self.engine = engine
        self.seed = seed
        self.deals = dict(deals)
        self.position = position
        # The least depth at which each position arose, which bounds the search for a repeat.
        self.earliest: dict[Hashable, int] = {}

    def deal(self, number: int) -> Piles:
        if number not in self.deals:
            self.deals[number] = shuffle_piles(self.engine.piles(), self.seed, number)
        return self.deals[number]

    def _dealt(self, state: Any, trace: Trace) -> Any:
        return self.engine.deal(state, self.deal(self.engine.deal_number(state)), trace)

    def set_up(self, trace: Trace) -> Any:
        if self.position is None:
            state = self.engine.start()
            return self._dealt(state, trace) if state.to_move == DEALER else state
        if trace.fires("position"):
            trace.step(self.position)
        return self.position

    def after(self, state: Any, move: str, trace: Trace) -> Any:
        state = self.engine.apply(state, move, trace)
        return self._dealt(state, trace) if state.to_move == DEALER else state

    def traced(self, state: Any, move: str) -> tuple[Any, Trace]:
        trace = Trace()
        state = self.after(state, move, trace)
        if not trace.events:
            gaps = {"game": self.engine.title, "move": repr(move)}
            raise ValueError(_("The engine of {game} recorded no step for {move}.", **gaps))
        return state, trace

    def account(self, node: Node, trace: Trace | None = None) -> Account:
        """With no trace, the move is made again: states never change, and deals are kept."""
        parent, engine = node.parent, self.engine
        if parent is None:
            self.set_up(trace := Trace())
            return Account(None, 0, trace.events, 0, self._fingerprint(node))
        trace = trace or self.traced(parent.state, node.move)[1]
        first_step = parent.last_step + 1
        if speaker := TableTalk.of(engine).speaker(node.move):
            return Account(speaker, parent.turn, trace.events, first_step, None)
        fingerprint = self._fingerprint(node)
        if self._arose(fingerprint, parent) and trace.fires("repeat"):
            trace.aside()
        turn = parent.turn + (not engine.mid_turn(parent.state))
        return Account(parent.state.to_move, turn, trace.events, first_step, fingerprint)

    def _fingerprint(self, node: Node) -> Hashable:
        fingerprint = Repetition.of(self.engine).fingerprint(node.state)
        self.earliest[fingerprint] = min(node.depth, self.earliest.get(fingerprint, node.depth))
        return fingerprint

    def _arose(self, fingerprint: Hashable, node: Node | None) -> bool:
        """Whether a position arose on the line that ends at a node."""
        while fingerprint is not None and node and node.depth >= self.earliest[fingerprint]:
            if node.account().fingerprint == fingerprint:
                return True
            node = node.parent
        return False

    def copy(self) -> "Referee":
        twin = Referee(self.engine, self.seed, self.deals, self.position)
        twin.earliest = dict(self.earliest)
        return twin

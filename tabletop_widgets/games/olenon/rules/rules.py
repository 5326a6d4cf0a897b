"""The rules of Olenon: the only place that decides what a move does."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from random import Random
from typing import Any

from tabletop_widgets.engine.protocol import DEALER, Piles
from tabletop_widgets.engine.trace import Trace

from .state import (
    DECK,
    HAND_SIZE,
    NOTHING,
    NUMBERS,
    PASS,
    Cards,
    Match,
    State,
    in_order,
    left_of,
    partner_of,
    read_talk,
    sets_in,
    team_of,
    with_card,
    without,
)

FULL_PILE = 4

# Skips the keyword handling of State(), which costs as much as the rest of a move. For speed
# too, states are unpacked as `state[:]`, a plain tuple.
_new = tuple.__new__
_PLAYS = {" ".join(cards): (cards[0], cards) for cards in sets_in(DECK)}
_START = State(DEALER, NOTHING, "", NOTHING, None, "", NOTHING, Match(0, 1, (0, 0)), ())


def beats(number: str, middle_number: str) -> bool:
    return number > middle_number or (number, middle_number) == ("0", "6")


def taken_like(middle: Cards, passed: Sequence[Cards]) -> int:
    """How many cards of the middle's number lie in front of passers."""
    return passed.count(middle[0]) if middle else 0


def _next_in(player: int, passed: Sequence[Cards]) -> int:
    """The first player to the left who has not passed."""
    while passed[player % 4]:
        player += 1
    return player % 4 + 1


@cache
def _answers(
    set_leads: bool, overfill: bool, sets_on_singles: bool = False
) -> dict[Cards, list[tuple[Cards, str]]]:
    """For each middle, every play that may follow it: the cards it needs, and its notation."""
    answers = {}
    for middle in {number * size for number in NUMBERS for size in range(FULL_PILE)}:
        room = DECK.count("0") if overfill else FULL_PILE - len(middle)
        if middle:
            plays = [middle[0] * size for size in range(1, room + 1)]
            largest = FULL_PILE if sets_on_singles and len(middle) == 1 else len(middle)
            higher = [number for number in NUMBERS if beats(number, middle[0])]
            plays += [n * size for n in higher for size in range(len(middle), largest + 1)]
        else:
            most = room if set_leads else 1
            plays = [number * size for number in NUMBERS for size in range(1, most + 1)]
        answers[middle] = [(cards, " ".join(cards)) for cards in sorted(plays)]
    return answers


# Leads are the longest lists to work out, and hands repeat often.
@lru_cache(maxsize=2048)
def _leads(hand: Cards, set_leads: bool, overfill: bool) -> tuple[str, ...]:
    return tuple([move for cards, move in _answers(set_leads, overfill)[""] if cards in hand])


class Rules:
    def __init__(self, options: dict[str, Any]) -> None:
        self.options = options
        self.points: int = options["points"]
        self._sizes = options["set_leads"], options["overfill"]
        self.answers = _answers(*self._sizes, options["sets_on_singles"])
        self.free_pass: bool = options["free_pass"]
        self.taken_count: bool = options["taken_count"]

    def start(self) -> State:
        return _START

    def piles(self) -> Piles:
        return {"cards": DECK}

    def deal_number(self, state: State) -> int:
        return state.match.round + 1

    def deal(self, state: State, piles: Piles, trace: Trace) -> State:
        cards = piles["cards"]
        hands = tuple([in_order(cards[n * HAND_SIZE : (n + 1) * HAND_SIZE]) for n in range(4)])
        played, starter, score = state.match
        if state.last_played:
            starters = {"left": left_of(starter), "same": starter, "winner": state.last_played}
            starter = starters[self.options["next_starter"]]
        match = Match(played + 1, starter, score)
        state = State(starter, hands, "", NOTHING, None, "", NOTHING, match, ())
        if trace.fires("deal"):
            trace.step(state)
        if not played and trace.fires("teams"):
            trace.step(state, points=self.points)
        if trace.fires("next-starter" if played else "starter"):
            trace.step(state, way=self.options["next_starter"])
        return state

    def moves(self, state: "State | Resolver") -> Sequence[str]:
        player = state.to_move
        assert player
        return self._open_to(state.hands[player - 1], state.middle)

    def _open_to(self, hand: Cards, middle: Cards) -> Sequence[str]:
        if not middle:
            return _leads(hand, *self._sizes)
        moves = []
        for cards, move in self.answers[middle]:
            if cards in hand:
                moves.append(move)
        if self.free_pass or not moves:
            moves.append(PASS)
        return moves

    def apply(self, state: State, move: str, trace: Trace) -> State:
        table = Resolver(self, state, trace)
        table.make(move)
        return table.state()

    def play_on(
        self,
        state: State,
        trace: Trace,
        choose: Callable[[Sequence[str], Random], str],
        rng: Random,
        most: int,
    ) -> tuple[State, int]:
        """Like `apply` again and again within a round, but on one working copy."""
        table, made = Resolver(self, state, trace), 0
        while table.to_move and made < most:
            table.make(choose(self._open_to(table.hands[table.to_move - 1], table.middle), rng))
            made += 1
        return table.state(), made


class Resolver:
    """A working copy of a state, changed effect by effect."""

    __slots__ = (*State._fields, "rules", "trace")

    def __init__(self, rules: Rules, state: State, trace: Trace) -> None:
        (
            self.to_move,
            hands,
            self.middle,
            passed,
            self.last_played,
            self.discards,
            known,
            self.match,
            self.winners,
            self.at_most,
        ) = state[:]
        self.hands, self.passed, self.known = [*hands], [*passed], [*known]
        self.rules, self.trace = rules, trace

    def state(self) -> State:
        return _new(
            State,
            (
                self.to_move,
                tuple(self.hands),
                self.middle,
                tuple(self.passed),
                self.last_played,
                self.discards,
                tuple(self.known),
                self.match,
                self.winners,
                self.at_most,
            ),
        )

    def _step(self, **facts: object) -> None:
        self.trace.step(self.state(), **facts)

    def make(self, move: str) -> None:
        player = self.to_move
        assert player
        if move == PASS:
            self._hard_pass(player)
        elif play := _PLAYS.get(move):
            self._play(player, play[0], play[1])
        else:
            self._talk(move)

    def _play(self, player: int, number: str, cards: Cards) -> None:
        seat, middle, passed, fires = player - 1, self.middle, self.passed, self.trace.fires
        hand = self.hands[seat] = self.hands[seat].replace(cards, "", 1)
        known = self.known[seat]
        if known and number in known:
            self.known[seat] = known.replace(number, "", len(cards))
        if self.at_most:
            self._limit(seat, without(self.at_most[seat], cards))
        if not middle:
            kind, pile = "lead", cards
        elif number in middle:
            kind, pile = "olenon", middle + cards
        else:
            kind, pile = "update" if number > middle else "reboot", cards
            self.discards += middle
        skipping = passed[player % 4]
        self.to_move = _next_in(player, passed) if skipping else player % 4 + 1
        self.middle, self.last_played = pile, player
        if fires(kind):
            self._step(cards=cards)
        count = len(pile)
        if count > len(middle) == 1 and kind != "olenon" and fires("set-on-single"):
            self.trace.aside()
        if number in passed:
            if self.rules.taken_count:
                count += taken_like(pile, passed)
                if fires("taken-counted"):
                    self.trace.aside(number=number, count=count)
            elif kind == "olenon" and fires("taken-not-counted"):
                self.trace.aside(number=number)
        if not hand:
            self._go_out(player)
        elif count >= FULL_PILE:
            self._four_of_a_kind(player)
        elif skipping:
            self._skip_passers(player)

    def _four_of_a_kind(self, player: int) -> None:
        trace = self.trace
        if len(self.middle) > FULL_PILE and trace.fires("overfill"):
            trace.aside()
        held_back = len(self.middle) == FULL_PILE and self.middle[0] in self.hands[player - 1]
        if held_back and not self.rules.options["overfill"] and trace.fires("full"):
            trace.aside(only=player)
        if self.rules.options["full_reset"]:
            self._reset("four-of-a-kind")
        else:
            self._clear_only()

    def _clear_only(self) -> None:
        fires = self.trace.fires
        self.middle, self.discards = "", self.discards + self.middle
        if fires("four-of-a-kind"):
            self._step(cleared_only=True)
        self.to_move, self.last_played = self.last_played, None
        if any(self.passed) and fires("stay-out"):
            self._step()
        if fires("lead-again"):
            self._step()

    def _limit(self, seat: int, most: Cards) -> None:
        self.at_most = (*self.at_most[:seat], most, *self.at_most[seat + 1 :])

    def _show_no_play(self, seat: int, middle: Cards) -> None:
        """A forced pass tells everybody that the hand holds none of the plays."""
        self.at_most = self.at_most or (DECK,) * 4
        most = self.at_most[seat]
        for cards, _ in self.rules.answers[middle]:
            while cards in most:
                most = most.replace(cards[0], "", 1)
        self._limit(seat, most)

    def _hard_pass(self, player: int) -> None:
        middle, passed, fires = self.middle, self.passed, self.trace.fires
        passed[player - 1], self.middle = middle[0], middle[1:]
        self.to_move = _next_in(player, passed)
        forced = not self.rules.free_pass
        if forced:
            self._show_no_play(player - 1, middle)
        if fires("hard-pass"):
            self._step()
        if forced and fires("forced-pass"):
            self.trace.aside()
        hand = self.hands[player - 1]
        for cards, _ in self.rules.answers[middle]:
            if cards in hand:
                if fires("pass-by-choice"):
                    self.trace.aside(only=player)
                break
        if passed[partner_of(player) - 1]:
            self._reset("reset")
            return
        if passed[player % 4]:
            self._skip_passers(player)
        if not self.middle and fires("empty-middle"):
            self._step()

    def _skip_passers(self, player: int) -> None:
        while (player := left_of(player)) != self.to_move:
            if self.trace.fires("skip"):
                self._step(skipped=player)

    def _reset(self, kind: str) -> None:
        passed, fires = self.passed, self.trace.fires
        self.middle, self.discards = "", self.discards + self.middle
        if fires(kind):
            self._step()
        taken_back = False
        for seat in range(4):
            if card := passed[seat]:
                self.hands[seat] = with_card(self.hands[seat], card)
                self.known[seat] += card
                if self.at_most:
                    self._limit(seat, with_card(self.at_most[seat], card))
                passed[seat], taken_back = "", True
        self.to_move, self.last_played = self.last_played, None
        if taken_back and fires("take-back"):
            self._step()
        if fires("new-lead" if kind == "reset" else "lead-again"):
            self._step()

    def _go_out(self, player: int) -> None:
        team = team_of(player)
        played, starter, (first, second) = self.match
        score = (first, second + 1) if team else (first + 1, second)
        self.to_move, self.match = DEALER, Match(played, starter, score)
        if self.trace.fires("go-out"):
            self._step()
        if score[team] == self.rules.points:
            self.to_move, self.winners = None, (team + 1, team + 3)
            if self.trace.fires("win"):
                self._step()

    def _talk(self, move: str) -> None:
        said = read_talk(move)
        assert said
        player, cards = said
        # Naming a 5 twice shows one 5, not two.
        self.known[player - 1] = cards + without(self.known[player - 1], cards)
        if self.trace.fires("talk"):
            self._step(cards=cards)

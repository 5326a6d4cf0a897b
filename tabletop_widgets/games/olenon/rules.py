"""The rules of Olenon: the only place that decides what a move does."""

from collections.abc import Sequence
from functools import cache, lru_cache

from ...engine.protocol import DEALER, Piles
from ...engine.trace import Trace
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
    team_of,
    without,
)

FULL_PILE = 4

# Skips the keyword handling of State(), which costs as much as the rest of a move. For speed
# too, states are unpacked as `state[:]`, a plain tuple.
_new = tuple.__new__


def beats(number: str, middle_number: str) -> bool:
    return number > middle_number or (number, middle_number) == ("0", "6")


def _put(row: tuple[Cards, ...], player: int, cards: Cards) -> tuple[Cards, ...]:
    changed = [*row]
    changed[player - 1] = cards
    return tuple(changed)


def _next_in(player: int, passed: tuple[Cards, ...]) -> int:
    """The first player to the left who has not passed."""
    while passed[player % 4]:
        player += 1
    return player % 4 + 1


@cache
def _answers(set_leads: bool, overfill: bool) -> dict[Cards, list[tuple[Cards, str]]]:
    """For each middle, every play that may follow it: the cards it needs, and its notation."""
    answers = {}
    for middle in {number * size for number in NUMBERS for size in range(FULL_PILE)}:
        room = DECK.count("0") if overfill else FULL_PILE - len(middle)
        if middle:
            plays = [middle[0] * size for size in range(1, room + 1)]
            plays += [number * len(middle) for number in NUMBERS if beats(number, middle[0])]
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
    def __init__(self, set_leads: bool, overfill: bool, next_starter: str, points: int) -> None:
        self.set_leads = set_leads
        self.overfill = overfill
        self.next_starter = next_starter
        self.points = points
        self._answers = _answers(set_leads, overfill)

    def start(self) -> State:
        return State(DEALER, NOTHING, "", NOTHING, None, "", NOTHING, Match(0, 1, (0, 0)), ())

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
            starter = starters[self.next_starter]
        match = Match(played + 1, starter, score)
        state = State(starter, hands, "", NOTHING, None, "", NOTHING, match, ())
        if trace.fires("deal"):
            trace.step(state)
        if not played and trace.fires("teams"):
            trace.step(state, points=self.points)
        if trace.fires("next-starter" if played else "starter"):
            trace.step(state, way=self.next_starter)
        return state

    def moves(self, state: State) -> Sequence[str]:
        player, middle = state.to_move, state.middle
        assert player
        hand = state.hands[player - 1]
        if not middle:
            return _leads(hand, self.set_leads, self.overfill)
        moves = []
        for cards, move in self._answers[middle]:
            if cards in hand:
                moves.append(move)
        moves.append(PASS)
        return moves

    def apply(self, state: State, move: str, trace: Trace) -> State:
        if move == PASS:
            return self._hard_pass(state, trace)
        number, cards = move[0], move[::2]
        if number not in NUMBERS:
            return self._talk(state, move, trace)
        player, hands, middle, passed, _, discards, known, match, _ = state[:]
        assert player
        hand = hands[player - 1].replace(cards, "", 1)
        if number in known[player - 1]:
            known = _put(known, player, known[player - 1].replace(number, "", len(cards)))
        if not middle:
            kind, pile = "lead", cards
        elif number == middle[0]:
            kind, pile = "olenon", middle + cards
        else:
            kind, pile = "update" if number > middle[0] else "reboot", cards
            discards += middle
        hands = _put(hands, player, hand)
        skipping = passed[player % 4]
        after = _next_in(player, passed) if skipping else player % 4 + 1
        state = _new(State, (after, hands, pile, passed, player, discards, known, match, ()))
        if trace.fires(kind):
            trace.step(state, cards=cards)
        if kind == "olenon" and number in passed and trace.fires("taken-not-counted"):
            trace.aside(number=number)
        if not hand:
            return self._go_out(state, player, trace)
        if len(pile) >= FULL_PILE:
            return self._four_of_a_kind(state, player, trace)
        if skipping:
            self._skip_passers(state, player, trace)
        return state

    def _four_of_a_kind(self, state: State, player: int, trace: Trace) -> State:
        if len(state.middle) > FULL_PILE and trace.fires("overfill"):
            trace.aside()
        if not self.overfill and state.middle[0] in state.hands[player - 1] and trace.fires("full"):
            trace.aside(only=player)
        return self._reset(state, "four-of-a-kind", trace)

    def _hard_pass(self, state: State, trace: Trace) -> State:
        player, hands, middle, passed, last_played, discards, known, match, _ = state[:]
        assert player
        passed = _put(passed, player, middle[0])
        after = _next_in(player, passed)
        state = _new(
            State, (after, hands, middle[1:], passed, last_played, discards, known, match, ())
        )
        if trace.fires("hard-pass"):
            trace.step(state)
        for cards, _ in self._answers[middle]:
            if cards in hands[player - 1]:
                if trace.fires("pass-by-choice"):
                    trace.aside(only=player)
                break
        if passed[partner_of(player) - 1]:
            return self._reset(state, "reset", trace)
        if passed[player % 4]:
            self._skip_passers(state, player, trace)
        if len(middle) == 1 and trace.fires("empty-middle"):
            trace.step(state)
        return state

    def _skip_passers(self, state: State, player: int, trace: Trace) -> None:
        while (player := left_of(player)) != state.to_move:
            if trace.fires("skip"):
                trace.step(state, skipped=player)

    def _reset(self, state: State, kind: str, trace: Trace) -> State:
        _, hands, middle, passed, leader, discards, known, match, _ = state[:]
        discards += middle
        if trace.fires(kind):
            trace.step(state._replace(middle="", discards=discards))
        holding, public = [*hands], [*known]
        for seat, card in enumerate(passed):
            if card:
                holding[seat] = in_order(hands[seat] + card)
                public[seat] += card
        hands, known = tuple(holding), tuple(public)
        state = _new(State, (leader, hands, "", NOTHING, None, discards, known, match, ()))
        if passed != NOTHING and trace.fires("take-back"):
            trace.step(state)
        if trace.fires("new-lead" if kind == "reset" else "lead-again"):
            trace.step(state)
        return state

    def _go_out(self, state: State, player: int, trace: Trace) -> State:
        team = team_of(player)
        first, second = state.match.score
        score = (first, second + 1) if team else (first + 1, second)
        state = State(DEALER, *state[1:-2], Match(*state.match[:2], score), ())
        if trace.fires("go-out"):
            trace.step(state)
        if score[team] == self.points:
            state = state._replace(to_move=None, winners=(team + 1, team + 3))
            if trace.fires("win"):
                trace.step(state)
        return state

    def _talk(self, state: State, move: str, trace: Trace) -> State:
        said = read_talk(move)
        assert said
        player, cards = said
        # Naming a 5 twice shows one 5, not two.
        known = cards + without(state.known[player - 1], cards)
        state = state._replace(known=_put(state.known, player, known))
        if trace.fires("talk"):
            trace.step(state, cards=cards)
        return state

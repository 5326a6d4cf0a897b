"""How bots think about Gerónimooo!!!."""

from collections.abc import Sequence
from random import Random

from ...core.trace import UNTRACED
from ...core.words import listed
from .rules import Rules
from .state import COLOURS, HOPS, OFF_THE_TABLE, State, place_name
from .view import View, imagined

_WON = 100
_REPLACEMENTS = 10


def _lead(before: State, after: State) -> int:
    """How far the mover's lemming is ahead of the best other; for a zombie, how near its prey."""
    player = before.to_move
    assert player
    if not after.to_move:
        return _WON if after.match.score[player - 1] > before.match.score[player - 1] else -_WON
    mine, places = before.identities[player - 1], after.places
    rivals = [at for n, at in enumerate(places) if n != mine and n not in after.zombies]
    if mine in after.zombies:
        return -OFF_THE_TABLE - min(abs(at - places[mine]) for at in rivals)
    return places[mine] - max(rivals, default=0)


def _best_trade(state: State, moves: Sequence[str]) -> str:
    """Take the identity that stands best, counting an unseen one as the average of those."""

    def standing(lemming: int) -> float:
        return -OFF_THE_TABLE if lemming in state.zombies else state.places[lemming]

    unseen = [standing(n) for n in range(len(state.places)) if n not in state.identities]

    def worth(move: str) -> float:
        _, where, number = move.split()
        lemming = state.identities[int(number) - 1 + (len(state.hands) if where == "center" else 0)]
        return standing(lemming) if lemming >= 0 else sum(unseen) / len(unseen)

    return max(moves, key=worth)


def _by_lead(rules: Rules, state: State, moves: Sequence[str]) -> list[str]:
    return sorted(moves, key=lambda move: -_lead(state, rules.apply(state, move, UNTRACED)))


def _replacements(state: State, moves: Sequence[str]) -> list[str]:
    """Best first: take a card that helps, and lay one that helps just ahead of the pack."""
    assert state.to_move
    mine = state.identities[state.to_move - 1]

    def use(card: str) -> float:
        lemming, steps = HOPS.get(card, (mine, 0))
        return steps if lemming == mine else -steps / 3

    def worth(move: str) -> float:
        _, digits, card = move.split()
        place = int(digits)
        in_reach = sum(0 < place - at <= 3 for at in state.places)
        return (use(state.path[place]) - use(card)) * (1 - 0.4 * in_reach)

    return sorted(moves, key=worth, reverse=True)


def greedy(rules: Rules, view: View) -> tuple[str, str]:
    state, moves = imagined(view), view.legal_moves
    if view.pending == "brain":
        return _best_trade(state, moves), "Trade for the identity likeliest to be ahead."
    if view.pending == "grass":
        return _replacements(state, moves)[0], "Take a card that helps you, or lay one in the way."
    move = _by_lead(rules, state, moves)[0]
    if view.identity in view.zombies:
        return move, "As a zombie, get as close as you can to a regular lemming."
    return move, "Choose what leaves your lemming furthest ahead of its best rival."


def shortlist(view: View) -> Sequence[str]:
    if view.pending == "grass":
        return _replacements(imagined(view), view.legal_moves)[:_REPLACEMENTS]
    return view.legal_moves


def playout_move(rules: Rules, state: State, rng: Random) -> str:
    """A cheap stand-in for a sensible player, who does not work out chains."""
    assert state.to_move
    hand, places = state.hands[state.to_move - 1], state.places
    if state.pending == "grass":
        return f"replace {rng.choice(rules.grass)} {rng.choice(hand)}"
    if state.pending:
        return rng.choice(rules.moves(state))
    mine = state.identities[state.to_move - 1]
    front, draw = max(places), rng.random
    best, best_worth = hand[0], -99.0
    for card in hand:
        lemming, steps = HOPS.get(card, (-1, 0))
        worth: float
        if lemming == mine:
            worth = steps * (9 if places[mine] + steps >= OFF_THE_TABLE else 1)
        elif steps:
            worth = -steps * (0.8 if places[lemming] == front else 0.2)
        else:
            worth = front - places[mine] if card == "position" else 0
        worth += draw() * 1.5
        if worth > best_worth:
            best, best_worth = card, worth
    return best


def purpose(rules: Rules, view: View, move: str) -> str:
    before = imagined(view)
    after = rules.apply(before, move, UNTRACED)
    if view.pending == "brain":
        return "That identity card is the best bet, going by what has been seen and played."
    if view.pending == "grass":
        return f"It changes what lies in wait on {place_name(int(move.split()[1]))}."
    changes = [
        f"{'your ' * (COLOURS[lemming] == view.identity)}{COLOURS[lemming]} lemming"
        f" {'jumps' if place == OFF_THE_TABLE else 'goes to ' + place_name(place)}"
        for lemming, place in enumerate(after.places)
        if place != before.places[lemming]
    ]
    if changes:
        return f"As far as you can see, {listed(c if c.startswith('your') else f'the {c}' for c in changes)}."
    return (
        "It gives you a choice to make."
        if after.pending
        else "It leaves every lemming where it is."
    )

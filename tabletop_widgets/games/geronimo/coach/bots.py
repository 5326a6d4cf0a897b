"""How bots think about Gerónimooo!!!."""

from collections.abc import Sequence
from random import Random

from tabletop_widgets.engine.trace import UNTRACED

from ..rules.rules import Rules
from ..rules.state import COLOURS, HOPS, LAST_PLACE, OFF_THE_TABLE, START, State, holder_in
from ..rules.view import View, imagined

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
        lemming: int = state.identities[holder_in(move, len(state.hands)) - 1]
        return standing(lemming) if lemming >= 0 else sum(unseen) / len(unseen)

    return max(moves, key=worth)


def _use(state: State, card: str) -> float:
    """How much a card helps the mover: it takes their lemming forward, or another back."""
    assert state.to_move
    mine = state.identities[state.to_move - 1]
    lemming, steps = HOPS.get(card, (mine, 0))
    return float(steps if lemming == mine else -steps / 3)


def _keenness(state: State, place: int) -> float:
    """How keen to take a good card. Below zero if it is better left for the pack to land on."""
    return 1 - 0.4 * sum(0 < place - at <= 3 for at in state.places)


def _replacements(state: State, moves: Sequence[str]) -> list[str]:
    """Best first: take a card that helps, and lay one that helps just ahead of the pack."""

    def worth(move: str) -> float:
        digits, card = move.split()[1:]
        place = int(digits)
        return (_use(state, state.path[place]) - _use(state, card)) * _keenness(state, place)

    return sorted(moves, key=worth, reverse=True)


def greedy(rules: Rules, view: View) -> tuple[str, str]:
    """It gives no rule in words, as hints teach the advice, which plays better."""
    state, moves = imagined(view), view.legal_moves
    if view.pending == "brain":
        return _best_trade(state, moves), ""
    if view.pending == "grass":
        return _replacements(state, moves)[0], ""
    return max(moves, key=lambda move: _lead(state, rules.apply(state, move, UNTRACED))), ""


def shortlist(view: View) -> Sequence[str]:
    if view.pending == "grass":
        return _replacements(imagined(view), view.legal_moves)[:_REPLACEMENTS]
    return view.legal_moves


def playout_move(rules: Rules, state: State, player: int, rng: Random) -> str:
    """A cheap stand-in for a sensible player, who looks two links down a chain.

    This is a shortcut, not the rules: it only estimates where a card leads, and ignores
    infection. The move that it picks is then played by the rules themselves.
    """
    mover, places, path = state.to_move, state.places, state.path
    assert mover
    hand, mine = state.hands[mover - 1], state.identities[mover - 1]
    if state.pending == "grass":
        return f"replace {rng.choice(rules.grass)} {hand[0]}"
    if state.pending:
        moves = rules.moves(state)
        if state.pending == "brain":
            return _best_trade(state, moves) if mover == player else rng.choice(moves)
        return next((move for move in moves if move.endswith(COLOURS[mine])), moves[0])
    own, lander = places[mine], rules.options["trigger_moves"] == "lander"
    rival = max(places[:mine] + places[mine + 1 :])
    best, best_worth = hand[0], -_WON * 2.0
    for card in hand:
        worth, link, moved = 0.0, card, -1
        landed = START
        for _link in range(2):
            if link not in HOPS:
                if link == "position":
                    worth += 2 * (rival - own) if own == min(places) or own > rival else 0
                elif link == "brain" and mover == player:
                    worth += rival - own - (2 if rival > 7 else 9)
                break
            lemming, steps = HOPS[link]
            if lander and moved >= 0:
                lemming = moved
            origin = landed if lemming == moved else places[lemming]
            landed = max(origin + steps, min(origin, START))
            while landed > START and landed in places and lemming not in state.zombies:
                landed += 1 if steps > 0 else -1
            if landed > LAST_PLACE:
                worth += _WON if lemming == mine else -_WON
                break
            if lemming == mine:
                worth += landed - origin
            else:
                worth -= max(landed - rival, 0) if origin < rival else 0.8 * (landed - origin)
            if lemming == moved or landed in state.face_down:
                break
            link, moved = path[landed], lemming
        if worth > best_worth:
            best, best_worth = card, worth
    return best

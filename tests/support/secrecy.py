"""Two deals that one seat cannot tell apart."""

from tabletop_widgets import IllegalMove
from tabletop_widgets.engine.record import Record
from tabletop_widgets.game import game_of


def views(game, seat):
    record = game._record
    return [record.engine.view(e.state, seat) for node in record.tree.line for e in node.events]


def reshuffled(game, seat, rng):
    """Another deal with the same moves that looks the same from a seat, by many random swaps."""
    record, moves, wanted = game._record, [turn.move for turn in game.turns], views(game, seat)
    deals = {n: {name: list(pile) for name, pile in d.items()} for n, d in record.deals.items()}
    twin = None
    for _ in range(80):
        pile = rng.choice([pile for deal in deals.values() for pile in deal.values()])
        a, b = rng.sample(range(len(pile)), 2)
        pile[a], pile[b] = pile[b], pile[a]
        copies = {n: {name: list(pile) for name, pile in d.items()} for n, d in deals.items()}
        start = game_of(Record(record.engine, record.seed, None, None, copies))
        try:
            same = views(start.after(*moves), seat) == wanted
        except IllegalMove:
            same = False
        if same:
            twin = start if start.after(*moves).to_dict() != game.to_dict() else twin
        else:
            pile[a], pile[b] = pile[b], pile[a]
    return twin

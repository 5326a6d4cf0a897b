"""Races that bring up rare events quickly, and positions typed at random."""

from functools import cache
from random import Random

from tabletop_widgets import Geronimo
from tabletop_widgets.engine.trace import UNTRACED
from tabletop_widgets.game import record_of

from .games import COLOURS

CARDS = [f"{colour}{n:+}" for colour in COLOURS for n in (1, 2, 3, -1, -2)]
SPECIALS = ["brain", "position", "grass", "approach"]
NAMES = ["アナ", "ベン", "カイ", "ダン", "エマ"]


def ending(seed, **house_rules):
    """A game with few cards left and the lemmings spread out, for 2 to 5 players."""
    rng = Random(seed)
    players = rng.choice([2, 3, 4, 5, 5, 5])
    colours = COLOURS[: max(4, players)]
    cards = CARDS[: 5 * len(colours)] + SPECIALS[: len(colours) - 1] * 3
    low = rng.choice([1, 1, 7])
    places = dict(zip(colours, rng.sample(range(low, rng.choice([low + 6, 13])), 5), strict=False))
    places |= dict.fromkeys(rng.sample(colours, rng.choice([0, 0, 1, 2, 3, 4])), 0)
    zombies = rng.sample(colours[:4], rng.choice([0, 1, 3, 3])) if players == 5 else []
    for zombie in [*zombies, "white"] if players == 5 else []:
        places[zombie] = rng.choice([places[zombie]] * 3 + [places["white"], rng.randint(-5, 0)])
    if not house_rules.get("safe_start", True):
        places |= {c: -1 for c in [*zombies, "white"] if places.get(c) == 0}
    return Geronimo.position(
        hands=[rng.choices(cards, k=rng.randint(seat == 0, 3)) for seat in range(players)],
        lemmings=places,
        zombies=zombies,
        wins=(wins := rng.choice([1, 1, 2])),
        score=[wins - 1] * players,
        out_of_cards=rng.choice(["nobody", "leader"]),
        names=NAMES[:players],
        seed=seed,
        **house_rules,
    )


@cache
def turns(games, **house_rules):
    """(engine, state) before every move of some endings, played at random."""
    found = []
    for seed in range(games):
        record, rng = record_of(ending(seed, **house_rules)), Random(seed)
        engine, state = record.engine, record.state
        while state.to_move:
            found.append((engine, state))
            state = engine.apply(state, rng.choice(engine.moves(state)), UNTRACED)
    return found


def garbage(seed):
    """The number of players, and keywords that are each plausible, wrong or nonsense."""
    rng = Random(seed)
    players = rng.randint(2, 5)

    def some(pool, most=6):
        return rng.choices(pool, k=rng.randint(0, most))

    cards = [*CARDS, *SPECIALS, "?", "?red+1", "rde+2", "red", "red+99", 7]
    colours = [*COLOURS, *COLOURS, "pink", None]
    places = [*range(-6, 15), *[rng.randint(-5, 13)] * 20, "start", "x"]
    behind = dict.fromkeys(COLOURS, -2)
    keywords = {
        "hands": [some(cards, rng.choice([0, 2, 30])) for _ in range(players + rng.randint(-1, 1))],
        "path": rng.choice([rng.choices(cards, k=12), some(cards, 1), {rng.randint(0, 13): "?"}]),
        "graveyard_path": rng.choices(cards, k=rng.choice([4, 4, 3])),
        "lemmings": rng.choice(
            [{c: rng.choice(places) for c in some(colours, 12)}] * 4
            + [behind, {"red": 1, "Red": 2}]
        ),
        "zombies": rng.choice([some(colours), COLOURS]),
        "identities": some(colours),
        "center": some(colours, 3),
        "pending": rng.choice([*SPECIALS, "position", None]),
        "to_move": rng.randint(0, 6),
        "discards": some(cards),
        "score": rng.choices([0, 0, 1, 2], k=rng.choice([players, players, 1])),
        "race": rng.choice([0, 1, 9999]),
        "starter": rng.randint(0, 6),
        "winners": some(range(6), 2),
        "colour": 1,
    }
    given = {key: value for key, value in keywords.items() if rng.random() < 0.4}
    if rng.random() < 0.2:
        given[rng.choice(list(keywords))] = rng.choice([3.5, "x", {}, [[]], True])
    return players, given

"""Smaller, plainer and varied positions of Gerónimooo!!!, for examples."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations
from random import Random
from typing import Any, ClassVar

from tabletop_widgets.analysis.examples.shrinking import Position, Shrinking
from tabletop_widgets.engine.trace import Event

from ..rules.rules import Rules
from ..rules.state import COLOURS, GRAVEYARD, GRAVEYARD_PATH, HOPS, LAST_PLACE, PATH, START, WHITE

_HOMES = dict.fromkeys(COLOURS, START) | {COLOURS[WHITE]: GRAVEYARD}
_REGULARS = COLOURS[:WHITE]


def _oddness(card: str) -> int:
    """Short hops forward are the plainest, and special cards the least so."""
    steps = HOPS[card][1] if card in HOPS else 0
    return 2 * abs(steps) + (steps < 0) if steps else 30


def _grass(position: Position) -> dict[int, str]:
    """By place. A card that is face down has a "?" before it."""
    behind = zip(GRAVEYARD_PATH, position["graveyard_path"], strict=False)
    return dict(zip(PATH, position["path"], strict=True)) | dict(behind)


def _laid(position: Position, cards: Mapping[int, str]) -> Position:
    """With some other grass. A card is face down only where it could be in play."""
    taken = position["lemmings"].values()
    grass = {
        place: card if place % 2 and place not in taken else card.lstrip("?")
        for place, card in (_grass(position) | dict(cards)).items()
    }
    behind = [grass[place] for place in GRAVEYARD_PATH if place in grass]
    return position | {"path": [grass[place] for place in PATH], "graveyard_path": behind}


def _replaced(position: Position, place: int, card: str) -> Position:
    return _laid(position, {place: "?" * _grass(position)[place].startswith("?") + card})


def _placed(position: Position, places: Mapping[str, int]) -> Position:
    return _laid(position | {"lemmings": position["lemmings"] | dict(places)}, {})


def _holding(position: Position, seat: int, hand: Sequence[str]) -> Position:
    return position | {"hands": [hand if n == seat else h for n, h in enumerate(position["hands"])]}


def _less(cards: Sequence[str], card: str) -> list[str]:
    first = cards.index(card)
    return [*cards[:first], *cards[first + 1 :]]


def _cured(position: Position, colour: str) -> Position:
    return position | {"zombies": [other for other in position["zombies"] if other != colour]}


def _seated(position: Position, colours: Sequence[str]) -> Position:
    players = len(position["hands"])
    return position | {"identities": [*colours[:players]], "center": [*colours[players:]]}


def _exchanged(colours: Sequence[str], one: str, other: str) -> list[str]:
    return [{one: other, other: one}.get(colour, colour) for colour in colours]


def _recoloured(position: Position, one: str, other: str) -> Position:
    def row(names: Iterable[str]) -> list[str]:
        return [n.replace(one, other) if one in n else n.replace(other, one) for n in names]

    keys = "path", "graveyard_path", "zombies", "identities", "center", "discards"
    lemmings = dict(zip(row(position["lemmings"]), position["lemmings"].values(), strict=True))
    rows = {key: row(position[key]) for key in keys}
    return position | rows | {"hands": [*map(row, position["hands"])], "lemmings": lemmings}


def _turned(position: Position) -> Position:
    """With the mover as player 1."""
    by = position["to_move"] - 1
    rows = {
        key: position[key][by:] + position[key][:by] for key in ("hands", "identities", "score")
    }
    return position | rows | {"to_move": 1}


def _shifted(position: Position, by: int) -> Position:
    """With the lemmings on the path, and its cards, all nearer to Start."""
    places = {c: max(START, at - by) for c, at in position["lemmings"].items() if at > START}
    return _placed(position | {"path": position["path"][by:] + position["path"][:by]}, places)


def _reached(steps: Sequence[Event]) -> list[int]:
    places = (hop[2] for step in steps for hop in step.facts.get("hops", ()))
    named = (step.facts["place"] for step in steps if "place" in step.facts)
    return sorted({*places, *named})


def _with_fewer_cards(position: Position) -> Iterator[Position]:
    hands, discards, mover = position["hands"], position["discards"], position["to_move"] - 1
    yield position | {"discards": []}
    yield position | {"hands": [hand if n == mover else [] for n, hand in enumerate(hands)]}
    for seat, hand in enumerate(hands):
        yield from [_holding(position, seat, [])] * bool(hand)
        for card in dict.fromkeys(hand if len(hand) > 1 else ()):
            yield _holding(position, seat, [card])
            yield _holding(position, seat, _less(hand, card))
    yield from (position | {"discards": _less(discards, card)} for card in dict.fromkeys(discards))


def _with_lemmings_further_back(position: Position) -> Iterator[Position]:
    lemmings = position["lemmings"]
    away = [colour for colour, place in lemmings.items() if place != _HOMES[colour]]
    yield _placed(position | {"zombies": []}, {colour: _HOMES[colour] for colour in away})
    for colour in position["zombies"]:
        yield _placed(_cured(position, colour), {colour: _HOMES[colour]})
        yield _cured(position, colour)
    yield from (_placed(position, {colour: _HOMES[colour]}) for colour in away)
    yield from (_shifted(position, by) for by in range(max(lemmings.values()), 0, -1))
    for colour in away:
        yield from (_placed(position, {colour: at}) for at in range(START, lemmings[colour]))


class GeronimoShrinking(Shrinking):
    engine: Rules
    digressions: ClassVar[Mapping[str, int]] = {
        **dict.fromkeys(["switch", "approach", "infect", "stack"], 3),
        **dict.fromkeys(["on-start", "on-graveyard", "zombie-falls"], 5),
        **dict.fromkeys(["stays", "zombie-stays", "all-level", "no-card-to-replace"], 8),
    }

    def _kinds(self) -> list[str]:
        return sorted(dict.fromkeys(self.engine.cards), key=_oddness)

    def size(self, position: Position) -> tuple[int, Any]:
        held = [card for hand in position["hands"] for card in hand]
        gone = [abs(at - _HOMES[colour]) for colour, at in position["lemmings"].items()]
        pieces = len(held) + len(position["discards"]) + len(position["zombies"])
        grass = _grass(position)
        return pieces + sum(map(bool, gone)), (
            (position["race"], sum(position["score"]), position["starter"], position["to_move"]),
            sum(gone),
            sum(map(_oddness, held)),
            sum(_oddness(card.lstrip("?")) for card in grass.values()),
            sum(not card.startswith("?") for card in grass.values()),
            [HOPS.get(card, (0,))[0] for card in held],
            [*map(COLOURS.index, position["identities"] + position["center"])],
        )

    def nearby(self, position: Position, steps: Sequence[Event]) -> Iterator[Position]:
        score = position["score"]
        yield position | {"race": 1, "starter": None, "score": None}
        for seat in range(len(score)):
            alone = [wins * (n == seat) for n, wins in enumerate(score)]
            yield from [
                position | {"race": score[seat] + 1, "starter": None, "score": alone}
            ] * bool(score[seat])
        yield _turned(position)
        yield from _with_fewer_cards(position)
        yield from _with_lemmings_further_back(position)
        yield from self._with_other_cards(position, _reached(steps))
        yield from (_recoloured(position, *pair) for pair in combinations(_REGULARS, 2))
        colours = position["identities"] + position["center"]
        yield _seated(position, COLOURS[: len(colours)])
        yield from (
            _seated(position, _exchanged(colours, *two)) for two in combinations(colours, 2)
        )

    def _with_other_cards(self, position: Position, reached: Sequence[int]) -> Iterator[Position]:
        grass, kinds, hands = _grass(position), self._kinds(), position["hands"]
        for seat, hand in enumerate(hands):
            for card in dict.fromkeys(hand):
                rest = _less(hand, card)
                yield from (_holding(position, seat, [*rest, other]) for other in kinds)
                after = position["to_move"] % len(hands)  # With a card, they need not be skipped.
                if seat != after:
                    yield _holding(_holding(position, seat, rest), after, [*hands[after], card])
        for place in filter(grass.__contains__, reached):
            yield _laid(position, {place: grass[place].lstrip("?")})
            yield from (_replaced(position, place, card) for card in kinds)
        for place, card in grass.items():
            if place % 2 and not card.startswith("?"):
                yield _laid(position, {place: f"?{card}"})

    def varied(self, position: Position, steps: Sequence[Event], rng: Random) -> Position:
        grass, hands, mover = _grass(position), position["hands"], position["to_move"] - 1
        # Cards that nobody is about to play are free to be used.
        position = position | {"discards": [], "hands": [hand[:2] for hand in hands]}
        if hands[mover] and steps and (played := steps[0].facts.get("card", "")) in hands[mover]:
            position = _holding(position, mover, [played, *_less(hands[mover], played)[:1]])
        card, colour = rng.choice(self._kinds()), rng.choice([*position["lemmings"]])
        reached = [place for place in _reached(steps) if place in grass]
        place, seat = (
            rng.choice(rng.choice([reached or [*grass], [*grass]])),
            rng.randrange(len(hands)),
        )
        match rng.randrange(12):
            case 0 | 1 | 2 | 3:
                return _laid(position, {place: "?" * rng.randrange(2) + card})
            case 4 | 5 | 6:
                lowest = GRAVEYARD if colour in position["zombies"] else START
                return _placed(
                    position, {colour: rng.choice([place, rng.randint(lowest, LAST_PLACE)])}
                )
            case 7:
                return _holding(
                    position, mover, [card, *position["hands"][mover][: rng.randrange(2)]]
                )
            case 8:
                return _holding(position, seat, [card] * rng.randrange(2))
            case 9 if position["zombies"]:
                return position | {"zombies": sorted({*position["zombies"]} ^ {colour})}
            case 10:
                colours = position["identities"] + position["center"]
                return _seated(position, _exchanged(colours, colour, rng.choice(colours)))
        return _laid(position, {place: "?" + grass[place].lstrip("?")})

    def bystanders(
        self, position: Position, steps: Sequence[Event]
    ) -> Iterator[tuple[Sequence[str], Iterable[Position]]]:
        kinds, reached, grass = self._kinds(), _reached(steps), _grass(position)
        for seat, hand in enumerate(position["hands"]):
            for card in dict.fromkeys(hand):
                if all(step.state.hands[seat].count(card) >= hand.count(card) for step in steps):
                    rest, copies = [held for held in hand if held != card], hand.count(card)
                    keys = [
                        f"t{seat + 1}{card}",
                        *(f"h{seat + 1}{card}/{n}" for n in range(copies)),
                    ]
                    yield keys, [_holding(position, seat, rest + [k] * copies) for k in kinds]
        for place in grass.keys() - reached:
            yield [f"g{place}"], [_replaced(position, place, card) for card in kinds]
        for n, (colour, place) in enumerate(position["lemmings"].items()):
            named = any(n == s.facts.get("lemming") or n in s.facts.get("past", ()) for s in steps)
            stays = all(step.state.places[n] == place for step in steps)
            if place == _HOMES[colour] and stays and not named:
                yield (
                    [colour],
                    [_placed(position, {colour: at}) for at in PATH if at not in reached],
                )
        colours = position["identities"] + position["center"]
        winners = {player for step in steps for player in step.facts.get("winners") or ()}
        for n, colour in enumerate(colours):
            kept = all(COLOURS[step.state.identities[n]] == colour for step in steps)
            if kept and n + 1 not in winners:
                others = [_seated(position, _exchanged(colours, colour, c)) for c in colours]
                yield [f"i{colour}"], others

"""Olenon positions to and from plain values."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from typing import Any

from tabletop_widgets.engine.chance import shuffled
from tabletop_widgets.engine.problems import Problems
from tabletop_widgets.text.messages import _
from tabletop_widgets.text.reading import items, only_known, whole

from ..rules.notation import UNSEEN, read_cards, read_hand
from ..rules.rules import FULL_PILE, Rules, taken_like
from ..rules.state import (
    DECK,
    HAND_SIZE,
    NOTHING,
    NUMBERS,
    PLAYERS,
    Cards,
    Match,
    State,
    in_order,
    left_of,
    without,
)
from ..rules.view import numbers
from ..words.phrases import copies_of

_KEYS = (
    *("hands", "middle", "passed", "last_played", "to_move"),
    *("score", "round", "starter", "discards", "winners"),
)


def to_dict(state: State) -> dict[str, Any]:
    return {
        "hands": [list(numbers(hand)) for hand in state.hands],
        "middle": list(numbers(state.middle)),
        "passed": [int(card) if card else None for card in state.passed],
        "last_played": state.last_played,
        "to_move": state.to_move,
        "score": list(state.match.score),
        "round": state.match.round,
        "starter": state.match.starter,
        "discards": sorted(numbers(state.discards)),
        "winners": list(state.winners),
    }


def from_dict(
    rules: Rules, given: Mapping[str, Any], stock: Sequence[str], settings: Iterable[str]
) -> State:
    problems = Problems()
    with problems.caught():
        only_known(given, [*_KEYS, *settings, "seed", "names"], _("a keyword"))

    def player(key: str) -> int | None:
        return problems.read(whole, given.get(key), key, 1, 4, default=None)

    def by_seat(
        key: str, reader: Callable[..., Cards], what: Callable[[int], str]
    ) -> list[Cards | None]:
        row = problems.listed(items, given.get(key), key)
        if len(row) > 4:
            problems.add(
                _("{key} lists {count} players, but Olenon has four.", key=key, count=len(row))
            )
        return [
            problems.read(reader, cards, what(p), default=None)
            for p, cards in zip(PLAYERS, [*row, *[None] * 4], strict=False)
        ]

    middle = problems.read(read_cards, given.get("middle"), _("The middle"), default="")
    discards = problems.read(
        read_cards, given.get("discards"), _("The pile of discards"), default=""
    )
    taken = by_seat("passed", read_cards, lambda p: _("Player {number}'s taken card", number=p))
    passed = tuple(card or "" for card in taken)
    named = by_seat("hands", read_hand, lambda p: _("Player {number}'s hand", number=p))
    on_table = middle + discards + "".join(passed)
    named = _deal_unseen(named, "".join(stock), on_table, problems)
    used = on_table + "".join(filter(None, named))
    hands = _fill_hands(named, without("".join(stock), used))
    score = problems.read(_read_score, given.get("score"), rules.points, default=(0, 0))
    winners = next(((t + 1, t + 3) for t in (0, 1) if score[t] == rules.points), ())
    to_move, last_played, starter = player("to_move"), player("last_played"), player("starter")
    if not (middle or last_played or any(passed)):
        to_move = to_move or starter
    to_move, last_played = _whose_turn(to_move, last_played, middle, passed)
    round_ = problems.read(whole, given.get("round"), _("The round"), 1, 99, default=sum(score) + 1)
    usual = (round_ - 1) % 4 + 1 if rules.options["next_starter"] == "left" else 1
    match = Match(round_, starter or usual, score)
    state = State(
        None if winners else to_move,
        hands,
        middle,
        passed,
        last_played,
        discards,
        NOTHING,
        match,
        winners,
    )
    _check_cards(state, used, problems)
    if not winners:
        _check_pile(rules, state, problems)
        _check_play(state, problems)
    elif given.get("to_move") is not None:
        problems.add(_("The score says that the game is over, so nobody can be to move."))
    if problems.read(items, given.get("winners"), "winners", default=[*winners]) != [*winners]:
        problems.add(
            _(
                "With a score of {score}, winners must be {winners}.",
                score=[*score],
                winners=[*winners],
            )
        )
    problems.check(state if _fits_the_table(state) else None)
    return state


def oddities(state: State) -> list[str]:
    """What a real game could not have reached, though it can be played."""
    cards = sum(map(len, (*state.hands, *state.passed, state.middle, state.discards)))
    due = sum(state.match.score) + (not state.winners)
    found: list[str] = []
    if cards > len(PLAYERS) * HAND_SIZE:
        found.append(_("This position has {count} cards, but a round deals only 28.", count=cards))
    if state.match.round != due:
        found.append(
            _(
                "Each round gives one point, so this score belongs to round {due}, not {round}.",
                due=due,
                round=state.match.round,
            )
        )
    return found


def _fits_the_table(state: State) -> bool:
    """Whether an impossible position can still be drawn beside its problems."""
    piles = (*state.hands, state.middle, state.discards)
    return max(map(len, piles)) <= len(DECK) and max(map(len, state.passed)) <= 1


def _deal_unseen(
    named: list[Cards | None], stock: Cards, on_table: Cards, problems: Problems
) -> list[Cards | None]:
    """Replace each "?" with a card that the position does not name."""
    held = "".join(filter(None, named))
    wanted, unseen = held.count(UNSEEN), without(stock, on_table + held)
    if wanted > len(unseen):
        problems.add(
            _(
                "The hands have more ? marks ({wanted}) than the deck has cards left ({left}).",
                wanted=wanted,
                left=len(unseen),
            )
        )
    # Taking named cards from the top leaves their fellows near the bottom, so shuffle again.
    cards = iter(shuffled(unseen, Random(stock)))
    return [
        hand and in_order(next(cards, "") if card == UNSEEN else card for card in hand)
        for hand in named
    ]


def _fill_hands(named: list[Cards | None], stock: Cards) -> tuple[Cards, ...]:
    size = min(HAND_SIZE, len(stock) // max(1, named.count(None)))
    dealt = (in_order(stock[n * size : (n + 1) * size]) for n in range(4))
    return tuple(next(dealt) if hand is None else hand for hand in named)


def _read_score(score: object, points: int) -> tuple[int, int]:
    both = [whole(n, _("A team's score"), 0, points) for n in items(score, "score")]
    if len(both) != 2 or min(both) == points:
        raise ValueError(
            _("score must be two numbers, of which at most one is {points}.", points=points)
        )
    return both[0], both[1]


def _whose_turn(
    to_move: int | None, last_played: int | None, middle: Cards, passed: tuple[Cards, ...]
) -> tuple[int, int | None]:
    """Work out whichever of the two was left out from the other."""

    def still_in_after(player: int) -> list[int]:
        order = [(player + n) % 4 + 1 for n in range(4)]
        return [p for p in order if not passed[p - 1]] or order

    to_move = to_move or still_in_after(last_played or 4)[0]
    if middle and not last_played:
        last_played = still_in_after(to_move - 1)[-1]
    return to_move, last_played


def _check_cards(state: State, used: Cards, problems: Problems) -> None:
    for number in NUMBERS:
        count, most = used.count(number), DECK.count(number)
        if count <= most:
            continue
        gaps = {"cards": copies_of(number, count), "most": copies_of(number, most)}
        problems.add(
            _("There are {cards} (discards included), but the deck has only {most}.", **gaps)
            if number in state.discards
            else _("There are {cards}, but the deck has only {most}.", **gaps)
        )
    if len(set(state.middle)) > 1:
        problems.add(
            _(
                "The middle mixes numbers ({cards}); a pile has only one.",
                cards=" ".join(state.middle),
            )
        )
    for player, card in enumerate(state.passed, 1):
        if len(card) > 1:
            problems.add(
                _(
                    "Player {number} has taken {count} cards; a Hard Pass takes one.",
                    number=player,
                    count=len(card),
                )
            )


def _check_pile(rules: Rules, state: State, problems: Problems) -> None:
    size = len(state.middle)
    if size >= FULL_PILE:
        problems.add(_("The middle holds four or more cards, so it would have been cleared."))
    elif rules.taken_count and size + taken_like(state.middle, state.passed) >= FULL_PILE:
        problems.add(
            _("With the taken cards the middle makes four, so it would have been cleared.")
        )


def _check_play(state: State, problems: Problems) -> None:
    to_move, last, passed = state.to_move, state.last_played, state.passed
    assert to_move
    for player, hand in enumerate(state.hands, 1):
        if not hand:
            problems.add(
                _("Player {number} has no cards, so the round would be over.", number=player)
            )
    for player in (1, 2):
        if passed[player - 1] and passed[player + 1]:
            problems.add(
                _(
                    "Partners {first} and {second} have both passed, which forces a reset.",
                    first=player,
                    second=player + 2,
                )
            )
    if passed[to_move - 1]:
        problems.add(_("Player {number} has passed, and so cannot be to move.", number=to_move))
    if not (state.middle and last):
        return
    if passed[last - 1]:
        problems.add(
            _("Player {number} has passed, and so cannot have played the pile.", number=last)
        )
    if last == to_move:
        problems.add(
            _("Player {number} is to move on their own pile, which never happens.", number=last)
        )
        return
    between = left_of(last)
    while between != to_move:
        if not passed[between - 1]:
            problems.add(
                _(
                    "Player {last} played last and player {between} has not passed, so player"
                    " {between} comes before player {mover}.",
                    last=last,
                    between=between,
                    mover=to_move,
                )
            )
        between = left_of(between)

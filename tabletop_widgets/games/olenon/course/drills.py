"""A question for each rule of Olenon, on a table laid out so that the rule decides it."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, ClassVar

from tabletop_widgets.engine.chance import shuffled
from tabletop_widgets.engine.registry import game_class
from tabletop_widgets.game import Game, record_of
from tabletop_widgets.teaching.course.drills import DrillRecipe, Drills
from tabletop_widgets.teaching.exercises.drill_question import DrillQuestion
from tabletop_widgets.teaching.exercises.predictions import players
from tabletop_widgets.teaching.exercises.question import Question
from tabletop_widgets.teaching.trial import Choice
from tabletop_widgets.text.messages import _
from tabletop_widgets.text.words import capital
from tabletop_widgets.text.you import or_you

from ..engine import OlenonEngine
from ..rules.state import DECK, HAND_SIZE, NUMBERS, PASS, PLAYERS, Cards, partner_of, talk, team_of
from ..words.phrases import TEAMS, copies_of, player_number, set_of
from .new_games import at_position, new_game

_LEFT, _PARTNER = 1, 2  # Seats on from the player to move.


def _table(
    rng: Random,
    hand: Cards,
    middle: Cards = "",
    taken: Mapping[int, Cards] = {},
    *,
    last_cards: bool = False,
    mover: int = 0,
    **position: Any,
) -> Game:
    """Any player is to move, with a spare card unless these are to be their last."""
    mover = mover or rng.choice(PLAYERS)
    spare = "" if last_cards else rng.choice([n for n in NUMBERS if n not in hand + middle])
    return at_position(
        hands=[hand + spare if player == mover else None for player in PLAYERS],
        passed=[taken.get((player - mover) % 4) for player in PLAYERS],
        middle=middle,
        to_move=mover,
        seed=rng.randrange(10**6),
        **position,
    )


def _three_numbers(rng: Random) -> Sequence[str]:
    """Rising, and with no 0, so that a Reboot does not come into it."""
    return sorted(rng.sample(NUMBERS[1:], 3))


def _legal(game: Game, *moves: str) -> Question:
    return Question(game, "legal", *sorted(moves))


def _mover(game: Game) -> str:
    return player_number(game.to_move or 1)


def _numbers(*counts: int) -> list[Choice]:
    return [Choice(str(count), str(count)) for count in sorted(counts)]


def _deal(rng: Random) -> DrillQuestion:
    game = new_game(seed=rng.randrange(10**6))
    if rng.random() < 0.3:
        unseen = len(DECK) - len(PLAYERS) * HAND_SIZE
        asked = _("How many cards of the deck are in nobody's hand?")
        why = _("Four hands of seven take 28 of the 32 cards. The other four stay unseen.")
        return DrillQuestion(game, asked, _numbers(0, 2, 4, 7), unseen, why, seat=1)
    number = rng.choice(NUMBERS)
    asked = _("How many {number}s are there in the whole deck?", number=number)
    why = _("The deck has six 0s, five 1s, five 2s, and four of each higher number.")
    return DrillQuestion(game, asked, _numbers(3, 4, 5, 6), DECK.count(number), why, seat=1)


def _teams(rng: Random) -> DrillQuestion:
    game, player = new_game(seed=rng.randrange(10**6)), rng.choice(PLAYERS)
    others = [choice for choice in players(record_of(game)) if choice.key != str(player)]
    asked = _("Who is the partner of {who}?", who=player_number(player))
    why = _("Partners sit opposite: players 1 and 3 play against players 2 and 4.")
    return DrillQuestion(game, asked, others, partner_of(player), why, seat="spectator")


def _turn(rng: Random) -> Question:
    pile, high, higher = _three_numbers(rng)
    game = _table(rng, pile + high * 2 + higher, pile * 2)
    return _legal(game, pile, high * 2, high + higher, PASS)


def _update(rng: Random) -> Question:
    (low, pile, high), size = _three_numbers(rng), rng.randint(1, 3)
    return _legal(_table(rng, low * size + high * size, pile * size), low * size, high * size)


def _update_count(rng: Random) -> Question:
    _low, pile, high = _three_numbers(rng)
    return _legal(_table(rng, high * 3, pile * rng.randint(1, 3)), high, high * 2, high * 3)


def _olenon(rng: Random) -> Question:
    (low, pile, _high), size = _three_numbers(rng), rng.randint(1, 2)
    added = 3 - size
    return _legal(_table(rng, (low + pile) * added, pile * size), low * added, pile * added)


def _past_four(rng: Random) -> Question:
    number, size = rng.choice("012"), rng.randint(2, 3)
    game = _table(rng, number * (5 - size), number * size)
    return _legal(game, number * (4 - size), number * (5 - size))


def _reboot(rng: Random) -> Question:
    low, size = rng.choice("12345"), rng.randint(1, 3)
    return _legal(_table(rng, ("0" + low) * size, "6" * size), "0" * size, low * size)


def _reboot_count(rng: Random) -> Question:
    return _legal(_table(rng, "000", "6" * rng.randint(1, 3)), "0", "00", "000")


def _leading(rng: Random) -> Question:
    low, pair, _high = _three_numbers(rng)
    return _legal(_table(rng, low + pair * 2), low, pair * 2, PASS)


def _pass_by_choice(rng: Random) -> Question:
    low, pile, high = _three_numbers(rng)
    return _legal(_table(rng, low + high, pile), low, high, PASS)


def _four(rng: Random) -> Question:
    number, size = rng.choice(NUMBERS), rng.randint(1, 3)
    return Question(_table(rng, number * (4 - size), number * size), "next", number * (4 - size))


def _full_reset(rng: Random) -> Question:
    low, pile, high = _three_numbers(rng)
    return Question(_table(rng, pile * 2 + high, pile * 2, {_LEFT: low}), "next", pile * 2, high)


def _taken_cards(rng: Random) -> Question:
    number = rng.choice(NUMBERS)
    return Question(_table(rng, number, number * 2, {_PARTNER: number}), "next", number)


def _skip(rng: Random) -> Question:
    low, pile, high = _three_numbers(rng)
    return Question(_table(rng, high, pile, {_LEFT: low}), "next", high)


def _reset(rng: Random) -> Question:
    low, pile, _high = _three_numbers(rng)
    return Question(_table(rng, low, pile * rng.randint(2, 3), {_PARTNER: pile}), "next", PASS)


def _emptied_middle(rng: Random) -> Question:
    low, pile, _high = _three_numbers(rng)
    return Question(_table(rng, low, pile, {_LEFT: pile}), "next", PASS)


def _hard_pass(rng: Random) -> DrillQuestion:
    (low, pile, _high), size = _three_numbers(rng), rng.randint(2, 3)
    game = _table(rng, low, pile * size)
    choices = [Choice(str(n), capital(copies_of(pile, n))) for n in range(size, 0, -1)]
    asked = or_you(
        _("{who} takes a Hard Pass. What is left in the middle?", who=_mover(game)),
        who=_("You take a Hard Pass. What is left in the middle?"),
    )
    left = len(game.after(PASS).view().middle)
    why = _("A Hard Pass takes exactly one card out of the middle.")
    return DrillQuestion(game, asked, [*choices, Choice("0", _("Nothing"))], left, why, line=[PASS])


def _last_cards(game: Game, cards: Cards) -> DrillQuestion:
    scores = game.after(cards).view().score
    choices = [
        *(Choice(str(n), _("{team} scores", team=team)) for n, team in enumerate(TEAMS)),
        Choice("on", _("The round goes on")),
    ]
    asked = or_you(
        _("{who} plays {cards}. What happens?", who=_mover(game), cards=set_of(cards)),
        who=_("You play {cards}. What happens?"),
    )
    why = or_you(
        _(
            "That empties the hand of {who}, which ends the round at once: {team} scores.",
            who=_mover(game),
            team=TEAMS[scores.index(1)],
        ),
        who=_("That empties your hand, which ends the round at once: your team scores."),
    )
    return DrillQuestion(game, asked, choices, scores.index(1), why, line=[cards])


def _going_out(rng: Random) -> DrillQuestion:
    (_low, pile, high), size = _three_numbers(rng), rng.randint(1, 2)
    return _last_cards(_table(rng, high * size, pile * size, last_cards=True), high * size)


def _out_on_four(rng: Random) -> DrillQuestion:
    number, size = rng.choice(NUMBERS), rng.randint(1, 3)
    cards = number * (4 - size)
    return _last_cards(_table(rng, cards, number * size, last_cards=True), cards)


def _winning(rng: Random) -> Question:
    (_low, pile, high), mover = _three_numbers(rng), rng.choice(PLAYERS)
    score = [rng.randint(0, 1)] * 2
    score[team_of(mover)] = 1
    game = _table(rng, high, pile, last_cards=True, mover=mover, score=score)
    return Question(game, "winners", high)


def _next_starter(rng: Random) -> DrillQuestion:
    _low, pile, high = _three_numbers(rng)
    game = _table(rng, high, pile, last_cards=True, mover=rng.choice([3, 4]))
    asked = _(
        "{starter} started this round, and {who} now plays their last card. Who starts the next?",
        starter=player_number(1),
        who=_mover(game),
    )
    why = _("The start moves one seat to the left each round, whoever went out.")
    return DrillQuestion(
        game, asked, players(record_of(game)), game.after(high).to_move, why, line=[high]
    )


def _talk(rng: Random, seats_on: int, silence: str) -> DrillQuestion:
    """The speaker sits some seats on from the player to move."""
    game = _table(rng, "".join(rng.sample(DECK, 4)))
    speaker = ((game.to_move or 1) + seats_on - 1) % 4 + 1
    hand = record_of(game).state.hands[speaker - 1]
    held = rng.choice(hand)
    true = held * hand.count(held)
    other = rng.choice([n for n in NUMBERS if n != held and hand.count(n) < 2])
    claims = [
        Choice(talk(speaker, cards), _("“I hold {cards}.”", cards=set_of(cards)))
        for cards in shuffled([true, other * 2], rng)
    ]
    (right,) = (claim.key for claim in claims if not game.why_not(claim.key))
    asked = or_you(
        _("What may {who} tell the table now?", who=player_number(speaker)),
        who=_("What may you tell the table now?"),
    )
    why = _("Anybody may name cards of their own at any time, as long as it is true.")
    choices = [*claims, Choice("nothing", silence)]
    return DrillQuestion(game, asked, choices, right, why, line=[right], seat=speaker)


def _endless_round(rng: Random) -> DrillQuestion:
    game = game_class(OlenonEngine).example("O14", progress=False)
    circle = [*(turn.move for turn in game.turns), game.next_move or PASS]
    while game.turns:
        game.undo()
    choices = [
        Choice("on", _("The round goes on")),
        Choice("draw", _("The game is a draw")),
        Choice("deal", _("The cards are dealt again")),
    ]
    asked = _("From here, a few turns can bring back the very same position. What happens then?")
    why = _("No rule stops a round that goes in circles. It ends when somebody plays otherwise.")
    return DrillQuestion(game, asked, shuffled(choices, rng), "on", why, line=circle)


class OlenonDrills(Drills):
    recipes: ClassVar[Mapping[str, DrillRecipe]] = {
        "deal": _deal,
        "teams": _teams,
        "turn": _turn,
        "update": _update,
        "olenon": _olenon,
        "four-of-a-kind": _four,
        "hard-pass": _hard_pass,
        "reset": _reset,
        "reboot": _reboot,
        "going-out": _going_out,
        "winning": _winning,
        "table-talk": lambda rng: _talk(rng, 0, _("Nothing: hands are secret")),
        "O1": _leading,
        "O2": _update_count,
        "O3": _past_four,
        "O4": _taken_cards,
        "O5": _full_reset,
        "O6": _skip,
        "O7": _pass_by_choice,
        "O8": _emptied_middle,
        "O9": _reset,
        "O10": _reboot_count,
        "O11": _out_on_four,
        "O12": _next_starter,
        "O13": lambda rng: _talk(rng, rng.randint(1, 3), _("Nothing until their turn")),
        "O14": _endless_round,
    }

"""A question for each rule that the fifth player brings."""

from collections.abc import Mapping
from functools import partial
from random import Random

from tabletop_widgets.engine.chance import shuffled
from tabletop_widgets.game import Game, record_of
from tabletop_widgets.teaching.course.drills import DrillRecipe
from tabletop_widgets.teaching.exercises.drill_question import DrillQuestion
from tabletop_widgets.teaching.exercises.predictions import players
from tabletop_widgets.teaching.exercises.question import Question
from tabletop_widgets.teaching.trial import Choice
from tabletop_widgets.text.messages import _

from ..rules.state import COLOURS, GRAVEYARD, WHITE, card_name
from . import drill_positions
from .drill_positions import cast
from .new_games import new_game

_table = partial(drill_positions.table, players=5)
_predict = partial(drill_positions.predict, players=5)


def _holder_of_white(game: Game) -> int:
    return int(game.view().identities.index("white")) + 1


def _who_starts(rng: Random) -> DrillQuestion:
    # The table shows who is to move, so the question is about another deal.
    shown, meant = (new_game(5, seed=rng.randrange(10**6)) for _game in range(2))
    while _holder_of_white(meant) == _holder_of_white(shown):
        meant = new_game(5, seed=rng.randrange(10**6))
    who = record_of(shown).names[_holder_of_white(meant) - 1]
    asked = _("In another race, {who} draws the white lemming. Who goes first then?", who=who)
    why = _("The holder of white plays last, so the player after {who} goes first.", who=who)
    return DrillQuestion(shown, asked, players(record_of(shown)), meant.to_move, why, seat=1)


def _graveyard(rng: Random) -> Question:
    zombie = cast(rng)[0]
    places = {"white": GRAVEYARD + rng.randint(1, 2), zombie: GRAVEYARD}
    return _predict(rng, "white-2", places, zombies=[zombie])


def _white_lands_on(rng: Random, a_zombie: bool) -> Question:
    (a, b, _c), at, steps = cast(rng), rng.randint(1, 3), rng.randint(1, 3)
    places = {"white": at, a: at + steps, b: rng.randint(8, 9)}
    return _predict(rng, f"white+{steps}", places, {at + steps: f"{b}+2"}, zombies=[a] * a_zombie)


def _slide_into_a_zombie(rng: Random) -> Question:
    (a, b, _c), at, steps = cast(rng), rng.randint(1, 6), rng.randint(1, 3)
    return _predict(rng, f"{a}+{steps}", {a: at, b: at + steps, "white": at + steps + 1})


def _fall(rng: Random) -> Question:
    return _predict(rng, "white+3", {"white": rng.randint(10, 12), cast(rng)[0]: rng.randint(3, 8)})


def _last_infection(rng: Random, biters: int) -> Question:
    (victim, *zombies), at = shuffled(COLOURS[:WHITE], rng), rng.randint(5, 10)
    places = {victim: at - 2} | dict.fromkeys(rng.sample(["white", *zombies], biters), at)
    return Question(_table(rng, f"{victim}+2", places, zombies=zombies), "winners", f"{victim}+2")


def _approach(rng: Random) -> Question:
    places = dict(zip(COLOURS, rng.sample(range(3, 13), 4), strict=False))
    return _predict(rng, "approach", places)


def _approach_from_ahead(rng: Random) -> Question:
    (a, b, _c), at = cast(rng), rng.randint(5, 9)
    return _predict(rng, "approach", {a: at, b: at - 1, "white": at + rng.randint(2, 3)})


def _back_to_start(rng: Random) -> Question:
    return _predict(rng, "white-2", {"white": 1, cast(rng)[0]: rng.randint(3, 9)})


def _safe_on_start(rng: Random) -> DrillQuestion:
    steps = rng.randint(1, 3)
    card = f"white+{steps}"
    game = _table(rng, card, {"white": -steps, cast(rng)[0]: rng.randint(2, 8)})
    choices = [
        Choice("0", _("Nobody")),
        Choice("1", _("One lemming on Start")),
        Choice("3", _("Every lemming on Start")),
    ]
    asked = _("Playing {card} takes white to Start. Who is infected?", card=card_name(card))
    why = _("Start is safe: a zombie infects only on a grass card.")
    return DrillQuestion(
        game, asked, choices, len(game.after(card).view().zombies) - 1, why, line=[card]
    )


def _own_colour(rng: Random) -> Question:
    zombie = cast(rng)[0]
    places = {zombie: rng.randint(5, 8), "white": rng.randint(1, 4)}
    return _predict(rng, f"{zombie}+{rng.randint(1, 3)}", places, zombies=[zombie])


def _trade_with_a_zombie(rng: Random) -> Question:
    mover, holder = rng.sample(range(1, 6), 2)
    seats = shuffled(COLOURS[:WHITE], rng)
    seats.insert(holder - 1, "white")
    game = _table(rng, "brain", {"white": rng.randint(1, 6)}, to_move=mover, identities=seats)
    trades = (f"trade player {player}" for player in sorted((mover, holder)))
    return Question(game.after("brain"), "legal", *trades)


def _switch_with_white_behind(rng: Random) -> Question:
    places = dict(zip(COLOURS, rng.sample(range(1, 13), 4), strict=False))
    return _predict(rng, "position", places | {"white": rng.randint(GRAVEYARD, -1)})


RECIPES: Mapping[str, DrillRecipe] = {
    "zombie-set-up": _who_starts,
    "graveyard": _graveyard,
    "infection": partial(_white_lands_on, a_zombie=False),
    "zombie-stack": partial(_white_lands_on, a_zombie=True),
    "zombie-fall": _fall,
    "zombie-win": partial(_last_infection, biters=1),
    "zombie-approach": _approach,
    "Z1": _who_starts,
    "Z2": _back_to_start,
    "Z3": _safe_on_start,
    "Z4": _slide_into_a_zombie,
    "Z5": partial(_white_lands_on, a_zombie=True),
    "Z6": _own_colour,
    "Z7": _fall,
    "Z8": partial(_last_infection, biters=2),
    "Z9": _trade_with_a_zombie,
    "Z10": _switch_with_white_behind,
    "Z11": _approach_from_ahead,
}

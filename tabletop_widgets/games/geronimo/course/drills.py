"""A question for each rule of the race, on a table laid out so that the rule decides it."""

from collections.abc import Mapping
from random import Random
from typing import Any, ClassVar

from tabletop_widgets.engine.chance import shuffled
from tabletop_widgets.game import Game, record_of
from tabletop_widgets.teaching.course.drills import DrillRecipe, Drills
from tabletop_widgets.teaching.exercises.drill_question import DrillQuestion
from tabletop_widgets.teaching.exercises.predictions import players
from tabletop_widgets.teaching.exercises.question import Question
from tabletop_widgets.teaching.trial import Choice
from tabletop_widgets.text.messages import _
from tabletop_widgets.text.words import capital
from tabletop_widgets.text.you import or_you

from ..engine import GeronimoEngine
from ..rules.notation import PASS
from ..rules.state import COLOURS, LAST_PLACE, LEMMING_NAMES, START, card_name, place_name
from . import zombie_drills
from .drill_positions import cast, predict, table
from .new_games import new_game
from .questions import lemming_choices


def _name(game: Game, player: int | None) -> str:
    return record_of(game).names[(player or 1) - 1]


def _numbers(*counts: int) -> list[Choice]:
    return [Choice(str(count), str(count)) for count in counts]


def _anybody_else(game: Game, rng: Random) -> int:
    return rng.choice([p for p in range(1, len(game.view().hands) + 1) if p != game.to_move])


def _set_up(rng: Random) -> DrillQuestion:
    shown, meant = rng.sample([2, 3, 4], 2)
    asked = _(
        "Once the path is laid, the rest of the 52 cards are shared out. How many does each of"
        " {count} players get?",
        count=meant,
    )
    why = _("The path takes twelve cards, which leaves 40 to share out equally.")
    dealt = new_game(meant, seed=0).view().hand_sizes[0]
    game = new_game(shown, seed=rng.randrange(10**6))
    return DrillQuestion(game, asked, _numbers(7, 10, 13, 20), dealt, why, seat=1)


def _identity(rng: Random) -> DrillQuestion:
    game, seat = new_game(seed=rng.randrange(10**6)), rng.randint(1, 4)
    colour = game.view(seat).identity
    asked = or_you(
        _("You are {who}. Which lemming must jump first for you to win?", who=_name(game, seat)),
        who=_("Which lemming must jump first for you to win?"),
    )
    why = _(
        "Your identity card shows {colour}. The cards in your hand have nothing to do with it.",
        colour=LEMMING_NAMES[colour],
    )
    return DrillQuestion(game, asked, lemming_choices(), colour, why, seat=seat)


def _fewest_players(rng: Random) -> DrillQuestion:
    game = new_game(3, seed=rng.randrange(10**6))
    fewest = min(next(s.choices for s in GeronimoEngine.settings if s.name == "players"))
    asked = _("What is the smallest number of players for a race?")
    why = _("There is no solo game. With two or three, the spare identity cards lie in the center.")
    return DrillQuestion(game, asked, _numbers(1, 2, 3, 4), fewest, why, seat=1)


def _turn(rng: Random) -> Question:
    card = f"{cast(rng)[0]}+{rng.randint(1, 3)}"
    return Question(table(rng, card, {}), "next", card)


def _move(rng: Random) -> Question:
    colour = cast(rng)[0]
    return predict(rng, f"{colour}{rng.choice([-2, -1, 1, 2, 3]):+}", {colour: rng.randint(3, 8)})


def _slide(rng: Random) -> Question:
    (a, b, c), at, steps = cast(rng), rng.randint(4, 6), rng.choice([-1, 1, 2, 3])
    queue = {b: at + steps, c: at + steps + (1 if steps > 0 else -1)}
    return predict(rng, f"{a}{steps:+}", {a: at, **dict([*queue.items()][: rng.randint(1, 2)])})


def _passing_over(rng: Random) -> Question:
    (a, b, _c), at = cast(rng), rng.randint(1, 7)
    return predict(rng, f"{a}+{rng.randint(2, 3)}", {a: at, b: at + 1})


def _chain(rng: Random, face: str = "") -> Question:
    (a, b, _c), at, steps = cast(rng), rng.choice([1, 3]), rng.randint(1, 3)
    path = {at + 2: f"{face}{b}+{steps}"}
    return predict(rng, f"{a}+2", {a: at, b: rng.randint(7, 8)}, path)


def _chain_stops(rng: Random) -> Question:
    (a, b, _c), at, steps = cast(rng), rng.randint(1, 3), rng.randint(1, 3)
    path = {at + 1: f"{a}+{steps}", at + 1 + steps: f"{b}+2"}
    return predict(rng, f"{a}+1", {a: at, b: rng.randint(8, 9)}, path)


def _reveal(rng: Random) -> DrillQuestion:
    colour, at = cast(rng)[0], rng.choice([2, 4, 6, 8])
    card, over, onto = f"{colour}+3", at + 1, at + 3
    idle = next(other for other in COLOURS if other != colour)
    game = table(rng, card, {colour: at}, dict.fromkeys((over, onto), f"?{idle}-1"))
    turned = sorted({*game.view().face_down} - {*game.after(card).view().face_down})
    choices = [
        *(
            Choice(str(place), capital(place_name(place)), (f"place:{place}",))
            for place in (over, onto)
        ),
        Choice(f"{over} {onto}", _("Both cards")),
        Choice("none", _("Neither card")),
    ]
    asked = or_you(
        _(
            "{who} plays {card}. Which face-down card is turned up?",
            who=_name(game, game.to_move),
            card=card_name(card),
        ),
        who=_("You play {card}. Which face-down card is turned up?"),
    )
    why = _("Only the card on which a lemming stops is turned up.")
    right = " ".join(map(str, turned)) or "none"
    return DrillQuestion(game, asked, choices, right, why, line=[card], seat=game.to_move)


def _start(rng: Random) -> Question:
    colour = cast(rng)[0]
    return predict(rng, f"{colour}-2", {colour: rng.randint(1, 2)})


def _minus_on_start(rng: Random) -> Question:
    card = f"{cast(rng)[0]}-{rng.randint(1, 2)}"
    return Question(table(rng, card, {}), "legal", card, PASS)


def _on_the_edge(rng: Random) -> Question:
    colour, steps = cast(rng)[0], rng.randint(1, 3)
    return predict(rng, f"{colour}+{steps}", {colour: LAST_PLACE - steps})


def _about_to_jump(rng: Random, holder: int, count: int = 4, **position: Any) -> tuple[Game, str]:
    """The holder is never the player to move. Past the players come the cards in the center."""
    seats = shuffled(COLOURS[:4], rng)
    colour, mover = seats[holder - 1], rng.choice([p for p in range(1, count + 1) if p != holder])
    places = {colour: rng.randint(11, 12), seats[mover - 1]: rng.randint(5, 9)}
    position |= {"to_move": mover, "identities": seats[:count], "center": seats[count:]}
    return table(rng, f"{colour}+3", places, {}, count, **position), f"{colour}+3"


def _jump(rng: Random) -> Question:
    game, card = _about_to_jump(rng, rng.randint(1, 4))
    return Question(game, "winners", card)


def _nobody_holds_it(rng: Random) -> Question:
    game, card = _about_to_jump(rng, 4, count=3)
    return Question(game, "winners", card)


def _turbo_champion(rng: Random) -> DrillQuestion:
    holder, other = rng.sample(range(1, 5), 2)
    have_won = rng.choice([{other}, {other, holder}])
    score = [int(player in have_won) for player in range(1, 5)]
    game, card = _about_to_jump(rng, holder, wins=2, score=score, race=sum(score) + 1)
    choices = [*players(record_of(game)), Choice("nobody", _("Nobody yet"))]
    asked = _(
        "The players are racing for the title. {who} plays {card}. Who is the turbo champion?",
        who=_name(game, game.to_move),
        card=card_name(card),
    )
    why = _("{who} wins this race, and the title takes two wins.", who=_name(game, holder))
    right = next(iter(game.after(card).winners), "nobody")
    return DrillQuestion(game, asked, choices, right, why, line=[card])


def _next_race(rng: Random) -> DrillQuestion:
    game, card = _about_to_jump(rng, rng.randint(3, 4), wins=2)
    asked = _(
        "{starter} started this race, the first for the title. Now {card} ends it. Who starts"
        " the next?",
        starter=_name(game, 1),
        card=card_name(card),
    )
    why = _("The start moves one seat on each race, whoever has won.")
    return DrillQuestion(
        game, asked, players(record_of(game)), game.after(card).to_move, why, line=[card]
    )


def _brain_change(rng: Random) -> DrillQuestion:
    game = table(rng, "brain", dict(zip(cast(rng), rng.sample(range(1, 12), 3), strict=True)))
    other = _anybody_else(game, rng)
    line = ["brain", f"trade player {other}"]
    gaps = {"who": _name(game, game.to_move), "other": _name(game, other)}
    asked = or_you(
        _("{who} plays Brain change and picks {other}. Which lemming is then {who}'s?", **gaps),
        who=_("You play Brain change and pick {other}. Which lemming is then yours?"),
    )
    why = or_you(
        _("{who} and {other} swap identity cards. No lemming moves.", **gaps),
        who=_("You and {other} swap identity cards. No lemming moves."),
    )
    right = game.after(*line).view(game.to_move).identity
    return DrillQuestion(game, asked, lemming_choices(), right, why, line=line)


def _blind_trade(rng: Random) -> Question:
    game = table(rng, "brain", {}, players=3).after("brain")
    trades = (f"trade player {player}" for player in (game.to_move, _anybody_else(game, rng)))
    return Question(game, "legal", *sorted(trades), "trade center 1", PASS)


def _position_change(rng: Random) -> Question:
    return predict(rng, "position", dict(zip(COLOURS, rng.sample(range(1, 13), 4), strict=False)))


def _tied_switch(rng: Random) -> Question:
    first, second, *last = shuffled(COLOURS[:4], rng)
    game = table(rng, "position", {first: rng.randint(7, 11), second: rng.randint(2, 6)})
    pairs = [(first, last[0]), (first, last[1]), (first, second), (second, last[0])]
    return Question(game.after("position"), "legal", *sorted(f"switch {a} {b}" for a, b in pairs))


def _grass_replacement(rng: Random) -> DrillQuestion:
    place, old = rng.choice([2, 4, 6, 8, 10]), f"{cast(rng)[0]}+3"
    game = table(rng, "grass", {}, {place: old})
    new = next(card for card in game.view().hand if card != "grass")
    line = ["grass", f"replace {place} {new}"]
    choices = [
        Choice("hand", _("It joins their hand")),
        Choice("discards", _("It is discarded")),
        Choice("triggers", _("It triggers")),
    ]
    asked = or_you(
        _(
            "{who} plays Grass Replacement and lays {card} on {place}. What becomes of the card"
            " that lay there?",
            who=_name(game, game.to_move),
            card=card_name(new),
            place=place_name(place),
        ),
        who=_(
            "You play Grass Replacement and lay {card} on {place}. What becomes of"
            " the card that lay there?"
        ),
    )
    why = _("The two cards change places, and nothing triggers.")
    right = "hand" if old in game.after(*line).view(game.to_move).hand else "discards"
    return DrillQuestion(game, asked, shuffled(choices, rng), right, why, line=line)


def _what_can_be_replaced(rng: Random) -> Question:
    under, hidden = rng.choice([2, 4, 6]), rng.choice([7, 9, 11])
    game = table(rng, "grass", {cast(rng)[0]: under}, {hidden: "?red+2"}).after("grass")
    card = game.view().hand[0]
    return Question(game, "legal", *(f"replace {place} {card}" for place in (START, under, hidden)))


def _empty_hand(rng: Random) -> Question:
    card, mover = f"{cast(rng)[0]}+2", rng.randint(1, 4)
    hands = [[] if player == mover % 4 + 1 else [card, "brain"] for player in range(1, 5)]
    return Question(table(rng, card, {}, hands=hands, to_move=mover), "next", card)


def _out_of_cards(rng: Random) -> Question:
    (a, b, _c), mover = cast(rng), rng.randint(1, 4)
    hands = [[f"{a}+1"] if player == mover else [] for player in range(1, 5)]
    places = {a: rng.randint(8, 10), b: rng.randint(2, 6)}
    return Question(table(rng, f"{a}+1", places, hands=hands, to_move=mover), "winners", f"{a}+1")


class GeronimoDrills(Drills):
    recipes: ClassVar[Mapping[str, DrillRecipe]] = {
        "set-up": _set_up,
        "identity": _identity,
        "turn": _turn,
        "move": _move,
        "slide": _slide,
        "reveal": _reveal,
        "trigger": _chain,
        "start": _start,
        "jump": _jump,
        "center": _nobody_holds_it,
        "brain-change": _brain_change,
        "position-change": _position_change,
        "grass-replacement": _grass_replacement,
        "turbo-champion": _turbo_champion,
        "G1": _chain,
        "G2": _chain_stops,
        "G3": lambda rng: _chain(rng, face="?"),
        "G4": _passing_over,
        "G5": _on_the_edge,
        "G6": _minus_on_start,
        "G7": _position_change,
        "G8": _blind_trade,
        "G9": _tied_switch,
        "G10": _what_can_be_replaced,
        "G11": _empty_hand,
        "G12": _out_of_cards,
        "G13": _nobody_holds_it,
        "G14": _fewest_players,
        "G15": _next_race,
        **zombie_drills.RECIPES,
    }

"""The Gerónimooo!!! exercises, in teaching order."""

from functools import cache
from typing import Any

from ...lessons.challenge import Challenge
from ...lessons.exercise import Exercise
from ...lessons.goals import Check, fired, one_turn
from ...lessons.question import Question
from ...lessons.syllabus import Chapter, Chapters
from ...text.messages import _
from .engine import GeronimoEngine
from .game import Geronimo
from .state import COLOURS


def _holding(hand: str, players: int = 4, **position: Any) -> Geronimo:
    """Player 1 is red, unless the position says otherwise."""
    usual = {"hands": [hand, *["green+1 green-1"] * (players - 1)], "identities": COLOURS[:players]}
    return Geronimo.position(**usual | position)


def stands(colour: str, place: int) -> Check:
    return lambda game: game.to_dict()["lemmings"][colour] == place


def _won(game: Geronimo) -> bool:
    return 1 in game.winners


def geronimo() -> list[Exercise]:
    return [
        one_turn(
            "geronimo-move",
            _("Your lemming"),
            Geronimo(seed=104),
            _("You are Player 1, and the card by your name shows your lemming. Move it off Start."),
            lambda game: game.view(1).lemmings[game.view(1).identity] > 0,
            _("Click a plus card of your colour, then the green button."),
            teaches="move identity set-up turn",
            seat=1,
        ),
        one_turn(
            "geronimo-back",
            _("Anybody's lemming"),
            _holding("red+1 blue+1 blue-2", lemmings={"blue": 1}),
            _("You are red, but your cards can move any lemming. Send blue back to Start."),
            stands("blue", 0),
            _("No lemming goes back beyond Start, so the number need not be exact."),
            teaches="start",
        ),
        one_turn(
            "geronimo-trigger",
            _("The path plays too"),
            _holding(
                "blue+2 green+2 green+3",
                path={2: "red+3", 3: "yellow-1", 4: "yellow-1", 6: "yellow-1"},
                lemmings={"blue": 4},
            ),
            _("You hold no red card. Move red forward all the same."),
            lambda game: game.to_dict()["lemmings"]["red"] > 0,
            _("A lemming that stops on the red +3 triggers it."),
            teaches="trigger",
        ),
        one_turn(
            "geronimo-reveal",
            _("Face-down cards"),
            _holding("red+2 red+3", path={2: "blue-1", 3: "?red+1", 4: "green+2"}),
            _("Find out what lies face down on place 3."),
            lambda game: 3 not in game.view(1).face_down,
            _("A card is turned up when a lemming stops on it."),
            teaches="reveal",
            seat=1,
        ),
        one_turn(
            "geronimo-slide",
            _("Sliding"),
            _holding(
                "red+1 red+2",
                lemmings={"red": 2, "blue": 4, "green": 5},
                path={3: "yellow-1", 6: "yellow-1"},
            ),
            _("Get red from place 2 to place 6 with one card."),
            stands("red", 6),
            _("A lemming cannot stop on a card that is taken."),
            teaches="slide",
        ),
        Question(
            _holding("red+2", path={2: "blue+3", 3: "red+2", 4: "green+3"}),
            "lemmings",
            "red+2",
            id="geronimo-chain",
            title=_("Where a chain stops"),
            teaches="G2 trigger",
        ),
        one_turn(
            "geronimo-jump",
            _("Gerónimooo!!!"),
            _holding(
                "red+1 red+2 red+3",
                lemmings={"red": 10, "blue": 7},
                path={11: "yellow-1", 12: "yellow-1"},
            ),
            _("You are red. Win the race."),
            _won,
            _("Standing on place 12 is not enough."),
            teaches="jump",
        ),
        one_turn(
            "geronimo-combination",
            _("With a little help"),
            _holding(
                "blue+1 green+2 yellow+2",
                lemmings={"red": 11, "blue": 12, "green": 4, "yellow": 6},
                path={8: "red+1", 7: "green+1", 9: "yellow+1"},
            ),
            _("You are red and hold no red card. Win the race."),
            _won,
            _("Who can reach the red +1, and what happens when red finds place 12 taken?"),
            teaches="trigger slide",
        ),
        one_turn(
            "geronimo-brain",
            _("Brain change"),
            _holding(
                "red+3 brain", lemmings={"red": 1, "blue": 4, "green": 11}, path={5: "yellow-1"}
            ),
            _("Green is far ahead. Become the green player."),
            lambda game: game.to_dict()["identities"][0] == "green",
            _("Play Brain change, then click the player who holds green."),
            teaches="brain-change",
        ),
        one_turn(
            "geronimo-position",
            _("Position change"),
            _holding("red+3 position", lemmings={"blue": 10, "green": 4}, path={3: "yellow-1"}),
            _("Put red in the lead."),
            stands("red", 10),
            _("Play Position change. Two lemmings are last, so you click the pair that swaps."),
            teaches="position-change",
        ),
        one_turn(
            "geronimo-grass",
            _("Grass Replacement"),
            _holding("blue+1 grass", path={1: "yellow-1", 6: "red+3"}),
            _("Get the red +3 from place 6 into your hand."),
            lambda game: "red+3" in game.to_dict()["hands"][0],
            _("Play Grass Replacement, then click place 6 and the card that you give for it."),
            teaches="grass-replacement",
        ),
        Question(
            _holding("yellow+3", 3, lemmings={"red": 8, "blue": 4, "yellow": 11}),
            "winners",
            "yellow+3",
            id="geronimo-nobody",
            title=_("Three players, four lemmings"),
            teaches="center G13",
        ),
        one_turn(
            "geronimo-spoil",
            _("If not you, nobody"),
            _holding(
                "blue+1 yellow+2 red+1", 3, lemmings={"blue": 12, "yellow": 11}, path={1: "green-1"}
            ),
            _("You are red and far behind. End the race so that nobody wins it."),
            lambda game: not game.to_move and not game.winners,
            _("Whose identity card lies in the center?"),
            teaches="center",
        ),
        Challenge(
            _holding(
                "yellow+2 brain",
                2,
                lemmings={"red": 2, "blue": 4, "yellow": 11},
                hands=["yellow+2 brain", "green-1 green-2"],
                center=["green", "yellow"],
            ),
            _(
                "Yellow is about to jump, but its identity card lies in the center."
                " Win in two turns."
            ),
            _won,
            par=2,
            limit=2,
            id="geronimo-center",
            title=_("The spare lemming"),
            hint=_("Become yellow first."),
            teaches="brain-change",
        ),
        one_turn(
            "geronimo-turbo",
            _("Turbo champion"),
            _holding(
                "red+1 green+1",
                lemmings={"red": 11, "blue": 10, "green": 5},
                path={6: "red+2", 12: "blue+3"},
                wins=2,
                score=[1, 1, 0, 0],
                race=3,
            ),
            _("You (red) and Player 2 (blue) have each won a race. Be the first to win two."),
            _won,
            _("Follow each card's chain to its end before you play."),
            teaches="turbo-champion",
        ),
    ]


def zombies() -> list[Exercise]:
    as_white = {"identities": ["white", "blue", "green", "yellow", "red"]}
    return [
        one_turn(
            "zombies-rise",
            _("Out of the Graveyard"),
            Geronimo(5, seed=135),
            _("White is a zombie. Bring it out of the Graveyard."),
            lambda game: game.to_dict()["lemmings"]["white"] > -5,
            _("White cards, marked with a cross, move it."),
            teaches="zombie-set-up",
        ),
        one_turn(
            "zombies-infect",
            _("Infection"),
            _holding(
                "white+1 white+2 white+3",
                5,
                lemmings={"white": 2, "blue": 4},
                path={3: "red-1", 5: "red-1"},
                **as_white,
            ),
            _("You are white. Turn blue into a zombie."),
            fired("infection"),
            _("Stop on its card. Passing over does nothing."),
            teaches="infection",
        ),
        Question(
            _holding("red+2", 5, lemmings={"red": 1, "blue": 3, "white": 4}, path={4: "green+2"}),
            "lemmings",
            "red+2",
            id="zombies-slide",
            title=_("A slide toward a zombie"),
            teaches="Z4",
        ),
        one_turn(
            "zombies-stack",
            _("Zombies together"),
            _holding(
                "white+1 white+2",
                5,
                lemmings={"white": 2, "blue": 4},
                zombies=["blue"],
                path={3: "red-1", 4: "green+1", 1: "red-1"},
                **as_white,
            ),
            _("Blue is a zombie too. Put both zombies on one card."),
            fired("zombie-stack"),
            _("Zombies do not slide."),
            teaches="zombie-stack",
        ),
        one_turn(
            "zombies-fall",
            _("Back to the Graveyard"),
            _holding("white-1 white+2", 5, lemmings={"red": 8, "white": 11}, path={10: "blue-1"}),
            _("You are red, and the zombie is in your way. Send it to the Graveyard."),
            stands("white", -5),
            _("A zombie that goes over the edge does not win."),
            teaches="zombie-fall graveyard",
        ),
        one_turn(
            "zombies-approach",
            _("Zombie Approach"),
            _holding(
                "white+3 approach",
                5,
                lemmings={"red": 6, "blue": 8, "green": 9, "yellow": 10},
                graveyard_path={-2: "red-1"},
                **as_white,
            ),
            _("You are white. Get right behind red."),
            stands("white", 5),
            _("One special card takes white up to the nearest regular lemming."),
            teaches="zombie-approach",
        ),
        one_turn(
            "zombies-win",
            _("The last one"),
            _holding(
                "blue+1 white+1 red-2",
                5,
                zombies=["blue", "green", "yellow"],
                path={7: "green-1"},
                lemmings={"red": 8, "blue": 7, "white": 6, "green": 0, "yellow": 2},
                **as_white,
            ),
            _("You are white, and red is the last regular lemming. Win the race."),
            _won,
            _("The win goes to the zombie that does the infecting, whichever of the two moves."),
            teaches="zombie-win",
        ),
    ]


class GeronimoChapters(Chapters, engine=GeronimoEngine):
    chapters = (
        Chapter("geronimo", _("Gerónimooo!!!"), cache(geronimo)),
        Chapter("zombies", _("Zombies"), cache(zombies)),
    )

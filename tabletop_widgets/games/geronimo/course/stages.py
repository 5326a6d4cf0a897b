"""The Gerónimooo!!! chapter: its teaching text and its exercises, in order."""

from functools import partial

from tabletop_widgets.game import Game
from tabletop_widgets.teaching.course.chapter import Chapter, Chapters, Stage
from tabletop_widgets.teaching.exercises.challenge import Challenge
from tabletop_widgets.teaching.exercises.exercise import Exercise
from tabletop_widgets.teaching.exercises.question import Question
from tabletop_widgets.teaching.exercises.shorthand import one_turn, taught
from tabletop_widgets.text.messages import _

from ..engine import GeronimoEngine
from ..rules.state import START
from .demo import DEMO
from .goals import NOBODY_WINS, OFF_START, WIN, about, becomes, leaves, stands, takes
from .new_games import at_position, new_game
from .questions import where_each, where_one
from .stage_positions import holding
from .zombie_stages import ZOMBIES


def _first_deal() -> Game:
    """Nothing on the path's first cards moves red, so only a red card does."""
    deal = new_game(seed=104).to_dict()
    path = deal["path"]
    path[0], path[10] = path[10], path[0]
    return at_position(**deal)


def _goal() -> list[Exercise]:
    return [
        taught(
            _("Your lemming is red, and the first to jump off the table wins."),
            one_turn(
                "geronimo-leap",
                _("Jump!"),
                holding(
                    "red+2 blue+2 green+3",
                    lemmings={"red": 11, "blue": 12, "green": 10},
                    path={8: "yellow+1", 10: "green+1", 11: "yellow+2", 12: "blue+1"},
                ),
                _("Play the card that makes red jump."),
                WIN,
                _("A card moves the lemming of its own colour and shape."),
                teaches="move jump identity turn",
            ),
        ),
        taught(
            _(
                "You may move anybody's lemming, and a minus card sends it back, but never "
                "beyond Start."
            ),
            Question(
                holding("blue-2", lemmings={"red": 4, "blue": 2}),
                "lemmings",
                "blue-2",
                id="geronimo-rival",
                title=_("Anybody's lemming"),
                teaches="start",
            ),
            asked=where_one("blue-2"),
        ),
    ]


def _path() -> list[Exercise]:
    return [
        taught(
            _("The card that a lemming stops on takes effect too: it triggers."),
            one_turn(
                "geronimo-trigger",
                _("The path plays too"),
                holding(
                    "blue+2 green+2 green+3",
                    path={2: "red+3", 3: "yellow-1", 4: "yellow-1", 6: "yellow-1"},
                    lemmings={"blue": 4},
                ),
                _("Move red forward, though you hold no red card."),
                leaves("red", START),
                _("A lemming that stops on the red +3 triggers it."),
                teaches="trigger",
            ),
        ),
    ]


def _chains() -> list[Exercise]:
    return [
        taught(
            _("Only a lemming's first move of the turn triggers a card."),
            Question(
                holding("red+2", path={2: "blue+3", 3: "red+2", 4: "green+3"}),
                "lemmings",
                "red+2",
                id="geronimo-chain",
                title=_("Where a chain stops"),
                teaches="G2 trigger",
            ),
            asked=where_each("red+2"),
        ),
        taught(
            _("To jump, a lemming must get past place 12."),
            one_turn(
                "geronimo-jump",
                _("Gerónimooo!!!"),
                holding(
                    "red+1 red+2 red+3",
                    lemmings={"red": 10, "blue": 7},
                    path={11: "yellow-1", 12: "yellow-1"},
                ),
                _("Win the race with red."),
                WIN,
                _("From place 10, that takes three steps."),
                teaches="jump",
            ),
        ),
    ]


def _hidden() -> list[Exercise]:
    return [
        taught(
            _("When a lemming stops on a face-down card, it is turned up and triggers."),
            one_turn(
                "geronimo-reveal",
                _("Face-down cards"),
                holding("red+2 red+3", path={2: "blue-1", 3: "?red+1", 4: "green+2"}),
                _("Find out what lies face down on place 3."),
                about(
                    "red",
                    lambda game: 3 not in game.view(1).face_down,
                    _("The card on place 3 is turned up only when a lemming stops on it."),
                ),
                _("Count the steps from Start to that card."),
                teaches="reveal",
                seat=1,
            ),
        ),
        taught(
            _("The card by your name shows which lemming is yours, and nobody else sees it."),
            one_turn(
                "geronimo-move",
                _("Your lemming"),
                _first_deal(),
                _("Move your lemming off Start."),
                OFF_START,
                _("Play a plus card of your own colour."),
                teaches="move identity set-up turn",
                seat=1,
            ),
        ),
    ]


def _taken() -> list[Exercise]:
    return [
        taught(
            _("A lemming cannot stop where another stands, so it slides on to the next free card."),
            one_turn(
                "geronimo-slide",
                _("Sliding"),
                holding(
                    "red+1 red+2",
                    lemmings={"red": 2, "blue": 4, "green": 5},
                    path={3: "yellow-1", 6: "yellow-1"},
                ),
                _("Get red from place 2 to place 6 with one card."),
                stands("red", 6, _("That card was free, so there was no slide.")),
                _("Aim for the card that blue stands on."),
                teaches="slide",
            ),
        ),
        taught(
            _("After a minus card, the slide goes backward."),
            one_turn(
                "geronimo-slide-back",
                _("Sliding back"),
                holding(
                    "blue-1 blue-2",
                    lemmings={"blue": 7, "green": 5, "yellow": 4},
                    path={3: "red-1", 6: "red-1"},
                ),
                _("Send blue from place 7 back to place 3 with one card."),
                stands("blue", 3, _("That card was free, so there was no slide.")),
                _("Aim for the card that green stands on."),
                teaches="slide G4",
            ),
        ),
        taught(
            _("A triggered card can start a slide too."),
            one_turn(
                "geronimo-combination",
                _("With a little help"),
                holding(
                    "blue+1 green+2 yellow+2",
                    lemmings={"red": 11, "blue": 12, "green": 4, "yellow": 6},
                    path={8: "red+1", 7: "green+1", 9: "yellow+1"},
                ),
                _("Make red jump, though you hold no red card."),
                WIN,
                _("Who can reach the red +1, and what happens when red finds place 12 taken?"),
                teaches="trigger slide",
            ),
        ),
    ]


def _start() -> list[Exercise]:
    return [
        taught(
            _("A lemming that is sent back too far just stops on Start."),
            one_turn(
                "geronimo-back",
                _("Too far back"),
                holding("red+1 blue+1 blue-2", lemmings={"blue": 1}),
                _("Send blue back to Start."),
                stands("blue", START, _("A plus card moves it forward, and a minus card back.")),
                _("No lemming goes back beyond Start, so the number need not be exact."),
                teaches="start",
                seat=1,
            ),
        ),
        taught(
            _("A slide back can end on Start, which has room for everybody."),
            Question(
                holding("blue-1", lemmings={"blue": 3, "green": 2, "yellow": 1}),
                "lemmings",
                "blue-1",
                id="geronimo-slide-home",
                title=_("Sliding onto Start"),
                teaches="G4 start",
            ),
            asked=where_one("blue-1"),
        ),
    ]


def _specials() -> list[Exercise]:
    return [
        taught(
            _(
                "Brain change trades your identity card for another player's, and here you may "
                "peek."
            ),
            one_turn(
                "geronimo-brain",
                _("Brain change"),
                holding(
                    "red+3 brain",
                    lemmings={"red": 1, "blue": 4, "green": 11},
                    path={5: "yellow-1"},
                ),
                _("Become green, which is far ahead."),
                becomes("green"),
                _("Play Brain change, then pick the player who holds green."),
                teaches="brain-change",
            ),
            open_cards=True,
        ),
        taught(
            _("Position change swaps the first lemming with the last."),
            one_turn(
                "geronimo-position",
                _("Position change"),
                holding("red+3 position", lemmings={"blue": 10, "green": 4}, path={3: "yellow-1"}),
                _("Put red in the lead."),
                stands("red", 10, _("Blue is still in the lead, on place 10.")),
                _("Play Position change. Two lemmings are last, so you pick the pair that swaps."),
                teaches="position-change",
            ),
        ),
        taught(
            _("A swap triggers nothing, whatever cards the lemmings land on."),
            Question(
                holding(
                    "position",
                    lemmings={"red": 2, "blue": 8, "green": 4, "yellow": 6},
                    path={2: "blue+1", 8: "red+2"},
                ),
                "lemmings",
                "position",
                id="geronimo-swap",
                title=_("After a swap"),
                teaches="G9",
            ),
            asked=where_each("position"),
        ),
        taught(
            _("Grass Replacement swaps a card of your hand with a card of the path."),
            one_turn(
                "geronimo-grass",
                _("Grass Replacement"),
                holding("blue+1 grass", path={1: "yellow-1", 6: "red+3"}),
                _("Get the red +3 from place 6 into your hand."),
                takes("red+3", 6),
                _("Play Grass Replacement, then pick place 6 and the card that you give for it."),
                teaches="grass-replacement",
            ),
        ),
    ]


def _fewer() -> list[Exercise]:
    return [
        taught(
            _(
                "With fewer than four players, the spare identity cards lie in the center and "
                "are nobody's."
            ),
            Question(
                holding("yellow+3", 3, lemmings={"red": 8, "blue": 4, "yellow": 11}),
                "winners",
                "yellow+3",
                id="geronimo-nobody",
                title=_("Three players, four lemmings"),
                teaches="center G13",
            ),
            asked=_("If you play yellow +3, who wins?"),
            open_cards=True,
        ),
        taught(
            _("If a lemming that nobody holds jumps, nobody wins."),
            one_turn(
                "geronimo-spoil",
                _("If not you, nobody"),
                holding(
                    "blue+1 yellow+2 red+1",
                    3,
                    lemmings={"blue": 12, "yellow": 11},
                    path={1: "green-1"},
                ),
                _("You are far behind: end the race with no winner."),
                NOBODY_WINS,
                _("Whose identity card lies in the center?"),
                teaches="center",
            ),
            open_cards=True,
        ),
        taught(
            _("A Brain change can take an identity card from the center too."),
            Challenge(
                holding(
                    "yellow+2 brain",
                    2,
                    lemmings={"red": 2, "blue": 4, "yellow": 11},
                    hands=["yellow+2 brain", "green-1 green-2"],
                    center=["green", "yellow"],
                ),
                _("Yellow is about to jump: win in two turns."),
                WIN,
                par=2,
                limit=2,
                id="geronimo-center",
                title=_("The spare lemming"),
                hint=_("Become yellow first."),
                teaches="brain-change",
            ),
            open_cards=True,
        ),
    ]


def _races() -> list[Exercise]:
    return [
        taught(
            _("In a longer game, the first to win two races is the turbo champion."),
            one_turn(
                "geronimo-turbo",
                _("Turbo champion"),
                holding(
                    "red+1 green+1",
                    lemmings={"red": 11, "blue": 10, "green": 5},
                    path={6: "red+2", 12: "blue+3"},
                    wins=2,
                    score=[1, 1, 0, 0],
                    race=3,
                ),
                _("You and blue have each won a race: win this one with red."),
                WIN,
                _("Follow each card's chain to its end before you play."),
                teaches="turbo-champion",
            ),
            open_cards=True,
        ),
    ]


def _stages() -> list[Stage]:
    return [
        Stage(
            "geronimo-goal",
            _("The goal"),
            _(
                "Four lemmings run from Start along a path of grass cards. Your secret identity"
                " card says which is yours: if it jumps off the end first, you win. On your "
                "turn, play one card. Red +2 moves red two places, whoever plays it."
            ),
            _goal(),
        ),
        Stage(
            "geronimo-path",
            _("The path"),
            _(
                "The card that a lemming stops on takes effect too: it triggers. It moves the "
                "lemming that it pictures, as if somebody had played it."
            ),
            _path(),
            rulings=("G1",),
        ),
        Stage(
            "geronimo-chains",
            _("Chains, and the jump"),
            _(
                "A triggered card moves a lemming, which triggers another card: a chain. But "
                "only a lemming's first move of the turn triggers anything, so the chain stops "
                "when one moves again. To win, a lemming must get past place 12."
            ),
            _chains(),
            rulings=("G2", "G5"),
        ),
        Stage(
            "geronimo-hidden",
            _("Face-down cards"),
            _(
                "Half of the path is dealt face down. Such a card is turned up when a lemming "
                "stops on it, and then it triggers. Identity cards are secret too: you see only"
                " your own."
            ),
            _hidden(),
            rulings=("G3",),
        ),
        Stage(
            "geronimo-taken",
            _("Taken cards"),
            _(
                "Only Start has room for several lemmings. A card with a lemming on it is "
                "taken, and another lemming slides on to the next free one: forward after a "
                "plus card, and back after a minus."
            ),
            _taken(),
            rulings=("G4",),
        ),
        Stage(
            "geronimo-start",
            _("Back to Start"),
            _(
                "No lemming goes back beyond Start, so the number need not be exact. One that "
                "slides back and finds no free card stops on Start too."
            ),
            _start(),
            rulings=("G4",),
        ),
        Stage(
            "geronimo-specials",
            _("Three special cards"),
            _(
                "Brain change trades identity cards, blind. Position change swaps the first and"
                " last lemmings. Grass Replacement swaps a card of your hand with one of the "
                "path. They work from your hand or the path, and end your turn."
            ),
            _specials(),
            rulings=("G7", "G8", "G9"),
        ),
        Stage(
            "geronimo-fewer",
            _("Fewer players"),
            _(
                "With two or three players, the spare identity cards lie face down in the "
                "center; here you may peek. A Brain change can take one. If a lemming that "
                "nobody holds jumps, nobody wins."
            ),
            _fewer(),
            rulings=("G13",),
        ),
        Stage(
            "geronimo-races",
            _("More races"),
            _(
                "For a longer game, race again and again until somebody has won twice. That "
                "player is the turbo champion."
            ),
            _races(),
            rulings=("G15",),
        ),
    ]


class GeronimoChapters(Chapters):
    chapters = (
        Chapter(
            "geronimo",
            _("Gerónimooo!!!"),
            _("Get your secret lemming off the table first."),
            _stages,
            partial(new_game, players=4, seed=51),
            _(
                "Now race three bots. Push your lemming too openly, and they can guess that"
                " it is yours."
            ),
            partial(DEMO.game, GeronimoEngine),
        ),
        ZOMBIES,
    )

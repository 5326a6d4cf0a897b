"""The chapter on the fifth player: its teaching text and its exercises, in order."""

from functools import partial

from tabletop_widgets.teaching.course.chapter import Chapter, Stage
from tabletop_widgets.teaching.exercises.exercise import Exercise
from tabletop_widgets.teaching.exercises.one_turn import one_turn
from tabletop_widgets.teaching.exercises.question import Question
from tabletop_widgets.teaching.feedback.explanations import fired
from tabletop_widgets.text.messages import _

from ..rules.state import GRAVEYARD
from .goals import WIN, about, leaves, stands
from .new_games import new_game
from .stage_positions import holding

_AS_WHITE = {"identities": ["white", "blue", "green", "yellow", "red"]}


def _white() -> list[Exercise]:
    return [
        one_turn(
            "zombies-rise",
            _("Out of the Graveyard"),
            new_game(5, seed=135),
            _("White is a zombie. Bring it out of the Graveyard."),
            leaves("white", GRAVEYARD),
            _("White cards, marked with a cross, move it."),
            teaches="zombie-set-up",
            shown="white+2",
        ),
    ]


def _infection() -> list[Exercise]:
    return [
        one_turn(
            "zombies-infect",
            _("Infection"),
            holding(
                "white+1 white+2 white+3",
                5,
                lemmings={"white": 2, "blue": 4},
                path={3: "red-1", 5: "red-1"},
                **_AS_WHITE,
            ),
            _("You are white. Turn blue into a zombie."),
            about(
                "white",
                fired("infection"),
                _("Blue is on place 4, and a zombie infects only on the card where it stops."),
            ),
            _("Stop on its card. Passing over does nothing."),
            teaches="infection",
        ),
        Question(
            holding("red+2", 5, lemmings={"red": 1, "blue": 3, "white": 4}, path={4: "green+2"}),
            "lemmings",
            "red+2",
            id="zombies-slide",
            title=_("A slide toward a zombie"),
            teaches="Z4",
        ),
    ]


def _about() -> list[Exercise]:
    return [
        one_turn(
            "zombies-stack",
            _("Zombies together"),
            holding(
                "white+1 white+2",
                5,
                lemmings={"white": 2, "blue": 4},
                zombies=["blue"],
                path={3: "red-1", 4: "green+1", 1: "red-1"},
                **_AS_WHITE,
            ),
            _("Blue is a zombie too. Put both zombies on one card."),
            about(
                "white",
                fired("zombie-stack"),
                _("Blue is on place 4, and a zombie may stop right on top of another."),
            ),
            _("Zombies do not slide."),
            teaches="zombie-stack",
        ),
        one_turn(
            "zombies-fall",
            _("Back to the Graveyard"),
            holding("white-1 white+2", 5, lemmings={"red": 8, "white": 11}, path={10: "blue-1"}),
            _("You are red, and the zombie is in your way. Send it to the Graveyard."),
            stands(
                "white",
                GRAVEYARD,
                _("A zombie returns to the Graveyard when it goes over the edge."),
            ),
            _("A zombie that goes over the edge does not win."),
            teaches="zombie-fall graveyard",
        ),
        one_turn(
            "zombies-approach",
            _("Zombie Approach"),
            holding(
                "white+3 approach",
                5,
                lemmings={"red": 6, "blue": 8, "green": 9, "yellow": 10},
                graveyard_path={-2: "red-1"},
                **_AS_WHITE,
            ),
            _("You are white. Get right behind red."),
            stands("white", 5, _("Red is on place 6, too far for any number card.")),
            _("One special card takes white up to the nearest regular lemming."),
            teaches="zombie-approach",
        ),
    ]


def _behind() -> list[Exercise]:
    return [
        Question(
            holding("white-2", 5, lemmings={"white": 1, "red": 5}),
            "lemmings",
            "white-2",
            id="zombies-start",
            title=_("A zombie goes back"),
            teaches="Z2",
        ),
        Question(
            holding(
                "position",
                5,
                lemmings={"red": 2, "blue": 9, "green": 6, "yellow": 4, "white": -3},
            ),
            "lemmings",
            "position",
            id="zombies-position",
            title=_("Who is last?"),
            teaches="Z10",
        ),
    ]


def _winning() -> list[Exercise]:
    return [
        one_turn(
            "zombies-win",
            _("The last one"),
            holding(
                "blue+1 white+1 red-2",
                5,
                zombies=["blue", "green", "yellow"],
                path={7: "green-1"},
                lemmings={"red": 8, "blue": 7, "white": 6, "green": 0, "yellow": 2},
                **_AS_WHITE,
            ),
            _("You are white, and red is the last regular lemming. Win the race."),
            WIN,
            _("The win goes to the zombie that does the infecting, whichever of the two moves."),
            teaches="zombie-win",
        ),
    ]


def _stages() -> list[Stage]:
    return [
        Stage(
            "zombies-white",
            _("The white lemming"),
            _(
                "The fifth lemming, white, is a zombie; the others are regular. It sets out "
                "from the Graveyard, four cards behind Start, and moves and triggers cards like"
                " any lemming. Everybody knows who holds it, and that player goes last."
            ),
            _white(),
        ),
        Stage(
            "zombies-infection",
            _("Infection"),
            _(
                "When a zombie and a regular lemming stop on one card, nobody slides. The "
                "regular one is infected: it becomes a zombie, its player shows their identity "
                "card, and the turn ends. By our ruling, Start is safe."
            ),
            _infection(),
            rulings=("Z3", "Z4"),
        ),
        Stage(
            "zombies-about",
            _("How zombies get about"),
            _(
                "Zombies can share a card. One that goes over the edge does not win: it returns"
                " to the Graveyard. And the special card Zombie Approach puts white just behind"
                " the nearest regular lemming."
            ),
            _about(),
            rulings=("Z5", "Z11"),
        ),
        Stage(
            "zombies-behind",
            _("Behind Start"),
            _(
                "Our rulings: a zombie that has reached Start goes back no further, and one that is"
                " still behind Start is left out of a Position change."
            ),
            _behind(),
            rulings=("Z2", "Z10"),
        ),
        Stage(
            "zombies-winning",
            _("Two ways to win"),
            _(
                "A regular lemming still wins by jumping. A zombie wins by infecting the last "
                "regular lemming, so being infected does not put you out of the game."
            ),
            _winning(),
        ),
    ]


ZOMBIES = Chapter(
    "zombies",
    _("Zombies"),
    _("A fifth player brings a lemming that bites."),
    _stages,
    partial(new_game, players=5, seed=364),
    _("Now a whole race for five. You are Player 1, against four bots. Keep an eye on the zombie."),
)

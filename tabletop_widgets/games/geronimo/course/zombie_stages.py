"""The chapter on the fifth player: its teaching text and its exercises, in order."""

from functools import partial

from tabletop_widgets.teaching.course.chapter import Chapter, Stage
from tabletop_widgets.teaching.exercises.exercise import Exercise
from tabletop_widgets.teaching.exercises.question import Question
from tabletop_widgets.teaching.exercises.shorthand import one_turn, taught
from tabletop_widgets.teaching.feedback.explanations import fired
from tabletop_widgets.text.messages import _

from ..rules.state import GRAVEYARD
from .goals import WIN, about, leaves, stands
from .new_games import new_game
from .questions import where_each, where_one
from .stage_positions import holding

_AS_WHITE = {"identities": ["white", "blue", "green", "yellow", "red"]}


def _white() -> list[Exercise]:
    return [
        taught(
            _("White is a zombie, and sets out from the Graveyard behind Start."),
            one_turn(
                "zombies-wake",
                _("Out of the Graveyard"),
                holding(
                    "blue+2 white+2",
                    5,
                    path={2: "red-1"},
                    graveyard_path={-3: "red-1"},
                    **_AS_WHITE,
                ),
                _("Bring white out of the Graveyard."),
                leaves("white", GRAVEYARD),
                _("White cards, marked with a cross, move it."),
                teaches="zombie-set-up",
            ),
        ),
        taught(
            _("As a zombie walks over Start, it counts as one step."),
            Question(
                holding("white+3", 5, lemmings={"white": -1}, path={2: "red-1"}, **_AS_WHITE),
                "lemmings",
                "white+3",
                id="zombies-step",
                title=_("Over Start"),
                teaches="zombie-set-up",
            ),
            asked=where_one("white+3"),
        ),
    ]


def _infection() -> list[Exercise]:
    return [
        taught(
            _("A zombie infects a regular lemming by stopping on its card."),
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
                _("Turn blue into a zombie."),
                about(
                    "white",
                    fired("infection"),
                    _("Blue is on place 4, and a zombie infects only on the card where it stops."),
                ),
                _("Stop on its card. Passing over does nothing."),
                teaches="infection",
            ),
        ),
        taught(
            _("A lemming that slides onto a zombie is infected too."),
            Question(
                holding(
                    "red+2", 5, lemmings={"red": 1, "blue": 3, "white": 4}, path={4: "green+2"}
                ),
                "lemmings",
                "red+2",
                id="zombies-slide",
                title=_("A slide toward a zombie"),
                teaches="Z4",
            ),
            asked=where_each("red+2"),
        ),
    ]


def _about() -> list[Exercise]:
    return [
        taught(
            _("Zombies never slide, so they can share a card."),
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
                _("Blue is a zombie too: put both zombies on one card."),
                about(
                    "white",
                    fired("zombie-stack"),
                    _("Blue is on place 4, and a zombie may stop right on top of another."),
                ),
                _("Count the steps from white to blue."),
                teaches="zombie-stack",
            ),
        ),
        taught(
            _("A zombie that goes over the edge does not win, but starts again."),
            one_turn(
                "zombies-fall",
                _("Back to the Graveyard"),
                holding(
                    "white-1 white+2", 5, lemmings={"red": 8, "white": 11}, path={10: "blue-1"}
                ),
                _("Send white back to the Graveyard."),
                stands(
                    "white",
                    GRAVEYARD,
                    _("A zombie returns to the Graveyard when it goes over the edge."),
                ),
                _("The quickest way back is forward."),
                teaches="zombie-fall graveyard",
            ),
        ),
        taught(
            _("Zombie Approach puts white just behind the nearest regular lemming."),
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
                _("Get white right behind red."),
                stands("white", 5, _("Red is on place 6, too far for any number card.")),
                _("No number card goes that far."),
                teaches="zombie-approach",
            ),
        ),
        taught(
            _("In a real race, everybody knows who holds white, and that player goes last."),
            one_turn(
                "zombies-rise",
                _("A deal for five"),
                new_game(5, seed=135),
                _("Bring white out of the Graveyard."),
                leaves("white", GRAVEYARD),
                _("White cards, marked with a cross, move it."),
                teaches="zombie-set-up",
                shown="white+2",
            ),
        ),
    ]


def _behind() -> list[Exercise]:
    return [
        taught(
            _("By our ruling, a zombie goes back no further than Start, where nobody is infected."),
            Question(
                holding("white-2", 5, lemmings={"white": 1, "red": 5}),
                "lemmings",
                "white-2",
                id="zombies-start",
                title=_("A zombie goes back"),
                teaches="Z2",
            ),
            asked=where_one("white-2"),
            explains="Z3",
        ),
        taught(
            _(
                "By our ruling, a zombie that is still behind Start is left out of a Position "
                "change."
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
            asked=where_each("position"),
        ),
    ]


def _winning() -> list[Exercise]:
    return [
        taught(
            _("Any zombie can infect, and the one that infects the last regular lemming wins."),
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
                _("Only red is left: win the race with white."),
                WIN,
                _(
                    "The win goes to the zombie that does the infecting, whichever of the two"
                    " moves."
                ),
                teaches="zombie-win",
            ),
            explains="Z6",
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
    _("Now race four bots. Keep an eye on the zombie."),
)

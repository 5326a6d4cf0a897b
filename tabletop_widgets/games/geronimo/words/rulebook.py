"""The rules of Gerónimooo!!! in our own words, and our rulings on what its rulebook leaves open."""

from tabletop_widgets.engine.rulebook import Rule, Rulebook, two_ways
from tabletop_widgets.text.messages import _, pgettext
from tabletop_widgets.text.words import sentences

from .keywords import KEYWORDS

CREDIT = _(
    "Gerónimooo!!! is by Pablo Macías (mechanics), with Iván Escalante (development, art, logo),"
    " Loyd (art, graphic design) and Evelyn Martínez (graphic design). This project is"
    " unofficial, and its default deck is a reconstruction."
)
_PLAY = pgettext("rulebook section", "Gameplay")
_FIVE = pgettext("rulebook section", "5th Player Expansion")

RULEBOOK = Rulebook(
    Rule(
        "set-up",
        _("Setting up"),
        _(
            "The lemmings wait on Start. Twelve shuffled grass cards lead from there to the"
            " table's edge, every second one face up. The rest are shared out evenly, and any left"
            " over stay in the box, unseen. The rulebook does not list the cards, so our default"
            " deck is a reconstruction."
        ),
        pgettext("rulebook section", "Set Up"),
    ),
    Rule(
        "identity",
        _("Secret identities"),
        _(
            "Each player draws an identity card, which says which lemming is theirs. Only its"
            " holder may look at it."
        ),
        pgettext("rulebook section", "Set Up"),
    ),
    Rule(
        "turn",
        _("Your turn"),
        _(
            "Play one card from your hand; then the turn goes to the left. With real cards,"
            " whoever last stumbled or fell over goes first."
        ),
        _PLAY,
    ),
    Rule(
        "move",
        _("Moving"),
        _(
            "A number card moves the lemming of its colour and shape that many places, forward for"
            " plus and back for minus. It need not be your lemming."
        ),
        _PLAY,
    ),
    Rule(
        "slide",
        _("Sliding"),
        _(
            "A grass card has room for one lemming. Another that would stop there carries on the"
            " same way to the first free card."
        ),
        _PLAY,
    ),
    Rule(
        "reveal",
        _("Revealing"),
        _("A face-down card is turned up when a lemming stops on it."),
        _PLAY,
    ),
    Rule(
        "trigger",
        _("Chain reactions"),
        _(
            "The card under a lemming takes effect (triggers) when that lemming ends its first"
            " move of the turn there. Every lemming can do this once a turn, so one card can set"
            " off a chain."
        ),
        _PLAY,
    ),
    Rule(
        "start",
        _("Start"),
        _(
            "Any number of lemmings fit on Start, and no minus card takes one back beyond it."
            " Landing there ends the turn."
        ),
        pgettext("rulebook section", "Additional Rules; Start card"),
    ),
    Rule(
        "jump",
        _("Winning"),
        _(
            "The first lemming to get past the last card jumps off the table, and whoever holds"
            " its identity wins. No exact number is needed."
        ),
        pgettext("rulebook section", "Goal of the Game; Additional Rules"),
    ),
    Rule(
        "center",
        _("Spare identities"),
        _(
            "With two or three players, the identity cards left over lie face down in the center."
            " The winning lemming may then belong to nobody."
        ),
        pgettext("rulebook section", "Set Up; 1-2 Players"),
    ),
    Rule(
        "brain-change",
        _("Brain change"),
        _(
            "The player whose turn it is must trade identity cards with another player or with the"
            " center. The turn then ends."
        ),
        pgettext("rulebook section", "Brain change"),
    ),
    Rule(
        "position-change",
        _("Position change"),
        _(
            "The lemming in front and the lemming at the back swap places, and the turn ends. If"
            " several wait on Start, the player picks one."
        ),
        pgettext("rulebook section", "Position change"),
    ),
    Rule(
        "grass-replacement",
        _("Grass Replacement"),
        _(
            "The player whose turn it is must swap a card of their hand with a card of the path,"
            " laying it the same way up. The turn then ends."
        ),
        pgettext("rulebook section", "Grass Replacement"),
    ),
    Rule(
        "turbo-champion",
        _("Turbo champion"),
        _(
            "For a longer game, race until somebody has an agreed number of wins (the rulebook"
            " suggests two). That player is the turbo champion, and picks what to play next."
        ),
        pgettext("rulebook section", "Goal of the Game"),
    ),
    Rule(
        "zombie-set-up",
        _("The fifth player"),
        _(
            "Five players add the white lemming, a zombie, and shuffle in its cards. It begins in"
            " the Graveyard, four extra grass cards behind Start. Its holder shows their identity"
            " and plays last. Zombies move and trigger cards like other lemmings."
        ),
        _FIVE,
    ),
    Rule(
        "graveyard",
        _("The Graveyard"),
        _("The Graveyard holds any number of zombies. Landing there ends the turn."),
        pgettext("rulebook section", "Graveyard"),
    ),
    Rule(
        "infection",
        _("Infection"),
        _(
            "When a zombie and a regular lemming meet on a card, neither moves on: the regular one"
            " turns into a zombie for good, its holder shows their identity, and the turn ends."
        ),
        _FIVE,
    ),
    Rule(
        "zombie-stack",
        _("Zombies share cards"),
        _("Several zombies may stand on one card. One that joins another still triggers the card."),
        _FIVE,
    ),
    Rule(
        "zombie-fall",
        _("Zombies cannot win by jumping"),
        _("A zombie that goes over the edge is put back in the Graveyard, and the race goes on."),
        _FIVE,
    ),
    Rule(
        "zombie-win",
        _("Winning as a zombie"),
        _(
            "The zombie that infects the last regular lemming wins. Until then, a regular lemming"
            " can still win by jumping."
        ),
        _FIVE,
    ),
    Rule(
        "zombie-approach",
        _("Zombie Approach"),
        _(
            "The white lemming moves to the card just before the nearest regular lemming, whether"
            " that is forward or back. The turn then ends."
        ),
        pgettext("rulebook section", "Zombie Approach"),
    ),
    Rule(
        "G1",
        _("Whom a triggered card moves"),
        sentences(
            _(
                "It moves the lemming that it shows, just as if it had been played. Nobody can"
                " decline a trigger, and the card stays in the path."
            ),
            _("A house rule can have it move the lemming that stands on it."),
        ),
        _PLAY,
        two_ways(
            _(
                "A triggered card might move the lemming that stands on it, but then a chain "
                "could never reach a second lemming."
            )
        ),
    ),
    Rule(
        "G2",
        _("When a chain stops"),
        _(
            "Only a lemming's first move of the turn triggers a card. A later move can turn a card"
            " up, but the chain stops there. One card can trigger for several lemmings."
        ),
        _PLAY,
        _("The rulebook gives each lemming one trigger a turn."),
    ),
    Rule(
        "G3",
        _("A card just turned up"),
        _("It triggers like any other. Cards that a lemming only passes over stay face down."),
        _PLAY,
        _("Revealing and triggering both happen where a move ends."),
    ),
    Rule(
        "G4",
        _("Counting occupied cards"),
        _(
            "Occupied cards count as steps; only the card where the move ends matters. A slide is"
            " part of the same move. Going back it stops on Start; going forward it can jump."
        ),
        _PLAY,
        _("The rulebook speaks of sliding only for the card where a move would end."),
    ),
    Rule(
        "G5",
        _("Place 12 is not a win"),
        _(
            "A lemming must get past place 12. Its jump ends the race on the spot, even in the"
            " middle of a chain or on another player's turn."
        ),
        _PLAY,
        _("The last card still lies on the table."),
    ),
    Rule(
        "G6",
        _("A minus card on Start"),
        _(
            "You may play one for a lemming on Start: nothing moves, and the turn ends. Nobody may"
            " pass."
        ),
        _PLAY,
        _("A card must be played every turn."),
    ),
    Rule(
        "G7",
        _("Special cards in a hand"),
        _(
            "They are played like any card, and work as they do on the path. The player whose turn"
            " it is makes every choice."
        ),
        pgettext("rulebook section", "Cards"),
        _("Hands and path come from one deck."),
    ),
    Rule(
        "G8",
        _("A Brain change is blind"),
        _(
            "You must trade, without looking, with any other player or center card. Everybody sees"
            " with whom; each side sees only the card that it gets."
        ),
        pgettext("rulebook section", "Brain change"),
        _("Identity cards stay secret from all but their holder."),
    ),
    Rule(
        "G9",
        _("Ties in a Position change"),
        _(
            "If several lemmings are first or several are last, the player picks the pair. If all"
            " are level, nothing happens. The swap triggers no card."
        ),
        pgettext("rulebook section", "Position change"),
        _("The rulebook lets the player settle a tie on Start, and ends the turn after the swap."),
    ),
    Rule(
        "G10",
        _("Which card can be replaced"),
        _(
            "Any grass card, even one under a lemming or the one just triggered, but not Start or"
            " the Graveyard. The old card joins your hand and nothing triggers. Only you see a"
            " face-down exchange. If your hand is empty, nothing happens."
        ),
        pgettext("rulebook section", "Grass Replacement"),
        _("The rulebook excludes no card of the path, and ends the turn after the exchange."),
    ),
    Rule(
        "G11",
        _("Played cards"),
        _(
            "They go face up on a discard pile, and nobody draws. A player with no cards is"
            " skipped."
        ),
        _PLAY,
        _("The deal leaves no pile to draw from."),
    ),
    Rule(
        "G12",
        _("Running out of cards"),
        _(
            "If every hand is empty before a jump, nobody wins. A house rule can instead give the"
            " race to the regular lemming furthest ahead, unless it is tied."
        ),
        pgettext("rulebook section", "Goal of the Game"),
        _("The rulebook does not say what happens when the cards run out."),
    ),
    Rule(
        "G13",
        _("A winner that nobody holds"),
        _("If that lemming's identity card is in the center, the race ends and no player wins."),
        pgettext("rulebook section", "1-2 Players"),
        _("The rulebook foresees this, and offers no second place."),
    ),
    Rule(
        "G14",
        _("No solo game"),
        _("The section headed “1-2 Players” is about games of two or three."),
        pgettext("rulebook section", "1-2 Players"),
        two_ways(
            _(
                "The heading suggests a solo game, but the set-up deals for two or more, and "
                "one or two identity cards are left over only with three or two."
            )
        ),
    ),
    Rule(
        "G15",
        _("Playing for turbo champion"),
        sentences(
            _(
                "A game is one race, unless you agree on more wins: then races are dealt afresh"
                " until a player has that many. With up to four players, Player 1 starts, and the"
                " start moves one seat each race."
            ),
            _("A house rule can keep the same starter, or give the start to the last winner."),
        ),
        pgettext("rulebook section", "Goal of the Game"),
        _("The rulebook offers the title as an extra, and does not say how the races are run."),
    ),
    Rule(
        "Z1",
        _("Who starts with five"),
        _("In every race, the player after the one who was dealt the white lemming."),
        _FIVE,
        _("The rulebook says this of one race. We keep to it in every race of a longer game."),
    ),
    Rule(
        "Z2",
        _("How far back a zombie goes"),
        _(
            "A minus card takes a zombie back no further than Start, or than the Graveyard if it"
            " has not reached Start yet."
        ),
        _FIVE,
        two_ways(
            _(
                "It lets no lemming go back beyond Start, yet zombies begin behind it and might"
                " be exempt. We keep the rule wherever it can apply."
            )
        ),
    ),
    Rule(
        "Z3",
        _("Start is safe"),
        sentences(
            _("A zombie infects nobody on Start."),
            _("A house rule can let it infect everybody there."),
        ),
        _FIVE,
        two_ways(
            _(
                "Its infection rule makes no exception for Start, but Start is shared and ends "
                "the turn. Otherwise one move could infect everybody at once."
            )
        ),
    ),
    Rule(
        "Z4",
        _("When infection happens"),
        _(
            "Whenever a zombie and a regular lemming come to rest on one grass card, by a move, a"
            " slide or a swap. Passing over is harmless."
        ),
        _FIVE,
        two_ways(
            _(
                "It speaks of landing, which may leave out a slide or a swap. We take the rule "
                "to be about sharing a card, however they got there."
            )
        ),
    ),
    Rule(
        "Z5",
        _("Zombies never slide"),
        sentences(
            _(
                "A zombie stops where its move ends. On another zombie it triggers the card only if"
                " this was its first move of the turn."
            ),
            _("A house rule can let each card trigger once more, after a later move."),
        ),
        _FIVE,
        two_ways(
            _(
                "It has a zombie that lands on another trigger the card, with no condition, but"
                " it also holds zombies to the usual one trigger a turn. With one each, every "
                "chain ends."
            )
        ),
    ),
    Rule(
        "Z6",
        _("After an infection"),
        _(
            "The lemming still moves by cards of its own colour, and its holder keeps playing."
            " White cards move only white. A zombie's identity card always lies face up."
        ),
        _FIVE,
        _("The rulebook says that cards move zombies as they move other lemmings."),
    ),
    Rule(
        "Z7",
        _("A zombie passes place 12"),
        _("It goes to the Graveyard, and the whole turn ends."),
        _FIVE,
        two_ways(
            _(
                "It ends the zombie's turn, which may mean only that lemming's move. But "
                "landing in the Graveyard always ends the turn."
            )
        ),
    ),
    Rule(
        "Z8",
        _("Who wins on the last infection"),
        _(
            "Whoever holds the zombie on that card. If several zombies are there, their holders"
            " share the win."
        ),
        _FIVE,
        _("Nothing singles out one zombie of a group."),
    ),
    Rule(
        "Z9",
        _("Trading a zombie's identity"),
        _("A Brain change may give or take a zombie's identity card, which stays face up."),
        pgettext("rulebook section", "Brain change"),
        _("The rulebook makes no exception for it."),
    ),
    Rule(
        "Z10",
        _("Position change with zombies"),
        _(
            "Zombies can be first or last, but those behind Start are left out. The swap can lead"
            " to an infection."
        ),
        pgettext("rulebook section", "Position change"),
        two_ways(
            _(
                "It swaps first and last with no exception, but it also lets no lemming go back"
                " beyond Start. We keep the second rule."
            )
        ),
    ),
    Rule(
        "Z11",
        _("Where Zombie Approach leads"),
        _(
            "Find the regular lemming nearest to white; on a tie, the one further ahead. White"
            " goes one place behind it, or further back while that grass card holds a regular"
            " lemming. The card there is turned up, but does not trigger."
        ),
        pgettext("rulebook section", "Zombie Approach"),
        two_ways(
            _(
                "The card before a lemming may be on white's side of it, or on the Graveyard's."
                " We take the Graveyard's. The card brings white close without infecting, and "
                "ends the turn."
            )
        ),
    ),
    keywords=KEYWORDS,
)

# Rules that only some games have: with five players, with fewer than four, and over several races.
ZOMBIE_RULES = [
    r.id for r in RULEBOOK if r.id.startswith(("Z", "zombie", "graveyard", "infection"))
]
CENTER_RULES = ["center", "G13", "G14"]
MATCH_RULES = ["turbo-champion", "G15"]

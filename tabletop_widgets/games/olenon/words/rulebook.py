"""The rules of Olenon in our own words, and our rulings on what its rulebook leaves open.

Each text is true whatever the settings.
"""

from tabletop_widgets.engine.rulebook import Rule, Rulebook, two_ways
from tabletop_widgets.text.messages import _
from tabletop_widgets.text.words import sentences

from .keywords import KEYWORDS

# The rulebook names nobody. See the post of 15 July 2025 at hiewandboardgames.blogspot.com.
CREDIT = _("Olenon is by Hiro, a designer and publisher in Kyoto. This project is unofficial.")

RULEBOOK = Rulebook(
    Rule(
        "deal",
        _("The deal"),
        _(
            "There are 32 cards: six 0s, five 1s, five 2s, and four each of 3, 4, 5 and 6. Each of"
            " the four players gets a secret hand of seven. The other four sit out the round,"
            " unseen."
        ),
        _("Contents; Game Flow"),
    ),
    Rule(
        "teams",
        _("Teams"),
        _(
            "Whoever starts the first round is player 1, and the numbers run on to the left."
            " Partners sit opposite: 1 and 3 play against 2 and 4. With real cards,"
            " rock-paper-scissors picks who starts."
        ),
        _("Team Formation"),
    ),
    Rule(
        "turn",
        _("Your turn"),
        _(
            "You do one thing: beat the pile in the middle (Update), add to it (Olenon), or take a"
            " card from it (Hard Pass). If the middle is empty, you lead: you start a new pile."
        ),
        _("Game Flow"),
    ),
    Rule(
        "update",
        _("Update"),
        _(
            "Beat the middle with a higher number. If it holds several cards, play just as "
            "many equal ones. The beaten cards are out for the rest of the round."
        ),
        _("Update"),
    ),
    Rule(
        "olenon",
        _("Olenon"),
        _(
            "Add one or more cards of the number that is already in the middle. The pile then"
            " counts as yours."
        ),
        _("Olenon"),
    ),
    Rule(
        "four-of-a-kind",
        _("Four of a kind"),
        _(
            "A pile that reaches four equal cards is cleared away, and the table resets. Whoever"
            " completed it leads."
        ),
        _("Olenon"),
    ),
    Rule(
        "hard-pass",
        _("Hard Pass"),
        _(
            "Instead of playing, move one card from the middle to a spot in front of you, face up,"
            " and sit out until a reset. The next player faces what is left, or leads if nothing"
            " is."
        ),
        _("Hard Pass"),
    ),
    Rule(
        "reset",
        _("Reset"),
        _(
            "Once both partners of a team are sitting out, the middle is cleared. Each card taken"
            " by a Hard Pass joins its taker's hand, all are back in, and whoever played last"
            " leads."
        ),
        _("Reset"),
    ),
    Rule(
        "reboot",
        _("Reboot"),
        _("The lowest number beats the highest: 0s make an Update on 6s."),
        _("Reboot"),
    ),
    Rule(
        "going-out",
        _("Going out"),
        _(
            "The first player to run out of cards earns their team a point. Unless that wins the"
            " game, all 32 cards are shuffled for a new round."
        ),
        _("Win Condition"),
    ),
    Rule(
        "winning",
        _("Winning"),
        _("A team wins the game as soon as it has the agreed number of points."),
        _("Win Condition"),
    ),
    Rule(
        "table-talk",
        _("Table talk"),
        _("You are free to tell the table about the cards in your own hand."),
        _("Tactics"),
    ),
    Rule(
        "O1",
        _("Leading"),
        _(
            "A lead is one or more cards of one number, and the leader cannot pass. A house rule"
            " can limit a lead to a single card."
        ),
        _("Hard Pass; Reset"),
        two_ways(
            _(
                "It gives a leader any card, which may mean just one, but Update allows for "
                "sets. And an empty middle has no card for a passer to take."
            )
        ),
    ),
    Rule(
        "O2",
        _("How many cards an Update needs"),
        sentences(
            _(
                "Count the cards in the middle as it is now, after any Olenon or Hard Pass, and"
                " play exactly that many. A single card is answered by a single card."
            ),
            _("A house rule can let a set beat it."),
        ),
        _("Update"),
        two_ways(
            _(
                "It asks for a matching count only of several cards, so a set might beat a "
                "single. We match every count, and take it from the middle, not the last play."
            )
        ),
    ),
    Rule(
        "O3",
        _("No pile past four"),
        _(
            "A play may not make the pile larger than four. A house rule can lift that limit, and"
            " then four or more cards clear the pile."
        ),
        _("Olenon"),
        two_ways(
            _(
                "It sets no limit on the cards added, but gives the lead to whoever plays the "
                "fourth, and mentions no fifth."
            )
        ),
    ),
    Rule(
        "O4",
        _("Taken cards do not count"),
        sentences(
            _("Only cards still in the middle count toward four of a kind."),
            _("A house rule can count those in front of passers too."),
        ),
        _("Olenon"),
        two_ways(
            _(
                "It counts cards that were played to the middle, which could include one taken "
                "since. We follow the Japanese rules, where the middle itself reaches four."
            )
        ),
    ),
    Rule(
        "O5",
        _("Four of a kind is a full reset"),
        sentences(
            _(
                "After four of a kind, passers pick up their cards and are back in, and whoever"
                " completed the pile leads. It makes no difference how the four cards got there."
            ),
            _("A house rule can keep passers out instead."),
        ),
        _("Olenon"),
        two_ways(
            _(
                "Its reset here may only clear the pile, but it uses the same word for a team "
                "that has passed."
            )
        ),
    ),
    Rule(
        "O6",
        _("Passers are skipped"),
        _("Until the next reset, the turn goes past anyone who has passed."),
        _("Hard Pass"),
        _("A passer may not play, so there is nothing left for them to do."),
    ),
    Rule(
        "O7",
        _("Passing by choice"),
        sentences(
            _(
                "You may take a Hard Pass even when you hold cards that you could play, as long"
                " as the middle has a card to take."
            ),
            _("A house rule can allow it only when you cannot play."),
        ),
        _("Hard Pass"),
        two_ways(
            _(
                "Hard Pass may be meant for a player who cannot play, but it is listed as a "
                "choice like the others, with no condition."
            )
        ),
    ),
    Rule(
        "O8",
        _("A pass that empties the middle"),
        _(
            "This is no reset: passers stay out, and the next player who is still in leads. If the"
            " same pass puts a whole team out, the reset happens instead."
        ),
        _("Hard Pass"),
        _("The Hard Pass rule deals with an empty middle and does not call it a reset."),
    ),
    Rule(
        "O9",
        _("A reset is automatic"),
        _(
            "Nobody chooses a reset. It happens as soon as a team's second partner has taken a"
            " card."
        ),
        _("Reset"),
        two_ways(_("It lists Reset among the actions, but describes something that just happens.")),
    ),
    Rule(
        "O10",
        _("How many 0s a Reboot needs"),
        _("Play one 0 for each 6 in the middle. After that, 0 is the lowest number again."),
        _("Reboot"),
        _("A Reboot is a kind of Update, so the count must match."),
    ),
    Rule(
        "O11",
        _("When a round ends"),
        _(
            "An empty hand ends the round at once, even if its last card makes four of a kind. The"
            " next round is dealt straight away, unless a team has won."
        ),
        _("Win Condition"),
        _("The point goes to the first empty hand, so nothing after it can matter."),
    ),
    Rule(
        "O12",
        _("Who starts later rounds"),
        _(
            "The start moves one seat to the left each round, and the teams stay. A house rule can"
            " keep the same starter instead, or give the start to whoever went out."
        ),
        _("Win Condition"),
        _("Starting is a small advantage, so the teams take turns at it."),
    ),
    Rule(
        "O13",
        _("How table talk works"),
        _(
            "Any player may name cards that they hold, at any time. Everybody hears it, it must be"
            " true, it uses no turn, and it stays in the record."
        ),
        _("Tactics"),
        _("The rulebook permits information about your hand, and a lie is not information."),
    ),
    Rule(
        "O14",
        _("A round can last for ever"),
        _(
            "Passes can carry the same cards round and round, and no rule stops it. Bots and"
            " simulations give up in the end, and report the game as unfinished."
        ),
        _("Game Flow"),
        _("The rulebook has no draw, and we do not invent one."),
    ),
    keywords=KEYWORDS,
)

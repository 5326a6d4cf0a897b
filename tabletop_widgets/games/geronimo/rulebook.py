"""The rules of Gerónimooo!!! in our own words, and our rulings where its rulebook is silent."""

from ...engine.rulebook import Rule, Rulebook

CREDIT = (
    "Gerónimooo!!! is by Pablo Macías (mechanics), with Iván Escalante (development, art, logo),"
    " Loyd (art, graphic design) and Evelyn Martínez (graphic design). This project is"
    " unofficial, and its default deck is a reconstruction."
)
_PLAY, _FIVE = "Gameplay", "5th Player Expansion"

RULEBOOK = Rulebook(
    Rule(
        "set-up",
        "Setting up",
        "The lemmings wait on Start. Twelve shuffled grass cards lead from there to the table's"
        " edge, every second one face up. The rest are shared out: 20 each for two players, 13"
        " for three (one card stays in the box, unseen) and 10 for four. The rulebook does not"
        " list the 52 cards, so our default deck is a reconstruction.",
        "Set Up",
    ),
    Rule(
        "identity",
        "Secret identities",
        "Each player draws an identity card, which says which lemming is theirs. Only its holder"
        " may look at it.",
        "Set Up",
    ),
    Rule(
        "turn",
        "Your turn",
        "Play one card from your hand; then the turn goes to the left. With real cards, whoever"
        " last stumbled or fell over goes first.",
        _PLAY,
    ),
    Rule(
        "move",
        "Moving",
        "A number card moves the lemming of its colour and shape that many places, forward for"
        " plus and back for minus. It need not be your lemming.",
        _PLAY,
    ),
    Rule(
        "slide",
        "Sliding",
        "A grass card has room for one lemming. Another that would stop there carries on the"
        " same way to the first free card.",
        _PLAY,
    ),
    Rule("reveal", "Revealing", "A face-down card is turned up when a lemming stops on it.", _PLAY),
    Rule(
        "trigger",
        "Chain reactions",
        "The card under a lemming takes effect (triggers) when that lemming ends its first move"
        " of the turn there. Every lemming can do this once a turn, so one card can set off a"
        " chain.",
        _PLAY,
    ),
    Rule(
        "start",
        "Start",
        "Any number of lemmings fit on Start, and none can be pushed back beyond it. Landing"
        " there ends the turn.",
        "Additional Rules; Start card",
    ),
    Rule(
        "jump",
        "Winning",
        "The first lemming to get past the last card jumps off the table, and whoever holds its"
        " identity wins. No exact number is needed.",
        "Goal of the Game; Additional Rules",
    ),
    Rule(
        "center",
        "Spare identities",
        "With two or three players, the identity cards left over lie face down in the center."
        " The winning lemming may then belong to nobody.",
        "Set Up; 1-2 Players",
    ),
    Rule(
        "brain-change",
        "Brain change",
        "The player whose turn it is must trade identity cards with another player or with the"
        " center. The turn then ends.",
        "Brain change",
    ),
    Rule(
        "position-change",
        "Position change",
        "The lemming in front and the lemming at the back swap places, and the turn ends. If"
        " several wait on Start, the player picks one.",
        "Position change",
    ),
    Rule(
        "grass-replacement",
        "Grass Replacement",
        "The player whose turn it is must swap a card of their hand with a card of the path,"
        " laying it the same way up. The turn then ends.",
        "Grass Replacement",
    ),
    Rule(
        "turbo-champion",
        "Turbo champion",
        "For a longer game, race until somebody has won twice. That player is the turbo champion,"
        " and picks what to play next.",
        "Goal of the Game",
    ),
    Rule(
        "zombie-set-up",
        "The fifth player",
        "Five players add the white lemming, a zombie, and shuffle in its cards. It begins in the"
        " Graveyard, four extra grass cards behind Start. Its holder shows their identity and"
        " plays last. Zombies move and trigger cards like other lemmings.",
        _FIVE,
    ),
    Rule(
        "graveyard",
        "The Graveyard",
        "The Graveyard holds any number of zombies. Landing there ends the turn.",
        "Graveyard",
    ),
    Rule(
        "infection",
        "Infection",
        "When a zombie and a regular lemming meet on a card, neither moves on: the regular one"
        " turns into a zombie for good, its holder shows their identity, and the turn ends.",
        _FIVE,
    ),
    Rule(
        "zombie-stack",
        "Zombies share cards",
        "Several zombies may stand on one card. One that joins another still triggers the card.",
        _FIVE,
    ),
    Rule(
        "zombie-fall",
        "Zombies cannot win by jumping",
        "A zombie that goes over the edge is put back in the Graveyard, and the race goes on.",
        _FIVE,
    ),
    Rule(
        "zombie-win",
        "Winning as a zombie",
        "The zombie that infects the last regular lemming wins. Until then, a regular lemming"
        " can still win by jumping.",
        _FIVE,
    ),
    Rule(
        "zombie-approach",
        "Zombie Approach",
        "The white lemming moves to the card just before the nearest regular lemming, whether"
        " that is forward or back. The turn then ends.",
        "Zombie Approach",
    ),
    Rule(
        "G1",
        "Whom a triggered card moves",
        "It moves the lemming that it shows, just as if it had been played. Nobody can decline"
        " a trigger, and the card stays in the path.",
        _PLAY,
        "If it moved the lemming standing on it, a chain could never reach a second lemming.",
    ),
    Rule(
        "G2",
        "When a chain stops",
        "Only a lemming's first move of the turn triggers a card. A later move can turn a card"
        " up, but the chain stops there. One card can trigger for several lemmings.",
        _PLAY,
        "The rulebook gives each lemming one trigger a turn.",
    ),
    Rule(
        "G3",
        "A card just turned up",
        "It triggers like any other. Cards that a lemming only passes over stay face down.",
        _PLAY,
        "Revealing and triggering both happen where a move ends.",
    ),
    Rule(
        "G4",
        "Counting occupied cards",
        "Occupied cards count as steps; only the card where the move ends matters. A slide is"
        " part of the same move. Going back it stops on Start; going forward it can jump.",
        _PLAY,
        "The rulebook speaks of sliding only for the card where a move would end.",
    ),
    Rule(
        "G5",
        "Place 12 is not a win",
        "A lemming must get past place 12. Its jump ends the race on the spot, even in the middle"
        " of a chain or on another player's turn.",
        _PLAY,
        "The last card still lies on the table.",
    ),
    Rule(
        "G6",
        "A minus card on Start",
        "You may play one for a lemming on Start: nothing moves, and the turn ends. Nobody may"
        " pass.",
        _PLAY,
        "A card must be played every turn.",
    ),
    Rule(
        "G7",
        "Special cards in a hand",
        "They are played like any card, and work as they do on the path. The player whose turn"
        " it is makes every choice.",
        "Cards",
        "Hands and path come from one deck.",
    ),
    Rule(
        "G8",
        "A Brain change is blind",
        "You must trade, without looking, with any other player or center card. Everybody sees"
        " with whom; each side sees only the card that it gets.",
        "Brain change",
        "Identity cards stay secret from all but their holder.",
    ),
    Rule(
        "G9",
        "Ties in a Position change",
        "If several lemmings are first or several are last, the player picks the pair. If all are"
        " level, nothing happens. The swap triggers no card.",
        "Position change",
        "The rulebook lets the player settle a tie on Start, and ends the turn after the swap.",
    ),
    Rule(
        "G10",
        "Which card can be replaced",
        "Any grass card, even one under a lemming or the one just triggered, but not Start or the"
        " Graveyard. The old card joins your hand and nothing triggers. Only you see a face-down"
        " exchange. If your hand is empty, nothing happens.",
        "Grass Replacement",
        "The rulebook excludes no card of the path, and ends the turn after the exchange.",
    ),
    Rule(
        "G11",
        "Played cards",
        "They go face up on a discard pile, and nobody draws. A player with no cards is skipped.",
        _PLAY,
        "The whole deck is dealt, so there is nothing to draw from.",
    ),
    Rule(
        "G12",
        "Running out of cards",
        "If every hand is empty before a jump, nobody wins. With the house rule"
        ' out_of_cards="leader", the regular lemming furthest ahead wins, unless it is tied.',
        "Goal of the Game",
        "The rulebook names no way to win without a jump.",
    ),
    Rule(
        "G13",
        "A winner that nobody holds",
        "If that lemming's identity card is in the center, the race ends and no player wins.",
        "1-2 Players",
        "The rulebook foresees this, and offers no second place.",
    ),
    Rule(
        "G14",
        "No solo game",
        "The section headed “1-2 Players” is about games of two or three.",
        "1-2 Players",
        "Only then are one or two identity cards left over.",
    ),
    Rule(
        "G15",
        "Playing for turbo champion",
        "A game is one race, unless wins=2: then races are dealt afresh until a player has won"
        " two. Player 1 starts, and the start moves one seat each race.",
        "Goal of the Game",
        "The rulebook offers the title as an extra, and does not say how the races are run.",
    ),
    Rule(
        "Z1",
        "Who starts with five",
        "In every race, the player after the one who was dealt the white lemming.",
        _FIVE,
        "That makes the zombie's holder the last to play.",
    ),
    Rule(
        "Z2",
        "How far back a zombie goes",
        "A minus card takes a zombie back as far as Start, or as far as the Graveyard if it has"
        " not reached Start yet.",
        _FIVE,
        "This keeps the rule about Start wherever it can apply.",
    ),
    Rule(
        "Z3",
        "Start is safe",
        "A zombie infects nobody on Start.",
        _FIVE,
        "Start is shared and ends the turn. Otherwise one move could infect everybody at once.",
    ),
    Rule(
        "Z4",
        "When infection happens",
        "Whenever a zombie and a regular lemming come to rest on one grass card, by a move, a"
        " slide or a swap. Passing over is harmless.",
        _FIVE,
        "The rule is about sharing a card, whichever of the two arrived.",
    ),
    Rule(
        "Z5",
        "Zombies never slide",
        "A zombie stops where its move ends. On another zombie it triggers the card only if this"
        " was its first move of the turn.",
        _FIVE,
        "With one trigger each, every chain comes to an end.",
    ),
    Rule(
        "Z6",
        "After an infection",
        "The lemming still moves by cards of its own colour, and its holder keeps playing. White"
        " cards move only white. A zombie's identity card always lies face up.",
        _FIVE,
        "The rulebook says that cards move zombies as they move other lemmings.",
    ),
    Rule(
        "Z7",
        "A zombie passes place 12",
        "It goes to the Graveyard, and the whole turn ends.",
        _FIVE,
        "Landing in the Graveyard always ends the turn.",
    ),
    Rule(
        "Z8",
        "Who wins on the last infection",
        "Whoever holds the zombie on that card. If several zombies are there, their holders share"
        " the win.",
        _FIVE,
        "Nothing singles out one zombie of a group.",
    ),
    Rule(
        "Z9",
        "Trading a zombie's identity",
        "A Brain change may give or take a zombie's identity card, which stays face up.",
        "Brain change",
        "The rulebook makes no exception for it.",
    ),
    Rule(
        "Z10",
        "Position change with zombies",
        "Zombies can be first or last, but those behind Start are left out. The swap can lead to"
        " an infection.",
        "Position change",
        "A regular lemming must never end up behind Start.",
    ),
    Rule(
        "Z11",
        "Where Zombie Approach leads",
        "Find the regular lemming nearest to white; on a tie, the one further ahead. White goes"
        " one place behind it, or further back while that grass card holds a regular lemming. The"
        " card there is turned up, but does not trigger.",
        "Zombie Approach",
        "The card brings white close without infecting, and ends the turn.",
    ),
)

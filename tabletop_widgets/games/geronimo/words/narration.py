"""The sentences for each step of Gerónimooo!!!."""

from collections import Counter
from collections.abc import Iterable

from tabletop_widgets.engine.steps import Moment, Narration
from tabletop_widgets.text.messages import _, ngettext, pgettext
from tabletop_widgets.text.words import capital, listed, sentences, spelled
from tabletop_widgets.text.you import or_you

from ..rules.state import (
    CARD_COLOURS,
    COLOURS,
    LEMMING_NAMES,
    OFF_THE_TABLE,
    START,
    card_count,
    card_name,
    lemming_name,
    place_name,
)
from ..rules.view import View

NARRATION = Narration()
tells = NARRATION.tells
Seen = Moment[View]


def _colour(m: Seen, fact: str = "lemming") -> str:
    return COLOURS[int(m.facts[fact])]


def _lemming(m: Seen, fact: str = "lemming") -> str:
    return LEMMING_NAMES[_colour(m, fact)]


def _lemmings(lemmings: Iterable[int]) -> str:
    return listed(lemming_name(lemming) for lemming in lemmings)


def _at(m: Seen, fact: str = "lemming") -> str:
    return place_name(m.view.lemmings[_colour(m, fact)])


def _card_there(m: Seen) -> str:
    return card_name(m.view.path[m.facts["place"]] or "")


def _holder(m: Seen, colour: str) -> str:
    return m.name(m.view.identities.index(colour) + 1)


# The deal


@tells("lay-path", "set-up")
def _lay_path(m: Seen) -> str:
    return _(
        "Race {race}: twelve grass cards lead to the table's edge, where the"
        " lemmings want to jump.",
        race=m.view.race,
    )


@tells("lay-graveyard", "zombie-set-up")
def _lay_graveyard(m: Seen) -> str:
    return _("With five players, white joins as a zombie, and sets out from the Graveyard.")


@tells("deal", "set-up")
def _deal(m: Seen) -> str:
    cards = card_count(m.view.hand_sizes[0])
    if not m.facts["boxed"]:
        return _("Everyone is dealt {cards}.", cards=cards)
    return _(
        "Everyone is dealt {cards}, leaving {spare} in the box.",
        cards=cards,
        spare=card_count(m.facts["boxed"]),
    )


@tells("identities", "identity")
def _identities(m: Seen) -> str:
    return sentences(
        _("Each player draws a secret identity card, and wins if that lemming jumps first."),
        _("A zombie wins instead by infecting the last regular lemming.") if m.view.zombies else "",
        *(
            or_you(
                _("{who} is {lemming}.", who=m.name(player), lemming=LEMMING_NAMES[colour]),
                who=_("You are {lemming}."),
            )
            for player, colour in enumerate(m.view.identities, 1)
            if colour
        ),
    )


@tells("center", "center", "G14")
def _center(m: Seen) -> str:
    spare = len(m.view.center)
    said = ngettext(
        "One lemming has no player: its identity card lies in the center.",
        "{count} lemmings have no player: their identity cards lie in the center.",
        spare,
        count=spelled(spare),
    )
    return capital(said)


@tells("starter", "turn")
def _starter(m: Seen) -> str:
    who = m.name(m.view.to_move)
    return or_you(
        _("{who} goes first, and plays one card.", who=who), who=_("You go first: play one card.")
    )


@tells("next-starter", "G15")
def _next_starter(m: Seen) -> str:
    who = m.name(m.view.to_move)
    return {
        "left": or_you(_("This time {who} goes first.", who=who), who=_("This time you go first.")),
        "same": or_you(
            _("By house rule, {who} goes first again.", who=who),
            who=_("By house rule, you go first again."),
        ),
        "winner": or_you(
            _("{who} won the last race, and so by house rule goes first.", who=who),
            who=_("You won the last race, so by house rule you go first."),
        ),
    }[m.facts["way"]]


@tells("zombie-starter", "zombie-set-up", "Z1")
def _zombie_starter(m: Seen) -> str:
    return or_you(
        _(
            "{holder} is the zombie and plays last, so {who} goes first.",
            holder=_holder(m, "white"),
            who=m.name(m.view.to_move),
        ),
        holder=_("You are the zombie and play last, so {who} goes first."),
        who=_("{holder} is the zombie and plays last, so you go first."),
    )


# A card and its chain


@tells("play-special", "turn", "G7")
@tells("play", "turn", "G11")
def _play(m: Seen) -> str:
    return or_you(
        _("{who} plays {card}.", who=m.who, card=card_name(m.facts["card"])),
        who=_("You play {card}."),
    )


@tells("move", "move")
def _move(m: Seen) -> str:
    origin, place = m.facts["hops"][-1][1:]
    steps = m.facts["steps"]
    gaps = {
        "lemming": _lemming(m),
        "steps": abs(steps),
        "place": place_name(place),
    }
    if place == OFF_THE_TABLE:
        said = _("{lemming} hops {steps} forward, past the last card.", **gaps)
    elif place != origin + steps:
        said = _("{lemming} hops back to {place}.", **gaps)
    elif steps > 0:
        said = _("{lemming} hops {steps} forward to {place}.", **gaps)
    else:
        said = _("{lemming} hops {steps} back to {place}.", **gaps)
    return capital(said)


@tells("floor", "start")
def _floor(m: Seen) -> str:
    return _("No card takes it back beyond Start.")


@tells("zombie-floor", "Z2")
def _zombie_floor(m: Seen) -> str:
    return _("This zombie cannot go back any further.")


@tells("own-colour", "Z6")
def _own_colour(m: Seen) -> str:
    return _("As a zombie, it still follows {colour} cards.", colour=CARD_COLOURS[_colour(m)])


@tells("stays", "G6", "start")
def _stays(m: Seen) -> str:
    return capital(
        _(
            "{lemming} cannot go back from Start, so the turn ends.",
            lemming=_lemming(m),
        )
    )


@tells("zombie-stays", "Z2", "G6")
def _zombie_stays(m: Seen) -> str:
    return capital(
        _(
            "{lemming} cannot go back from {place}, so the turn ends.",
            lemming=_lemming(m),
            place=_at(m),
        )
    )


@tells("slide", "slide", "G4")
def _slide(m: Seen) -> str:
    gaps = {"lemming": _lemming(m), "others": _lemmings(m.facts["past"]), "place": _at(m)}
    if m.view.lemmings[_colour(m)] == OFF_THE_TABLE:
        return _("That card is taken, so {lemming} slides past {others} and over the edge.", **gaps)
    return _("That card is taken, so {lemming} slides past {others} to {place}.", **gaps)


@tells("on-the-edge", "G5")
def _on_the_edge(m: Seen) -> str:
    return _("That is the last card: to jump, it must get past it.")


@tells("reveal", "reveal", "G3")
def _reveal(m: Seen) -> str:
    # The next step names the card, except after a Zombie Approach, which triggers nothing.
    if m.facts["crept"]:
        return capital(_("{lemming} turns up {card}.", lemming=_lemming(m), card=_card_there(m)))
    return capital(_("{lemming} turns up the face-down card.", lemming=_lemming(m)))


@tells("trigger", "trigger", "G1")
def _trigger(m: Seen) -> str:
    gaps = {"lemming": _lemming(m), "card": _card_there(m)}
    return capital(_("{lemming} triggers the {card} under it.", **gaps))


@tells("lander-moves", "G1")
def _lander_moves(m: Seen) -> str:
    return _("By house rule it moves {lemming}, whatever colour it shows.", lemming=_lemming(m))


@tells("chain-stops", "G2", "trigger")
def _chain_stops(m: Seen) -> str:
    return capital(
        _(
            "{lemming} had already moved this turn, so the chain stops: {card} does not trigger.",
            lemming=_lemming(m),
            card=_card_there(m),
        )
    )


@tells("on-start", "start")
def _on_start(m: Seen) -> str:
    return _("Landing on Start ends the turn.")


@tells("skip", "G11")
def _skip(m: Seen) -> str:
    return or_you(
        _("{who} has no cards left, and is skipped.", who=m.name(m.facts["skipped"])),
        who=_("You have no cards left, so you are skipped."),
    )


# Special cards


@tells("ask-brain", "brain-change", "G8")
def _ask_brain(m: Seen) -> str:
    if m.view.center:
        return or_you(
            _(
                "{who} must trade identity cards with another player or the center.",
                who=m.who,
            ),
            who=_("You must trade identity cards with another player or the center."),
        )
    return or_you(
        _("{who} must trade identity cards with another player.", who=m.who),
        who=_("You must trade identity cards with another player."),
    )


@tells("trade", "brain-change", "G8")
def _trade(m: Seen) -> str:
    holder, players = m.facts["holder"], len(m.names)
    if holder <= players:
        deed = or_you(
            _(
                "{who} trades identities with {other}.",
                who=m.who,
                other=m.name(holder),
            ),
            who=_("You trade identities with {other}."),
            other=_("{who} trades identities with you."),
        )
        unseen = _("Nobody else sees the cards.")
    else:
        deed = or_you(
            _(
                "{who} trades identities with center card {number}.",
                who=m.who,
                number=holder - players,
            ),
            who=_("You trade identities with center card {number}."),
        )
        unseen = _("Nobody else sees the card.")
    now = [
        or_you(
            _("{who} is now {lemming}.", who=m.name(player), lemming=LEMMING_NAMES[colour]),
            who=_("You are now {lemming}."),
        )
        for player, colour in enumerate(m.view.identities, 1)
        if colour and player in (m.player, holder)
    ]
    return sentences(deed, *now or [unseen])


@tells("ask-position", "position-change", "G9")
def _ask_position(m: Seen) -> str:
    return or_you(
        _(
            "There is a tie for first or last, so {who} picks the pair to swap.",
            who=m.who,
        ),
        who=_("There is a tie for first or last, so you pick the pair to swap."),
    )


@tells("switch", "position-change", "G9")
def _switch(m: Seen) -> str:
    return capital(
        _(
            "The first lemming, {first}, swaps places with the last, {last}. No card triggers.",
            first=_lemming(m, "first"),
            last=_lemming(m, "last"),
        )
    )


@tells("all-level", "G9", "position-change")
def _all_level(m: Seen) -> str:
    if min(m.view.lemmings.values()) < START:
        return _("Zombies behind Start do not count, and the rest are level, so nobody swaps.")
    return _("The lemmings are all level, so nobody swaps.")


@tells("ask-grass", "grass-replacement", "G10")
def _ask_grass(m: Seen) -> str:
    return or_you(
        _(
            "{who} must swap a card in hand with one in the path.",
            who=m.who,
        ),
        who=_("You must swap a card in your hand with one in the path."),
    )


@tells("no-card-to-replace", "G10", "grass-replacement")
def _no_card_to_replace(m: Seen) -> str:
    return or_you(
        _(
            "{who} has no card left to put in the path, so nothing happens.",
            who=m.who,
        ),
        who=_("You have no card left to put in the path, so nothing happens."),
    )


@tells("replace", "grass-replacement", "G10")
def _replace(m: Seen) -> str:
    assert m.player
    place = m.facts["place"]
    old, new = m.before.hands[m.player - 1], m.view.hands[m.player - 1]
    given, taken = m.view.path[place], m.before.path[place]
    hidden = place in m.view.face_down
    gaps = {"who": m.who, "place": place_name(place)}
    if hidden and new is None:
        return or_you(
            _(
                "{who} secretly swaps a card with the face-down one on {place}.",
                **gaps,
            ),
            who=_("You secretly swap a card with the face-down one on {place}."),
        )
    taken = taken or next(iter(Counter(new) - Counter(old)), given)
    gaps |= {"given": card_name(given or ""), "taken": card_name(taken or "")}
    if hidden:
        return or_you(
            _(
                "{who} lays {given} face down on {place}, and takes {taken}. Nothing triggers.",
                **gaps,
            ),
            who=_("You lay {given} face down on {place}, and take {taken}. Nothing triggers."),
        )
    return or_you(
        _(
            "{who} lays {given} face up on {place}, and takes {taken}. Nothing triggers.",
            **gaps,
        ),
        who=_("You lay {given} face up on {place}, and take {taken}. Nothing triggers."),
    )


# Zombies


@tells("on-graveyard", "graveyard")
def _on_graveyard(m: Seen) -> str:
    return _("Landing in the Graveyard ends the turn.")


@tells("safe-on-start", "Z3")
def _safe_on_start(m: Seen) -> str:
    return _("Nobody is infected on Start.")


@tells("stack", "zombie-stack", "Z5")
def _stack(m: Seen) -> str:
    here = [colour for colour, at in m.view.lemmings.items() if at == m.facts["place"]]
    return _(
        "Zombies do not slide, so {lemming} shares {place} with {others}.",
        lemming=_lemming(m),
        place=_at(m),
        others=listed(LEMMING_NAMES[colour] for colour in here if colour != _colour(m)),
    )


@tells("stack-triggers", "Z5")
def _stack_triggers(m: Seen) -> str:
    return _("It had already moved, but by house rule joining a zombie triggers the card anyway.")


@tells("stack-spent", "Z5")
def _stack_spent(m: Seen) -> str:
    return _("The house rule has triggered this card once already this turn.")


@tells("unsafe-start", "Z3")
def _unsafe_start(m: Seen) -> str:
    return _("By house rule, Start is not safe.")


@tells("kept-off-start", "Z3")
def _kept_off_start(m: Seen) -> str:
    return _("By house rule Start is not safe, so white may not stop beside a lemming there.")


@tells("infect", "infection", "Z4")
def _infect(m: Seen) -> str:
    if m.facts["more"]:
        return capital(
            or_you(
                _(
                    "{lemming} meets {zombies} and turns into a zombie. It is {who}'s lemming!",
                    lemming=_lemming(m),
                    zombies=_lemmings(m.facts["zombies"]),
                    who=_holder(m, _colour(m)),
                ),
                who=_("{lemming} meets {zombies} and turns into a zombie. It is your lemming!"),
            )
        )
    return capital(
        or_you(
            _(
                "{lemming} meets {zombies} and turns into a zombie, which ends the turn. It"
                " is {who}'s lemming!",
                lemming=_lemming(m),
                zombies=_lemmings(m.facts["zombies"]),
                who=_holder(m, _colour(m)),
            ),
            who=_(
                "{lemming} meets {zombies} and turns into a zombie, which ends the"
                " turn. It is your lemming!"
            ),
        )
    )


@tells("zombie-falls", "zombie-fall", "Z7", "graveyard")
def _zombie_falls(m: Seen) -> str:
    return _(
        "A zombie cannot win by jumping: {lemming} goes to the Graveyard, and the turn ends.",
        lemming=_lemming(m),
    )


@tells("zombie-trade", "Z9")
def _zombie_trade(m: Seen) -> str:
    return _("A zombie's identity card stays face up.")


@tells("zombies-count", "Z10")
def _zombies_count(m: Seen) -> str:
    return _("Zombies count too, unless they are behind Start.")


def _nearest(m: Seen, origin: int) -> str:
    places, goal = m.view.lemmings, m.view.lemmings[_colour(m, "nearest")]
    near = [
        colour
        for colour, at in places.items()
        if colour not in m.view.zombies and abs(at - origin) == abs(goal - origin)
    ]
    names = listed(LEMMING_NAMES[colour] for colour in near)
    if any(places[colour] != goal for colour in near):
        return _(
            "{lemmings} are equally near, and {lemming} counts because it is further ahead.",
            lemmings=names,
            lemming=_lemming(m, "nearest"),
        )
    return ngettext(
        "The nearest regular lemming is {lemmings}.",
        "The nearest regular lemmings are {lemmings}.",
        len(near),
        lemmings=names,
    )


@tells("approach", "zombie-approach", "Z11")
def _approach(m: Seen) -> str:
    origin, place = m.facts["hops"][-1][1:]
    goal = m.view.lemmings[_colour(m, "nearest")]
    gaps = {"place": _at(m), "goal": place_name(goal)}
    if place == goal - 1 and place == origin:
        way = _("White is already right behind {goal}, and stays on {place}.", **gaps)
    elif place == goal - 1:
        way = _("White creeps to {place}, right behind {goal}.", **gaps)
    else:
        # White cannot be here already: the lemming in its way would be the nearest.
        way = _("White creeps to {place}, as regular lemmings fill the cards up to {goal}.", **gaps)
    return sentences(capital(_nearest(m, origin)), way, _("No card triggers."))


# The end of a race


def _wins(m: Seen) -> str:
    if not m.facts["winners"]:
        return ""
    return or_you(
        _(
            "{who} is {lemming}, and wins the race.",
            who=m.name(m.facts["winners"][0]),
            lemming=_lemming(m),
        ),
        who=_("You are {lemming}, so you win the race!"),
    )


@tells("jump", "jump", "G5")
def _jump(m: Seen) -> str:
    jump = capital(_("{lemming} jumps off the table.", lemming=_lemming(m)))
    return sentences(pgettext("a cry that opens a sentence", "Gerónimooo!!!"), jump, _wins(m))


@tells("leader-wins", "G12")
def _leader_wins(m: Seen) -> str:
    if m.view.zombies:
        said = _(
            "Every hand is empty, so by house rule the leading regular lemming, {lemming}, comes"
            " first.",
            lemming=_lemming(m),
        )
    else:
        said = _(
            "Every hand is empty, so by house rule the leader, {lemming}, comes first.",
            lemming=_lemming(m),
        )
    return sentences(said, _wins(m))


@tells("nobody-holds", "G13", "center")
def _nobody_holds(m: Seen) -> str:
    return _(
        "The {colour} identity card is in the center, so no player wins this race.",
        colour=CARD_COLOURS[_colour(m)],
    )


@tells("out-of-cards", "G12")
def _out_of_cards(m: Seen) -> str:
    tied = _lemmings(m.facts["tied"])
    if not tied:
        return _("Every hand is empty and no lemming has jumped, so nobody wins this race.")
    if m.view.zombies:
        return _(
            "Every hand is empty and {lemmings} share the lead among the regular lemmings, so"
            " nobody wins this race.",
            lemmings=tied,
        )
    return _(
        "Every hand is empty and {lemmings} share the lead, so nobody wins this race.",
        lemmings=tied,
    )


@tells("zombie-win", "zombie-win", "Z8")
def _zombie_win(m: Seen) -> str:
    winners = m.facts["winners"]
    return or_you(
        ngettext(
            "That was the last regular lemming, infected by {zombies}. {who} wins the race.",
            "That was the last regular lemming, infected by {zombies}. {who} share the win.",
            len(winners),
            zombies=_lemmings(m.facts["zombies"]),
            who=listed(map(m.name, winners)),
        ),
        who=(
            _("That was the last regular lemming, infected by {zombies}. You win the race!"),
            _(
                "That was the last regular lemming, infected by {zombies}. You share"
                " the win with {who}!"
            ),
        ),
    )


def _races(m: Seen) -> str:
    wins = m.facts["wins"]
    return ngettext("one race", "{count} races", wins, count=spelled(wins))


@tells("race-again", "G15", "turbo-champion")
def _race_again(m: Seen) -> str:
    return _("Nobody has won {races} yet, so another one is dealt.", races=_races(m))


@tells("champion", "turbo-champion", "G15")
def _champion(m: Seen) -> str:
    return or_you(
        ngettext(
            "With {races} won, {who} is the turbo champion!",
            "With {races} won, {who} are the turbo champions!",
            len(m.view.winners),
            races=_races(m),
            who=listed(map(m.name, m.view.winners)),
        ),
        who=(
            _("With {races} won, you are the turbo champion!"),
            _("With {races} won, you and {who} are the turbo champions!"),
        ),
    )

"""The sentences for each step of Gerónimooo!!!."""

from collections import Counter
from collections.abc import Iterable

from ...engine.steps import Moment, Narration
from ...text.words import capital, counted, listed
from .state import COLOURS, OFF_THE_TABLE, START, card_name, place_name
from .view import View

NARRATION = Narration()
tells = NARRATION.tells
Seen = Moment[View]


def _colour(m: Seen, fact: str = "lemming") -> str:
    return COLOURS[int(m.facts[fact])]


def _colours(lemmings: Iterable[int]) -> str:
    return listed(COLOURS[lemming] for lemming in lemmings)


def _at(m: Seen, fact: str = "lemming") -> str:
    return place_name(m.view.lemmings[_colour(m, fact)])


def _card_there(m: Seen) -> str:
    return card_name(m.view.path[m.facts["place"]] or "")


def _holder(m: Seen, colour: str) -> str:
    return m.name(m.view.identities.index(colour) + 1)


# The deal


@tells("lay-path", "set-up")
def _lay_path(m: Seen) -> str:
    return (
        f"Race {m.view.race}: twelve grass cards are laid from Start to the edge of the table,"
        " every second one face up. The lemmings all want to run along them and jump off."
    )


@tells("lay-graveyard", "zombie-set-up")
def _lay_graveyard(m: Seen) -> str:
    return (
        "With five players, white joins as a zombie. It sets out from the Graveyard, four more"
        " grass cards behind Start."
    )


@tells("deal", "set-up")
def _deal(m: Seen) -> str:
    boxed = m.facts["boxed"]
    rest = f", with {counted(boxed, 'card')} left in the box unseen" if boxed else ""
    return f"The rest of the deck is dealt: {counted(m.view.hand_sizes[0], 'card')} each{rest}."


@tells("identities", "identity")
def _identities(m: Seen) -> str:
    seen = [f"{m.name(p)} is {colour}" for p, colour in enumerate(m.view.identities, 1) if colour]
    text = "Each player draws a secret identity card, and wins if that lemming jumps first."
    if m.view.zombies:
        text += " A zombie wins instead by infecting the last lemming."
    return f"{text} {listed(seen)}." if seen else text


@tells("center", "center", "G14")
def _center(m: Seen) -> str:
    spare = counted(len(m.view.center), "identity card")
    return f"That leaves {spare} face down in the center, so not every lemming has a player."


@tells("starter", "turn")
def _starter(m: Seen) -> str:
    return f"{m.name(m.view.to_move)} goes first. A turn is playing one card from your hand."


@tells("next-starter", "G15")
def _next_starter(m: Seen) -> str:
    return f"The start moves one seat on, so {m.name(m.view.to_move)} goes first."


@tells("zombie-starter", "zombie-set-up", "Z1")
def _zombie_starter(m: Seen) -> str:
    return (
        f"{_holder(m, 'white')} shows the white identity card and will play last, so"
        f" {m.name(m.view.to_move)} goes first."
    )


# A card and its chain


@tells("play", "turn", "G11")
def _play(m: Seen) -> str:
    return f"{m.who} plays {card_name(m.facts['card'])}."


@tells("play-special", "turn", "G7")
def _play_special(m: Seen) -> str:
    return f"{m.who} plays the special card {card_name(m.facts['card'])}."


@tells("move", "move")
def _move(m: Seen) -> str:
    lemming, origin, place = m.facts["hops"][-1]
    steps = m.facts["steps"]
    way = f"{capital(COLOURS[lemming])} hops {abs(steps)} {'forward' if steps > 0 else 'back'}"
    if place == OFF_THE_TABLE:
        return f"{way} from {place_name(origin)}, past the last card."
    if place != origin + steps:
        return f"{capital(COLOURS[lemming])} hops back from {place_name(origin)} to {_at(m)}."
    return f"{way}, from {place_name(origin)} to {place_name(place)}."


@tells("floor", "start")
def _floor(m: Seen) -> str:
    return "The card would take it further, but no lemming goes back beyond Start."


@tells("zombie-floor", "Z2")
def _zombie_floor(m: Seen) -> str:
    return f"The card would take it further, but this zombie cannot go back beyond {_at(m)}."


@tells("own-colour", "Z6")
def _own_colour(m: Seen) -> str:
    return f"Although a zombie, it still follows {_colour(m)} cards."


@tells("stays", "G6", "start")
def _stays(m: Seen) -> str:
    return f"{capital(_colour(m))} is on Start and cannot go back. Nothing moves; the turn ends."


@tells("zombie-stays", "Z2", "G6")
def _zombie_stays(m: Seen) -> str:
    return f"{capital(_colour(m))} cannot go back from {_at(m)}. Nothing moves; the turn ends."


@tells("slide", "slide", "G4")
def _slide(m: Seen) -> str:
    off = m.view.lemmings[_colour(m)] == OFF_THE_TABLE
    return (
        f"That card is taken, so {_colour(m)} slides past {_colours(m.facts['past'])}"
        f" {'and over the edge' if off else 'to ' + _at(m)}."
    )


@tells("on-the-edge", "G5")
def _on_the_edge(m: Seen) -> str:
    return "That is the last card: to win, it must get past it."


@tells("reveal", "reveal", "G3")
def _reveal(m: Seen) -> str:
    return f"The face-down card under {_colour(m)} is turned up: it is {_card_there(m)}."


@tells("trigger", "trigger", "G1")
def _trigger(m: Seen) -> str:
    return (
        f"This was {_colour(m)}'s first move of the turn, so it triggers the card it stands on:"
        f" {_card_there(m)}."
    )


@tells("chain-stops", "G2", "trigger")
def _chain_stops(m: Seen) -> str:
    return (
        f"{capital(_colour(m))} had already moved this turn, so the {_card_there(m)} under it"
        " does not trigger. The chain stops."
    )


@tells("on-start", "start")
def _on_start(m: Seen) -> str:
    return f"{capital(_colour(m))} has landed on Start, which ends the turn."


@tells("skip", "G11")
def _skip(m: Seen) -> str:
    return f"{m.name(m.facts['skipped'])} has no cards left, and is skipped."


# Special cards


@tells("ask-brain", "brain-change", "G8")
def _ask_brain(m: Seen) -> str:
    center = " or with the center" if m.view.center else ""
    return f"Brain change: {m.who} must trade identity cards with another player{center}, blind."


@tells("trade", "brain-change", "G8")
def _trade(m: Seen) -> str:
    holder, players = m.facts["holder"], len(m.names)
    other = m.name(holder) if holder <= players else f"center card {holder - players}"
    now = [
        f"{m.name(player)} is now {colour}"
        for player, colour in enumerate(m.view.identities, 1)
        if colour and player in (m.player, holder)
    ]
    seen = f"{listed(now)}." if now else "Only the new holder sees each card."
    return f"{m.who} trades identities with {other}, and the turn ends. {seen}"


@tells("ask-position", "position-change", "G9")
def _ask_position(m: Seen) -> str:
    return (
        "Position change: the first and the last lemming swap places. There is a tie, so"
        f" {m.who} picks the pair."
    )


@tells("switch", "position-change", "G9")
def _switch(m: Seen) -> str:
    return (
        f"{capital(_colour(m, 'first'))} was first and {_colour(m, 'last')} was last, so they"
        f" swap: {_colour(m, 'first')} to {_at(m, 'first')}, {_colour(m, 'last')} to"
        f" {_at(m, 'last')}. No card triggers."
    )


@tells("all-level", "G9", "position-change")
def _all_level(m: Seen) -> str:
    behind = " Zombies behind Start do not count." if min(m.view.lemmings.values()) < START else ""
    return f"No lemming is ahead of another, so the Position change does nothing.{behind}"


@tells("ask-grass", "grass-replacement", "G10")
def _ask_grass(m: Seen) -> str:
    return f"Grass Replacement: {m.who} must swap a card from their hand with a card of the path."


@tells("no-card-to-replace", "G10", "grass-replacement")
def _no_card_to_replace(m: Seen) -> str:
    return f"{m.who} has no card left to put in the path, so the Grass Replacement does nothing."


@tells("replace", "grass-replacement", "G10")
def _replace(m: Seen) -> str:
    assert m.player
    place = m.facts["place"]
    old, new = m.before.hands[m.player - 1], m.view.hands[m.player - 1]
    given, taken = m.view.path[place], m.before.path[place]
    hidden = place in m.view.face_down
    if hidden and new is None:
        return (
            f"{m.who} swaps a card with the face-down one on {place_name(place)}, showing neither."
            " The turn ends."
        )
    taken = taken or next(iter(Counter(new) - Counter(old)), given)
    return (
        f"{m.who} lays {card_name(given or '')} face {'down' if hidden else 'up'} on"
        f" {place_name(place)}, and takes the {card_name(taken or '')} that lay there. Nothing"
        " triggers."
    )


# Zombies


@tells("on-graveyard", "graveyard")
def _on_graveyard(m: Seen) -> str:
    return f"{capital(_colour(m))} has landed in the Graveyard, which ends the turn."


@tells("safe-on-start", "Z3")
def _safe_on_start(m: Seen) -> str:
    return "Nobody is infected on Start."


@tells("stack", "zombie-stack", "Z5")
def _stack(m: Seen) -> str:
    place, colour = m.facts["place"], _colour(m)
    others = listed(c for c, at in m.view.lemmings.items() if at == place and c != colour)
    return f"Zombies do not slide, so {colour} shares {_at(m)} with {others}."


@tells("infect", "infection", "Z4")
def _infect(m: Seen) -> str:
    colour = _colour(m)
    return (
        f"{capital(colour)} meets {_colours(m.facts['zombies'])} on {_at(m)} and turns into a"
        f" zombie! {_holder(m, colour)} shows the {colour} identity card, and the turn ends."
    )


@tells("zombie-falls", "zombie-fall", "Z7", "graveyard")
def _zombie_falls(m: Seen) -> str:
    return f"A zombie cannot win by jumping: {_colour(m)} goes to the Graveyard, and the turn ends."


@tells("zombie-trade", "Z9")
def _zombie_trade(m: Seen) -> str:
    return "A zombie's identity card stays face up."


@tells("zombies-count", "Z10")
def _zombies_count(m: Seen) -> str:
    return "Zombies count too, unless they are behind Start."


@tells("approach", "zombie-approach", "Z11")
def _approach(m: Seen) -> str:
    _, origin, place = m.facts["hops"][-1]
    return (
        f"Zombie Approach: the nearest regular lemming is {_colour(m, 'nearest')}, so white"
        f" {'stays on' if origin == place else 'creeps to'} {_at(m)}, the closest free spot behind"
        " it. No card triggers."
    )


# The end of a race


def _wins(m: Seen) -> str:
    winners = m.facts["winners"]
    return (
        f" {m.name(winners[0])} shows the {_colour(m)} identity card and wins the race."
        if winners
        else ""
    )


@tells("jump", "jump", "G5")
def _jump(m: Seen) -> str:
    return f"Gerónimooo!!! {capital(_colour(m))} jumps off the table.{_wins(m)}"


@tells("leader-wins", "G12")
def _leader_wins(m: Seen) -> str:
    return f"Every hand is empty, so by house rule the leader, {_colour(m)}, comes first.{_wins(m)}"


@tells("nobody-holds", "G13", "center")
def _nobody_holds(m: Seen) -> str:
    return f"The {_colour(m)} identity card is in the center, so no player wins this race."


@tells("out-of-cards", "G12")
def _out_of_cards(m: Seen) -> str:
    why = (
        f"{_colours(m.facts['tied'])} share the lead"
        if m.facts["tied"]
        else "no lemming has jumped"
    )
    return f"Every hand is empty and {why}, so nobody wins this race."


@tells("zombie-win", "zombie-win", "Z8")
def _zombie_win(m: Seen) -> str:
    winners = m.facts["winners"]
    outcome = "wins the race" if len(winners) == 1 else "share the win"
    return (
        f"That was the last regular lemming, infected by {_colours(m.facts['zombies'])}."
        f" {listed(map(m.name, winners))} {outcome}."
    )


@tells("race-again", "G15", "turbo-champion")
def _race_again(m: Seen) -> str:
    return f"Nobody has won {counted(m.facts['wins'], 'race')} yet, so another one is dealt."


@tells("champion", "turbo-champion", "G15")
def _champion(m: Seen) -> str:
    winners = m.view.winners
    title = "is the turbo champion" if len(winners) == 1 else "are the turbo champions"
    return f"With {counted(m.facts['wins'], 'race')} won, {listed(map(m.name, winners))} {title}!"

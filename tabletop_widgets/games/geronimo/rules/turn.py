"""One turn of Gerónimooo!!!: a card, its chain reaction, and the choice that may end it."""

from bisect import bisect_left, insort
from collections.abc import Mapping, Sequence
from typing import Any

from tabletop_widgets.engine.trace import Trace

from .state import (
    COLOURS,
    EVERYONE,
    GRAVEYARD,
    HOPS,
    LAST_PLACE,
    OFF_THE_TABLE,
    START,
    WHITE,
    State,
    holder_in,
)
from .winners import holders, leaders, regulars, wins_without_jumping

# Skips the keyword handling of State(), which costs as much as a hop.
_new = tuple.__new__
_NOT_GRASS = frozenset([GRAVEYARD, START, OFF_THE_TABLE])


def switches(places: Sequence[int]) -> list[tuple[int, int]]:
    """The (first, last) pairs that a Position change may swap."""
    ranked = sorted(places)
    first, last = ranked[-1], ranked[bisect_left(ranked, START)]
    if first == last:
        return []
    ahead, behind = [], []
    for lemming in range(len(places)):
        if places[lemming] == first:
            ahead.append(lemming)
        elif places[lemming] == last:
            behind.append(lemming)
    return [(a, b) for a in ahead for b in behind]


class Resolver:
    """A working copy of a state, changed effect by effect."""

    __slots__ = (*State._fields, "player", "trace", "fires", "options", "hops", "race_winners")

    def __init__(self, state: State, trace: Trace, options: Mapping[str, Any]) -> None:
        (
            player,
            hands,
            places,
            self.zombies,
            self.path,
            self.face_down,
            self.identities,
            self.pending,
            self.history,
            self.match,
            _,
        ) = state[:]  # A plain tuple unpacks faster than a named one.
        assert player
        self.player = player
        self.hands: list[list[str]] = [*map(list, hands)]
        self.places = [*places]
        self.trace = trace
        self.fires = trace.fires
        self.options = options
        self.hops: list[tuple[int, int, int]] = []  # (lemming, from, to), for the steps alone.
        self.race_winners: tuple[int, ...] | None = None

    def state(self) -> State:
        return _new(
            State,
            (
                self.player,
                tuple(map(tuple, self.hands)),
                tuple(self.places),
                self.zombies,
                self.path,
                self.face_down,
                self.identities,
                self.pending,
                self.history,
                self.match,
                (),
            ),
        )

    def _step(self, **facts: object) -> None:
        self.trace.step(self.state(), hops=tuple(self.hops), **facts)

    # A card and its chain

    def play(self, card: str) -> None:
        self.hands[self.player - 1].remove(card)
        self.history = (self.history, "play", self.player, card)
        fires, hop = self.fires, HOPS.get(card)
        if fires("play" if hop else "play-special"):
            self._step(card=card)
        moved: list[int] = []
        fired_again: list[int] = []  # Places. Each does so once, so that every chain ends.
        own_card = True
        while hop:
            lemming, steps = hop
            place = self._hop(lemming, steps, own_card)
            if place is None:
                return
            again = lemming in moved
            if again:
                if place in fired_again or not self._stack_triggers(place):
                    if fires("chain-stops"):
                        self._step(lemming=lemming, place=place)
                    if (
                        place in fired_again
                        and self._stack_triggers(place)
                        and fires("stack-spent")
                    ):
                        self.trace.aside()
                    return
                fired_again.append(place)
            moved.append(lemming)
            card = self.path[place]
            hop = HOPS.get(card)
            if fires("trigger"):
                self._step(lemming=lemming, place=place)
            if again and fires("stack-triggers"):
                self.trace.aside()
            if hop and self.options["trigger_moves"] == "lander":
                own_card, hop = hop[0] == lemming, (lemming, hop[1])
                if not own_card and fires("lander-moves"):
                    self.trace.aside(lemming=lemming)
        self._special(card)

    def _stack_triggers(self, place: int) -> bool:
        """Whether a later move triggers this card. Only zombies share one without an infection."""
        return self.options["stack_triggers"] and self.places.count(place) > 1

    def _hop(self, lemming: int, steps: int, own_card: bool) -> int | None:
        """Move a lemming. Returns its place on the grass, or None if the turn ends."""
        places, fires = self.places, self.fires
        origin = places[lemming]
        zombie = lemming in self.zombies
        floor = START if origin >= START else GRAVEYARD
        if origin == floor and steps < 0:
            if fires("zombie-stays" if zombie else "stays"):
                self._step(lemming=lemming, place=origin)
            return None
        aim = origin + steps
        place = floor if aim < floor else OFF_THE_TABLE if aim > LAST_PLACE else aim
        crowded = place in places
        places[lemming] = place
        if fires("move"):
            self.hops.append((lemming, origin, place))
            self._step(lemming=lemming, steps=steps)
        if aim < floor and fires("zombie-floor" if zombie else "floor"):
            self.trace.aside(lemming=lemming)
        if zombie and own_card and lemming != WHITE and fires("own-colour"):
            self.trace.aside(lemming=lemming)
        if crowded and place > START and not zombie:
            place = self._slide(lemming, 1 if steps > 0 else -1)
        if place in _NOT_GRASS:
            self._leave_the_grass(lemming, place)
            return None
        if place == LAST_PLACE and not zombie and fires("on-the-edge"):
            self.trace.aside(lemming=lemming)
        if place in self.face_down:
            self._reveal(lemming, place)
        if self.zombies and places.count(place) > 1:
            if self._infect(place):
                return None
            if fires("stack"):
                self._step(lemming=lemming, place=place)
        return place

    def _put(self, lemming: int, place: int) -> None:
        self.hops.append((lemming, self.places[lemming], place))
        self.places[lemming] = place

    def _free_from(self, place: int, direction: int) -> int:
        """The first place this way that is not a grass card held by a regular lemming."""
        places = self.places
        while place > START and place in places:
            if self.zombies and places.index(place) in self.zombies:
                break
            place += direction
        return place

    def _slide(self, lemming: int, direction: int) -> int:
        places = self.places
        aim, places[lemming] = places[lemming], START  # Out of its own way.
        place = places[lemming] = self._free_from(aim, direction)
        if place != aim and self.fires("slide"):
            self.hops[-1] = (lemming, self.hops[-1][1], place)  # It is part of the same move.
            self._step(lemming=lemming, past=[*map(places.index, range(aim, place, direction))])
        return place

    def _leave_the_grass(self, lemming: int, place: int) -> None:
        if place != OFF_THE_TABLE:
            if self.zombies and self._infect(place):
                return
            if self.fires("on-start" if place == START else "on-graveyard"):
                self._step(lemming=lemming, place=place)
            if self.zombies and self._mixed(place) and self.fires("safe-on-start"):
                self.trace.aside()
        elif lemming in self.zombies:
            self.places[lemming] = GRAVEYARD
            if self.fires("zombie-falls"):
                self._step(lemming=lemming, place=GRAVEYARD)
        else:
            self._win_with(lemming, "jump")

    def _reveal(self, lemming: int, place: int, *, crept: bool = False) -> None:
        self.face_down -= {place}
        self.history = (self.history, "reveal", place, self.path[place])
        if self.fires("reveal"):
            self._step(lemming=lemming, place=place, crept=crept)

    # Zombies

    def _mixed(self, place: int) -> bool:
        """Whether a zombie and a regular lemming are both on a place."""
        kinds = {lemming in self.zombies for lemming, at in enumerate(self.places) if at == place}
        return len(kinds) == 2

    def _infect(self, *met: int) -> bool:
        """Infect on all these places at once. False if nobody is infected."""
        places, first = self.places, START + 1 if self.options["safe_start"] else START
        met = tuple([place for place in met if place >= first and self._mixed(place)])
        if not met:
            return False
        biters = [n for n in sorted(self.zombies) if places[n] in met]
        victims = [n for place in met for n in regulars(places, self.zombies) if places[n] == place]
        on_start = [n for n in victims if places[n] == START]
        for victim in victims:
            place = places[victim]
            self.zombies |= {victim}
            if self.fires("infect"):
                here = [n for n in biters if places[n] == place]
                self._step(lemming=victim, place=place, zombies=here, more=victim != victims[-1])
            if [victim] == on_start[:1] and self.fires("unsafe-start"):
                self.trace.aside()
        if len(self.zombies) == len(places):
            self.race_winners = holders(self.identities, len(self.hands), biters)
            if self.fires("zombie-win"):
                self._step(zombies=biters, winners=self.race_winners, place=met[-1])
        return True

    def _held(self, place: int) -> bool:
        return any(self.places[n] == place for n in regulars(self.places, self.zombies))

    def _approach(self) -> None:
        white = self.places[WHITE]
        nearest = min(
            regulars(self.places, self.zombies),
            key=lambda lemming: (abs(self.places[lemming] - white), -self.places[lemming]),
        )
        place = self._free_from(self.places[nearest] - 1, -1)
        kept_off = place == START and not self.options["safe_start"] and self._held(START)
        if kept_off:
            place -= 1
        self._put(WHITE, place)
        if self.fires("approach"):
            self._step(lemming=WHITE, nearest=nearest)
        if kept_off and self.fires("kept-off-start"):
            self.trace.aside()
        if place in self.face_down:
            self._reveal(WHITE, place, crept=True)

    # Special cards

    def _special(self, card: str) -> None:
        if card == "approach":
            self._approach()
        elif card == "position":
            self._position_change()
        elif card == "grass" and not self.hands[self.player - 1]:
            if self.fires("no-card-to-replace"):
                self._step()
        elif card in ("brain", "grass"):
            self._ask(card)

    def _ask(self, card: str) -> None:
        self.pending = card
        if self.fires(f"ask-{card}"):
            self._step()

    def _position_change(self) -> None:
        pairs = switches(self.places)
        if len(pairs) > 1:
            self._ask("position")
        elif pairs:
            self._switch(*pairs[0])
        elif self.fires("all-level"):
            self._step()

    def choose(self, move: str) -> None:
        verb, first, second = move.split()
        self.pending = None
        if verb == "trade":
            self.history = (self.history, "trade", self.player, move)
            self._trade(holder_in(move, len(self.hands)))
        elif verb == "switch":
            self._switch(COLOURS.index(first), COLOURS.index(second))
        else:
            self._replace(int(first), second)

    def _trade(self, holder: int) -> None:
        identities = list(self.identities)
        mine, theirs = identities[self.player - 1], identities[holder - 1]
        identities[self.player - 1], identities[holder - 1] = theirs, mine
        self.identities = tuple(identities)
        self.history = (self.history, "identity", self.player, mine)
        self.history = (self.history, "identity", holder, theirs)
        if self.fires("trade"):
            self._step(holder=holder)
        if not self.zombies.isdisjoint((mine, theirs)) and self.fires("zombie-trade"):
            self.trace.aside()

    def _switch(self, first: int, last: int) -> None:
        ahead, behind = self.places[first], self.places[last]
        self._put(first, behind)
        self._put(last, ahead)
        if self.fires("switch"):
            self._step(first=first, last=last)
        if self.zombies:
            if self.fires("zombies-count"):
                self.trace.aside()
            self._infect(ahead, behind)

    def _replace(self, place: int, given: str) -> None:
        path = list(self.path)
        taken, path[place] = path[place], given
        self.path = tuple(path)
        hand = self.hands[self.player - 1]
        hand.remove(given)
        insort(hand, taken)
        hidden = place in self.face_down
        self.history = (self.history, "exchange", self.player, place, given, taken, hidden)
        if self.fires("replace"):
            self._step(place=place)

    # The end of a turn, and of a race

    def pass_on(self) -> bool:
        """Give the turn to the next player who has a card. False if nobody has."""
        hands = self.hands
        while True:
            seat = self.player % len(hands)
            self.player = seat + 1
            if hands[seat]:
                return True
            if not any(hands):
                return False
            if self.fires("skip"):
                self._step(skipped=self.player)

    def _win_with(self, lemming: int, kind: str) -> None:
        self.race_winners = holders(self.identities, len(self.hands), [lemming])
        if self.race_winners:
            self.history = (self.history, "identity", EVERYONE, lemming)
        if self.fires(kind):
            self._step(lemming=lemming, winners=self.race_winners)
        if not self.race_winners and self.fires("nobody-holds"):
            self.trace.aside(lemming=lemming)

    def run_out(self, leader_wins: bool) -> None:
        ahead = leaders(self.places, self.zombies)
        if won := wins_without_jumping(ahead, leader_wins):
            self._win_with(won[0], "leader-wins")
        elif self.fires("out-of-cards"):
            self._step(tied=ahead if leader_wins else [])

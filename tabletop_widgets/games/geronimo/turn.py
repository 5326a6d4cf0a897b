"""One turn of Gerónimooo!!!: a card, its chain reaction, and the choice that may end it."""

from bisect import insort
from collections.abc import Sequence
from functools import partial

from ...core.trace import Trace
from . import clues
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
)

# Skips the keyword handling of State(), which costs as much as a hop.
_state = partial(tuple.__new__, State)


def switches(places: Sequence[int]) -> list[tuple[int, int]]:
    """The (first, last) pairs that a Position change may swap."""
    racing = [place for place in places if place >= START]
    first, last = max(racing), min(racing)
    return [
        (a, b)
        for a, ahead in enumerate(places)
        for b, behind in enumerate(places)
        if first == ahead > behind == last
    ]


def regulars(places: Sequence[int], zombies: frozenset[int]) -> list[int]:
    return [lemming for lemming in range(len(places)) if lemming not in zombies]


class Turn:
    """A working copy of a state, changed effect by effect."""

    def __init__(self, state: State, trace: Trace) -> None:
        (
            player,
            self.hands,
            places,
            self.zombies,
            self.path,
            self.face_down,
            self.identities,
            self.pending,
            self.played,
            self.remembered,
            self.clues,
            self.match,
            _,
        ) = state
        assert player
        self.player = player
        self.places = list(places)
        self.trace = trace
        self.fires = trace.fires
        self.hops: list[tuple[int, int, int]] = []  # (lemming, from, to)
        self.race_winners: tuple[int, ...] | None = None

    def state(self) -> State:
        return _state(
            (
                self.player,
                self.hands,
                tuple(self.places),
                self.zombies,
                self.path,
                self.face_down,
                self.identities,
                self.pending,
                self.played,
                self.remembered,
                self.clues,
                self.match,
                (),
            )
        )

    def _step(self, **facts: object) -> None:
        self.trace.step(self.state(), hops=tuple(self.hops), **facts)

    # A card and its chain

    def play(self, card: str) -> None:
        self._change_hand(card)
        self.played += ((self.player, card),)
        if self.clues:
            self.clues = clues.shown(self.clues, card, ("hand", self.player))
        if self.fires("play" if card in HOPS else "play-special"):
            self._step(card=card)
        moved = []
        while card in HOPS:
            lemming, steps = HOPS[card]
            if not self._hop(lemming, steps):
                return
            place = self.places[lemming]
            if lemming in moved:
                if self.fires("chain-stops"):
                    self._step(lemming=lemming, place=place)
                return
            moved.append(lemming)
            card = self.path[place]
            if self.fires("trigger"):
                self._step(lemming=lemming, place=place)
        self._special(card)

    def _change_hand(self, given: str, taken: str = "") -> None:
        hands = list(self.hands)
        hand = list(hands[self.player - 1])
        hand.remove(given)
        if taken:
            insort(hand, taken)
        hands[self.player - 1] = tuple(hand)
        self.hands = tuple(hands)

    def _hop(self, lemming: int, steps: int) -> bool:
        """Move a lemming. True if it rests on a grass card and the turn goes on."""
        origin = self.places[lemming]
        zombie = lemming in self.zombies
        floor = START if origin >= START else GRAVEYARD
        if origin == floor and steps < 0:
            if self.fires("zombie-stays" if zombie else "stays"):
                self._step(lemming=lemming, place=origin)
            return False
        place = min(max(origin + steps, floor), OFF_THE_TABLE)
        self._put(lemming, place)
        if self.fires("move"):
            self._step(lemming=lemming, steps=steps)
        if origin + steps < floor and self.fires("zombie-floor" if zombie else "floor"):
            self.trace.aside(lemming=lemming)
        if zombie and lemming != WHITE and self.fires("own-colour"):
            self.trace.aside(lemming=lemming)
        if not zombie and self.places.count(place) > 1:
            place = self._slide(lemming, 1 if steps > 0 else -1)
        return self._land(lemming, place)

    def _put(self, lemming: int, place: int) -> None:
        self.hops.append((lemming, self.places[lemming], place))
        self.places[lemming] = place

    def _regular_on(self, place: int, other_than: int) -> int | None:
        """The regular lemming that holds a grass card, if one does."""
        if place > START:
            for lemming, spot in enumerate(self.places):
                if spot == place and lemming != other_than and lemming not in self.zombies:
                    return lemming
        return None

    def _slide(self, lemming: int, direction: int) -> int:
        place = self.places[lemming]
        past = []
        while (other := self._regular_on(place, lemming)) is not None:
            past.append(other)
            place += direction
        if past:
            # A slide is part of the same move.
            self.hops[-1] = (lemming, self.hops[-1][1], place)
            self.places[lemming] = place
            if self.fires("slide"):
                self._step(lemming=lemming, past=past)
        return place

    def _land(self, lemming: int, place: int) -> bool:
        if place == OFF_THE_TABLE:
            self._leave_the_table(lemming)
            return False
        if place in (START, GRAVEYARD):
            if self.fires("on-start" if place == START else "on-graveyard"):
                self._step(lemming=lemming, place=place)
            if self.zombies and self._mixed(place) and self.fires("safe-on-start"):
                self.trace.aside()
            return False
        if place == LAST_PLACE and lemming not in self.zombies and self.fires("on-the-edge"):
            self.trace.aside(lemming=lemming)
        self._reveal(lemming, place)
        if self.zombies and self.places.count(place) > 1:
            if self._infect(place):
                return False
            if self.fires("stack"):
                self._step(lemming=lemming, place=place)
        return True

    def _reveal(self, lemming: int, place: int) -> None:
        if place in self.face_down:
            self.face_down -= {place}
            if self.clues:
                self.clues = clues.shown(self.clues, self.path[place], ("place", place))
            if self.fires("reveal"):
                self._step(lemming=lemming, place=place)

    # Zombies

    def _mixed(self, place: int) -> bool:
        """Whether a zombie and a regular lemming are both on a place."""
        kinds = {lemming in self.zombies for lemming, at in enumerate(self.places) if at == place}
        return len(kinds) == 2

    def _infect(self, place: int) -> bool:
        if place <= START or not self._mixed(place):
            return False
        here = [lemming for lemming, spot in enumerate(self.places) if spot == place]
        biters = [lemming for lemming in here if lemming in self.zombies]
        (victim,) = set(here) - self.zombies
        self.zombies |= {victim}
        if self.fires("infect"):
            self._step(lemming=victim, place=place, zombies=biters)
        if len(self.zombies) == len(self.places):
            self.race_winners = self._holders(biters)
            if self.fires("zombie-win"):
                self._step(zombies=biters, winners=self.race_winners, place=place)
        return True

    def _approach(self) -> None:
        white = self.places[WHITE]
        nearest = min(
            regulars(self.places, self.zombies),
            key=lambda lemming: (abs(self.places[lemming] - white), -self.places[lemming]),
        )
        place = self.places[nearest] - 1
        while self._regular_on(place, WHITE) is not None:
            place -= 1
        self._put(WHITE, place)
        if self.fires("approach"):
            self._step(lemming=WHITE, nearest=nearest)
        self._reveal(WHITE, place)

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
            self.played += ((self.player, move),)
            self._trade(int(second) + (len(self.hands) if first == "center" else 0))
        elif verb == "switch":
            self._switch(COLOURS.index(first), COLOURS.index(second))
        else:
            self._replace(int(first), second)

    def _trade(self, holder: int) -> None:
        identities = list(self.identities)
        mine, theirs = identities[self.player - 1], identities[holder - 1]
        identities[self.player - 1], identities[holder - 1] = theirs, mine
        self.identities = tuple(identities)
        # Trades are public, so a card once held can be followed for the rest of the race.
        self.remembered |= {(self.player, mine), (holder, theirs)}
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
        if self.zombies and self.fires("zombies-count"):
            self.trace.aside()
        self._infect(ahead)
        self._infect(behind)

    def _replace(self, place: int, given: str) -> None:
        path = list(self.path)
        taken, path[place] = path[place], given
        self.path = tuple(path)
        self._change_hand(given, taken)
        if place in self.face_down:
            self.clues = clues.exchanged_face_down(self.clues, self.player, place, given, taken)
        else:
            players = len(self.hands)
            self.clues = clues.exchanged_openly(self.clues, self.player, given, taken, players)
        if self.fires("replace"):
            self._step(place=place)

    # The end of a turn, and of a race

    def pass_on(self) -> State:
        while True:
            self.player = self.player % len(self.hands) + 1
            if self.hands[self.player - 1]:
                return self.state()
            if self.fires("skip"):
                self._step(skipped=self.player)

    def _holders(self, lemmings: Sequence[int]) -> tuple[int, ...]:
        held = self.identities[: len(self.hands)]
        return tuple(player for player, lemming in enumerate(held, 1) if lemming in lemmings)

    def _leave_the_table(self, lemming: int) -> None:
        if lemming in self.zombies:
            self.places[lemming] = GRAVEYARD
            if self.fires("zombie-falls"):
                self._step(lemming=lemming, place=GRAVEYARD)
        else:
            self._win_with(lemming, "jump")

    def _win_with(self, lemming: int, kind: str) -> None:
        self.race_winners = self._holders([lemming])
        if self.race_winners:
            self.remembered |= {(EVERYONE, lemming)}
        if self.fires(kind):
            self._step(lemming=lemming, winners=self.race_winners)
        if not self.race_winners and self.fires("nobody-holds"):
            self.trace.aside(lemming=lemming)

    def run_out(self, leader_wins: bool) -> None:
        runners = regulars(self.places, self.zombies)
        front = max(self.places[lemming] for lemming in runners)
        leaders = [lemming for lemming in runners if self.places[lemming] == front]
        if leader_wins and len(leaders) == 1:
            self._win_with(leaders[0], "leader-wins")
        elif self.fires("out-of-cards"):
            self._step(tied=leaders if leader_wins else [])

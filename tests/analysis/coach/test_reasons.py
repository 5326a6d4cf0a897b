"""Every reason that a hint or a review can give is true of the position in which it is given.

A claim of certainty is checked on the real deal, and one of frequency on deals guessed afresh.
"""

import ast
import inspect
import re
from collections import Counter, defaultdict
from functools import cached_property
from itertools import pairwise, permutations
from random import Random
from statistics import mean

import pytest

from tabletop_widgets import Olenon
from tabletop_widgets.analysis.coach import reasons as shared
from tabletop_widgets.analysis.coach.advice import Coaching
from tabletop_widgets.analysis.coach.reasons import Contrast, Reasons, Wins
from tabletop_widgets.engine.parts import Words
from tabletop_widgets.engine.trace import UNTRACED, Trace
from tabletop_widgets.game import record_of
from tabletop_widgets.games.geronimo.coach import reasons as race_reasons
from tabletop_widgets.games.geronimo.rules.state import (
    COLOURS,
    HOPS,
    SPECIALS,
    card_name,
    place_name,
)
from tabletop_widgets.games.olenon.coach import reasons as olenon_reasons
from tabletop_widgets.text.messages import in_words, speaking
from tests.support.games import new_game, race, walk
from tests.support.pseudo import english_in
from tests.support.sweeps import slow_except

COUNTS = dict(
    zip(["a", "two", "three", "four", "five", "six", "seven"], range(1, 8), strict=True)
) | {"one": 1}
PLACES = {place_name(place): place for place in range(-5, 14)}
CARDS = {card_name(card): card for card in [*HOPS, *SPECIALS]}


def cards(phrase):
    return "".join(number * COUNTS[count] for count, number in re.findall(r"(\w+) (\d)", phrase))


class Played:
    """A move made on the real deal, by the rules."""

    def __init__(self, record, move):
        self.engine, self.before, self.move = record.engine, record.state, move
        self.record = record
        self.player, trace = self.before.to_move, Trace()
        self.after = self.engine.apply(self.before, move, trace)
        self.events, self.kinds = trace.events, [event.kind for event in trace.events]
        self.view = self.engine.view(self.before, self.player)
        self.name = Words.of(self.engine).move_name(move, record.names)
        self.wins = not self.after.to_move and self.engine.won(self.before, self.after, self.player)
        self.only = len(self.view.legal_moves) == 1
        self.held, self.hand = (s.hands[self.player - 1] for s in (self.before, self.after))
        self.partner = (self.player + 1) % 4 + 1

    @cached_property
    def futures(self):
        """For each of many guessed deals, the state after each turn, up to the mover's next."""
        engine, rng, sample, futures = self.engine, Random(1), self.engine.sampler(self.view), []
        for _ in range(300):
            state, turns, mover = engine.apply(sample(rng), self.move, UNTRACED), [], self.player
            while True:
                if not (state.to_move and engine.mid_turn(state)):
                    turns.append((mover, state))
                    if not state.to_move or (len(turns) > 1 and mover == self.player):
                        break
                mover = state.to_move
                state = engine.apply(state, engine.playout_move(state, self.player, rng), UNTRACED)
            futures.append(turns)
        return futures

    def oftener(self, said, other, happens):
        """Whether it happens about as often as is said, and less often after the other move."""
        here, there = (mean(happens(one, turns) for turns in one.futures) for one in (self, other))
        return abs(100 * here - int(said)) < 15 and here > there

    def won(self, turns):
        return not turns[-1][1].to_move and self.engine.won(self.before, turns[-1][1], self.player)

    def lost_early(self, turns):
        mover, state = turns[-1]
        return not state.to_move and not self.won(turns) and (mover != self.player or not turns[1:])

    def won_alone(self, turns):
        """The mover's own point: a race has no teams."""
        scores = (state.match.score[self.player - 1] for state in (turns[-1][1], self.before))
        return next(scores) > next(scores)

    def goes_out(self, turns, *seats_on):
        hands = turns[-1][1].hands
        return any(not hands[(self.player - 1 + n) % 4] for n in seats_on)

    def threatens(self, who):
        seat = int(who.split()[1]) - 1
        opponent = (seat - self.player) % 2 == 0
        return opponent and len(self.before.hands[seat]) == 1 and not self.before.passed[seat]

    @property
    def numbers(self):
        return {move[0] for move in self.view.legal_moves if move != "pass"}

    def answered(self, turns):
        return [*self.engine.moves(turns[0][1])] != ["pass"]

    # The race

    @property
    def mine(self):
        return self.before.identities[self.player - 1]

    def lemming(self, name):
        return self.mine if name == "your lemming" else COLOURS.index(name)

    def reaches(self, name, place):
        return any(e.state.places[self.lemming(name)] == PLACES[place] for e in self.events)

    def can_reach(self, name, place):
        """On the way, or by one of the swaps that the move opens."""
        swaps = self.engine.moves(self.after) if self.after.pending == "position" else ()
        ends = (self.engine.apply(self.after, swap, UNTRACED) for swap in swaps)
        swapped = any(end.places[self.lemming(name)] == PLACES[place] for end in ends)
        return swapped or self.reaches(name, place)

    def gains(self, place):
        return (
            self.mine not in self.before.zombies and PLACES[place] > self.before.places[self.mine]
        )

    def sets_back(self, lemming, place, play):
        return self.lemming(lemming) != self.mine and PLACES[place] < self.view.lemmings[lemming]

    def is_best_rival(self, name, place, state):
        others = set(range(len(state.places))) - {self.mine} - state.zombies
        front = max(state.places[n] for n in others)
        return self.lemming(name) in others and state.places[self.lemming(name)] == front == place

    def could_become(self, name):
        sample, rng = self.engine.sampler(self.view), Random(1)
        ends = (self.engine.apply(sample(rng), self.move, UNTRACED) for _ in range(300))
        return any(end.identities[self.player - 1] == self.lemming(name) for end in ends)

    def pushes(self, name):
        """A lemming's cards, plus less minus, from whoever really held the identity traded for."""
        record, total = self.record, 0
        wanted = self.after.identities[self.player - 1]
        for earlier, node in pairwise(record.tree.line):
            if node.move in HOPS and earlier.state.match.race == self.before.match.race:
                lemming, steps = HOPS[node.move]
                if (earlier.state.identities[node.player - 1], COLOURS[lemming]) == (wanted, name):
                    total += 1 if steps > 0 else -1
        return total

    def breaks(self, title):
        coaching = Coaching.of(self.engine)
        (piece,) = [piece for piece in coaching.advice if piece.title == title]
        return self.move not in piece.narrow(coaching.look(self.view), self.view.legal_moves)

    def ends(self, name, place):
        n = self.lemming(name)
        sample, rng = self.engine.sampler(self.view), Random(1)
        ends = [
            self.after,
            *(self.engine.apply(sample(rng), self.move, UNTRACED) for _ in range(30)),
        ]
        return {state.places[n] for state in ends} == {PLACES[place]}

    def averages(self, name, place):
        found = mean(turns[0][1].places[self.lemming(name)] for turns in self.futures)
        return abs(found - PLACES[place]) < 1.5

    def forward(self, card):
        return card.startswith(f"{COLOURS[self.mine]}+")

    def against(self, card):
        return card in HOPS and ("-" in card) == card.startswith(COLOURS[self.mine])

    @property
    def given(self):
        return self.move.split()[2]

    @property
    def taken(self):
        return self.before.path[int(self.move.split()[1])]

    def takes(self, name):
        unseen = self.view.path[int(self.move.split()[1])] is None
        return unseen if name == "an unseen card" else CARDS[name] == self.taken

    def becomes(self, phrase):
        """One of the lemmings named, each of which is where it is said to be."""
        named = re.findall(rf"({'|'.join(COLOURS)})(?: \((?:on )?(.+?)\))?", phrase)
        for colour, where in named:
            zombie, place = colour in self.view.zombies, self.view.lemmings[colour]
            assert not where or (zombie if where == "a zombie" else PLACES[where] == place)
        return COLOURS[self.after.identities[self.player - 1]] in dict(named)


# The start of each sentence after its move, and what must hold of the move `m` and the gaps `g`.
NO_HINT = "{play}: in trial games"
OLENON_HINTS = {
    "none of your cards": lambda m, g: m.only,
    "then your partner starts": lambda m, g: (m.after.middle, m.after.to_move) == ("", m.partner),
    "this pile is your partner's": lambda m, g: m.before.last_played == m.partner,
    "the {number} that you take": lambda m, g: m.before.middle[0] == g["number"] in m.held,
    "that empties your hand": lambda m, g: m.wins and not m.hand,
    "four of a kind": lambda m, g: "four-of-a-kind" in m.kinds and m.after.to_move == m.player,
    "then you have only": lambda m, g: cards(g["rest"]) == m.hand,
    "{who} has one card, which": lambda m, g: m.threatens(g["who"]) and len(m.after.middle) > 1,
    "{who} has one card, and": lambda m, g: m.threatens(g["who"]) and m.move == max(m.numbers),
    "if the next player takes": lambda m, g: (
        (m.move, len(m.after.hands[m.partner - 1])) == ("6", 1)
        and (taken := m.engine.apply(m.after, "pass", UNTRACED)).to_move == m.partner
        and not taken.middle
    ),
    "your higher cards": lambda m, g: m.move[0] == min(m.numbers) < max(m.hand),
    "one left behind": lambda m, g: m.held.count(m.move[0]) > 1 and m.move[0] not in m.hand,
    "only one number": lambda m, g: m.move[0] in "56",
    "it has no match": lambda m, g: m.held.count(m.move) == 1,
    "your only other move": lambda m, g: m.view.legal_moves == (m.move, "pass"),
    "you still have": lambda m, g: cards(g["kept"]) == m.move[0] * m.hand.count(m.move[0]) != "",
    NO_HINT: lambda m, g: not m.only,
}
RACE_HINTS = {
    "that makes you": lambda m, g: (
        m.becomes(g["lemming"]) and m.is_best_rival(g["lemming"], PLACES[g["place"]], m.before)
    ),
    "that may make you": lambda m, g: (
        m.could_become(g["lemming"]) and m.is_best_rival(g["lemming"], PLACES[g["place"]], m.before)
    ),
    "whoever held": lambda m, g: (
        m.pushes(g["lemming"]) > 0 and m.view.lemmings[g["lemming"]] == PLACES[g["place"]]
    ),
    "you get {card}": lambda m, g: m.takes(g["card"]) and m.forward(m.taken),
    "whoever lands there": lambda m, g: m.forward(m.given),
    "that card is no help": lambda m, g: m.against(m.given),
    "that takes {card}": lambda m, g: m.takes(g["card"]) and m.against(m.taken),
    "no move seems": lambda m, g: not m.after.to_move and not m.wins,
    "you are a zombie": lambda m, g: (
        m.after.pending == "brain"
        and m.mine in m.before.zombies
        and m.lemming(g["lemming"]) not in m.after.zombies
    ),
    "{lemming} is ahead": lambda m, g: (
        m.after.pending == "brain"
        and m.is_best_rival(g["lemming"], PLACES[g["place"]], m.after)
        and m.after.places[m.mine] < PLACES[g["place"]]
    ),
    "it takes your lemming": lambda m, g: (
        m.ends("your lemming", g["place"]) and m.gains(g["place"])
    ),
    "it can take": lambda m, g: m.can_reach("your lemming", g["place"]) and m.gains(g["place"]),
    "it sends": lambda m, g: m.ends(g["lemming"], g["place"]) and m.sets_back(**g),
    "it can send": lambda m, g: m.can_reach(g["lemming"], g["place"]) and m.sets_back(**g),
    "it turns": lambda m, g: m.lemming(g["lemming"]) in m.after.zombies - m.before.zombies,
    "you can then lay": lambda m, g: (
        f"replace 1 {CARDS[g['card']]}" in m.engine.moves(m.after) and m.forward(CARDS[g["card"]])
    ),
    "that saves": lambda m, g: CARDS[g["card"]] in m.hand and m.forward(CARDS[g["card"]]),
    "it moves nobody": lambda m, g: m.after.places == m.before.places,
    NO_HINT: lambda m, g: not m.only,
    "that wins": lambda m, g: m.wins,
    "it is your only": lambda m, g: m.only,
}
# The start of each sentence, and what must hold of the move made, the better one, and the gaps.
ADVICE = {
    "That goes against": lambda m, b, g: (
        m.breaks(g["advice"]) and b.move in Coaching.of(b.engine).advised(b.view)
    ),
}
OLENON_FAULTS = ADVICE | {
    "After that move, an opponent": lambda m, b, g: m.oftener(
        g["often"], b, lambda one, turns: one.lost_early(turns) and one.goes_out(turns, 1, 3)
    ),
    "After {better}, your team": lambda m, b, g: b.oftener(
        g["often"], m, lambda one, turns: one.goes_out(turns, 0, 2)
    ),
    "That pass let": lambda m, b, g: (
        not m.after.middle and g["who"] == f"Player {m.after.to_move}" != f"Player {m.partner}"
    ),
    "That pass cut": lambda m, b, g: (
        m.before.last_played == m.partner and cards(g["pile"]) == m.after.middle
    ),
    "That pass took": lambda m, b, g: m.move == "pass" and cards(g["card"]) == m.before.middle[0],
    "A Hard Pass would": lambda m, b, g: (b.after.middle, b.after.to_move) == ("", m.partner),
    "That spent {cards} on": lambda m, b, g: (
        m.before.last_played == b.after.last_played == m.partner and b.move == "pass"
    ),
    "That broke up": lambda m, b, g: 0 < m.hand.count(g["number"]) < m.held.count(g["number"]),
    "That spent {cards} and left": lambda m, b, g: cards(g["rest"]) == m.hand and b.move == "pass",
    "That kept": lambda m, b, g: (
        (COUNTS[g["left"]], COUNTS[g["fewer"]]) == (len(set(m.hand)), len(set(b.hand)))
        and cards(g["kept"]) == m.move[0] * m.hand.count(m.move[0])
    ),
    "{who} can play": lambda m, b, g: (
        g["who"] == f"Player {m.after.to_move}" == f"Player {b.after.to_move}"
        and m.oftener(g["often"], b, Played.answered)
    ),
    "That spent {cards} and kept": lambda m, b, g: cards(b.name) in m.hand and b.move < m.move,
    "That left you": lambda m, b, g: (cards(g["rest"]), cards(g["other"])) == (m.hand, b.hand),
    "{better} would have emptied": lambda m, b, g: b.wins,
    "{better} would have made": lambda m, b, g: not b.after.middle and b.after.to_move == b.player,
}
SHARED = {
    "After that move, you lose": lambda m, b, g: m.oftener(g["often"], b, Played.lost_early),
    "After {better}, you win": lambda m, b, g: b.oftener(g["often"], m, Played.won_alone),
    "No single reason": lambda m, b, g: m.move != b.move,
}
RACE_FAULTS = (
    ADVICE
    | SHARED
    | {
        "By the cards played": lambda m, b, g: (
            b.could_become(name := g["lemming"].split()[0]) and b.pushes(name) > m.pushes(name)
        ),
        "That trade makes": lambda m, b, g: m.becomes(g["made"]) and b.becomes(g["best"]),
        "Laying {better} would": lambda m, b, g: b.takes(g["card"]) and b.forward(b.taken),
        "That gave away": lambda m, b, g: (
            CARDS[g["card"]] == m.given in b.hand and m.forward(m.given)
        ),
        "That took {card} off": lambda m, b, g: (
            m.takes(g["card"]) and m.forward(m.taken) and m.taken in b.after.path
        ),
        "That put": lambda m, b, g: CARDS[g["card"]] == m.given != b.given and m.against(m.given),
        "That turned": lambda m, b, g: m.mine in m.after.zombies - b.after.zombies,
        "That made you trade": lambda m, b, g: (
            m.after.pending == "brain"
            and m.after.places[m.mine] == PLACES[g["place"]]
            and m.after.places[m.mine]
            == max(at for n, at in enumerate(m.after.places) if n not in m.after.zombies)
        ),
        "With {better}, you could have traded your": lambda m, b, g: (
            b.after.pending == "brain" and b.mine in b.before.zombies
        ),
        "With {better}, you could have traded lemmings": lambda m, b, g: (
            b.after.pending == "brain"
            and b.after.places[b.mine] == PLACES[g["place"]] < PLACES[g["front"]]
            and b.after.places[b.lemming(g["leader"])] == PLACES[g["front"]]
        ),
        "That left {lemming}": lambda m, b, g: (
            m.ends(g["lemming"], g["place"]) and b.ends(g["lemming"], g["other"])
        ),
        "On average": lambda m, b, g: (
            m.averages(g["lemming"], g["place"]) and b.averages(g["lemming"], g["other"])
        ),
        "That used up {card}.": lambda m, b, g: CARDS[g["card"]] == m.move in b.hand,
        "{better} would have won": lambda m, b, g: b.wins,
        "That ended": lambda m, b, g: not m.after.to_move and not m.wins,
    }
)
PHRASES = {
    "{lemming} (a zombie)",
    "{lemming} (on {place})",
    "an unseen card",
    "your lemming",
    "Take a Hard Pass",
}


def templates(module):
    calls = (n for n in ast.walk(ast.parse(inspect.getsource(module))) if isinstance(n, ast.Call))
    said = (call for call in calls if ast.unparse(call.func) in ("_", "ngettext"))
    return {call.args[0].value for call in said} - PHRASES


def first_sentence(text):
    """The template and the gaps that a message opens with."""
    while text.parts[0] not in ("gettext", "ngettext"):
        text = text.parts[0] if len(text.parts) == 1 else text.parts[1][0]
    return text.parts[1][0], {name: str(gap) for name, gap in text.parts[2].items()}


def claim(claims, template):
    (key,) = [key for key in claims if template.rpartition(", because ")[2].startswith(key)]
    return key


def positions(variants, seeds):
    for variant in variants:
        for seed in seeds:
            yield from (record_of(g) for g in walk(new_game(variant, seed), seed) if g.to_move)


def olenon_positions():
    return positions(["olenon-overfill", "olenon"], range(4))


def race_positions():
    zombie = {"zombies": ["white"], "lemmings": {"red": 3, "white": 4}}
    yield record_of(race("red+1 yellow-1", 5, **zombie))
    yield record_of(race("blue+3 red+3 green-1", lemmings={"red": 10, "blue": 11}))
    yield record_of(race("brain blue+1", 5, identities=COLOURS[::-1]))
    yield record_of(race("red+1"))
    yield record_of(race("red+1", pending="grass"))
    yield from positions(["geronimo-2", "geronimo-4", "geronimo-turbo"], range(3))


GAMES = {
    "olenon": (olenon_reasons, olenon_positions, OLENON_HINTS, OLENON_FAULTS),
    "race": (race_reasons, race_positions, RACE_HINTS, RACE_FAULTS),
}


@pytest.mark.parametrize("game", GAMES)
def test_no_sentence_lacks_a_check(game):
    module, _, hints, faults = GAMES[game]
    checked = {claim(hints if ", because " in t else faults, t) for t in templates(module)}
    assert checked == {*hints, *faults} - {*SHARED, *ADVICE, NO_HINT}
    assert all(any(t.startswith(start) for t in templates(shared)) for start in SHARED)


@pytest.mark.parametrize("game", GAMES)
def test_a_hint_is_one_true_sentence(game, pseudo_language):
    _, records, hints, _ = GAMES[game]
    used, given = set(), defaultdict(set)
    for record in records():
        for move in record.legal_moves(record.state)[::-1][:12]:
            m = Played(record, move)
            said = Reasons.of(record.engine).hint(m.view, move, record.names)
            template, gaps = first_sentence(said)
            used.add(key := claim(hints, template))
            assert hints[key](m, gaps), (said, record.to_dict())
            if m.after.to_move and not m.only:
                given[move if game == "olenon" else move.split()[0]].add(key)
            assert gaps.get("cards", m.name) == m.name
            assert re.fullmatch(r"[A-Z][^.%]{20,110}\.", said)
            with speaking(pseudo_language):
                assert english_in(in_words(said)) == []
    assert used == {*hints}
    # A reason that a move gets wherever it is played only says what the move is.
    kinds = (
        ["pass", "0", "3", "6"] if game == "olenon" else [*SPECIALS, "trade", "switch", "replace"]
    )
    assert [kind for kind in kinds if len(given[kind]) < 2] == []


@pytest.mark.parametrize("game", slow_except(GAMES, "olenon"))
def test_the_reason_for_a_mark_is_true(game, pseudo_language, monkeypatch):
    _, records, _, faults = GAMES[game]
    used, tried, rng = Counter(), Counter(), Random(0)

    def reason(record, m, b, deals):
        monkeypatch.setattr(shared, "_DEALS", deals)
        contrast = Contrast(record.engine, m.view, m.move, b.move, record.names, Wins(0, 100))
        # Nothing is cut down to fit a mark's figures, so that each claim is checked as measured.
        contrast._soon = lambda move, _wins: (
            Contrast._soon(contrast, move, 0)[0],
            Contrast._soon(contrast, move, 100)[1],
        )
        said = Reasons.of(record.engine).fault(contrast)
        template, gaps = first_sentence(said)
        return said, claim(faults, template), gaps

    full = shared._DEALS
    for record in records():
        pairs = [*permutations(record.legal_moves(record.state), 2)]
        for pair in rng.sample(pairs, min(len(pairs), 6 if len(pairs) < 100 else 12)):
            m, b = (Played(record, move) for move in pair)
            if m.wins or not (b.after.to_move or b.wins):
                continue  # A winning move is never marked, and a losing one is never the best.
            likely = reason(record, m, b, 4)[1]
            tried[likely] += 1
            if used[likely] >= 5 or tried[likely] > 25:
                continue  # A few deals are enough to tell that it is of a well-tested kind.
            said, key, gaps = reason(record, m, b, full)
            used[key] += 1
            assert faults[key](m, b, gaps), (said, pair, record.to_dict())
            assert gaps.get("better", b.name) == b.name
            assert "more often" not in said  # The mark's own figures say that.
            assert gaps.get("cards", m.name) == m.name
            with speaking(pseudo_language):
                assert english_in(in_words(said)) == []
    assert [key for key in faults if not used[key]] == []


def a_six_for_the_partner(wins):
    """Player 1 has too many cards to go out soon, but Player 3 has one."""
    game = Olenon.position(hands=["1 2 4 5 6", "0 3 3 4 5", "3", "1 2 2 5 5"])
    record = record_of(game)
    contrast = Contrast(record.engine, game.view(), "4", "6", record.names, wins)
    return Reasons.of(record.engine).fault(contrast)


def test_a_win_of_the_partner_s_is_not_called_yours():
    assert a_six_for_the_partner(Wins(60, 90)).startswith("After a 6, your team wins by")


def test_what_happens_soon_fits_within_the_figures_of_the_mark():
    assert "about 25% of the time" in a_six_for_the_partner(Wins(2, 25))

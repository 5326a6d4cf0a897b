"""What a preview or a hint says of a move, against what the move then does."""

import re
from collections import Counter
from random import Random

import pytest
from babel.messages.extract import extract_from_file

from tabletop_widgets import Geronimo
from tabletop_widgets.engine.parts import Board
from tabletop_widgets.engine.problems import ImpossiblePosition
from tabletop_widgets.engine.steps import Moment
from tabletop_widgets.engine.trace import Trace
from tabletop_widgets.game import engine_of
from tabletop_widgets.games.geronimo.coach import move_summary
from tabletop_widgets.games.geronimo.rules.state import card_name, place_name
from tabletop_widgets.games.geronimo.words import forecast
from tests.support.games import COLOURS, RACE_READINGS, race, told
from tests.support.racing import NAMES, garbage, turns

GAMES = 500
PLACES = {place_name(place): place for place in range(-5, 14)}


class Played:
    """A move made on the real state, with every hidden card in play."""

    def __init__(self, engine, before, move):
        trace = Trace()
        self.engine, self.before, self.move = engine, before, move
        self.after = engine.apply(before, move, trace)
        self.events = trace.events
        self.player = before.to_move
        self.view = engine.view(before, self.player)
        self.mine = self.after.identities[self.player - 1]
        self.won = engine.won(before, self.after, self.player)
        self.over = not self.after.to_move
        self.hops = [e.facts["hops"] for e in trace.events if "hops" in e.facts][-1]
        self.triggered_unseen = any(
            self.view.path[event.facts["place"]] is None for event in self.of("trigger")
        )

    def of(self, *kinds):
        return [event for event in self.events if event.kind in kinds]

    def asks(self, card):
        return (self.after.pending, self.after.to_move) == (card, self.player)

    def happened(self, kind, name):
        return any(COLOURS[event.facts["lemming"]] == name for event in self.of(kind))

    def hopped(self, name, place, moving=True):
        return any(
            (COLOURS[lemming], to, origin != to) == (name, place, moving)
            for lemming, origin, to in self.hops
        )

    @property
    def place(self):
        return int(self.move.split()[1])

    @property
    def laid(self):
        return self.after.path[self.place]

    @property
    def taken(self):
        return self.before.path[self.place]

    def became(self, lemming, place, zombie):
        truth = COLOURS[self.mine], self.after.places[self.mine], self.mine in self.after.zombies
        return truth == (lemming, PLACES[place], zombie)


def names(words):
    return set(re.split(", | and | or ", words))


def zombies_win(p, zombies):
    (event,) = p.of("zombie-win")
    return not p.won and names(zombies) == {COLOURS[n] for n in event.facts["zombies"]}


def swapped(p, first, last):
    a, b = COLOURS.index(first), COLOURS.index(last)
    return [hop[::2] for hop in p.hops[-2:]] == [(a, p.hops[-1][1]), (b, p.hops[-2][1])]


CHECKS = {
    "{lemming} goes over the edge.": lambda p, lemming: p.hopped(lemming, 13),
    "{lemming} goes to {place}.": lambda p, lemming, place: p.hopped(lemming, PLACES[place]),
    "{lemming} stays on {place}.": lambda p, lemming, place: p.hopped(
        lemming, PLACES[place], moving=False
    ),
    "{lemming} cannot go back.": lambda p, lemming: (
        p.happened("stays", lemming) or p.happened("zombie-stays", lemming)
    ),
    "{first} and {last} swap places.": swapped,
    "{lemming} is infected.": lambda p, lemming: (
        COLOURS.index(lemming) in p.after.zombies - p.before.zombies
    ),
    "The card there is face down, so who knows?": lambda p: p.triggered_unseen,
    "The chain stops there.": lambda p: p.of("chain-stops"),
    "It lands in the Graveyard.": lambda p: p.after.places[p.hops[-1][0]] == -5,
    "Nobody is ahead, so no lemmings swap.": lambda p: (
        len({place for place in p.after.places if place >= 0}) == 1
    ),
    "You have no card left to put in the path.": lambda p: not p.after.hands[p.player - 1],
    "Next you choose an identity card to trade for.": lambda p: p.asks("brain"),
    "Next you choose which lemmings swap.": lambda p: p.asks("position"),
    "Next you choose a grass card, and a card from your hand to put in its place.": lambda p: (
        p.asks("grass")
    ),
    "You win the race!": lambda p: p.won,
    "That ends the race, and you do not win it.": lambda p: p.over and not p.won,
    "That is the last regular lemming, so you win the race!": lambda p: (
        p.won and len(p.after.zombies) == 5
    ),
    "That is the last regular lemming, so {zombies} wins the race.": zombies_win,
    "That is the last regular lemming, so {zombies} win the race.": zombies_win,
    "The cards run out with your lemming in the lead, so you win the race!": lambda p: (
        p.won and not any(p.after.hands)
    ),
    "The cards run out, and {lemming} comes first.": lambda p, lemming: p.happened(
        "leader-wins", lemming
    ),
    "The cards run out, and nobody wins the race.": lambda p: (
        p.over and not any(p.after.hands) and p.after.match.score == p.before.match.score
    ),
    "That leaves your lemming on {place}.": lambda p, place: (
        p.after.places[p.mine] == PLACES[place]
    ),
    "You become {lemmings}, and cannot be sure which.": lambda p, lemmings: (
        COLOURS[p.mine] in names(lemmings)
    ),
    "You become {lemming}, a zombie on {place}.": lambda p, **said: p.became(**said, zombie=True),
    "You become {lemming}, on {place}.": lambda p, **said: p.became(**said, zombie=False),
    "You leave {given} on {place}, and get an unseen card.": lambda p, given, place: (
        (given, PLACES[place], None) == (card_name(p.laid), p.place, p.view.path[p.place])
    ),
    "You leave {given} on {place}, and get {taken}.": lambda p, given, place, taken: (
        (given, PLACES[place], taken) == (card_name(p.laid), p.place, card_name(p.taken))
    ),
}
PATTERNS = {
    template: re.compile(re.sub(r"\\{(\w+)\\}", r"(?P<\1>.+)", re.escape(template)))
    for template in CHECKS
}


def verify(text, played):
    """The templates of the text's sentences, each of which must be true."""
    used = []
    for sentence in filter(None, re.split(r"(?<=[.!?]) ", text)):
        sentence = re.sub("^(Red|Blue|Green|Yellow|White)", lambda m: m[0].lower(), sentence)
        template = next(t for t in CHECKS if PATTERNS[t].fullmatch(sentence))
        gaps = PATTERNS[template].fullmatch(sentence).groupdict()
        assert CHECKS[template](played, **gaps), (sentence, played.move, played.before)
        used.append(template)
    return used


def test_every_sentence_in_the_source_has_a_check():
    written = set()
    for module in (forecast, move_summary):
        for _, message, *_ in extract_from_file("python", module.__file__):
            written.update([message] if isinstance(message, str) else message)
    assert written == set(CHECKS)


def test_previews_and_hints_are_true_and_leave_out_no_ending():
    used = Counter()
    for engine, state in [*turns(GAMES), *turns(GAMES // 4, **RACE_READINGS)]:
        view = engine.view(state, state.to_move)
        for move in view.legal_moves[:: 1 + len(view.legal_moves) // 5]:
            played = Played(engine, state, move)
            purpose = engine.purpose(view, move)
            preview = Board.of(engine).preview(view, move, False).text
            used.update(verify(purpose, played))
            assert purpose
            assert preview in purpose
            assert ("who knows" in preview) == played.triggered_unseen
            if not played.triggered_unseen:
                assert ("race" in preview or "comes first" in preview) == played.over
                assert view.pending == "brain" or ("win the race!" in preview) == played.won
                for lemming, *_ in played.hops:
                    assert COLOURS[lemming] in preview.lower()
    assert set(used) == set(CHECKS)


def test_neither_changes_when_unseen_cards_are_reshuffled():
    rng, changed = Random(0), 0
    for engine, state in turns(GAMES)[::8]:
        view = engine.view(state, state.to_move)
        guess = engine.sampler(view)(rng)
        other = state._replace(hands=guess.hands, path=guess.path, identities=guess.identities)
        changed += other != state

        def said(view, engine=engine):
            moves = view.legal_moves[:3]
            previews = [Board.of(engine).preview(view, move, False) for move in moves]
            return engine.greedy(view), previews, [engine.purpose(view, move) for move in moves]

        assert said(engine.view(other, state.to_move)) == said(view)
    assert changed > 100


@pytest.mark.parametrize(
    ("lemmings", "zombies", "said"),
    [
        (
            {"red": 6, "blue": 5, "white": 9},
            ["blue"],
            "the nearest regular lemming is red. White creeps to place 5, right behind place 6.",
        ),
        (
            {"red": 6, "white": 5},
            [],
            "the nearest regular lemming is red. White is already right behind place 6, and stays"
            " on place 5.",
        ),
        (
            {"red": 2, "blue": 1, "white": 9},
            [],
            "the nearest regular lemming is red. White creeps to Start, as regular lemmings fill"
            " the cards up to place 2.",
        ),
        (
            {"red": 4, "blue": 8, "white": 6},
            [],
            "red and blue are equally near, and blue counts because it is further ahead. White"
            " creeps to place 7, right behind place 8.",
        ),
        (
            {"white": -4},
            ["red", "blue"],
            "the nearest regular lemmings are green and yellow. White creeps to place -1, right"
            " behind Start.",
        ),
    ],
)
def test_zombie_approach_says_where_white_goes_and_why(lemmings, zombies, said):
    game = race("approach", 5, lemmings=lemmings, zombies=zombies)
    assert told(game, "approach")[1].startswith(f"{said[0].upper()}{said[1:]} No card triggers.")


def test_no_rule_states_a_number_that_a_setting_or_a_deck_changes():
    for rule in Geronimo.rules:
        assert not re.search(r"won tw|\b(10|13|20|52)\b|\w=", rule.text), rule.id


def test_every_position_handed_to_the_editor_can_be_shown():
    shown = 0
    for seed in range(2000):
        players, given = garbage(seed)
        engine = engine_of(Geronimo)(players=players, wins=1 + seed % 2)
        try:
            state = engine.position(given, engine.piles())
        except ImpossiblePosition as error:
            state = error.state
        if state is None:
            continue
        shown += 1
        engine.to_dict(state)
        for seat in ("all", 1):
            view = engine.view(state, seat)
            moment = Moment("position", {}, view, view, tuple(NAMES[:players]), None, True)
            for narrow in (False, True):
                keys = [piece.key for piece in engine.draw(moment, narrow).pieces]
                assert len(set(keys)) == len(keys), given
    assert shown > 400

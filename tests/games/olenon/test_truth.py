"""What Olenon says is true of the position, and gives away no hand."""

import ast
import inspect
import re
from random import Random
from typing import NamedTuple
from xml.etree import ElementTree

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tabletop_widgets import Olenon
from tabletop_widgets.drawing.picture import svg
from tabletop_widgets.engine.annotations import moments
from tabletop_widgets.engine.problems import ImpossiblePosition
from tabletop_widgets.engine.trace import UNTRACED
from tabletop_widgets.game import record_of
from tabletop_widgets.games.olenon.coach import move_summary
from tabletop_widgets.games.olenon.rules.state import State
from tests.support.games import HANDS, OLENON_READINGS

COUNTS = {"a": 1, "one": 1} | {
    word: n
    for n, word in enumerate(
        ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"], 2
    )
}


def count_in(phrase):
    word = phrase.split()[0]
    return COUNTS.get(word) or int(word)


def cards_in(phrase):
    return phrase.split()[1][0] * count_in(phrase)


class Played(NamedTuple):
    before: State
    move: str
    after: State
    legal: list[str]

    @property
    def seat(self):
        return self.before.to_move - 1

    @property
    def hand(self):
        return self.after.hands[self.seat]

    def scores(self):
        team = self.seat % 2
        return not self.hand and self.after.match.score[team] == self.before.match.score[team] + 1

    def gains(self, cards):
        return sorted(self.hand) == sorted(self.before.hands[self.seat] + cards)

    def sheds(self, cards, kept, left):
        whole = sorted(self.hand + cards) == sorted(self.before.hands[self.seat])
        return whole and (self.hand.count(cards[0]), len(self.hand)) == (len(kept), count_in(left))

    def leader(self):
        """How many seats to the left the next lead is."""
        return None if self.after.middle else (self.after.to_move - self.before.to_move) % 4

    def shrinks_the_pile(self):
        return self.after.middle == self.before.middle[1:] != ""


# Each sentence that a hint can give, and what must then hold.
CLAIMS = {
    "You gain a {number} at the next reset.": lambda p, number: (
        p.after.passed[p.seat] == number and p.gains("")
    ),
    "Your partner has passed too, so you gain a {number} now and an opponent leads.": (
        lambda p, number: p.before.passed[p.seat - 2] and p.gains(number) and p.leader() in (1, 3)
    ),
    "It empties the middle, so your partner leads.": lambda p: p.leader() == 2,
    "It empties the middle, so an opponent leads.": lambda p: p.leader() in (1, 3),
    "The pile stays your partner's, one card smaller.": lambda p: (
        p.shrinks_the_pile() and (p.after.last_played - p.before.to_move) % 4 == 2
    ),
    "You keep your cards, and the pile is one card smaller.": lambda p: (
        p.shrinks_the_pile() and p.gains("")
    ),
    "It empties your hand, which wins the game.": lambda p: p.seat + 1 in p.after.winners,
    "It empties your hand, which wins the round.": lambda p: p.scores() and not p.after.winners,
    "It makes four of a kind, so you lead next.": lambda p: (
        p.leader() == 0
        and "".join([p.before.middle, p.move, *p.before.passed]).count(p.move[0]) >= 4
    ),
    "It sheds {cards}, keeps {kept} back and leaves you {left}.": lambda p, cards, kept, left: (
        p.sheds(cards_in(cards), cards_in(kept), left)
    ),
    "It sheds {cards} and leaves you {left}.": lambda p, cards, left: p.sheds(
        cards_in(cards), "", left
    ),
}
PATTERNS = {claim: re.compile(re.sub(r"\{(\w+)\}", r"(?P<\1>[^,]+)", claim)) for claim in CLAIMS}
HOUSES = [{}, {"overfill": True, "points": 1}, {"set_leads": False, "next_starter": "winner"}]
HOUSES += [OLENON_READINGS, {"taken_count": True, "sets_on_singles": True}]


def positions(seeds):
    for seed in range(seeds):
        record, rng = record_of(Olenon(seed=seed, **HOUSES[seed % len(HOUSES)])), Random(seed)
        while record.state.to_move:
            yield record.engine, record.state
            record.play(rng.choice(record.legal_moves(record.state)))


def test_every_reason_in_a_hint_holds_after_the_move():
    checked = set()
    for engine, state in positions(30):
        view, legal = engine.view(state, state.to_move), list(engine.moves(state))
        for move in legal:
            said = engine.purpose(view, move)
            played = Played(state, move, engine.apply(state, move, UNTRACED), legal)
            for sentence in re.split(r"(?<=\.) ", said):
                fits = {c: fit for c in CLAIMS if (fit := PATTERNS[c].fullmatch(sentence))}
                assert len(fits) == 1, sentence
                ((claim, fit),) = fits.items()
                assert CLAIMS[claim](played, **fit.groupdict()), (sentence, played)
                checked.add(claim)
    written = {
        node.args[0].value
        for node in ast.walk(ast.parse(inspect.getsource(move_summary)))
        if isinstance(node, ast.Call) and ast.unparse(node.func) in ("_", "ngettext")
    }
    assert checked == written


def test_a_pass_on_the_partners_single_card_takes_it_away():
    game = Olenon.position(hands=HANDS, middle="4", last_played=3)
    said = record_of(game).engine.purpose(game.view(), "pass")
    assert said.startswith("It empties the middle, so an opponent leads.")


def test_the_button_names_what_the_move_then_does():
    for engine, state in positions(3):
        game = Olenon.position(**engine.to_dict(state), **engine.options)
        for move in game.legal_moves():
            kind = game.after(move).last_turn.steps[0].kind
            assert engine.action(game.view(), move).lower().startswith(kind.replace("-", " "))
    game = Olenon.position(hands=HANDS, middle="4")
    assert engine.action(game.view(), "1") == "Play a 1"


def test_a_prompt_offers_no_set_where_a_lead_is_one_card():
    record = record_of(Olenon.position(hands=HANDS, set_leads=False))
    ((moment, _),) = moments(record, record.tree.root, 1)
    assert record.engine.draw(moment, False).prompt == "It is your turn. Pick a card to lead."


def test_the_general_rules_state_no_setting():
    assert not re.search(r"\d|\b(one|two|three)\b", Olenon.rules["winning"].text.lower())
    assert [rule.id for rule in Olenon.rules if re.search("[=_]", rule.text + rule.reason)] == []


@pytest.mark.parametrize("seat", [1, 3, "all", "spectator"])
def test_refused_talk_reads_the_same_whatever_the_hand(seat):
    def refusals(hand):
        game = Olenon.position(hands=["1", "2", hand, "4"])
        record, move = record_of(game), "player 3 says 6 6"
        return record.engine.refuse(game.view(seat), move, record.names), game.why_not(move)

    assert refusals("0 0 6") == refusals("3 5")
    assert all(refusal.rule.id == "O13" for refusal in refusals("3 5"))


def test_talk_cannot_be_used_to_probe_a_hidden_hand():
    game = Olenon.position(hands=HANDS)
    record = record_of(game)
    for cards in ("6 6", "1 1"):
        refusal = record.engine.refuse(game.view(1), f"player 2 says {cards}", record.names)
        assert "only Player 2 knows" in refusal.text


junk = st.sampled_from([None, "", "x", "-1", 9, True, 2.5, [], [[1]], "5 " * 40])
piles = st.text("0123456 ?", max_size=9) | st.text("56", max_size=4) | junk
players = st.integers(0, 5) | junk
garbage = st.fixed_dictionaries(
    {},
    optional={
        "hands": st.lists(piles, max_size=5) | junk,
        "passed": st.lists(st.none() | st.integers(0, 6) | piles, max_size=5) | junk,
        "middle": piles,
        "discards": piles,
        **dict.fromkeys(("to_move", "last_played", "starter", "round"), players),
        "score": st.lists(st.integers(0, 2), min_size=2, max_size=2) | junk,
    },
)


@settings(max_examples=120)
@given(garbage)
@example({"middle": "5 6"})
@example({"passed": ["5 5"]})
@example({"passed": [1, 2, 3, 4], "hands": [""] * 4})
@example({"middle": "6" * 32, "hands": ["0" * 32] * 4, "score": [2, 0]})
def test_whatever_position_the_editor_is_handed_can_be_seen_and_drawn(position):
    try:
        record = record_of(Olenon.position(**position))
    except ImpossiblePosition as error:
        if error.state is None:
            return
        record = record_of(Olenon(seed=0)).fork(error.state)
    assert len(record.to_dict()["hands"]) == 4
    for seat in ("all", "spectator", 2):
        ((moment, step),) = moments(record, record.tree.root, seat)
        for narrow in (False, True):
            scene = record.engine.draw(moment, narrow)
            assert len({piece.key for piece in scene.pieces}) == len(scene.pieces)
            assert ElementTree.fromstring(svg(scene, step.text)).tag.endswith("svg")


def test_a_mixed_middle_is_drawn_beside_its_problem():
    with pytest.raises(ImpossiblePosition, match="mixes numbers") as raised:
        Olenon.position(middle="5 6")
    view = record_of(Olenon()).engine.view(raised.value.state, "all")
    assert (view.middle, view.legal_moves) == ((5, 6), ())

"""What every game must do, the guide's third game included."""

import copy
import json
import pickle
from collections import Counter
from random import Random
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from examples.brink import Brink
from tabletop_widgets import Geronimo, IllegalMove, Olenon, load, simulate
from tabletop_widgets.drawing.picture import svg
from tabletop_widgets.engine.annotations import moments
from tabletop_widgets.engine.trace import UNTRACED
from tests.support.games import VARIANTS, new_game, walk
from tests.support.inputs import CANDIDATES
from tests.support.page import Page
from tests.support.sweeps import slow_except

every_game = pytest.mark.parametrize("variant", VARIANTS)
seeds = given(seed=st.integers(0, 10**6))
few = settings(max_examples=8)


@pytest.mark.parametrize("variant", slow_except(VARIANTS, "olenon-overfill", "geronimo-5", "brink"))
@few
@seeds
def test_why_not_agrees_with_legal_moves_and_a_refusal_changes_nothing(variant, seed):
    for game in walk(new_game(variant, seed), seed):
        legal, before = game.legal_moves(), game.to_dict()
        assert len(set(legal)) == len(legal)
        assert bool(legal) == (game.to_move is not None)
        for move in [*CANDIDATES[type(game)], *legal]:
            refusal = game.why_not(move)
            assert (refusal is None) == (move in legal), move
            if legal:
                # The explanations reach the same verdict by their own reasoning.
                record = game._record
                assert record.engine.refuse(game.view(), move, record.names) == refusal
        refused = next(move for move in CANDIDATES[type(game)] if move not in legal)
        with pytest.raises(IllegalMove) as raised:
            game.play(refused)
        assert str(raised.value) == str(game.why_not(refused))
        assert raised.value.rule in game.rules
        assert game.to_dict() == before


@every_game
@few
@seeds
def test_traced_and_untraced_play_agree(variant, seed):
    record = new_game(variant, seed).autoplay()._record
    engine = record.engine
    for node in record.tree.line[1:]:
        state = engine.apply(node.parent.state, node.move, UNTRACED)
        if state.to_move == 0:
            state = engine.deal(state, record.deal(engine.deal_number(state)), UNTRACED)
        assert state == node.state
        assert hash(state) == hash(node.state)


def cards_in(position):
    if "middle" in position:
        taken = [card for card in position["passed"] if card is not None]
        piles = [*position["hands"], position["middle"], position["discards"], taken]
        return position["round"], Counter(card for pile in piles for card in pile)
    if "path" in position:
        keys = ("path", "graveyard_path", "discards", "identities", "center")
        piles = [*position["hands"], *(position[key] for key in keys)]
        return position["race"], Counter(card.lstrip("?") for pile in piles for card in pile)
    return 1, Counter(position["first"] + position["second"] + position["played"])


@every_game
@few
@seeds
def test_cards_are_conserved_and_every_position_can_be_rebuilt(variant, seed):
    dealt = {}
    for game in walk(new_game(variant, seed), seed):
        position = game.to_dict()
        deal, cards = cards_in(position)
        assert dealt.setdefault(deal, cards) == cards
        twin = type(game).position(**json.loads(json.dumps(position)))
        assert twin.to_dict() == position
        assert twin.legal_moves() == game.legal_moves()
        for move in game.legal_moves()[:1]:
            assert twin.after(move).to_dict() == game.after(move).to_dict()


@every_game
def test_one_seed_gives_one_game(variant):
    first, again, other = (new_game(variant, seed).autoplay().transcript() for seed in (1, 1, -1))
    assert first == again != other


@every_game
def test_after_undo_and_copies_are_independent(variant):
    game = new_game(variant, 3)
    start, move = game.to_dict(), game.legal_moves()[0]
    for twin in (
        game.after(),
        copy.copy(game),
        copy.deepcopy(game),
        pickle.loads(pickle.dumps(game)),
    ):
        twin.play(move)
        assert game.to_dict() == start != twin.to_dict()
        twin.undo()
        assert (twin.to_dict(), twin.next_move, game.next_move) == (start, move, None)
    with pytest.raises(ValueError, match="nothing to undo"):
        game.undo()


@every_game
def test_every_step_is_told_and_drawn_for_every_seat(variant):
    record = new_game(variant, 5).autoplay()._record
    for seat in ("all", "spectator", 1, 2):
        for node in record.tree.line[:40] + record.tree.line[-2:]:
            for moment, step in moments(record, node, seat):
                assert step.text[-1] in ".!"
                assert "None" not in step.text
                assert step.rule.section
                for narrow in (False, True):
                    scene = record.engine.draw(moment, narrow)
                    assert len({piece.key for piece in scene.pieces}) == len(scene.pieces)
                    assert all(
                        0 <= p.x <= scene.width and 0 <= p.y <= scene.height for p in scene.pieces
                    )
            assert ElementTree.fromstring(svg(scene, step.text)).tag.endswith("svg")


@pytest.mark.parametrize(
    ("kind", "rule"), [(kind, rule.id) for kind in (Olenon, Geronimo, Brink) for rule in kind.rules]
)
def test_every_rule_fires(kind, rule):
    game = kind.example(rule)
    turn = game.play(game.next_move) if game.next_move else game.last_turn
    assert rule in turn.rules


@every_game
def test_a_saved_game_comes_back_whole(variant, tmp_path):
    game = new_game(variant, 2)
    game.play(game.legal_moves()[-1])
    game.note("A side line")
    game.undo()
    game.play(game.legal_moves()[0])
    game.autoplay("greedy").save(tmp_path / "game.json")
    loaded = load(tmp_path / "game.json")
    assert type(loaded) is type(game)
    assert (loaded.transcript(), loaded.to_dict()) == (game.transcript(), game.to_dict())
    assert "Note: A side line" in loaded.transcript()


@every_game
def test_bots_hints_simulation_and_exports_work(variant, tmp_path):
    kind, options = VARIANTS[variant]
    game = new_game(variant, 4)
    assert game.hint().move in game.legal_moves()
    assert len(game.autoplay(["search", *[None] * (len(game._record.names) - 1)]).turns) <= 2
    result = simulate(kind, games=6, bots="greedy", **options)
    assert result.moves == sum(len(result.game(n).turns) for n in range(6))
    game.export_html(tmp_path / "game.html")
    kind.export_rules(tmp_path / "rules.html")
    assert game.last_turn.steps[-1].text in (tmp_path / "game.html").read_text(encoding="utf-8")
    assert next(iter(kind.rules)).title in (tmp_path / "rules.html").read_text(encoding="utf-8")


@every_game
def test_the_table_plays_and_edits(variant):
    game = new_game(variant, 4)
    page = Page(game.show())
    assert page.send("play", move="nonsense")["refusal"]["rule"] == "turn"
    assert page.send("play", move=game.legal_moves()[0]) == {}
    assert len(game.turns) == 1
    page.send("edit")
    line = page.status["editor"]["python"].splitlines()[-1]
    assert eval(line, {type(game).__name__: type(game)}).to_dict() == game.to_dict()


@every_game
@few
@seeds
def test_a_guess_fits_all_that_the_seat_has_seen(variant, seed):
    rng = Random(seed)
    for game in walk(new_game(variant, seed), seed):
        if game.to_move:
            engine, view = game._record.engine, game.view()
            guess = engine.sampler(view)(rng)
            position, truth = engine.to_dict(guess), game.to_dict()
            assert list(engine.moves(guess)) == game.legal_moves()
            if isinstance(game, Geronimo):
                position["discards"] = truth["discards"]
                if len(truth["hands"]) in (2, 4, 5):
                    assert cards_in(position) == cards_in(truth)
                assert all(guess.path[place] == card for place, card in view.path.items() if card)
                seen = zip(view.identities, position["identities"], strict=True)
                assert all(known in (None, guessed) for known, guessed in seen)
            else:
                assert engine.view(guess, game.to_move) == view

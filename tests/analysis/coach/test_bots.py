"""Bots, hints and examples."""

from random import Random

import pytest

from tabletop_widgets import Geronimo, IllegalMove, Olenon, simulate
from tabletop_widgets.analysis.coach.search import percent
from tabletop_widgets.analysis.intervals import mean, share
from tabletop_widgets.engine.parts import Words
from tabletop_widgets.game import record_of
from tests.support.games import HANDS, VARIANTS, new_game, race, walk


def first_move(game, bot):
    return game.autoplay([bot] + [None] * (len(game.view().hands) - 1)).turns[0].move


def test_greedy_sheds_its_largest_lowest_set_and_never_passes_by_choice():
    assert first_move(Olenon.position(hands=["0 3 3 5 5"]), "greedy") == "3 3"
    assert first_move(Olenon.position(hands=["0 6"], middle="5"), "greedy") == "6"
    assert first_move(Olenon.position(hands=["0 1"], middle="5"), "greedy") == "pass"


def test_greedy_follows_the_chain_that_it_can_see():
    assert first_move(race("red+1 blue+2", path={2: "red+3"}), "greedy") == "blue+2"
    assert first_move(race("red+1 blue+3", path={3: "?red+9"}), "greedy") == "red+1"


def test_search_uses_table_talk():
    game = Olenon.position(hands=["1 2 2", "5", "4 4", "6"])
    for player, cards in ((2, "5"), (3, "4 4"), (4, "6")):
        game.say(player, cards)
    chances = {ranked.move: ranked.chance.value for ranked in game.hint().ranking}
    assert chances["1"] == chances["2"] == 0


def test_a_hint_is_ranked_repeatable_and_honest():
    game = race("red+3 blue+3 green-1", lemmings={"red": 10, "blue": 11})
    hint = game.hint()
    assert (hint.move, hint) == ("red+3", game.hint())
    assert [ranked.chance.value for ranked in hint.ranking][::2] == [1, 0]
    assert all(r.chance.low < r.chance.high for r in hint.ranking)
    assert repr(hint) == hint.reasons[0] == "Play red +3, because that wins the race."
    assert hint.reasons[1] == "Red goes over the edge. You win the race!"
    assert "%" not in hint._repr_html_().partition("<details>")[0]
    assert hint.reasons[-1].startswith("It follows the advice “Mind the edge”. Before all else")
    with pytest.raises(ValueError, match="game is over"):
        game.after("red+3").hint()


@pytest.mark.parametrize("variant", ["olenon-overfill", "geronimo-3", "brink"])
def test_what_a_hint_says_of_its_search_is_true(variant, monkeypatch):
    game = new_game(variant, 3)
    engine = record_of(game).engine
    named, names = Words.of(engine).move_name, record_of(game).names
    monkeypatch.setattr(engine, "playouts", 40)
    for _ in walk(game):
        if game.to_move:
            hint, moves = game.hint(), game.legal_moves()
            said, (best, *others) = " ".join(hint.reasons), hint.ranking
            thumb = engine.greedy(game.view())[0]
            assert f" {best.chance.value:.0%} of {best.samples} practice games" in said
            assert all(other.chance.value <= best.chance.value for other in others)
            assert ("only legal move" in said) == (len(moves) == 1)
            assert ("close call" in said) == any(o.chance.high >= best.chance.low for o in others)
            if variant != "brink":
                continue  # A game with advice gives that, in place of a rule of thumb.
            assert ("thumb agrees" in said) == (len(moves) > 1 and thumb == hint.move)
            assert (f"would choose {named(thumb, names)}:" in said) == (thumb != hint.move)


def test_a_hint_speaks_of_guesses_only_if_it_made_some(monkeypatch):
    game = new_game("brink", 3)
    assert "guessed cards" in " ".join(game.hint().reasons)
    record = record_of(game)
    monkeypatch.setattr(record.engine, "sampler", lambda view: lambda rng: record.state)
    assert "guessed" not in " ".join(game.hint().reasons)


def test_a_chance_is_never_rounded_to_a_certainty():
    shown = [percent(share(wins, 450)).split()[0] for wins in (0, 1, 225, 449, 450)]
    assert shown == ["0%", "0.2%", "50%", "99.8%", "100%"]


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("most", [7, 1000])
def test_random_play_is_the_same_with_and_without_its_shortcut(variant, most):
    def one_by_one(view, rng):
        return view.legal_moves[int(rng.random() * len(view.legal_moves))]

    kind, options = VARIANTS[variant]
    quick, slow = (simulate(kind, 12, b, max_moves=most, **options) for b in ("random", one_by_one))
    assert quick == slow


def test_an_own_bot_sees_a_view_and_is_blamed_for_its_moves():
    assert first_move(Olenon.position(hands=HANDS), lambda view: [max(view.hand)]) == "6"
    with pytest.raises(IllegalMove, match=r"bot <lambda> chose '2' for player 1.*hold no 2"):
        Olenon.position(hands=HANDS).autoplay(lambda view: "2")
    with pytest.raises(ValueError, match="Did you mean 'greedy'"):
        Olenon().autoplay("gredy")
    with pytest.raises(ValueError, match="list of 4"):
        Olenon().autoplay(["greedy"] * 3)


def test_guesses_lean_toward_the_colour_that_a_player_pushes():
    game = race("", hands=["red-1 red-1", "blue+1", "red-1", "red-1"]).after("red-1", "blue+1")
    sample, rng = record_of(game).engine.sampler(game.view(1)), Random(0)
    assert 0.55 < sum(sample(rng).identities[1] == 1 for _ in range(400)) / 400 < 0.8


def test_an_example_by_predicate_stops_just_before():
    game = Geronimo.example(lambda game: len(game.winners) == 2, players=5)
    assert not game.winners
    assert len(game.after(game.next_move).winners) == 2
    with pytest.raises(ValueError, match="No example of that turned up in 3 random games"):
        Olenon.example(lambda game: False, games=3)
    with pytest.raises(ValueError, match="No example of “Infection”"):
        Geronimo.example("infection", games=20, players=4)
    with pytest.raises(ValueError, match="Did you mean 'reboot'"):
        Olenon.example("rebot")


def test_intervals():
    assert tuple(share(50, 100)) == pytest.approx((0.5, 0.4038, 0.5962), abs=1e-4)
    assert tuple(share(0, 10)) == pytest.approx((0, 0, 0.2775), abs=1e-4)
    assert tuple(mean([1, 2, 3, 4, 5])) == pytest.approx((3, 1.037, 4.963), abs=1e-3)

"""`show_moves` lays out what each legal move leads to."""

import pytest

from tabletop_widgets import Geronimo, Olenon
from tabletop_widgets.session.stills import every_move
from tests.support.games import HANDS, VARIANTS, new_game, race


@pytest.mark.parametrize("variant", VARIANTS)
def test_each_move_is_drawn_and_told_and_the_game_is_unchanged(variant):
    game = new_game(variant, 3)
    before, moves = game.transcript(), game.legal_moves()
    shown = game.show_moves()
    assert shown.html.count("<img") == min(len(moves), every_move.DRAWN)
    for move in moves:
        assert f"\n{move}\n  {game.after(move).last_turn.steps[0]!r}" in shown.text
    assert (game.transcript(), game.next_move) == (before, None)


def test_a_move_that_ends_a_round_is_shown_before_the_next_deal():
    told = repr(Olenon.position(hands=["5", "2", "3", "4"]).show_moves())
    assert "scores a point" in told
    assert "dealt" not in told


def test_very_many_moves(monkeypatch):
    game = race("grass red+1 red+2 blue+1").after("grass")
    shown = game.show_moves()
    assert (shown.html.count("<img"), shown.html.count("<strong>replace")) == (12, 36)
    monkeypatch.setattr(every_move, "TOLD", 20)
    shown = game.show_moves()
    assert shown.html.count("<strong>replace") == 20
    assert "36 legal moves" in shown.text
    assert "Only the first 20" in shown.text


def test_a_seat_learns_no_face_down_card_and_which_moves_rest_on_one():
    one, other = (race("red+1 red+2", path={1: card}) for card in ("?blue+3", "?green+1"))
    assert one.show_moves(1) == other.show_moves(1)
    assert one.show_moves() != other.show_moves()
    blind, sure = one.show_moves(1).text.split("\nred+2\n")
    assert "turns out differently" in blind
    assert "turns out differently" not in sure


def test_only_the_mover_may_ask_and_only_in_play():
    for seat in (2, "spectator"):
        with pytest.raises(ValueError, match="seat=1"):
            Olenon(seed=7).show_moves(seat)
    with pytest.raises(ValueError, match="over"):
        Olenon(seed=7).autoplay("greedy").show_moves()


def test_only_a_move_that_meets_a_filled_in_card_says_so():
    game = Geronimo.position(hands=["red-1 red+1"])
    sure, filled = sorted(game.show_moves().text.split("\nred"), key=lambda m: "turns up" in m)[1:]
    assert ("filled in" in sure, "filled in" in filled) == (False, True)


def test_a_name_stays_text():
    page = Olenon.position(hands=HANDS, names=["<b>A</b>", "B", "C", "D"]).show_moves().html
    assert "<b>" not in page
    assert "&lt;b&gt;A" in page

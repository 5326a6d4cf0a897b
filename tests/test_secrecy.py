"""Change all that a seat has not seen, and what that seat is sent must not change."""

import json
from random import Random

import pytest

from tabletop_widgets import Geronimo, IllegalMove, Olenon
from tabletop_widgets.engine.record import Record
from tabletop_widgets.frontends.page import lesson_page
from tabletop_widgets.game import game_of

from .helpers import VARIANTS, new_game, race, send


def state_of(table):
    return table.get_state() | {"layout": "another widget's random id"}


def sent_to(seat, start, moves):
    """Every byte that a seat's browser gets while the moves are played, and afterwards."""
    game = start.after()
    table = game.show(seat=seat)
    sent = [state_of(table)]
    table.observe(lambda change: sent.append(change.new), "_update")
    for move in moves:
        game.play(move)
    if game.to_move == seat:
        sent.append(send(table._host, "hint"))
        for bot in ("search", "greedy"):
            sent.append(game.after().autoplay(bot, max_moves=1).last_turn.move)
        sent += [send(table._host, "pick", picks=[], move=move) for move in game.legal_moves()[:9]]
    sent += [send(table._host, "why", move="pass"), table._repr_mimebundle_()[0]["text/html"]]
    sent += [state_of(table), lesson_page(game._record, seat), game.transcript(seat)]
    table.close()
    return json.dumps(sent)


def views(game, seat):
    record = game._record
    return [record.engine.view(e.state, seat) for node in record.tree.line for e in node.events]


def reshuffled(game, seat, rng):
    """Another deal with the same moves that looks the same from a seat, by many random swaps."""
    record, moves, wanted = game._record, [turn.move for turn in game.turns], views(game, seat)
    deals = {n: {name: list(pile) for name, pile in d.items()} for n, d in record.deals.items()}
    twin = None
    for _ in range(150):
        pile = rng.choice([pile for deal in deals.values() for pile in deal.values()])
        a, b = rng.sample(range(len(pile)), 2)
        pile[a], pile[b] = pile[b], pile[a]
        copies = {n: {name: list(pile) for name, pile in d.items()} for n, d in deals.items()}
        start = game_of(Record(record.engine, record.seed, None, None, copies))
        try:
            same = views(start.after(*moves), seat) == wanted
        except IllegalMove:
            same = False
        if same:
            twin = start if start.after(*moves).to_dict() != game.to_dict() else twin
        else:
            pile[a], pile[b] = pile[b], pile[a]
    return twin


@pytest.mark.filterwarnings("ignore:The game is unfinished")
@pytest.mark.parametrize("seat", [1, 2, "spectator"])
@pytest.mark.parametrize("variant", VARIANTS)
def test_reshuffling_the_unseen_changes_nothing_that_is_sent(variant, seat):
    start = new_game(variant, 11)
    game = start.after().autoplay(max_moves=2 if variant == "brink" else 9)
    while seat != "spectator" and game.to_move not in (seat, None):
        game.autoplay(max_moves=1)
    moves = [turn.move for turn in game.turns]
    twin = reshuffled(game, seat, Random(1))
    assert twin.after(*moves).to_dict() != game.to_dict()
    assert sent_to(seat, twin, moves) == sent_to(seat, start, moves)
    assert sent_to("all", twin, moves) != sent_to("all", start, moves)


@pytest.mark.filterwarnings("ignore:The game is unfinished")
@pytest.mark.parametrize("seat", [2, 3, "spectator"])
def test_secrets_written_out_by_hand_stay_secret(seat):
    """Here the views are not trusted to say what is hidden."""

    def geronimo(card, hidden, identities, seed):
        hands = [f"grass {card} brain", "green-1", "green-1", "green-1"]
        start = race("", hands=hands, path={5: f"?{hidden}"}, identities=identities, seed=seed)
        moves = ["grass", f"replace 5 {card}", *["green-1"] * 3, "brain", "trade player 4"]
        return sent_to(seat, start, moves)

    assert geronimo("red+1", "blue+3", "red blue green yellow", 1) == geronimo(
        "blue-2", "position", "yellow blue green red", 2
    )

    def olenon(first, fourth):
        start = Olenon.position(hands=[first, "2 3", "4 4", fourth], middle="1 1")
        return sent_to(seat, start, ["1 1", "5", "pass"])

    # Only one of these holds a fifth 1.
    assert olenon("1 1 1 5", "0 6") == olenon("1 1 5 6", "3 3")


def test_a_pass_by_choice_is_told_only_to_the_passer():
    game = Olenon.position(hands=["5 6", "1", "2", "3"], middle="4 4").after("pass")
    forced = game.transcript(2)
    game = Olenon.position(hands=["5 5", "1", "2", "3"], middle="4 4").after("pass")
    assert game.transcript(2) == forced
    assert "could have played" in game.transcript(1)


def test_only_the_winner_shows_an_identity():
    game = race("blue+3", lemmings={"blue": 11}).after("blue+3")
    assert game.view("spectator").identities == (None, "blue", None, None)
    assert game.view(1).identities == ("red", "blue", None, None)


def test_a_seat_cannot_learn_cards_by_asking_out_of_turn():
    host = Olenon.position(hands=["5 6", "1", "2", "3"]).show(seat=2)._host
    for command in ("why", "play", "hint"):
        assert send(host, command, move="4")["refusal"]["text"].startswith("It is Player 1's turn")
    assert "own hand" in send(host, "say", picks=["hand:1:5"])["error"]


def test_hot_seat_sends_no_hand_before_its_holder_asks():
    game = Geronimo(2, seed=1)
    table = game.show(hot_seat=True)
    assert (table.seat, table._host.status()["handOver"]) == ("spectator", 1)
    send(table._host, "reveal")
    assert table.seat == 1
    send(
        table._host, "play", move=next(m for m in game.legal_moves() if game.after(m).to_move == 2)
    )
    assert (table.seat, table._host.status()["handOver"]) == ("spectator", 2)

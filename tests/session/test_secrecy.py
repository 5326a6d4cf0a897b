"""Change all that a seat has not seen, and what that seat is sent must not change."""

import json
from itertools import product
from random import Random

import pytest

from examples.brink import BrinkEngine
from tabletop_widgets import Geronimo, Olenon, kit
from tabletop_widgets.engine.registry import ENGINES
from tabletop_widgets.frontends.page import game_page
from tests.support.games import VARIANTS, new_game, race
from tests.support.inputs import CANDIDATES, TALK
from tests.support.page import Page
from tests.support.secrecy import reshuffled
from tests.support.sweeps import slow_except


def sent_to(seat, start, moves):
    """Every byte that a seat's browser gets while the moves are played, and afterwards."""
    game = start.after()
    table = game.show(seat=seat)
    page, sent = Page(table), []
    for move in moves:
        game.play(move)
    if game.to_move == seat:
        page.send("hint")
        assert "odds" in page.send("odds", move=game.legal_moves()[0])
        for bot in ("search", "greedy"):
            sent.append(game.after().autoplay(bot, max_moves=1).last_turn.move)
    for move in CANDIDATES[type(game)][:12] + TALK:
        page.send("why", move=move)
    for node in range(min(3, len(moves))):
        page.send("offers", node=node)
    for choice in page.send("choices")["choices"][:3]:
        page.send("compare", choice=choice["key"])
    page.send("export", what="step")
    page.send("sync")
    if "error" not in page.send("review"):
        page.send("back")  # tests/analysis/coach/test_review.py goes through the whole of one.
    sent += [page.received, table._repr_mimebundle_()[0]["text/html"]]
    sent += [game_page(game._record, seat), game.transcript(seat)]
    table.close()
    return json.dumps(sent)


@pytest.mark.filterwarnings("ignore:The game is unfinished")
@pytest.mark.parametrize(
    ("variant", "rounds", "seat"),
    slow_except(
        [
            *product(VARIANTS, [1], [1, 2, "spectator"]),
            *product(["olenon", "geronimo-turbo"], [2], [2]),
        ],
        *product(["olenon", "geronimo-5", "brink"], [1], [1, "spectator"]),
        ("olenon", 2, 2),
    ),
)
def test_reshuffling_the_unseen_changes_nothing_that_is_sent(variant, rounds, seat):
    start = new_game(variant, 11)
    game = start.after().autoplay(max_moves=2 if variant == "brink" else 9)
    while game._record.engine.deal_number(game._record.state) <= (rounds > 1) * rounds:
        game.autoplay(max_moves=1)
    while seat != "spectator" and game.to_move not in (seat, None):
        game.autoplay(max_moves=1)
    moves = [turn.move for turn in game.turns]
    twin = reshuffled(game, seat, Random(1))
    assert twin.after(*moves).to_dict() != game.to_dict()
    same = sent_to(seat, twin, moves) == sent_to(seat, start, moves)
    assert same  # A diff of the two would take pytest minutes.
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
    assert "Passing is allowed" in game.transcript(1)


def test_only_the_winner_shows_an_identity():
    game = race("blue+3", lemmings={"blue": 11}).after("blue+3")
    assert game.view("spectator").identities == (None, "blue", None, None)
    assert game.view(1).identities == ("red", "blue", None, None)


def test_a_seat_cannot_learn_cards_by_asking_out_of_turn():
    page = Page(Olenon.position(hands=["5 6", "1", "2", "3"]).show(seat=2))
    for command in ("why", "play", "hint", "odds"):
        assert page.send(command, move="4")["refusal"]["text"].startswith("It is Player 1's turn")
    assert "on the table" in page.send("say", picks=["hand:1:5"])["error"]


@pytest.mark.parametrize("moves", [["player 3 says 6 6 6 6"], ["5", "3 3"], ["5", "1 2"]])
def test_a_comparison_refuses_in_words_that_tell_nothing_of_another_hand(moves):
    def compared(*others):
        game = Olenon.position(hands=["5 6", *others])
        return game.compare(*moves, seat=1, overfill=True)

    assert compared("3 3 4", "6 6", "0") == compared("0 1 2", "2 4", "1")


class ShowingEngine(BrinkEngine):
    """Under one of its house rules, a move turns both hands face up."""

    name = "showing"
    settings = (*BrinkEngine.settings, kit.Setting("up", "Up", default=0, choices=(0, 1)))

    def view(self, state, seat):
        return super().view(state, "all" if self.options["up"] and state.played else seat)


@pytest.mark.parametrize(("played", "move"), [("", "4"), ("", "4/8"), ("93", "4/8")])
def test_an_added_games_house_rule_is_compared_on_supposed_cards(played, move, monkeypatch):
    monkeypatch.setitem(ENGINES, "showing", ShowingEngine)  # So that it is forgotten afterwards.

    class Showing(kit.Game, engine=ShowingEngine):
        pass

    def compared(second):
        first = "1234" if not played else "124"
        game = Showing.position(first=first, second=second[len(played) // 2 :], played=played)
        page = Page(game.after(*move.split("/")).show(seat=1))
        return page.send("compare", choice="up=1")["comparison"]

    assert compared("5678") == compared("6578" if played else "5698")
    assert "are not the real ones" in compared("5678")


def hands_shown(page):
    pieces = [page.script.item(n) for n in page.head["tracks"][-1][2][1:]]
    return {who[1].split(":")[1] for who, *_ in pieces if who[1].startswith("hand:")}


def test_hot_seat_sends_no_hand_before_its_holder_asks():
    game = Geronimo(2, seed=1)
    page = Page(game.show(hot_seat=True))
    assert (hands_shown(page), page.status["handOver"]) == (set(), 1)
    page.send("reveal")
    assert (hands_shown(page), page.widget.seat) == ({"1"}, 1)
    page.send("play", move=next(m for m in game.legal_moves() if game.after(m).to_move == 2))
    assert (hands_shown(page), page.status["handOver"]) == (set(), 2)


@pytest.mark.parametrize("by_python", [False, True])
@pytest.mark.parametrize(
    ("start", "move"),
    [
        (Olenon.position(hands=["5"], next_starter="winner"), "5"),
        (race("red+3", 2, lemmings={"red": 11}, wins=2, starter=2, to_move=1), "red+3"),
    ],
)
def test_whoever_ends_a_round_and_starts_the_next_is_handed_the_screen_again(
    start, move, by_python
):
    game = start.after()
    page = Page(game.show(hot_seat=True))
    page.send("reveal")
    page.received.clear()
    game.play(move) if by_python else page.send("play", move=move)
    assert (game.to_move, page.status["handOver"], page.status["seat"]) == (1, 1, "spectator")
    assert "hand:1" not in json.dumps(page.received)


def test_a_trader_sees_the_new_identity_before_the_hand_over():
    page = Page(race("brain red+1").show(hot_seat=True))
    page.send("reveal")
    page.send("play", move="brain")
    page.send("play", move="trade player 3")
    assert (page.status["seat"], page.status["handOver"]) == (1, 2)
    assert "green" in page.script.item(page.head["tracks"][-1][0][0])
    page.send("reveal")
    assert hands_shown(page) == {"1"}
    page.send("hide")
    assert hands_shown(page) == set()


def test_the_editor_asks_before_it_shows_secrets_and_keeps_the_seating():
    page = Page(Olenon(seed=1).show(hot_seat=True, bots=[None, None, "greedy", None]))
    assert "hidden card" in page.send("edit")["confirm"]
    assert hands_shown(page) == set()
    page.send("edit", sure=True)
    page.send("edited")
    plan = page.widget._viewer.session.seated_game.plan
    assert (plan, page.status["handOver"]) == (("spectator", (None, None, "greedy", None), True), 1)

"""docs/adding-a-game.md."""
# Errors are pinned by type, as their wording is free.
# ruff: noqa: PT011

from pathlib import Path

import pytest

from tabletop_widgets import kit, load, simulate
from tabletop_widgets.lessons import Challenge

from .brink import RULES, Brink, BrinkEngine, State
from .common import FILES, cited, moves

CALLED = set()
MOMENTS = []


class MatchEngine(BrinkEngine):
    """Brink in which a turn is two cards, a 9 is secret, and a 1 as first card deals again."""

    name, title = "brink-match-b8af5d1", "Brink match"
    most_deals, contest, playouts = 2, "skirmish", 30

    def parse(self, move):
        return super().parse(move).removeprefix("card ")

    def mid_turn(self, state):
        return len(state.played) % 2 == 1

    def public_move(self, view, move):
        return "a secret" if move == "9" else super().public_move(view, move)

    def deal_number(self, state):
        return 2 if state.played else super().deal_number(state)

    def apply(self, state, move, trace):
        after = super().apply(state, move, trace)
        return after._replace(to_move=kit.DEALER) if after.played == "1" else after

    def won(self, before, after, player):
        CALLED.add("won")
        return super().won(before, after, player)

    def move_from(self, view, picks, names):
        return super().move_from(view, picks[:1], names)

    def action(self, view, move):
        return super().action(view, move) + "!"

    def greedy(self, view):
        assert super().greedy(view)[0] in view.legal_moves
        return max(view.legal_moves), "Play high."

    def playout_move(self, state, player, rng):
        CALLED.add("playout_move")
        return super().playout_move(state, player, rng)

    def purpose(self, view, move):
        return super().purpose(view, move) + "It is my purpose."

    def draw(self, moment, narrow):
        MOMENTS.append(moment)
        return super().draw(moment, narrow)


class Match(kit.Game, engine=MatchEngine):
    """Every hook under "Going further"."""


def test_brink():
    game = Brink.position(first="139", second="457", played="86")
    assert str(game.why_not("2")) == "You hold no 2. Play 1 or 3 or 9."
    assert game.why_not("2").rule.id == "turn"
    turn = game.after("9").last_turn
    assert cited(turn) == [("turn",), ("brink",)]
    assert turn.steps[0].text == "Player 1 plays a 9, which makes 23."
    assert game.hint().move == "3"
    assert game.view(2) == (1, (), ("???", "457"), "86")
    assert Challenge(game, "Win.", lambda g: g.winners == [1]).solution() == ["3"]
    assert Brink.rules["brink"] == RULES["brink"]
    game = Brink(seed=3, names=["Ana", "Ben"], brink=17)
    assert game.to_dict() == {
        "first": "1489",
        "second": "3567",
        "played": "",
        "to_move": 1,
        "winners": [],
        "brink": 17,
        "seed": 3,
    }
    assert (moves(game.autoplay()), game.winners) == ("8, 5, 1, 6", [1])
    result = simulate(Brink, games=50, bots=["greedy", "random"], brink=22)
    assert (result.wins, result.moves, result.rule_counts) == (
        [26, 24],
        282,
        {"deal": 50, "turn": 282, "brink": 50},
    )
    game.show(1, bots="search").close()
    game.export_html("brink.html")
    game.export_svg("brink.svg")
    Brink.export_rules("rules.html")
    assert "The brink" in Path("rules.html").read_text(encoding="utf-8")
    with pytest.raises(ValueError, match=r"(?s)eight different.*first player starts"):
        Brink.position(first="11", second="4")
    with pytest.raises(ValueError):
        Brink(brink=99)


def test_a_brink_game_that_the_release_saved():
    game = load(FILES / "brink.json")
    assert type(game) is Brink
    assert (moves(game), game.winners, game.to_dict()) == (
        "4, 9, 1, 6",
        [1],
        {
            "first": "27",
            "second": "38",
            "played": "4916",
            "to_move": None,
            "winners": [1],
            "brink": 18,
            "seed": 5,
        },
    )


def test_going_further():
    game = Match.position(first="1239", second="4567")
    later = game.after("Card 9", "4", "2")
    assert [(turn.number, turn.move) for turn in later.turns] == [
        (1, "a secret"),
        (1, "4"),
        (2, "2"),
    ]
    assert later.after().autoplay("greedy").to_dict() == {
        "first": "13",
        "second": "56",
        "played": "9427",
        "to_move": None,
        "winners": [1],
        "brink": 20,
        "seed": 0,
    }
    again = game.after("1")
    assert (cited(again.last_turn), again.to_dict()) == (
        [("turn",), ("deal",)],
        {
            "first": "3689",
            "second": "1457",
            "played": "",
            "to_move": 1,
            "winners": [],
            "brink": 20,
            "seed": 0,
        },
    )
    again.save("match.json")
    assert type(load("match.json")) is Match
    assert load("match.json").to_dict() == again.to_dict()
    CALLED.clear()
    hint = game.hint()
    assert sorted(CALLED) == ["playout_move", "won"]
    assert "It is my purpose." in " ".join(hint.reasons)
    assert "skirmish" in " ".join(hint.reasons)
    assert sum(row.samples for row in hint.ranking) <= 60
    engine = MatchEngine(brink=18)
    assert engine.options == {"brink": 18}
    assert engine.move_from(game.view(), ["hand:3", "hand:2"], ("A", "B")) == "3"
    assert "3" in engine.action(game.view(), "3")
    assert engine.apply(State(1, ("23", "45"), ""), "2", kit.Trace()).played == "2"
    later.show(1).close()
    MOMENTS.clear()
    later.export_svg("match.svg", 2)
    moment = MOMENTS[-1]
    assert (dict(moment.facts), moment.who) == ({"card": "2"}, "Player 1")
    assert (tuple(moment.before), tuple(moment.view)) == (
        (1, (), ("???", "567"), "94"),
        (2, ("5", "6", "7"), ("??", "567"), "942"),
    )


def test_the_tools():
    assert kit.DEALER == 0
    assert kit.whole(" ７ ", "heap", 0, 9) == kit.whole(value=7, what="heap", low=0, high=9) == 7
    with pytest.raises(ValueError):
        kit.whole(10, "heap", 0, 9)
    problems = kit.Problems()
    problems.check()
    assert problems.read(kit.whole, "x", "heap", 0, 9, default=4) == 4
    problems.add("Mine.")
    with pytest.raises(ValueError, match=r"(?s)heap.*Mine"):
        problems.check()
    trace = kit.Trace()
    assert trace.fires("take")
    trace.step("state", stones=2)
    assert "<script>" not in kit.text("<script>")
    assert kit.text("a", 1, 2, 12, "red", "start", False) == kit.text(
        words="a", x=1, y=2, size=12, fill="red", anchor="start", bold=False
    )
    assert kit.card(60, 84, "red") == kit.card(width=60, height=84, fill="red")
    assert kit.felt(900, 300) == kit.felt(width=900, height=300)
    assert all(isinstance(art, str) for art in (kit.text(1), kit.card(6, 8), kit.felt(90, 30)))

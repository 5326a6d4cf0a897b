"""No public call that takes a seat returns or raises anything that the seat has not seen."""

import inspect
from itertools import groupby
from pathlib import Path
from random import Random

import pytest

import tabletop_widgets
from examples.brink import Brink
from tabletop_widgets import Geronimo, Olenon, envs, kit, lessons, simulate
from tabletop_widgets.analysis.odds import outcomes, redeals, supposed_moves
from tabletop_widgets.engine.marks import landmarks
from tabletop_widgets.game import record_of
from tabletop_widgets.lessons import Ask, Challenge, Question, embed
from tests.support.games import new_game
from tests.support.page import Page
from tests.support.phone import Phone
from tests.support.secrecy import reshuffled

OTHER_RULES = {Olenon: {"overfill": True}, Geronimo: {"wins": 3}, Brink: {"brink": 15}}
ODD_MOVES = ["pass", "6 6 6 6 6", "red+9", "what", "player 3 says 0", "player 2 says 6 6"]


def said(call, *args, **keywords):
    try:
        found = call(*args, **keywords)
    except ValueError as error:
        return type(error), str(error), getattr(error, "rule", None)
    return repr(found), getattr(found, "_repr_html_", str)()


def written(export, name, seat):
    export(name, seat)
    return Path(name).read_text(encoding="utf-8")


def on_screen(shown):
    page = Page(shown)
    picture = shown._repr_mimebundle_()[0]["text/html"]
    shown.close()
    return page.script.spelled_out(), page.status["lesson"], page.status["python"], picture


def set_as(kind, *args):
    return lambda g, seat, moves: said(lambda: on_screen(kind(g, *args, seat=seat).show()))


def simulated(game, seat):
    result = simulate(game, 4, seat=seat, progress=False)
    return result._repr_html_(), result.rows, result.game(0).to_dict()


CALLS = {
    "Game.view": lambda g, seat, moves: g.view(seat),
    "Engine.view": lambda g, seat, moves: record_of(g).engine.view(record_of(g).state, seat),
    "Game.review": lambda g, seat, moves: said(g.review, seat),
    "Game.redeal": lambda g, seat, moves: said(lambda: g.redeal(seat, 0).transcript()),
    "Game.odds": lambda g, seat, moves: said(g.odds, lambda d: hash(d.transcript()), seat, deals=2),
    "Game.outcomes": lambda g, seat, moves: [said(g.outcomes, move, seat) for move in moves],
    "Game.compare": lambda g, seat, moves: [
        said(g.compare, move, moves[0], seat=seat, **OTHER_RULES[type(g)]) for move in moves[::3]
    ],
    "Game.show_moves": lambda g, seat, moves: said(g.show_moves, seat),
    "Game.transcript": lambda g, seat, moves: g.transcript(seat),
    "Game.show": lambda g, seat, moves: on_screen(g.after().show(seat)),
    "Game.export_html": lambda g, seat, moves: written(g.export_html, "game.html", seat),
    "Game.export_handout": lambda g, seat, moves: written(g.export_handout, "notes.html", seat),
    "Game.export_svg": lambda g, seat, moves: written(g.export_svg, "step.svg", seat),
    "simulate": lambda g, seat, moves: said(simulated, g, seat),
    "embed": lambda g, seat, moves: embed(g, seat).html,
    "Ask": set_as(Ask, "Who leads?"),
    "Challenge": set_as(Challenge, "Win.", lambda attempt: False),
    "Question": set_as(Question, "legal", "pass"),
}


def test_every_public_call_that_takes_a_seat_is_tried_here():
    names = [getattr(m, name) for m in (tabletop_widgets, lessons, envs, kit) for name in m.__all__]
    methods = [
        method
        for kind in filter(inspect.isclass, names)
        for name, method in inspect.getmembers(kind, inspect.isroutine)
        if not name.startswith("_")
    ]
    ours = [c for c in names + methods if "tabletop_widgets" in str(getattr(c, "__module__", ""))]
    found = {c.__qualname__ for c in ours if "seat" in inspect.signature(c).parameters}
    # An author is handed a Replay, and has no record from which to make one.
    assert found == {*CALLS, "Room.vote", "Replay"}


def look_alikes(variant, seat):
    """Two games that differ in unseen cards, and in a move that was taken back."""
    game = new_game(variant, 11).autoplay(max_moves=1 if variant == "brink" else 5)
    twin = reshuffled(game, seat, Random(1)).after(*(turn.move for turn in game.turns))
    record_of(twin).seed += 1  # Whoever knows the seed knows the deal.
    assert game.to_dict() | {"seed": 0} != twin.to_dict() | {"seed": 0}
    for one in (game, twin):
        record = record_of(one)
        names = sorted(landmarks(record, record.tree.head, "all"))
        # Up to eight cards of every hand are circled, the unseen ones too.
        cards = [name for name in names if "'s " in name and not name.endswith("hand")]
        hands = groupby(cards, lambda name: name.partition("'s ")[0])
        marks = [name for _holder, hand in hands for name in [*hand][:8]]
        one.note("Look.", marks=marks, ask=True)
        for move in [move for move in one.legal_moves() if move != "pass"][:1]:
            one.play(move)
            one.undo()
    return game, twin


@pytest.mark.filterwarnings("ignore:The game is unfinished")
@pytest.mark.parametrize(
    ("variant", "seat"),
    [
        (variant, seat)
        for variant, players in (("olenon", 4), ("geronimo-2", 2), ("geronimo-5", 5), ("brink", 2))
        for seat in [*range(1, players + 1), "spectator"]
    ],
)
def test_reshuffling_the_unseen_changes_no_result_or_error(variant, seat, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    game, twin = look_alikes(variant, seat)
    monkeypatch.setattr(type(record_of(game).engine), "playouts", 20)
    for module in (outcomes, supposed_moves, redeals):
        monkeypatch.setattr(module, "SAMPLES", 200)
    ours, theirs = {*game.legal_moves()}, {*twin.legal_moves()}
    moves = [*sorted(ours ^ theirs)[:3], *sorted(ours & theirs)[:1], *ODD_MOVES]
    differing = [
        n for n, call in CALLS.items() if call(game, seat, moves) != call(twin, seat, moves)
    ]
    assert differing == []


@pytest.mark.filterwarnings("ignore:The game is unfinished")
@pytest.mark.parametrize("variant", ["olenon", "geronimo-2"])
def test_a_vote_shows_the_phones_only_what_the_mover_has_seen(variant, room):
    phone, seen = Phone(room.url, "Ana"), []
    seat = look_alikes(variant, 1)[0].to_move
    for game in look_alikes(variant, seat):
        refused = [said(room.vote, game, other) for other in (seat % 2 + 1, "spectator")]
        room.vote(game, seat)
        phone.look()
        seen.append((refused, phone.script.spelled_out()))
    assert seen[0] == seen[1]


def test_another_players_move_is_judged_by_what_the_seat_can_tell():
    game = Olenon.position(hands=["4 4 1", "5 5 5 0"])
    (way,) = game.outcomes("6 6", seat=2)
    assert (way.text, way.view.hand_sizes[0]) == ("Player 1 leads two 6s.", 1)
    for move, cause in [("5 5", "cannot hold"), ("6 6 6 6", "cannot hold"), ("pass", "leader")]:
        with pytest.raises(ValueError, match=cause):
            game.outcomes(move, seat=2)


def test_a_comparison_for_a_seat_deals_the_cards_that_its_moves_need():
    game = Olenon.position(hands=["4 4 1", "1 1 1", "2 2 2", "3 3 3"])
    shown = repr(game.compare("4 4", "5 5", "6 6", "0 0", seat=1, overfill=True))
    assert shown.count("Player 4 beats two 6s with two 0s") == 2
    assert "not the real ones" in shown

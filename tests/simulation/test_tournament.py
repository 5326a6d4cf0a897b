import os
import random
import signal
import subprocess
import sys
import threading
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from importlib.util import module_from_spec, spec_from_file_location
from multiprocessing import get_context
from pathlib import Path
from statistics import fmean
from types import MappingProxyType
from unittest.mock import patch
from xml.etree import ElementTree

import psutil
import pytest

from examples.brink import Brink
from tabletop_widgets import Geronimo, Olenon, limits, set_language, tournament
from tabletop_widgets.engine.registry import ENGINES
from tabletop_widgets.game import engine_of
from tabletop_widgets.simulation.tournament import matches, run
from tabletop_widgets.simulation.tournament.game_picker import GamePicker
from tabletop_widgets.simulation.tournament.results import win_rate
from tests.support.games import ROOT

FIRST = "def bot(view):\n    return view.legal_moves[0]\n"
BUILT_IN = {"greedy": "greedy", "random": "random"}


def rows(result):
    return {row["bot"]: (row["win_rate"].value, row["forfeits"]) for row in result.standings}


def reasons(result):
    return {failure.bot: failure.reason for failure in result.failures}


def moves(game):
    return [turn.move for turn in game.turns]


def bot_processes():
    children = psutil.Process().children(recursive=True)
    return [c for c in children if c.status() != "zombie" and "LokyProcess" in str(c.cmdline())]


@pytest.fixture
def in_a_browser(monkeypatch):
    """Bots then run in this process, which also makes a test quick."""
    import tqdm.auto  # noqa: F401

    monkeypatch.setattr("tqdm.auto.tqdm.monitor_interval", 0)
    monkeypatch.setattr(sys, "platform", "emscripten")

    def play(*args, **more):
        with pytest.warns(UserWarning, match="no time limit"):
            return tournament(*args, **more)

    return play


@pytest.mark.parametrize(
    ("kind", "options", "sides"),
    [
        (Olenon, {}, (0, 1, 0, 1)),
        (Brink, {}, (0, 1)),
        *((Geronimo, {"players": n}, (0, 1, 0, 1, 0)[:n]) for n in (2, 3, 4, 5)),
    ],
)
def test_every_deal_is_played_from_both_sides(kind, options, sides):
    result = tournament(kind, BUILT_IN, games=6, **options)
    games = [result.game("random", "greedy", n) for n in range(6)]
    assert len({game.to_dict()["seed"] for game in games}) == 3
    won = []
    for number, game in enumerate(games):
        assert game.to_dict()["seed"] == games[number ^ 1].to_dict()["seed"]
        seats = [("greedy", "random")[(side + number) % 2] for side in sides]
        twin = kind(seed=game.to_dict()["seed"], **options).autoplay(seats)
        assert moves(game) == moves(twin)
        won.append(fmean([seats[p - 1] == "greedy" for p in twin.winners] or [0]))
    assert rows(result)["greedy"] == (pytest.approx(fmean(won)), 0)


def test_partners_share_a_bot_wherever_they_sit():
    class Neighbours(engine_of(Olenon)):
        __parts__ = MappingProxyType({})  # Olenon's quick playouts would go round `apply`.

        def apply(self, state, move, trace):
            state = super().apply(state, move, trace)
            return state._replace(winners={(1, 3): (1, 2), (2, 4): (3, 4)}.get(state.winners, ()))

    assert matches.sides_of(Neighbours()) == (0, 0, 1, 1)


def test_a_seed_fixes_the_result_and_all_pairs_get_the_same_deals():
    bots = BUILT_IN | {"twin": "greedy"}
    result = tournament(Brink, bots, games=41, seed=3)
    assert result == tournament(Brink, bots, games=42, seed=3) != tournament(Brink, bots, games=42)
    assert moves(result.game("greedy", "random", 0))[0] == moves(result.game("twin", "greedy"))[0]
    assert sum(rate for rate, _forfeits in rows(result).values()) == pytest.approx(1.5)
    assert "greedy won 50% (" in repr(result)  # Against its twin.


def test_an_unfinished_game_is_won_by_neither():
    result = tournament(Olenon, BUILT_IN, games=2, max_moves=3)
    assert rows(result) == {"greedy": (0, 0), "random": (0, 0)}
    assert "2 games had no winner." in repr(result)


@pytest.mark.parametrize("deals", [5, 20, 100])
@pytest.mark.parametrize("chances", [(1, 2, 1), (0, 1, 9), (1, 0, 19), (0, 24, 1), (1, 0, 1)])
def test_intervals_cover_the_true_rate(deals, chances):
    rng, truth = random.Random(0), fmean([0, 0.5, 1], chances)
    found = [win_rate(rng.choices([0, 0.5, 1], chances, k=deals)) for _ in range(400)]
    assert fmean(rate.low <= truth <= rate.high for rate in found) >= 0.92
    assert fmean(rate.high - rate.low for rate in found) < 2.2 / deals**0.5


def test_each_way_to_fail_forfeits_that_game_with_its_own_reason():
    def moody(view):
        """The lowest card in its opening hand picks its fault."""
        fault = view.legal_moves[0] if len(view.legal_moves) == 4 else ""
        while fault == "1" and view.to_move == 1:
            pass
        while fault == "1":
            print("thinking")
        if fault == "2":
            os._exit(3) if view.to_move == 1 else sys.exit()
        if fault == "3":
            return "10" if view.to_move == 1 else {}["card"]
        return view.legal_moves[0]

    result = tournament(Brink, {"moody": moody, "greedy": "greedy"}, 14, seconds=1, seed=181)
    expected = {
        ("1", 1): "longer than the limit of 1 s",
        ("1", 2): "printed more than",
        ("2", 1): "crashed",
        ("2", 2): "called exit()",
        ("3", 1): "chose '10'",
        ("3", 2): "KeyError: 'card'",
    }
    seen = [(f.game.legal_moves()[0], f.game.to_move) for f in result.failures]
    assert {*seen} == {*expected}
    for failure, where in zip(result.failures, seen, strict=True):
        assert failure.bot == "moody"
        assert expected[where] in failure.reason
        assert failure.reason in failure.game.last_turn.note
    assert rows(result)["moody"][1] == len(seen) < 14
    assert rows(result)["greedy"][0] >= len(seen) / 14
    assert not bot_processes()


def test_a_bot_that_never_returns_is_soon_asked_no_more(monkeypatch):
    monkeypatch.setattr(run, "_STALLS", 2)
    bots = {"stuck": lambda view: threading.Event().wait(), **BUILT_IN}
    result = tournament(Brink, bots, games=500, seconds=0.05)
    assert rows(result)["stuck"] == (0, 1000)
    assert sum("longer than" in failure.reason for failure in result.failures) == 2
    assert "not asked again" in result.failures[-1].reason
    assert rows(result)["greedy"][1] == rows(result)["random"][1] == 0


def test_a_folder_as_pupils_save_it(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "BOT_LOADING_SECONDS", 1)
    files = {
        "Jose\u0301 Mari\u0301a.py": ("# ¡Olé!\n" + FIRST)
        .replace("\n", "\r\n")
        .encode("utf-8-sig"),
        "random.PY.txt": f"import random\nrandom.choice('é')\n{FIRST}".encode("utf-16"),
        "hangs.py": b"while True: pass",
        "._hangs.py": b"\0\5\x16\7",
        "notes.txt": b"Nothing",
        "__pycache__/old.py": b"",
    }
    (tmp_path / "__pycache__").mkdir()
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    result = tournament(Brink, tmp_path, games=2, seconds=1)
    assert rows(result) == {"José María": (0.5, 0), "random": (0.5, 0)}
    assert [(f.bot, f.game) for f in result.failures] == [("hangs", None)]
    assert "hangs did not play. It took longer" in repr(result)
    assert not bot_processes()


@pytest.mark.parametrize(
    ("source", "said"),
    [
        ("\ndef bot(view)\n", "at line 2: SyntaxError"),
        ("import no_such_module", "at line 1: ModuleNotFoundError"),
        ("def Bot(view): pass", "defines no function called bot"),
        ("", "defines no function called bot"),
        ("exit()", "called exit()"),
        ("def bot(): pass", "takes 0 positional arguments"),
        ("def bot(view): pass", "chose None"),
        ("def bot(view): return view", "not a legal move"),
        ("def bot(view): return object()", "chose <object>"),
        ("def bot(view): return bot(view)", "RecursionError"),
        ("def bot(view):\n view.lemmings['red'] = 12\n return view.legal_moves[0]", "changed the"),
        ("def bot(view): raise ValueError('\\0' * 9000)", "ValueError"),
    ],
)
def test_a_broken_file_is_named_and_the_rest_play(source, said, tmp_path, in_a_browser):
    for name, text in {"a": FIRST, "b": FIRST, "broken": source}.items():
        (tmp_path / f"{name}.py").write_text(text, encoding="utf-8")
    result = in_a_browser(Geronimo, str(tmp_path), games=2)
    assert [*reasons(result)] == ["broken"]
    assert said in reasons(result)["broken"]
    assert result.failures[0].game is None or result.failures[0].game.to_move
    assert result.game("a", "b").to_move is None


@pytest.mark.parametrize("encoding", ["cp1252", "cp932"])
def test_files_in_an_older_encoding_play(encoding, tmp_path, in_a_browser):
    remark = {"cp1252": "# El más pequeño\n", "cp932": "# いちばん小さい表\n"}[encoding]
    for name in ("a.py", "a.py.txt"):
        (tmp_path / name).write_bytes((remark + FIRST).encode(encoding))
    assert rows(in_a_browser(Brink, tmp_path, games=2)) == {"a": (0.5, 0), "a (2)": (0.5, 0)}


def test_moves_are_read_as_in_autoplay_but_talk_is_no_move(in_a_browser):
    def listing(view):
        move = view.legal_moves[0]
        return move.upper() if move == "pass" else [*map(int, move.split())]

    bots = {"listing": listing, "talker": lambda view: f"player {view.seat} says 6"}
    result = in_a_browser(Olenon, bots | {"greedy": "greedy"}, games=2)
    assert [*reasons(result)] == ["talker"]


def test_a_browser_says_that_there_is_no_limit_and_keeps_its_own_luck(in_a_browser, capsys):
    luck = random.getstate()
    bots = {"dice": lambda view: print("hm") or random.choice(view.legal_moves), "b": "greedy"}
    result = in_a_browser(Brink, bots, games=10)
    assert random.getstate() == luck
    assert result == in_a_browser(Brink, bots, games=10)
    assert "no time limit" in repr(result)
    assert not capsys.readouterr().out


def same_on(executor):
    asked = []

    def fickle(view):
        asked.append(view)
        return random.choice([*{*view.legal_moves}][len(asked) % 2 :] or view.legal_moves)

    bots = {"fickle": fickle, "random": "random"}
    result = tournament(Brink, bots, games=72, seconds=30, executor=executor)
    assert not result.failures
    return result == tournament(Brink, bots, games=72, seconds=30)


def test_an_executor_changes_nothing_even_for_a_bot_with_luck_and_memory():
    with ThreadPoolExecutor(2) as threads:
        assert same_on(threads)
    assert not bot_processes()


@pytest.mark.slow
def test_executors_of_processes():
    from distributed import Client

    with ProcessPoolExecutor(1, get_context("spawn")) as processes:
        assert same_on(processes)
    with Client(n_workers=1, host="127.0.0.1", dashboard_address=None) as client:
        assert same_on(client.get_executor())


STUCK = """
import os, pathlib, sys
from tabletop_widgets import Olenon, tournament
def stuck(view):
    pathlib.Path(sys.argv[1]).write_text(str(os.getpid()))
    while True: pass
tournament(Olenon, {"stuck": stuck, "greedy": "greedy"}, seconds=500)
"""


@pytest.mark.parametrize(
    "ending", [signal.SIGINT, pytest.param(signal.SIGKILL, marks=pytest.mark.slow)]
)
def test_no_bot_outlives_an_interrupted_script(ending, tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    (script := tmp_path / "script.py").write_text(STUCK, encoding="utf-8")
    with subprocess.Popen(
        [sys.executable, script, pipe],
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as parent:
        bot = psutil.Process(int(pipe.read_text(encoding="utf-8")))
        parent.send_signal(ending)
        parent.communicate(timeout=60)
    assert not bot.is_running() or bot.status() == psutil.STATUS_ZOMBIE


def test_a_game_and_a_bot_from_a_module_that_was_loaded_by_its_path(tmp_path, monkeypatch):
    source = (ROOT / "tests/releases/b8af5d1/brink.py").read_text(encoding="utf-8")
    (path := tmp_path / "mine.py").write_text(f"{source}\n{FIRST}", encoding="utf-8")
    spec = spec_from_file_location("loaded_by_path", path)
    monkeypatch.setitem(sys.modules, spec.name, module := module_from_spec(spec))
    with patch.dict(ENGINES):
        spec.loader.exec_module(module)
    result = tournament(module.Brink, {"a": module.bot, "b": "greedy"}, games=4, seconds=30)
    assert rows(result) == {"a": (0.5, 0), "b": (0.5, 0)}


def test_a_bot_that_cannot_be_sent_is_named():
    lock = threading.Lock()
    result = tournament(Brink, BUILT_IN | {"locked": lambda view: lock}, games=2)
    assert "cannot be sent to another process" in reasons(result)["locked"]


@pytest.mark.parametrize(
    ("given", "said"),
    [
        ({"game": Olenon(seed=1)}, "needs a game such as Olenon"),
        ({"bots": ["greedy", "random"]}, "must be a dict"),
        ({"bots": {"a": "greedy"}}, "at least two bots"),
        ({"bots": {"a": "greedy", "b": "gredy"}}, "Did you mean 'greedy'"),
        ({"bots": {"a": "greedy", " a": "random"}}, "a name of its own"),
        ({"bots": Path("no such folder")}, "no folder no such folder"),
        ({"bots": ""}, "must be a dict"),
        ({"seconds": 0}, "seconds must be"),
        ({"seconds": float("nan")}, "seconds must be"),
        ({"games": 0}, "games must be"),
        ({"games": 10**6, "bots": BUILT_IN | {"c": "greedy"}}, "3,000,000 games in all"),
        ({"executor": 2}, "executor must be"),
        ({"overfil": True}, "Did you mean 'overfill'"),
    ],
)
def test_bad_input_is_named(given, said):
    with pytest.raises(ValueError, match=said):
        tournament(**{"game": Olenon, "bots": BUILT_IN} | given)


def test_a_square_opens_its_games_and_names_stay_text():
    odd = '<b>"&'
    result = tournament(Brink, BUILT_IN | {odd: "search"}, games=4)
    assert odd not in result._repr_html_()
    heat_map = result._heat_map()
    squares = ElementTree.fromstring(heat_map.drawn()[0]).findall(".//*[@data-square]")
    picker = GamePicker(heat_map, result._endings, result.game)
    assert len(squares) == 6
    for square, (bot, opponent) in zip(squares, heat_map.pairs, strict=True):
        picker.squares.chosen = int(square.get("data-square"))
        assert square.get("aria-label").startswith(f"{bot} won")
        assert square.get("aria-label").endswith(f"against {opponent}.")
        picker.games.index = 3
        game = picker.box.children[-1].game
        assert game.transcript() == result.game(bot, opponent, 3).transcript()
        assert repr(game).endswith(picker.games.label.removeprefix("Game 3:") + ">")
    picker.box.children[-1].close()
    with pytest.raises(ValueError, match="opponent must be"):
        result.game("greedy", "greedy")


def test_reasons_follow_the_language(in_a_browser):
    result = in_a_browser(Brink, {"a": lambda view: None, "b": "greedy"}, games=2)
    english = result.failures[0].reason
    set_language("ja")
    assert result.failures[0].reason != english
    assert result.failures[0].reason in repr(result)


def test_more_bots_than_may_be_open_at_once(in_a_browser, monkeypatch):
    bots = {str(n): lambda view, n=n: view.legal_moves[n % len(view.legal_moves)] for n in range(5)}
    result = in_a_browser(Brink, bots, games=8)
    monkeypatch.setattr(matches, "_OPEN_PROCESSES", 2)
    assert in_a_browser(Brink, bots, games=8) == result

"""Saved games and exports."""

import contextlib
import copy
import json
import os
import pickle
import subprocess
import sys
from base64 import b64encode
from random import Random
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tabletop_widgets import Geronimo, Olenon, limits, load
from tabletop_widgets.engine import referee
from tabletop_widgets.engine.problems import ImpossiblePosition
from tabletop_widgets.engine.record import SeatPlan
from tabletop_widgets.engine.write_note import write_note
from tabletop_widgets.formats import results
from tabletop_widgets.formats import saved_game as saving
from tabletop_widgets.formats.files import decode, write_atomically
from tabletop_widgets.game import game_of, record_of
from tabletop_widgets.text.messages import in_words, reason, speaking
from tests.support.games import ROOT, SAMPLES, cases, new_game
from tests.support.inputs import anything
from tests.support.pseudo import english_in

OLENON, GERONIMO = SAMPLES / "olenon-v1.json", SAMPLES / "geronimo-v1.json"
OLENON_2, GERONIMO_2 = SAMPLES / "olenon-v2.json", SAMPLES / "geronimo-v2.json"
HOSTILE = '</script><img src=x onerror="1">&'


def changed(tmp_path, sample=OLENON, **changes):
    path = tmp_path / "changed.json"
    path.write_text(json.dumps(json.loads(sample.read_text()) | changes))
    return path


def test_version_1_of_olenon_opens_whole(monkeypatch):
    monkeypatch.setattr(referee, "shuffle_piles", None)  # No deal may come from the seed.
    game = load(OLENON)
    assert [turn.move for turn in game.turns[:3]] == ["1 1", "player 3 says 0", "6 6"]
    assert (game.turns[0].note, game.to_dict()["overfill"], game.to_dict()["round"]) == (
        "Low first ♠",
        True,
        2,
    )
    assert "--- Another line, after Set-up ---\n\nTurn 1, Zoë: 5" in game.transcript()
    assert game.autoplay("greedy").winners


def test_version_1_of_geronimo_opens_whole():
    game = load(GERONIMO)
    position = game.to_dict()
    assert (position["deck"]["blue+4"], position["wins"], position["pending"]) == (7, 2, "brain")
    assert (position["lemmings"]["blue"], position["identities"]) == (4, ["red", "blue", "green"])


@pytest.mark.parametrize("sample", [OLENON, GERONIMO], ids=["olenon", "geronimo"])
def test_version_1_becomes_todays_and_loses_nothing(sample):
    old, new = json.loads(sample.read_text()), json.loads(saving.dumps(record_of(load(sample))))
    forks = [2] if sample == OLENON else []
    assert new == old | {"version": 4, "seating": None, "last_played": forks, "filled_in": []}


def test_version_2_of_olenon_opens_whole():
    game = load(OLENON_2)
    assert record_of(game).seat_plan == (2, ("greedy", None, "search", "random"), False)
    assert [turn.move for turn in game.turns] == ["1 1", "player 3 says 0", "6 6"]
    assert game.last_turn.note == "Nothing beats these ♠"
    for _ in game.turns:
        game.undo()
    assert (game.next_move, game.after("1").next_move) == ("1 1", "3")


def test_version_2_of_geronimo_opens_whole():
    game = load(GERONIMO_2)
    assert record_of(game).seat_plan == ("spectator", (None, None, "greedy"), True)
    assert (game.turns, game.next_move) == ([], "brain")
    assert game.legal_moves() == ["brain", "red+2"]


@pytest.mark.parametrize("sample", [OLENON_2, GERONIMO_2], ids=["olenon", "geronimo"])
def test_version_2_becomes_todays_and_loses_nothing(sample):
    old, new = json.loads(sample.read_text()), json.loads(saving.dumps(record_of(load(sample))))
    assert new == old | {"version": 4, "filled_in": []}


@pytest.mark.parametrize("name", ["olenon", "geronimo"])
def test_version_3_becomes_todays_and_loses_nothing(name):
    sample = SAMPLES / f"{name}-v3.json"
    assert "filled in at random" in load(sample).transcript()
    old, new = json.loads(sample.read_text()), json.loads(saving.dumps(record_of(load(sample))))
    assert new == old | {"version": 4}


@pytest.mark.parametrize("name", ["olenon", "geronimo"])
def test_saving_a_loaded_game_loses_nothing(name):
    sample = SAMPLES / f"{name}-v4.json"
    assert record_of(load(sample)).tree.root.note.marks
    assert saving.dumps(record_of(load(sample))) == sample.read_text()


def test_a_fork_of_version_1_leads_towards_its_newest_move(tmp_path):
    moves = [{"after": 0, "move": "1"}, {"after": 0, "move": "5"}, {"after": 1, "move": "pass"}]
    assert load(changed(tmp_path, moves=moves, current=0)).next_move == "1"


def test_the_line_last_played_in_each_branch_is_kept():
    game = Olenon.position(hands=["1 2 3", "4 5 6"])
    for line in (["1", "4"], ["1", "5"], ["2"], ["1", "4"], ["3"], ["2"]):
        for move in line:
            game.play(move)
        for _ in line:
            game.undo()
    for twin in (copy.copy(game), game.after()):
        assert (twin.next_move, twin.after("1").next_move) == ("2", "4")


@pytest.mark.parametrize(
    "plan",
    [
        None,
        SeatPlan(2, ("greedy", None, "<lambda>", "search"), False),
        SeatPlan("spectator", (None,) * 4, True),
        SeatPlan("all", (None, *["random"] * 3), False),
    ],
)
def test_the_seating_is_kept(plan):
    game = Olenon(seed=1)
    record_of(game).seat_plan = plan
    assert record_of(copy.copy(game)).seat_plan == plan


SEATING = {"seat": 1, "bots": [None] * 4, "hot_seat": False}


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"seating": []}, "needs an object for 'seating'"),
        ({"seating": SEATING | {"seat": 5}}, "seat must be a whole number from 1 to 4"),
        ({"seating": SEATING | {"seat": None}}, "The seating needs a whole number for 'seat'"),
        ({"seating": SEATING | {"seat": "Ana"}}, "seat must be 1, 2, 3, 4"),
        ({"seating": SEATING | {"bots": [None]}}, "must list 4 players, not 1"),
        ({"seating": SEATING | {"bots": [1] * 4}}, "A bot's name must be text"),
        ({"seating": SEATING | {"bots": [" "] * 4}}, "a bot with no name"),
        ({"seating": SEATING | {"hot_seat": 1}}, "true or false for 'hot_seat'"),
        ({"last_played": [0]}, "'last_played' must be a whole number from 1"),
        ({"last_played": [1, 2]}, "Move 2 is not the only one"),
    ],
)
def test_a_bad_seating_or_line_is_refused_in_words(changes, message, tmp_path):
    with pytest.raises(ValueError, match=message):
        load(changed(tmp_path, **{"version": 2, "last_played": []} | changes))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_file_that_went_through_a_windows_editor(encoding, tmp_path):
    text = OLENON.read_text().replace("\\u00eb", "ë").replace("\n", "\r\n")
    (tmp_path / "game.json").write_bytes(text.encode(encoding))
    assert load(tmp_path / "game.json").transcript() == load(OLENON).transcript()
    text = (SAMPLES / "results-v1.json").read_text().replace("\\u00eb", "ë").replace("\n", "\r\n")
    assert results.loads(text.encode(encoding)).name == "Zoë"


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be"]
)
@pytest.mark.parametrize(
    "words", ["red−2", "ｒｅｄ＋１", "José’s", "¿¡§¶±×÷" * 200, "😀 coding: cp1252"], ids=len
)
def test_unicode_is_read_letter_for_letter_however_unlike_prose(words, encoding):
    for sample in ("deck.csv", "results-v1.json"):
        text = (SAMPLES / sample).read_text() + words
        assert decode(text.encode(encoding), "cp932") == text


def test_playing_imports_nothing_that_only_files_need():
    program = "import sys, tabletop_widgets as t; t.Geronimo().autoplay(); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert {"tabletop_widgets", "charset_normalizer", "platformdirs"} & {*modules} == {
        "tabletop_widgets"
    }


@pytest.mark.parametrize(
    "damage",
    [
        *(
            b"",
            b"PK\x03\x04",
            b"\x81" * 3,
            b"[" * 30,
            b"9" * 50,
            b'{"a": 1, "a": 2}',
            b"{}",
            b"oops",
        ),
        *({"version": value} for value in (99, 0)),
        *({key: 1.5} for key in ("moves", "game", "options", "seed")),
        *({"moves": [{"after": after, "move": "1"}]} for after in (5, "x")),
        *({"deals": deals} for deals in ([], [{}], [{"number": 1, "piles": {"cards": []}}])),
        {"format": "other"},
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_a_bad_file_is_refused_in_the_readers_language(damage, pseudo_language, tmp_path):
    path = changed(tmp_path, **damage if isinstance(damage, dict) else {})
    if isinstance(damage, bytes):
        path.write_bytes(damage)
    with pytest.raises(ValueError, match=r"changed\.json") as caught:
        load(path)
    with speaking(pseudo_language):
        said = in_words(reason(caught.value)).replace(str(path), "")
    assert english_in(said.replace(saving.FORMAT, ""), allowed=("Expecting", "value")) == []


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"note": "", "marks": ["player 9"]}, "called 'player 9'"),
        ({"ask": "perhaps"}, "ask must be"),
        ({"version": 5}, "newer tabletop-widgets"),
        ({"version": 3, "last_played": []}, "has no 'filled_in'"),
        ({"version": 3, "filled_in": [["hands", 1, "1"]]}, "not in the position"),
        ({"format": "tabletop-widgets results"}, "not a tabletop-widgets game file"),
        ({"game": "chess"}, "no game called 'chess'"),
        (
            {"moves": [{"after": 0, "move": "1 1"}, {"after": 1, "move": "3"}]},
            r"Move 2 \('3'\) fails.*two cards",
        ),
        ({"moves": [{"after": 5, "move": "1"}]}, "Move 1.*'after'"),
        ({"moves": [{}] * 20_001}, "the limit is 20,000"),
        ({"deals": []}, "neither a position nor a first deal"),
        ({"deals": [{"number": 1, "piles": {"cards": ["6"] * 32}}]}, "not a shuffle"),
    ],
)
def test_a_bad_file_is_refused_in_words(changes, message, tmp_path):
    with pytest.raises(ValueError, match=f"changed.json: .*{message}"):
        load(changed(tmp_path, **changes))


def test_a_saved_game_cannot_name_another_file(tmp_path):
    with pytest.raises(ValueError, match="must be an object of counts"):
        load(changed(tmp_path, GERONIMO, options={"deck": str(SAMPLES / "deck.csv")}))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[" * 100_000, "nests deeper"),
        (" " * (limits.FILE_BYTES + 1), "limit of 7.5 MB"),
        ("9" * 5000, "5,000 digits"),
        ('{"a": 1, "a": 2}', "twice"),
        ('{\n"a": 1,,}', "line 2"),
        ("", "empty"),
    ],
    ids=lambda value: value[:8],
)
def test_limits_and_broken_json(text, message, tmp_path):
    (tmp_path / "game.json").write_text(text)
    with pytest.raises(ValueError, match=message):
        load(tmp_path / "game.json")


@pytest.mark.parametrize(
    ("sample", "read"),
    [
        (OLENON, saving.loads),
        (GERONIMO, saving.loads),
        (OLENON_2, saving.loads),
        (GERONIMO_2, saving.loads),
        (SAMPLES / "results-v1.json", results.loads),
    ],
)
@given(data=st.data())
def test_any_damage_gives_a_result_or_a_value_error(sample, read, data):
    document = holder = json.loads(sample.read_text())
    while True:
        key = data.draw(
            st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder)))
        )
        if not (isinstance(holder[key], dict | list) and holder[key] and data.draw(st.booleans())):
            break
        holder = holder[key]
    holder[key] = data.draw(anything)
    for damaged in (json.dumps(document).encode(), data.draw(st.binary(max_size=30))):
        with contextlib.suppress(ValueError):
            assert read(damaged) is not None


def test_a_failed_save_leaves_the_old_file(tmp_path, monkeypatch):
    path = tmp_path / "game.json"
    Olenon(seed=1).save(path)
    before = path.read_bytes()

    def disk_full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(ValueError, match="No space left"):
        Olenon(seed=2).save(path)
    assert (path.read_bytes(), os.listdir(tmp_path)) == (before, ["game.json"])


@pytest.mark.parametrize(
    "theirs",
    [
        (ROOT / "notebooks" / "10-just-play.ipynb").read_bytes(),
        (SAMPLES / "results-v1.json").read_bytes(),
        (SAMPLES / "deck.csv").read_bytes(),
        b'{"cells": [{"format": "tabletop-widgets game"}]}',
        b"\x89PNG\x81",
        b"[" * 100_000,
    ],
    ids=["notebook", "results", "deck", "quoting", "picture", "deep"],
)
def test_saving_never_replaces_another_kind_of_file(theirs, tmp_path):
    (tmp_path / "mine.json").write_bytes(theirs)
    with pytest.raises(ValueError, match=r"mine\.json: it holds something else"):
        Olenon(seed=1).save(tmp_path / "mine.json")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [theirs]


@pytest.mark.parametrize(
    "old",
    [
        b"",
        b"\r\n",
        GERONIMO.read_bytes(),
        GERONIMO.read_bytes()[:99],
        json.dumps(json.loads(GERONIMO.read_text()), sort_keys=True).encode("utf-16"),
    ],
    ids=["empty", "blank", "game", "cut", "edited"],
)
def test_saving_replaces_a_saved_game_or_an_empty_file(old, tmp_path):
    (tmp_path / "game").write_bytes(old)
    Olenon(seed=1).save(tmp_path / "game")
    assert load(tmp_path / "game").to_dict() == Olenon(seed=1).to_dict()


@pytest.mark.parametrize(
    ("write", "name"),
    [
        (Olenon(seed=1).save, "a.json"),
        (Olenon(seed=1).export_html, "a.html"),
        (Olenon(seed=1).export_svg, "a.svg"),
        (Olenon.export_rules, "a.htm"),
        (lambda path: write_atomically(path, "a,b", ".csv"), "a.csv"),
    ],
)
def test_nothing_replaces_a_read_only_file_or_a_folder(write, name, tmp_path):
    (tmp_path / name).touch(0o444)
    with pytest.raises(ValueError, match=f"{name}: it is read-only"):
        write(tmp_path / name)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b""]
    (tmp_path / f"folder-{name}").mkdir()
    with pytest.raises(ValueError, match="not an ordinary file"):
        write(tmp_path / f"folder-{name}")


def whole_of(game):
    nodes = record_of(game).tree.nodes.values()
    return game.to_dict(), game.transcript(), game.next_move, [node.note for node in nodes]


@pytest.mark.parametrize("variant", ["olenon-house", "geronimo-2", "geronimo-turbo", "brink"])
@settings(max_examples=15)
@given(seed=st.integers(-limits.SEED, limits.SEED), name=st.text(max_size=41), data=st.data())
def test_whatever_a_game_accepts_comes_back(variant, seed, name, data):
    game, rng = new_game(variant, seed), Random(seed)
    with contextlib.suppress(ValueError):
        game = new_game(variant, seed, names=[name] * len(record_of(game).names))
    deeds = st.sampled_from(["play", "play", "undo", "drop", "fork", "note"])
    for deed in data.draw(st.lists(deeds, min_size=4, max_size=12)):
        kept = record_of(game)
        if deed == "play":
            for _ in range(rng.choice([1, 2, 25])):
                if game.to_move:
                    game.play(rng.choice(game.legal_moves()))
        elif deed == "fork":
            game = game_of(kept.fork(kept.state))
        elif deed == "note":
            with contextlib.suppress(ValueError):
                game.note(data.draw(st.text(st.characters(exclude_categories=()))))
        elif deed == "undo":
            kept.go_to(rng.choice(kept.tree.line))
        elif game.turns:
            kept.drop(rng.choice([*kept.tree.nodes.values()][1:]))
    twin = pickle.loads(pickle.dumps(game))
    assert whole_of(twin) == whole_of(game)
    assert saving.dumps(record_of(twin)) == saving.dumps(record_of(game))


@pytest.mark.slow
def test_a_game_at_every_limit_fits_in_a_file_and_in_a_message(tmp_path):
    hand = "0 0 0 0 0 0 1 1 1 1 1 2 2"
    game = Olenon.position(hands=[hand, "3", "4", "5"])
    kept = record_of(game)
    nodes = [kept.play(f"player 1 says {hand}") for _ in range(limits.MOVES)]
    for node in nodes[:433]:
        write_note(kept, node, "語" * limits.NOTE_CHARS, (), False)
    with pytest.raises(ValueError, match=r"notes may take up 5\.2 MB"):
        game.note("語" * limits.NOTE_CHARS)
    game.save(tmp_path / "game.json")
    data = (tmp_path / "game.json").read_bytes()
    assert len(b64encode(bytes(limits.FILE_BYTES))) < 10 * 2**20 - 100_000
    assert saving.dumps(saving.loads(data)).encode() == data


def test_room_for_notes_comes_back_and_a_copy_has_no_more(monkeypatch):
    monkeypatch.setattr(limits, "NOTES_BYTES", 20)
    game = Olenon(seed=7)
    for _ in range(3):
        game.note("x" * 15)
    twin = game.after("1")
    with pytest.raises(ValueError, match="Shorten or remove some"):
        twin.note("語")
    assert twin.last_turn.note == ""
    twin.undo()
    twin.note("")
    twin.after("1").note("語語語")


def test_an_impossible_position_is_never_written(tmp_path):
    with pytest.raises(ImpossiblePosition) as caught:
        Olenon.position(hands=["1 1 1 1 1 1"])
    drawn = game_of(record_of(Olenon(seed=1)).fork(caught.value.state))
    with pytest.raises(ValueError, match=r"(?s)cannot be saved\. .*six 1s"):
        drawn.save(tmp_path / "game.json")
    assert os.listdir(tmp_path) == []


@pytest.mark.slow
def test_five_thousand_moves_need_no_recursion(tmp_path):
    cycle = cases("olenon")[-1]
    game = Olenon.position(**cycle["position"]).after(*cycle["moves"] * 250)
    game.after().save(tmp_path / "long.json")
    loaded = load(tmp_path / "long.json")
    loaded.export_html(tmp_path / "long.html", seat="spectator")
    assert loaded.transcript().count("\nTurn ") == 5000


def test_a_game_stops_growing_at_the_limit(monkeypatch):
    monkeypatch.setattr(limits, "MOVES", 1)
    game = Olenon(seed=7).after("1")
    with pytest.raises(ValueError, match="at most 1 moves"):
        game.play("pass")
    assert len(game.turns) == 1


def test_names_and_notes_stay_text(tmp_path):
    game = Geronimo(2, seed=1, names=[HOSTILE, "<u>"]).autoplay()
    game.note(HOSTILE)
    game.export_html(tmp_path / "game.html")
    game.export_svg(tmp_path / "step.svg", step=2)
    pages = [(tmp_path / "game.html").read_text(encoding="utf-8"), game.turns[0]._repr_html_()]
    pages += [
        game.show()._repr_mimebundle_()[0]["text/html"],
        game.compare(out_of_cards="nobody").html,
    ]
    assert all("<img src=x" not in page and "<u>" not in page for page in pages)
    assert HOSTILE in "".join(ElementTree.parse(tmp_path / "step.svg").getroot().itertext())


@pytest.mark.parametrize("export", ["export_html", "export_svg", "export_rules"])
def test_an_export_cannot_replace_a_saved_game(export, tmp_path):
    game = Olenon(seed=1)
    game.save(tmp_path / "game.json")
    with pytest.raises(ValueError, match="the name must end in"):
        getattr(game, export)(tmp_path / "game.json")
    assert load(tmp_path / "game.json").to_dict() == game.to_dict()

"""The `tabletop-widgets` command, as far as it needs no server."""

import io
import json
import os
import shutil
import sys

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook

import run
from tabletop_widgets import Geronimo, load
from tabletop_widgets.cli import console, main, servers, tutorials
from tests.support.games import RELEASED, ROOT, SAMPLES
from tools.messages import template

OLENON = SAMPLES / "olenon-v1.json"


def test_the_command_prints_and_exports(tmp_path, capsys):
    assert main(["transcript", str(OLENON), "--seat", "2"]) == 0
    assert capsys.readouterr().out == load(OLENON).transcript(2)
    assert main(["export", str(OLENON), str(tmp_path / "a.html")]) == 0
    assert main(["export", str(OLENON), str(tmp_path / "a.svg"), "--step", "3"]) == 0
    assert "Zoë leads two 1s" in (tmp_path / "a.svg").read_text(encoding="utf-8")
    assert main(["export", str(OLENON), str(tmp_path / "a.pdf")]) == 1
    assert main(["transcript", str(tmp_path / "missing.json")]) == 1
    assert "Cannot read" in capsys.readouterr().err


def test_the_tutorials_never_overwrite_work(tmp_path):
    (tmp_path / "02-olenon.ipynb").write_text("mine")
    assert main(["tutorials", str(tmp_path), "--copy-only"]) == 0
    assert (tmp_path / "02-olenon.ipynb").read_text() == "mine"
    assert len(list(tmp_path.glob("*.ipynb"))) == len([*ROOT.glob("notebooks/*.ipynb")])


def test_a_jupyterlab_option_is_not_taken_for_the_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(["tutorials", "--port", "9999", "--copy-only"]) == 0
    assert os.listdir() == ["tabletop-tutorials"]


def printed(encoding, monkeypatch, action):
    stream = io.TextIOWrapper(io.BytesIO(), encoding, newline="\n", write_through=True)
    monkeypatch.setattr(sys, "stdout", stream)
    action()
    return stream.buffer.getvalue().decode(encoding)


def test_a_transcript_in_windows_1252_keeps_its_meaning(tmp_path, monkeypatch):
    game = Geronimo.position(hands=["red-1", "blue+1", "blue+2"], names=["Zoë", "花子", "Dvořák"])
    game.play("red-1")
    game.note("Good 👍 ♠")
    game.save(tmp_path / "game.json")
    text = printed("cp1252", monkeypatch, lambda: main(["transcript", f"{tmp_path}/game.json"]))
    assert text.startswith("Gerónimooo!!!: Zoë, \\u82b1\\u5b50, Dvorák\n")
    assert "red -1" in text
    assert "Good \\U0001f44d \\u2660" in text
    assert "?" not in text


@pytest.mark.parametrize("encoding", ["cp1252", "cp437", "cp932", "ascii"])
def test_every_character_of_our_own_has_a_plain_form(encoding, monkeypatch):
    texts = [str(entry.id) for entry in template("python")]
    texts += [path.read_text(encoding="utf-8") for path in ROOT.glob("tests/transcripts/*.txt")]
    letters = "".join(sorted(c for c in {*"".join(texts)} if not c.isascii()))
    assert "▸" in letters
    text = printed(encoding, monkeypatch, lambda: (console.prepare(), console.say(letters)))
    assert not {*"?\\"} & {*text}


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


@pytest.fixture(params=["its start page", "all of it"])
def earlier(request, tmp_path):
    """A folder of an earlier release's tutorials."""
    folder = shutil.copytree(SAMPLES / "tutorials-v1", tmp_path / "mine")
    if request.param == "all of it":
        for name, sources in json.loads((RELEASED / "notebooks.json").read_bytes()).items():
            notebook = new_notebook(cells=[new_code_cell(source) for source in sources])
            nbformat.write(notebook, (folder / name).with_suffix(".ipynb"))
    return folder


def test_newer_notebooks_are_offered_and_then_replace_none_of_yours(earlier, capsys):
    shutil.copy(SAMPLES / "results-v1.json", earlier / "my-results.json")
    (earlier / "earlier-notebooks-1").mkdir()
    before = contents(earlier)
    assert main(["tutorials", str(earlier), "--copy-only"]) == 0
    assert "There are newer notebooks" in capsys.readouterr().out
    assert f'"{earlier}" --update' in (earlier / tutorials.NOTICE).read_text(encoding="utf-8")
    assert before.items() <= contents(earlier).items()

    assert main(["tutorials", str(earlier), "--update", "--copy-only"]) == 0
    assert "earlier-notebooks-2" in capsys.readouterr().out
    after = contents(earlier)
    assert b"learn()" in after["01-start-here.ipynb"]
    assert tutorials.NOTICE not in after
    assert after["my-results.json"] == before["my-results.json"]
    assert before.items() <= (after | contents(earlier / "earlier-notebooks-2")).items()


def test_a_notebook_that_you_changed_is_not_taken_for_an_old_one(tmp_path, capsys):
    main(["tutorials", str(tmp_path), "--copy-only"])
    path = tmp_path / "08-write-a-bot.ipynb"
    path.write_bytes(path.read_bytes().replace(b"def tidy", b"def mine"))
    before = contents(tmp_path)
    main(["tutorials", str(tmp_path), "--update", "--copy-only"])
    assert "newer" not in capsys.readouterr().out
    assert contents(tmp_path) == before
    assert len(os.listdir(tmp_path)) == len([*ROOT.glob("notebooks/*.ipynb")])


def test_the_next_release_will_know_these_notebooks_for_old(tmp_path, monkeypatch):
    main(["tutorials", str(tmp_path / "mine"), "--copy-only"])
    newer = shutil.copytree(tutorials.NOTEBOOKS, tmp_path / "newer")
    path = newer / "10-just-play.ipynb"
    path.write_bytes(path.read_bytes().replace(b"seed=1", b"seed=2"))
    monkeypatch.setattr(tutorials, "NOTEBOOKS", newer)
    assert tutorials.outdated(tmp_path / "mine") == [path.name]


def test_binder_opens_as_the_command_does():
    layout = json.loads((ROOT / "binder/workspace.json").read_text())
    assert layout == servers.layout(f"notebooks/{servers.START_PAGE}")
    defaults = json.loads((ROOT / "binder/default_setting_overrides.json").read_text())
    assert defaults.items() >= servers.DEFAULTS.items()


@pytest.mark.skipif(os.name != "posix", reason="Elsewhere the command runs as a child.")
@pytest.mark.parametrize(
    ("words", "job"), [([], "tutorials"), (["--update"], "tutorials"), (["learn"], "learn")]
)
def test_the_readmes_script_hands_over_to_the_command(words, job, monkeypatch):
    monkeypatch.setattr(run, "install", lambda extras: None)
    monkeypatch.setattr(os, "execv", lambda program, command: sys.exit(command[1:]))
    with pytest.raises(SystemExit) as handed:
        run.main([*words])
    options = [word for word in words if word != job]
    assert handed.value.code == [job, str(run.ROOT / "tabletop-tutorials"), *options]

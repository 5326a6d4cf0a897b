"""Installs the project afresh, and proves the install by a move."""

import os
import shutil
import subprocess
import sys
import venv

from playwright.sync_api import expect

from tests.support.browser.hands import act, play
from tests.support.browser.jupyter import (
    LAB_FLAGS,
    Notebook,
    server,
)

START, JUST_PLAY = "01-start-here.ipynb", "10-just-play.ipynb"
VOILA_FLAGS = ("--no-browser", "--Voila.ip=127.0.0.1", "--port={port}")


def call(*command, **options):
    done = subprocess.run([*map(str, command)], capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-2000:]
    return done.stdout + done.stderr


def play_the_start_page(page):
    notebook = Notebook(page).run_all()
    table = notebook.tables.first
    expect(table.locator(".tt-map")).to_be_visible(timeout=120_000)
    act(table, "visit", "game:olenon")
    play(table, "hand:1")
    expect(table.locator(".tt-turn").nth(2)).to_be_attached()
    expect(page.locator(".tt-still:visible")).to_have_count(0)
    return notebook


def clean_python(folder, version):
    """Gives the folder of its programs."""
    channel = ("--override-channels", "-c", "conda-forge")
    call("micromamba", "create", "-y", "-p", folder, *channel, f"python={version}", "pip")
    return folder / "bin"


def install_and_play(source, clone, tmp_path, page):
    """From a "wheel" or from "git", with no Node on the path."""
    venv.create(tmp_path / "env", with_pip=True)
    scripts = tmp_path / "env" / "bin"
    (scripts / "git").symlink_to(shutil.which("git"))
    no_node = os.environ | {"PATH": str(scripts)}
    wanted = f"git+{clone.as_uri()}"
    if source == "wheel":
        call(sys.executable, "-m", "build", "-o", tmp_path / "dist", clone, env=no_node)
        (wanted,) = (tmp_path / "dist").glob("*.whl")
    call(scripts / "pip", "install", "--no-compile", wanted, env=no_node)
    shutil.rmtree(clone)
    command = [scripts / "tabletop-widgets", "tutorials", "mine", *LAB_FLAGS]
    with server(command, tmp_path, scripts / "python") as url:
        page.goto(f"{url}/lab/tree/{START}")
        notebook = play_the_start_page(page)
        assert notebook.value("__import__('tabletop_widgets').__file__").startswith(str(tmp_path))
        assert page.errors == []
        assert page.request.get(f"{url}/room/").status == 404
    # The manual's command for a hub. It exits 0 even when it has done nothing.
    call(scripts / "jupyter", "server", "extension", "enable", "tabletop_widgets", env=no_node)
    page.goto("about:blank")
    with server(command, tmp_path, scripts / "python") as url:
        page.goto(f"{url}/room/")
        expect(page.get_by_label("Your name")).to_be_visible()

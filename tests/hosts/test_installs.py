"""Other ways to install, and the oldest versions that are allowed."""

import sys
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from playwright.sync_api import expect

from tests.support.browser.classes import BEHIND_A_HUB, class_behind
from tests.support.browser.hands import act, play
from tests.support.browser.installs import (
    START,
    VOILA_FLAGS,
    call,
    clean_python,
    install_and_play,
    play_the_start_page,
)
from tests.support.browser.jupyter import (
    LAB_FLAGS,
    lab_server,
    server,
)

pytestmark = [pytest.mark.browser, pytest.mark.hosts]
# The tests that need no browser, and rest most on what the project depends on.
LEAN_ON_LIBRARIES = (
    *("test_dependencies.py", "test_envs.py", "test_platforms.py"),
    *("formats", "frontends", "room", "teaching/results"),
)


def test_the_readme_command_opens_the_tutorials_from_a_fresh_clone(clone, page):
    call(sys.executable, "run.py", "--copy-only", cwd=clone)
    with server([sys.executable, "run.py", *LAB_FLAGS], clone, clone / ".venv/bin/python") as url:
        page.goto(f"{url}/lab/tree/{START}")
        play_the_start_page(page)
        assert page.errors == []


def floor(versions):
    (lowest,) = (one.version for one in versions if one.operator == ">=")
    return lowest


def test_the_declared_floors(clone, tmp_path, browser, page):
    project = tomllib.loads((clone / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = project["optional-dependencies"]
    floors = [
        f"{needed.name}=={floor(needed.specifier)}"
        for needed in map(Requirement, [*project["dependencies"], *extras["envs"]])
    ]
    scripts = clean_python(tmp_path / "env", floor(SpecifierSet(project["requires-python"])))
    python = scripts / "python"
    call(scripts / "pip", "install", f"{clone}[envs]", *floors, "babel", "hypothesis", "pytest")
    call(
        python,
        "-m",
        "pytest",
        "-q",
        *(f"tests/{name}" for name in LEAN_ON_LIBRARIES),
        cwd=clone,
    )
    with server(
        [scripts / "tabletop-widgets", "learn", "mine", *VOILA_FLAGS], tmp_path, python
    ) as url:
        page.goto(url)
        table = page.locator(".tabletop")
        expect(table.locator(".tt-map")).to_be_visible(timeout=120_000)
        act(table, "visit", "game:olenon")
        play(table, "hand:1")
        expect(table.locator(".tt-turn").nth(2)).to_be_attached()
        page.close()
    enabled = "--ServerApp.jpserver_extensions=tabletop_widgets=True"
    with (
        lab_server(clone, python, (*BEHIND_A_HUB, enabled)) as url,
        class_behind(url, clone, browser) as together,
    ):
        together.work_through_the_worksheet()
        together.vote()
        together.restart_the_kernel()


def test_an_install_from_git_without_node_opens_working_tutorials(clone, tmp_path, page):
    install_and_play("git", clone, tmp_path, page)

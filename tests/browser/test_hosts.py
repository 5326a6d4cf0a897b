"""Installs and other hosts, each proven by playing a move."""

import json
import os
import shutil
import subprocess
import sys
import tomllib
import venv

import pytest
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from playwright.sync_api import expect

from tests.support.browser.classes import BEHIND_A_HUB, NAMES, class_behind
from tests.support.browser.hands import act, play, play_a_first_move, says
from tests.support.browser.jupyter import (
    KERNEL,
    LAB_FLAGS,
    Lab,
    Notebook,
    free_port,
    lab_flags,
    lab_server,
    server,
)
from tests.support.games import ROOT

pytestmark = pytest.mark.browser
slow = pytest.mark.hosts
START, JUST_PLAY = "01-start-here.ipynb", "10-just-play.ipynb"
VOILA_FLAGS = ("--no-browser", "--Voila.ip=127.0.0.1", "--port={port}")
# From repo2docker's lock file for Python 3.12.
BINDER_BASE = (
    *("jupyterlab==4.4.9", "notebook==7.4.7", "ipywidgets==8.1.7", "ipykernel==7.0.1"),
    *("jupyter-server==2.17.0", "jupyter-client==8.6.3", "tornado==6.5.2", "pyzmq==27.1.0"),
    *("ipython==9.6.0", "traitlets==5.14.3", "jupyterhub==5.4.0"),
    *("jupyter-resource-usage==1.2.0", "jupyter-offlinenotebook==0.3.2"),
)
# The tests that need no browser, and rest most on what the project depends on.
LEAN_ON_LIBRARIES = (
    *("dependencies", "envs", "extension", "gradebook", "platforms", "room_guards"),
    *("room_keeping", "shelf", "table"),
)


def call(*command, **options):
    done = subprocess.run([*map(str, command)], capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-2000:]
    return done.stdout + done.stderr


@pytest.fixture
def clone(tmp_path, monkeypatch):
    """A repository with the files of this checkout as they are now."""
    monkeypatch.delenv("PYTHONPATH", raising=False)  # It would stand in for the install.
    folder = tmp_path / "clone"
    for name in call("git", "ls-files", "-co", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    call("git", "init", "-q", cwd=folder)
    call("git", "add", "-A", cwd=folder)
    call(
        "git",
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.com",
        "commit",
        "-qm.",
        cwd=folder,
    )
    return folder


def play_the_start_page(page):
    notebook = Notebook(page).run_all()
    table = notebook.tables.first
    expect(table.locator(".tt-map")).to_be_visible(timeout=120_000)
    act(table, "visit", "game:olenon")
    play(table, "hand:1")
    expect(table.locator(".tt-turn").nth(2)).to_be_attached()
    expect(page.locator(".tt-still:visible")).to_have_count(0)
    return notebook


@pytest.mark.parametrize("source", ["wheel", pytest.param("git", marks=slow)])
def test_an_install_without_node_opens_working_tutorials(source, clone, tmp_path, page):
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


@slow
def test_the_readme_command_opens_the_tutorials_from_a_fresh_clone(clone, page):
    call(sys.executable, "run.py", "--copy-only", cwd=clone)
    with server([sys.executable, "run.py", *LAB_FLAGS], clone, clone / ".venv/bin/python") as url:
        page.goto(f"{url}/lab/tree/{START}")
        play_the_start_page(page)
        assert page.errors == []


FIRST_MOVE = """from tabletop_widgets import Olenon
game = Olenon(seed=1)
game.show(seat=1, bots="greedy")"""


def first_moves(lab, count):
    """Each in a new kernel, and every tenth in a new page. Gives the tries that went wrong."""
    failures, context = [], "jupyterapp.shell.currentWidget.sessionContext"
    for n in range(count):
        if n % 10 == 0:
            failures += lab.close_all()
            notebook = lab.run(FIRST_MOVE)
        else:
            notebook.page.evaluate(f"{context}.restartKernel()")
            expect(notebook.tables.get_by_role("alert")).to_be_visible()
            notebook.run_all()
        try:
            play_a_first_move(notebook.tables.first)
            assert notebook.value("[turn.player for turn in game.turns].count(1)") == 1
        except AssertionError as error:
            failures.append(f"Try {n + 1}: {error}")
        print(f"{n + 1} first moves, {len(failures)} failures", flush=True)
    return failures + lab.close_all()


def clean_python(folder, version):
    """Gives the folder of its programs."""
    channel = ("--override-channels", "-c", "conda-forge")
    call("micromamba", "create", "-y", "-p", folder, *channel, f"python={version}", "pip")
    return folder / "bin"


@pytest.fixture
def binder(clone, tmp_path):
    """Starts a server as Binder would: its own versions first, then what binder/ asks for."""
    scripts = clean_python(tmp_path / "env", "3.12")
    call(scripts / "pip", "install", *BINDER_BASE)
    call(scripts / "pip", "install", "-r", "binder/requirements.txt", cwd=clone)
    call(scripts / "pip", "check")

    def start(*flags):
        script = f"binder/postBuild && exec jupyter lab {' '.join(lab_flags(*flags))}"
        return server(["bash", "-c", script], clone, scripts / "python")

    return start


@slow
def test_binder(binder, clone, browser, page):
    flags = ("--no-build", "--user-id", "1000", "--user-name", "jovyan")
    dockerfile = call(sys.executable, "-m", "repo2docker", *flags, clone)
    # It exits 0 on garbage too, so read what it made of the folder.
    for part in (
        "python=3.12",
        'pip install --no-cache-dir -r "binder/requirements.txt"',
        "binder/postBuild",
    ):
        assert part in dockerfile
    assert dockerfile.index("src/ ${REPO_DIR}") < dockerfile.index('-r "binder/requirements.txt"')
    with binder() as url:
        page.goto(f"{url}/lab")
        play_the_start_page(page)
        assert page.evaluate(f"{KERNEL}.commsOverSubshells") == "disabled"
        assert page.errors == []
        page.close()
        tries = int(os.environ.get("FIRST_MOVES", "3"))
        assert first_moves(Lab(url, clone, browser), tries) == []
    # Binder serves each person under a path of their own, behind a token.
    with binder(*BEHIND_A_HUB) as url, class_behind(url, clone, browser) as together:
        together.work_through_the_worksheet()
        together.vote()
        for chapter in ("olenon", "geronimo"):
            together.play(chapter)
        act(together.desk, "ownPace")
        together.restart_the_kernel()


@slow
def test_on_binder_the_desk_comes_back_after_each_of_thirty_restarts(binder, clone, browser):
    with binder(*BEHIND_A_HUB) as url, class_behind(url, clone, browser) as together:
        together.work_through_the_worksheet()
        for restart in range(1, 31):
            together.restart_the_kernel()
            # The desk hears the kernel again. These clicks show that the kernel hears the desk.
            together.desk.get_by_role("button", name=NAMES[1]).click()
            expect(together.desk.get_by_role("button", name="✗ Chance: 50%")).to_be_visible()
            act(together.desk, "learner", 0)
            act(together.phones[0], "visit", "stage:5")
            print(f"{restart} restarts", flush=True)


def floor(versions):
    (lowest,) = (one.version for one in versions if one.operator == ">=")
    return lowest


@slow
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
        *(f"tests/test_{name}.py" for name in LEAN_ON_LIBRARIES),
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


@slow
def test_jupyterlite(tmp_path, page):
    call(sys.executable, "-m", "tools.site", tmp_path / "site", cwd=ROOT)
    with server(
        [sys.executable, "-m", "http.server", "-b", "127.0.0.1", "{port}"], tmp_path / "site"
    ) as url:
        page.goto(f"{url}/lab/index.html?path={START}")
        notebook = play_the_start_page(page)
        turns = notebook.tables.locator(".tt-turn").count()
        notebook.python("import tabletop_widgets.lessons as lessons")
        notebook.python("lessons.Course('my-results.json')._gradebook.rename('Ana')")
        page.on("dialog", lambda dialog: dialog.accept())
        page.reload()
        expect(page.get_by_text("To start the course").first).to_be_visible(timeout=120_000)
        table = notebook.run_all().tables.first
        act(table, "visit", "game:olenon")
        table.locator("[data-act=resume]").click()
        expect(table.locator(".tt-turn")).to_have_count(turns)
        notebook.python("from tabletop_widgets.lessons import Course")
        assert notebook.value("Course('my-results.json')._gradebook.read().name") == "Ana"
        with pytest.raises(AssertionError, match="an executor cannot work"):
            notebook.python(
                "import concurrent.futures as f, tabletop_widgets as t\n"
                "t.simulate(t.Olenon, executor=f.Executor())"
            )
        for path in sorted(ROOT.glob("notebooks/*.ipynb"))[1:]:
            for cell in json.loads(path.read_text(encoding="utf-8"))["cells"]:
                if "Room(" in (source := "".join(cell["source"])) and cell["cell_type"] == "code":
                    with pytest.raises(AssertionError, match="Hand out a worksheet instead"):
                        notebook.python(source)
                elif cell["cell_type"] == "code":
                    notebook.python(source)
        assert [error for error in page.errors if "network" in error] == []


@slow
def test_notebook_7(tmp_path, page):
    shutil.copy(ROOT / "notebooks" / JUST_PLAY, tmp_path)
    flags = [*LAB_FLAGS[:5], "--JupyterNotebookApp.expose_app_in_browser=True"]
    with server([sys.executable, "-m", "notebook", *flags], tmp_path) as url:
        page.goto(f"{url}/notebooks/{JUST_PLAY}")
        play_a_first_move(Notebook(page).run_all().tables.first)


@slow
def test_voila(tmp_path, page):
    shutil.copy(ROOT / "notebooks" / JUST_PLAY, tmp_path)
    with server([sys.executable, "-m", "voila", JUST_PLAY, *VOILA_FLAGS], tmp_path) as url:
        page.goto(url)
        play_a_first_move(page.locator(".tabletop"))
        assert "import" not in page.locator("body").inner_text()


def marimo(app):
    flags = ["--headless", "--no-token", "--host=127.0.0.1", "--port={port}"]
    return server([sys.executable, "-m", "marimo", "run", app, *flags], ROOT)


@slow
def test_marimo(page):
    with marimo("examples/marimo_app.py") as url:
        page.goto(url)
        play_a_first_move(page.locator(".tabletop"))


SIDE_BY_SIDE = """import marimo
app = marimo.App(width="full")

@app.cell
def _():
    import marimo as mo
    from tabletop_widgets import Olenon
    seed = mo.ui.slider(1, 9)
    return mo, Olenon, seed

@app.cell
def _(mo, Olenon, seed):
    names = [f"Deal {seed.value}", "Player 2", "Player 3", "Player 4"]
    tables = [Olenon(seed=seed.value, names=names).show(seat=1, bots="greedy") for _ in range(2)]
    mo.hstack([*tables, seed])
"""


@slow
def test_marimo_with_tables_side_by_side_in_a_cell_that_runs_again(tmp_path, page):
    (tmp_path / "app.py").write_text(SIDE_BY_SIDE)
    with marimo(tmp_path / "app.py") as url:
        page.goto(url)
        for deal in ("Deal 1", "Deal 2"):
            for table in (page.locator(".tabletop").nth(n) for n in range(2)):
                expect(table.locator(".tt-annotation")).to_contain_text(f"{deal} goes first")
                box = table.bounding_box()
                assert box["width"] > 400
                assert box["x"] + box["width"] <= 1280
                play(table, "hand:1")
                says(table, f"{deal} leads")
            page.locator("marimo-slider").get_by_role("slider").press("ArrowRight")
        assert page.errors == []


@slow
def test_firefox(tmp_path):
    """Playwright drives only its own build of Firefox, so this speaks Mozilla's protocol."""
    from marionette_driver import Wait
    from marionette_driver.marionette import Marionette

    program = shutil.which("firefox-esr") or shutil.which("firefox")
    assert program, "Install Firefox."
    shutil.copy(ROOT / "notebooks" / JUST_PLAY, tmp_path)
    options = {"headless": True, "gecko_log": str(tmp_path / "firefox.log"), "port": free_port()}
    with lab_server(tmp_path) as url:
        firefox = Marionette(bin=program, **options)
        try:
            firefox.start_session()
            firefox.set_window_rect(width=1280, height=1200)
            firefox.navigate(f"{url}/lab/tree/{JUST_PLAY}")

            def until(script):
                def ask(_):
                    return firefox.execute_script(f"return {script}", sandbox=None)

                return Wait(firefox, timeout=60).until(ask, message=script)

            def click(script):
                mouse = firefox.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
                mouse.click(until(script)).perform()

            def find(selector):
                return f'document.querySelector("{selector}")'

            until(f"{KERNEL}?.status === 'idle'")
            until(f"!{find('#jupyterlab-splash')}")
            firefox.execute_script("jupyterapp.shell.collapseLeft()", sandbox=None)
            until("!!jupyterapp.commands.execute('notebook:run-all-cells')")
            click(find("[data-pick^='hand:1']"))
            click(find("[data-act=play]:not([aria-disabled])"))
            until("document.querySelectorAll('.tt-turn').length > 2")
            click("document.querySelectorAll('.tt-turn')[1]")
            until(f"{find('.tt-annotation')}.textContent.includes('Player 1 leads')")
            until(f"!{find('.tt-still')}.checkVisibility()")
        finally:
            firefox.quit(in_app=False)
            firefox.instance.close(clean=True)
            firefox.cleanup()

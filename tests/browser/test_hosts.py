"""Installs and other hosts, each proven by playing a move."""

import json
import os
import shutil
import subprocess
import sys
import venv

import pytest
from playwright.sync_api import expect

from ..helpers import ROOT
from .hands import play_a_first_move
from .jupyter import LAB_FLAGS, Notebook, server

pytestmark = pytest.mark.browser
slow = pytest.mark.hosts
START, JUST_PLAY = "01-start-here.ipynb", "10-just-play.ipynb"
BINDER_VERSIONS = ("jupyterlab==4.4.9", "notebook==7.4.7", "ipywidgets==8.1.7", "ipykernel==7.0.1")


def call(*command, **options):
    done = subprocess.run([*map(str, command)], capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-2000:]
    return done.stdout + done.stderr


@pytest.fixture
def clone(tmp_path):
    """A repository with the files of this checkout as they are now."""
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
    expect(page.locator(".tt-board").first).to_be_attached(timeout=120_000)
    page.evaluate("jupyterapp.shell.currentWidget.content.scrollToItem(5)")
    play_a_first_move(page.get_by_role("group", name="Olenon table"))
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


@slow
def test_the_readme_command_opens_the_tutorials_from_a_fresh_clone(clone, page):
    call(sys.executable, "run.py", "--copy-only", cwd=clone)
    with server([sys.executable, "run.py", *LAB_FLAGS], clone, clone / ".venv/bin/python") as url:
        page.goto(f"{url}/lab/tree/{START}")
        play_the_start_page(page)
        assert page.errors == []


@slow
def test_binder(clone, tmp_path, page):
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
    scripts = tmp_path / "env" / "bin"
    call(
        "micromamba",
        "create",
        "-y",
        "-p",
        scripts.parent,
        "-c",
        "conda-forge",
        "python=3.12",
        "pip",
    )
    call(scripts / "pip", "install", *BINDER_VERSIONS)
    call(scripts / "pip", "install", "-r", "binder/requirements.txt", cwd=clone)
    assert set(BINDER_VERSIONS) <= set(call(scripts / "pip", "freeze").split())
    start = f"binder/postBuild && exec jupyter lab {' '.join(LAB_FLAGS)}"
    with server(["bash", "-c", start], clone, scripts / "python") as url:
        page.goto(f"{url}/lab")
        play_the_start_page(page)
        assert page.errors == []


@slow
def test_jupyterlite(tmp_path, page):
    call(sys.executable, "-m", "tools.site", tmp_path / "site", cwd=ROOT)
    with server(
        [sys.executable, "-m", "http.server", "-b", "127.0.0.1", "{port}"], tmp_path / "site"
    ) as url:
        page.goto(f"{url}/lab/index.html?path={START}")
        notebook = play_the_start_page(page)
        with pytest.raises(AssertionError, match="an executor cannot work"):
            notebook.python(
                "import concurrent.futures as f, tabletop_widgets as t\n"
                "t.simulate(t.Olenon, executor=f.Executor())"
            )
        for path in sorted(ROOT.glob("notebooks/*.ipynb"))[1:]:
            for cell in json.loads(path.read_text(encoding="utf-8"))["cells"]:
                if cell["cell_type"] == "code":
                    notebook.python("".join(cell["source"]))
        notebook.python("course._gradebook.rename('Ana')")
        assert notebook.value("Course('my-results.json')._gradebook.read().name") == "Ana"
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
    flags = ["--no-browser", "--Voila.ip=127.0.0.1", "--port={port}"]
    with server([sys.executable, "-m", "voila", JUST_PLAY, *flags], tmp_path) as url:
        page.goto(url)
        play_a_first_move(page.locator(".tabletop"))
        assert "import" not in page.locator("body").inner_text()


@slow
def test_marimo(page):
    flags = ["--headless", "--no-token", "--host=127.0.0.1", "--port={port}"]
    with server(
        [sys.executable, "-m", "marimo", "run", "examples/marimo_app.py", *flags], ROOT
    ) as url:
        page.goto(url)
        play_a_first_move(page.locator(".tabletop"))

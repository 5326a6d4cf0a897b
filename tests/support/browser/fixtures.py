"""The fixtures of tests/browser and tests/hosts."""

import shutil
from contextlib import ExitStack
from functools import partial

import pytest
from playwright.sync_api import Error

from tabletop_widgets.cli import main
from tests.support.browser.jupyter import KeptLab, Lab, chromium, lab_server, watched_page
from tests.support.games import ROOT

from .installs import call
from .light_host import LightHost
from .screens import IN_JUPYTER, opened


@pytest.fixture(scope="package")
def browser():
    with ExitStack() as stack:
        try:
            started = stack.enter_context(chromium())
        except Error as error:
            pytest.skip(f"No Chromium. Install it, or set CHROMIUM to its path. {error}")
        yield started


@pytest.fixture(scope="package")
def shared_lab(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("lab")
    with lab_server(folder) as url:
        yield KeptLab(url, folder, browser)


@pytest.fixture
def lab(shared_lab):
    """JupyterLab. The test fails if any page logs an error."""
    yield shared_lab
    for page in shared_lab.pages:
        page.evaluate("localStorage.clear()")
    errors = shared_lab.close_all()
    assert not errors, errors


@pytest.fixture
def own_lab(shared_lab):
    """The same in new windows, for a test that reloads or alters its window."""
    lab = Lab(shared_lab.url, shared_lab.folder, shared_lab.browser)
    yield lab
    errors = lab.close_all()
    assert not errors, errors


@pytest.fixture
def host(browser):
    """The light host. The test fails if any page logs an error."""
    with LightHost(browser) as host:
        yield host
    assert not host.errors, host.errors


@pytest.fixture
def show(request, screen):
    """Opens a cell's table on the test's `screen`."""
    return partial(
        opened, request.getfixturevalue("lab" if screen in IN_JUPYTER else "host"), screen
    )


@pytest.fixture
def page(browser):
    page = watched_page(browser)
    yield page
    page.context.close()


@pytest.fixture(scope="session")
def course_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("course") / "course.html"
    assert main(["course", str(path)]) == 0
    return path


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

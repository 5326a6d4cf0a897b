from contextlib import ExitStack

import pytest
from playwright.sync_api import Error

from tabletop_widgets.cli import main
from tests.support.browser.jupyter import KeptLab, Lab, chromium, lab_server, watched_page


@pytest.fixture(scope="package")
def browser():
    with ExitStack() as stack:
        try:
            started = stack.enter_context(chromium())
        except Error as error:
            pytest.skip(f"No Chromium. Install it, or set CHROMIUM to its path. {error}")
        yield started


@pytest.fixture(scope="package")
def _lab(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("lab")
    with lab_server(folder) as url:
        yield KeptLab(url, folder, browser)


@pytest.fixture
def lab(_lab):
    """JupyterLab. The test fails if any page logs an error."""
    yield _lab
    for page in _lab.pages:
        page.evaluate("localStorage.clear()")
    assert _lab.close_all() == []


@pytest.fixture
def own_lab(_lab):
    """The same in new windows, for a test that reloads or alters its window."""
    lab = Lab(_lab.url, _lab.folder, _lab.browser)
    yield lab
    assert lab.close_all() == []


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

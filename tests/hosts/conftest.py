import sys

import pytest

from tests.support.browser.fixtures import *  # noqa: F403
from tests.support.browser.installs import call
from tests.support.browser.site import static_host
from tests.support.games import ROOT


@pytest.fixture(scope="session")
def built_site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    call(sys.executable, "-m", "tools.site", folder, cwd=ROOT)
    return folder


@pytest.fixture
def site(built_site):
    with static_host(built_site) as host:
        yield host

"""A built wheel installs with no Node, and works."""

import pytest

from tests.support.browser.installs import install_and_play

pytestmark = [pytest.mark.browser, pytest.mark.slow]


def test_a_wheel_installed_without_node_opens_working_tutorials(clone, tmp_path, page):
    install_and_play("wheel", clone, tmp_path, page)

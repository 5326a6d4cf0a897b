from tests.support.browser.fixtures import *  # noqa: F403

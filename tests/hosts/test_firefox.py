"""JupyterLab and the site in Firefox."""

import shutil

import pytest

from tests.support.browser.installs import JUST_PLAY
from tests.support.browser.jupyter import KERNEL, free_port, lab_server
from tests.support.games import ROOT

pytestmark = [pytest.mark.browser, pytest.mark.hosts]


@pytest.fixture
def firefox(tmp_path):
    """Playwright drives only its own build of Firefox, so this speaks Mozilla's protocol."""
    from marionette_driver.marionette import Marionette

    program = shutil.which("firefox-esr") or shutil.which("firefox")
    assert program, "Install Firefox."
    options = {"headless": True, "gecko_log": str(tmp_path / "firefox.log"), "port": free_port()}
    firefox = Marionette(bin=program, **options)
    try:
        firefox.start_session()
        firefox.set_window_rect(width=1280, height=1200)
        yield firefox
    finally:
        firefox.quit(in_app=False)
        firefox.instance.close(clean=True)
        firefox.cleanup()


def until(firefox, script):
    from marionette_driver import Wait

    def ask(_):
        return firefox.execute_script(f"return {script}", sandbox=None)

    return Wait(firefox, timeout=60).until(ask, message=script)


def click(firefox, script):
    mouse = firefox.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
    mouse.click(until(firefox, script)).perform()


def find(selector):
    return f'document.querySelector("{selector}")'


def lead(firefox):
    click(firefox, find("[data-pick^='hand:1']:not([inert] *)"))
    click(firefox, find("[data-act=play]:not([aria-disabled])"))
    until(firefox, "document.querySelectorAll('.tt-turn').length > 1")
    click(firefox, "document.querySelectorAll('.tt-turn')[1]")
    until(firefox, f"{find('.tt-annotation')}.textContent.includes('You lead')")


def test_jupyterlab(firefox, tmp_path):
    shutil.copy(ROOT / "notebooks" / JUST_PLAY, tmp_path)
    with lab_server(tmp_path) as url:
        firefox.navigate(f"{url}/lab/tree/{JUST_PLAY}")
        until(firefox, f"{KERNEL}?.status === 'idle'")
        until(firefox, f"!{find('#jupyterlab-splash')}")
        firefox.execute_script("jupyterapp.shell.collapseLeft()", sandbox=None)
        until(firefox, "!!jupyterapp.commands.execute('notebook:run-all-cells')")
        lead(firefox)
        until(firefox, f"!{find('.tt-still')}.checkVisibility()")


def test_the_site(firefox, site):
    firefox.navigate(site.url)
    click(firefox, find("[data-arg='game:olenon']"))
    click(firefox, find("[data-act=begin]"))
    until(firefox, f"!{find('.tt-map')}")
    lead(firefox)

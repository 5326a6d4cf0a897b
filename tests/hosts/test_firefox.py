"""JupyterLab in Firefox."""

import shutil

import pytest

from tests.support.browser.installs import JUST_PLAY
from tests.support.browser.jupyter import (
    KERNEL,
    free_port,
    lab_server,
)
from tests.support.games import ROOT

pytestmark = [pytest.mark.browser, pytest.mark.hosts]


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
            until(f"{find('.tt-annotation')}.textContent.includes('You lead')")
            until(f"!{find('.tt-still')}.checkVisibility()")
        finally:
            firefox.quit(in_app=False)
            firefox.instance.close(clean=True)
            firefox.cleanup()

"""A room outlasts a culler of idle kernels, and a long queue."""

import json
import time
import urllib.request
from threading import Event

import pytest
from playwright.sync_api import expect

from tabletop_widgets.room.threads import SEARCHER
from tests.support.browser.classes import arrive
from tests.support.browser.hands import act, press
from tests.support.browser.jupyter import Lab, lab_server
from tests.support.phone import Phone

pytestmark = pytest.mark.browser
OPENER = urllib.request.build_opener(urllib.request.ProxyHandler({}))


@pytest.mark.slow
def test_the_culler_spares_a_kernel_for_as_long_as_its_guests_work(browser, tmp_path):
    def kernels():
        return json.load(OPENER.open(f"{url}/api/kernels"))

    idle = 15
    culling = (f"cull_idle_timeout={idle}", "cull_interval=1", "cull_connected=True")
    with lab_server(tmp_path, flags=[f"--MappingKernelManager.{one}" for one in culling]) as url:
        lab = Lab(url, tmp_path, browser)
        notebook = lab.run("from tabletop_widgets.lessons import Room\n(room := Room('olenon'))")
        ana = Phone(notebook.value("room.url"), "Ana")
        notebook.command("notebook:clear-all-cell-outputs")
        expect(notebook.tables).to_have_count(0)
        notebook.page.context.close()
        for _ in range(2 * idle):
            assert ana.send("visit", place="stage:olenon-goal") == {}
            time.sleep(1)
        assert len(kernels()) == 1
        for _ in range(4 * idle):
            time.sleep(1)
            if not kernels():
                break
        assert kernels() == []


@pytest.mark.slow
def test_a_phone_keeps_its_line_through_a_minute_in_the_queue_for_a_hint(room, browser):
    ana, others_searches = arrive(browser, room.url, "Ana"), Event()
    act(ana, "visit", "stage:7")
    press(ana, "Hard Pass")
    act(ana, "retry")
    redialled = []
    ana.page.on("websocket", redialled.append)
    SEARCHER.submit(others_searches.wait, 120)
    ana.get_by_role("button", name="Hint").click()
    ana.page.wait_for_timeout(55_000)  # Past the page's patience, and a ping and its time-out.
    others_searches.set()
    expect(ana.locator("[data-act=solution]")).to_be_visible()
    assert redialled == []
    ana.page.context.close()

"""Real servers as schools set them up: a proxy in front, a culler, and the course's own."""

import json
import shutil
import time
import urllib.request
from contextlib import contextmanager
from threading import Event

import psutil
import pytest
from playwright.sync_api import expect

from tabletop_widgets.room.threads import SEARCHER
from tests.support.browser.classes import BEHIND_A_HUB, arrive, class_behind
from tests.support.browser.hands import act, press
from tests.support.browser.jupyter import Lab, free_port, lab_server, server, watched_page
from tests.support.phone import Phone, until

from .test_first_page import COMMAND

pytestmark = pytest.mark.browser
ENABLED = "--ServerApp.jpserver_extensions=tabletop_widgets=True"
OPENER = urllib.request.build_opener(urllib.request.ProxyHandler({}))
# With no `proxy_set_header Host`, nginx puts the upstream's address there.
NGINX = """daemon off; master_process off; pid nginx.pid; events {}
http {
  access_log off; map $http_upgrade $upgrading { default upgrade; '' close; }
  client_body_temp_path tmp; proxy_temp_path tmp; fastcgi_temp_path tmp;
  uwsgi_temp_path tmp; scgi_temp_path tmp;
  server { listen 127.0.0.1:%d; location / {
    proxy_pass %s; proxy_http_version 1.1;
    proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection $upgrading;
  } }
}"""


@contextmanager
def nginx(folder, port, upstream):
    program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    assert program, "This test needs nginx."
    (folder / "nginx.conf").write_text(NGINX % (port, upstream))
    process = psutil.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "stderr"])
    try:
        until(process.net_connections)
        yield f"http://127.0.0.1:{port}"
    finally:
        process.terminate()
        process.wait()


@pytest.mark.hosts
def test_a_class_behind_an_nginx_that_rewrites_host(browser, tmp_path):
    port = free_port()
    flags = (*BEHIND_A_HUB, ENABLED, f"--ServerApp.allow_origin=http://127.0.0.1:{port}")
    with (
        lab_server(tmp_path, flags=flags) as upstream,
        nginx(tmp_path, port, upstream) as url,
        class_behind(url, tmp_path, browser) as together,
    ):
        together.work_through_the_worksheet()


@pytest.mark.hosts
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


@pytest.mark.hosts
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


def test_reloading_the_course_leaves_one_kernel(browser, tmp_path):
    def kernels():
        children = psutil.Process().children(recursive=True)
        (voila,) = (child for child in children if str(tmp_path) in _words(child))
        return voila.children()

    with server([*COMMAND, "learn", tmp_path, "--port={port}", "--no-browser"], tmp_path) as url:
        page = watched_page(browser)
        for _ in range(3):
            page.reload() if url in page.url else page.goto(url)
            expect(page.locator(".tabletop")).to_be_visible(timeout=60_000)
        until(lambda: len(kernels()) == 1)
        page.context.close()


def _words(process):
    try:
        return process.cmdline()
    except psutil.Error:  # One of the browser's, which has just ended.
        return []

"""A class behind a proxy, as schools set it up."""

import shutil
from contextlib import contextmanager

import psutil
import pytest

from tests.support.browser.classes import BEHIND_A_HUB, class_behind
from tests.support.browser.jupyter import free_port, lab_server
from tests.support.phone import until

pytestmark = [pytest.mark.browser, pytest.mark.hosts]
ENABLED = "--ServerApp.jpserver_extensions=tabletop_widgets=True"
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


def test_a_class_behind_an_nginx_that_rewrites_host(browser, tmp_path):
    port = free_port()
    flags = (*BEHIND_A_HUB, ENABLED, f"--ServerApp.allow_origin=http://127.0.0.1:{port}")
    with (
        lab_server(tmp_path, flags=flags) as upstream,
        nginx(tmp_path, port, upstream) as url,
        class_behind(url, tmp_path, browser) as together,
    ):
        together.work_through_the_worksheet()

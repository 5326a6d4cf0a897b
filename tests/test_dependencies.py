"""What the project takes for granted in the libraries under it."""

import random
import re
import sys
import time
import tomllib
from pathlib import Path

import pytest
from jupyter_client.manager import run_kernel
from packaging.requirements import Requirement

from tests.support.games import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
ALLOWED = {one.name: one.specifier for one in map(Requirement, PROJECT["dependencies"])}


def scripts_of(extension):
    folder = Path(sys.prefix, "share/jupyter/labextensions", extension, "static")
    return "".join(path.read_text(encoding="utf-8") for path in folder.glob("*.js"))


def test_the_private_method_that_the_kernel_link_calls_is_still_there():
    link = ROOT / "tabletop_widgets/frontends/js/link/kernel-link.js"
    (method,) = re.findall(r"const \{ (_\w+): handle \}", link.read_text(encoding="utf-8"))
    defined = re.compile(rf'\b{method}\([\w.]*\) ?\{{|key: ?"{method}"')
    for extension in ("@jupyter-widgets/jupyterlab-manager", "anywidget"):
        assert defined.search(scripts_of(extension)), f"{extension} no longer defines {method}."


def test_the_kernel_hears_a_request_that_arrives_as_a_reply_leaves():
    """A table that starts sends many so. ipykernel 7.0 to 7.3 went deaf within 100 of these."""
    gaps = random.Random(1)
    with run_kernel() as client:
        for _ in range(300):
            first = client.comm_info()
            time.sleep(gaps.uniform(0, 0.003))
            for request in (first, client.comm_info()):
                while client.get_shell_msg(timeout=30)["parent_header"]["msg_id"] != request:
                    pass  # Starting the kernel can leave a spare reply.


@pytest.mark.parametrize("version", ["7.0.1", "7.1.0", "7.2.0", "7.3.0"])
def test_no_install_keeps_a_kernel_that_goes_deaf(version):
    assert version not in ALLOWED["ipykernel"]


def test_binder_chooses_its_own_versions_among_those_allowed():
    lines = (ROOT / "binder/requirements.txt").read_text(encoding="utf-8").splitlines()
    chosen = dict(line.split("==") for line in lines if "==" in line)
    for name in ("anywidget", "ipykernel", "ipywidgets", "jupyter-server", "jupyterlab", "tornado"):
        assert chosen[name] in ALLOWED[name]

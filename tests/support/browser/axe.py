"""Checks a page with axe-core."""

import pytest

from tests.support.games import ROOT

AXE = ROOT / ".ci/node_modules/axe-core/axe.min.js"


def accessible(page):
    """axe finds nothing wrong with the tables on a page. Gives the rules that it applied."""
    if not AXE.exists():
        pytest.skip("axe-core is installed by run.py, if there is Node.")
    if not page.evaluate("'axe' in window"):
        page.add_script_tag(path=AXE)
        # Without this, the contrast rule checks nothing in JupyterLab.
        page.add_style_tag(content="html,body{height:100%}")
    # Describing every element that passes would take most of the time.
    found = page.evaluate("axe.run('.tabletop', { resultTypes: ['violations'] })")
    faults = [(v["id"], v["nodes"][0]["html"]) for v in found["violations"]]
    assert not faults, faults
    return [rule["id"] for rule in found["passes"]]

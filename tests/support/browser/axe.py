"""Checks a page with axe-core."""

from tests.support.games import ROOT

AXE = ROOT / ".ci/node_modules/axe-core/axe.min.js"

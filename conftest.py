"""Shared by the tests and by the examples in docstrings and docs."""

import os
from tempfile import TemporaryDirectory
from uuid import uuid4

import pytest
from hypothesis import settings

import tabletop_widgets

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_configure(config):
    """Not a fixture, so that it covers nbval's kernels and those of long-lived servers too."""
    folder = TemporaryDirectory(ignore_cleanup_errors=True)
    config.add_cleanup(folder.cleanup)
    os.environ["TABLETOP_WIDGETS_GAMES"] = folder.name


@pytest.fixture(autouse=True)
def _each_test_keeps_its_own_games(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.getbasetemp() / "games-by-test" / uuid4().hex
    monkeypatch.setenv("TABLETOP_WIDGETS_GAMES", str(folder))


@pytest.fixture(autouse=True)
def _no_test_leaves_a_language_chosen():
    yield
    tabletop_widgets.set_language(None)


@pytest.fixture(autouse=True)
def _examples_run_in_a_scratch_folder(request, doctest_namespace):
    if isinstance(request.node, pytest.DoctestItem):
        doctest_namespace.update(
            {n: getattr(tabletop_widgets, n) for n in tabletop_widgets.__all__}
        )
        request.getfixturevalue("monkeypatch").chdir(request.getfixturevalue("tmp_path"))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"CI allows no skipped test: {report.longrepr}"
    return report

"""The notebooks, the manual and the public surface."""

import inspect
import json
import re
import shutil
import subprocess
import sys

import pytest

import tabletop_widgets
from tabletop_widgets import Geronimo, Olenon, envs, kit, lessons
from tests.support.games import ROOT
from tests.support.learner import EXERCISES
from tests.support.sweeps import slow_except
from tools.manual import generated_pages

NOTEBOOKS = sorted(ROOT.glob("notebooks/*.ipynb"))
every_notebook = pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
PUBLIC = {
    f"{module.__name__}.{name}": getattr(module, name)
    for module in (tabletop_widgets, lessons, kit, envs)
    for name in module.__all__
}


def cells(path):
    return json.loads(path.read_text(encoding="utf-8"))["cells"]


@pytest.mark.parametrize("path", slow_except(NOTEBOOKS, NOTEBOOKS[0]), ids=lambda path: path.stem)
def test_a_notebook_passes_strict_nbval(path, tmp_path):
    # On a copy, as notebooks write files and read a learner's results.
    shutil.copy(path, tmp_path)
    command = [sys.executable, "-m", "pytest", "--nbval", "--nbval-current-env", "-q", path.name]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 0, f"{run.stdout[-3000:]}\nIf this is meant: python run.py refresh"


@every_notebook
def test_a_notebook_is_committed_executed_and_says_what_it_teaches(path):
    opening = "".join(next(c for c in cells(path) if c["cell_type"] == "markdown")["source"])
    translated = not path.name[0].isdigit()
    assert translated or re.search(r"You will learn.*\n+.*Time.*minutes", opening)
    assert all(cell["execution_count"] for cell in cells(path) if cell["cell_type"] == "code")
    assert "widget-view" not in path.read_text(encoding="utf-8")


@pytest.mark.parametrize("path", NOTEBOOKS[4:8], ids=lambda path: path.stem)
def test_an_investigation_asks_for_a_guess_and_ends_with_an_open_question(path):
    prose = ["".join(cell["source"]) for cell in cells(path) if cell["cell_type"] == "markdown"]
    assert sum("**Guess" in text for text in prose) >= 2
    assert "?" in prose[-1].partition("## Your turn")[2]
    # A reader on GitHub has no kernel.
    assert [text for text in prose if "Shift+Enter" in text] == []


@pytest.mark.parametrize("path", slow_except(NOTEBOOKS, *NOTEBOOKS[:5]), ids=lambda path: path.stem)
@pytest.mark.filterwarnings("error::UserWarning")
def test_any_cell_can_be_run_twice(path, few_games, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    scope = {"display": print}
    for cell in cells(path):
        if cell["cell_type"] == "code":
            states = []
            for _ in range(2):
                exec("".join(cell["source"]), scope)
                states.append({k: v.to_dict() for k, v in scope.items() if isinstance(v, kit.Game)})
            assert states[0] == states[1]


@every_notebook
def test_any_cell_works_when_it_is_run_first_or_says_what_to_run(
    path, few_games, tmp_path, monkeypatch
):
    sources = ["".join(cell["source"]) for cell in cells(path) if cell["cell_type"] == "code"]
    for number, source in enumerate(sources):
        (tmp_path / str(number)).mkdir()
        monkeypatch.chdir(tmp_path / str(number))
        scope = {"display": print}  # A fresh kernel knows that name.
        advice = re.match("# First run the cells? above .*", source)
        for name in re.findall(r"`(\w+)`", advice[0]) if advice else ():
            (named,) = [s for s in sources[:number] if re.search(rf"(?m)^(def )?{name}\b *[=(]", s)]
            exec(named, scope)
        exec(source, scope)


@pytest.fixture
def few_games(monkeypatch):
    """How many games a cell plays has no bearing on whether it runs, and would only be slow."""

    def shortened(call):
        return lambda *given, games, **more: call(
            *given, games=400 if games > 5000 else min(games, 10), **more
        )

    for name in ("simulate", "compare", "tournament"):
        monkeypatch.setattr(tabletop_widgets, name, shortened(getattr(tabletop_widgets, name)))


@pytest.mark.parametrize(("kind", "number"), [(Olenon, 4), (Geronimo, 5)])
def test_the_atlas_has_a_cell_that_shows_each_ruling(kind, number):
    atlas = cells(NOTEBOOKS[number])
    for rule in kind.rules:
        if not rule.printed:
            (n,) = [
                n for n, cell in enumerate(atlas) if cell["source"][0].startswith(f"### {rule.id}.")
            ]
            assert rule.text in "".join(atlas[n + 2]["source"])
            shown = "".join("".join(out["data"]["text/plain"]) for out in atlas[n + 1]["outputs"])
            assert re.search(rf"\b{rule.id}\b", shown)


def test_every_exercise_is_in_a_notebook():
    sources = "".join("".join(cell["source"]) for path in NOTEBOOKS for cell in cells(path))
    assert [id for id in EXERCISES if f'"{id}"' not in sources] == []


def test_the_rule_pages_are_up_to_date():
    for name, text in generated_pages().items():
        assert (ROOT / name).read_text(encoding="utf-8") == text, "Run: python run.py refresh"


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text(encoding="utf-8"))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_links_lead_somewhere():
    links = [
        (path, path.parent / target if target else path, anchor)
        for path in [ROOT / "README.md", *ROOT.glob("docs/*.md"), *NOTEBOOKS]
        for target, anchor in re.findall(
            r"\]\(([\w./-]*)(?:#([\w-]+))?\)", path.read_text(encoding="utf-8")
        )
    ]
    assert links
    broken = [
        f"{path.name}: {target.name}#{anchor}"
        for path, target, anchor in links
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]
    assert broken == []


@pytest.mark.parametrize("name", [name for name, value in PUBLIC.items() if callable(value)])
def test_a_public_name_has_an_example_and_is_in_the_manual(name):
    assert ">>>" in inspect.getdoc(PUBLIC[name])
    manual = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob("docs/*.md"))
    assert re.search(rf"`(kit\.)?{name.rpartition('.')[2]}\b", manual)


@pytest.mark.parametrize("name", [n for n in dir(Olenon) if not n.startswith("_") and n != "rules"])
def test_a_game_method_has_an_example_and_is_in_the_manual(name):
    assert ">>>" in inspect.getdoc(getattr(Olenon, name))
    assert re.search(rf"[`.]{name}[`(]", (ROOT / "docs/api.md").read_text(encoding="utf-8"))
    assert hasattr(Geronimo, name) or name in ("say", "reply_odds")

"""The committed bundles are what their sources give, wherever those are checked out."""

import re
import shutil

import pytest

from tabletop_widgets import Olenon
from tabletop_widgets.frontends.assets import BUNDLES
from tools import bundle


def test_an_exported_page_carries_the_notice_of_lit_html(tmp_path):
    Olenon(seed=7).export_html(tmp_path / "game.html")
    notice = (BUNDLES / "lit-html.LICENSE").read_text(encoding="utf-8")
    assert "Copyright" in notice
    assert notice in (tmp_path / "game.html").read_text(encoding="utf-8")


def test_the_page_needs_no_emoji_font():
    emoji = re.compile("[\U0001f000-\U0001faff\u23e9-\u23fa\u25b6\u25c0\u2b50\ufe0f]")
    sources = [path for kind in ("js", "css") for path in bundle.SOURCES.rglob(f"*.{kind}")]
    assert sources
    assert [path.name for path in sources if emoji.search(path.read_text(encoding="utf-8"))] == []


@pytest.mark.skipif(not (bundle.NODE_MODULES / "esbuild").exists(), reason="It needs Node.")
def test_a_copy_elsewhere_is_fresh_until_a_source_changes(tmp_path, monkeypatch):
    for name in ("SOURCES", "BUNDLES"):
        folder = getattr(bundle, name)
        monkeypatch.setattr(bundle, name, shutil.copytree(folder, tmp_path / folder.name))
    assert bundle.stale() == [], "Run `python run.py bundle`."

    with (bundle.SOURCES / "entries" / "game-page.js").open("a", encoding="utf-8") as source:
        source.write('document.title = "Changed";\n')
    (bundle.BUNDLES / "left-over.js").touch()
    assert bundle.stale() == ["game-page.js", "left-over.js"]
    bundle.write()
    assert bundle.stale() == []

"""The site's front page, and the files that it loads. js/entries/site-page.js is its script."""

import gzip
import hashlib
import io
import json
import shutil
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path

from tabletop_widgets.drawing.shapes import FELT
from tabletop_widgets.frontends.assets import javascript
from tabletop_widgets.frontends.packing import as_json
from tabletop_widgets.frontends.whole_page import whole_page
from tabletop_widgets.teaching.course.course_guide import CourseGuide
from tabletop_widgets.text.languages import languages
from tabletop_widgets.website.first_screen import first_screen, words_on_failure

from .downloads import ROOT, download_wheels

FILES = "course"
ENGINE_NEEDS = ("charset-normalizer", "markdown-it-py", "mdurl", "platformdirs")
_ICONS = Path(__file__).with_name("icons")
_HEAD = (
    f'<link rel="manifest" href="{FILES}.webmanifest"><link rel="icon" href="{FILES}/icon-192.png">'
    f'<link rel="apple-touch-icon" href="{FILES}/icon-192.png">'
    f'<meta name="theme-color" content="{FELT}">'
    # JupyterLite's pages read their settings from the front page.
    '<script id="jupyter-config-data" type="application/json" data-jupyter-lite-root=".">'
    "{}</script>"
)
_MANIFEST = {
    "name": CourseGuide.title,
    "short_name": "Tabletop",
    "start_url": ".",
    "display": "standalone",
    "theme_color": FELT,
    "background_color": FELT,
    "icons": [
        {"src": f"{FILES}/icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png"}
        for size in (192, 512)
    ],
}


def _python_files() -> Iterator[tuple[str, bytes]]:
    """The package and what it needs. Of the bundles, only an exported game's is ever read."""
    for path in sorted((ROOT / "tabletop_widgets").rglob("*")):
        if path.suffix in (".py", ".mo", ".csv", ".json") or path.match("bundles/game-page.js"):
            yield path.relative_to(ROOT).as_posix(), path.read_bytes()
    with tempfile.TemporaryDirectory() as wheels:
        download_wheels(Path(wheels), *ENGINE_NEEDS)
        for path in sorted(Path(wheels).iterdir()):
            with zipfile.ZipFile(path) as wheel:
                yield from ((name, wheel.read(name)) for name in wheel.namelist())


def _package() -> bytes:
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, content in _python_files():
            archive.writestr(zipfile.ZipInfo(name), content)
    return packed.getvalue()


def _published(site: Path, name: str, content: bytes) -> dict[str, object]:
    """Named by its content, so that no page can get another release's file.

    It is compressed here, since a host may not do that.
    """
    packed = gzip.compress(content, mtime=0)
    url = f"{FILES}/{name}-{hashlib.sha256(packed).hexdigest()[:16]}.bin"
    (site / url).write_bytes(packed)
    return {"url": url, "bytes": len(packed)}


def add_front_page(site: Path, pyodide: Path) -> None:
    """It takes the place of JupyterLite's, and shares its service worker, as a folder has one."""
    shutil.copytree(_ICONS, site / FILES, dirs_exist_ok=True)
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    engine = {
        "loader": (pyodide / "pyodide.mjs").read_bytes(),
        "runtime": (pyodide / "pyodide.asm.mjs").read_bytes(),
        "wasm": (pyodide / "pyodide.asm.wasm").read_bytes(),
        "stdlib": (pyodide / "python_stdlib.zip").read_bytes(),
        "lock": as_json(lock).encode(),
        "package": _package(),
        "worker": javascript("site-worker.js").encode(),
    }
    screens = {code: as_json(first_screen(code)).encode() for code in languages()}
    release = {
        "engine": {name: _published(site, name, content) for name, content in engine.items()},
        "screens": {code: _published(site, code, content) for code, content in screens.items()},
        "words": {code: words_on_failure(code) for code in screens},
    }
    page = whole_page(CourseGuide.title, "site-page.js", release, head=_HEAD)
    (site / "index.html").write_text(page, encoding="utf-8")
    (site / f"{FILES}.webmanifest").write_text(as_json(_MANIFEST), encoding="utf-8")
    worker = site / "service-worker.js"
    theirs = worker.read_text(encoding="utf-8") if worker.exists() else ""
    ours = javascript("service-worker.js")
    worker.write_text(f"{{{ours}}}\n{theirs}", encoding="utf-8")

"""Starting JupyterLab on the tutorials, or Voila on the course.

Each runs in this very process, so that on any system Ctrl+C reaches the server alone.
"""

import hashlib
import json
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from tabletop_widgets.formats.files import write_atomically

from .tutorials import NOTEBOOKS, NOTICE

START_PAGE = "01-start-here.ipynb"
FOLDER_VARIABLE = "TABLETOP_WIDGETS_FOLDER"
# JupyterLab's offer of news would cover the table's buttons.
DEFAULTS = {"@jupyterlab/apputils-extension:notification": {"fetchNews": "false"}}


def _unless_given(ours: Mapping[str, object], options: Sequence[str], *aliases: str) -> list[str]:
    """Settings that go together. Jupyter refuses one that is given twice."""
    given = {option.lstrip("-").partition("=")[0] for option in options}
    return [] if given & {*ours, *aliases} else [f"--{name}={to}" for name, to in ours.items()]


def layout(page: str) -> dict[str, object]:
    """A JupyterLab workspace with one page open and the file list closed."""
    notice = page == NOTICE
    name = f"{'markdownviewer-widget' if notice else 'notebook'}:{page}"
    dock = {"type": "tab-area", "currentIndex": 0, "widgets": [name]}
    data = {
        "layout-restorer:data": {
            "main": {"dock": dock, "current": name},
            "left": {"collapsed": True},
        },
        name: {"data": {"path": page, "factory": "Markdown Preview" if notice else "Notebook"}},
    }
    return {"metadata": {"id": "default"}, "data": data}


def _settings(folder: Path, page: str) -> Path:
    """A folder with our layout and defaults, so that those of someone's other work stay alone."""
    from jupyter_core.paths import jupyter_runtime_dir
    from jupyterlab_server.workspaces_handler import WorkspacesManager

    place = Path(
        jupyter_runtime_dir(), f"tabletop-{hashlib.sha256(bytes(folder)).hexdigest()[:12]}"
    )
    place.parent.mkdir(mode=0o700, parents=True, exist_ok=True)  # Jupyter keeps its tokens there.
    WorkspacesManager(str(place)).save("default", json.dumps(layout(page)))
    (place / "labconfig").mkdir(exist_ok=True)
    write_atomically(place / "labconfig" / "default_setting_overrides.json", json.dumps(DEFAULTS))
    return place


def open_tutorials(folder: Path, options: Sequence[str]) -> None:
    from jupyterlab.labapp import LabApp

    folder = folder.resolve()
    page = NOTICE if (folder / NOTICE).exists() else START_PAGE
    settings = _settings(folder, page)
    config = (os.environ.get("JUPYTER_CONFIG_PATH"), str(settings))
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, config))
    # Each of these, if it were set in Jupyter's own config, could lead elsewhere.
    roots = ("ServerApp.root_dir", "ContentsManager.root_dir", "FileContentsManager.root_dir")
    rooted = dict.fromkeys((*roots, "FileContentsManager.preferred_dir"), folder)
    words = [
        # A page that is named here opens as source, so the workspace alone opens the notice.
        *([] if page == NOTICE else [page]),
        *_unless_given(rooted, options, "notebook-dir"),
        *_unless_given({"LabApp.workspaces_dir": settings}, options),
    ]
    os.chdir(folder)
    LabApp.launch_instance([*words, *options])  # type: ignore[no-untyped-call]


def _set_xsrf_cookie(handler: Any, **_more: object) -> None:
    """Voila sets none, and so would refuse a closing page's request to stop its kernel."""
    handler.xsrf_token  # noqa: B018 - reading it sets the cookie.


def open_course(folder: Path, options: Sequence[str]) -> None:
    from traitlets.config import Config
    from voila.app import Voila  # type: ignore[import-untyped]

    folder.mkdir(parents=True, exist_ok=True)
    os.environ[FOLDER_VARIABLE] = str(folder.resolve())
    # Voila reads voila.json where it starts. That keeps it to this computer, keeps its page from
    # waiting for icons from the internet, and stops a kernel whose page has gone without a word.
    os.chdir(NOTEBOOKS / "app")
    config = Config({"VoilaConfiguration": {"prelaunch_hook": _set_xsrf_cookie}})
    Voila.launch_instance(["learn.ipynb", *options], config=config)

"""The notebooks as a JupyterLite site, which needs no server and no network."""

import hashlib
import json
import shutil
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

from .downloads import ROOT, download_wheels, run

# Pyodide's npm package holds no wheels, so those that its kernel loads come from PyPI.
KERNEL_NEEDS = (
    *("micropip", "ipython==9.12.*", "jedi==0.19.2", "parso", "asttokens", "decorator"),
    *("executing", "matplotlib-inline", "prompt_toolkit", "pure-eval", "pygments", "six"),
    *("stack-data", "traitlets", "wcwidth", "typing-extensions"),
)
COURSE_NEEDS = (
    *("comm", "psygnal", "ipython-pygments-lexers", "tqdm"),
    *("charset-normalizer", "filelock", "markdown-it-py", "mdurl", "platformdirs"),
)
# The Python half of these must match the JavaScript half that the build copies from here.
MATCHED = ("anywidget", "ipywidgets", "jupyterlab_widgets")
# Named, so that whatever else is installed here stays out of the site.
EXTENSIONS = (
    *("anywidget", "@jupyter-widgets/jupyterlab-manager"),
    "@jupyterlite/pyodide-kernel-extension",
)
FIRST_LINES = (
    "%pip install -q tabletop-widgets\n",
    # Only the notebooks' folder outlasts a reload. The user's data folder is in memory.
    'import os; os.environ["TABLETOP_WIDGETS_GAMES"] = "kept-games"\n',
)


def _add_pyodide(lite: Path, pyodide: Path) -> None:
    folder = lite / "static" / "pyodide"
    shutil.copytree(pyodide, folder)
    download_wheels(folder, *KERNEL_NEEDS)
    lock_path = folder / "pyodide-lock.json"
    lock = json.loads(lock_path.read_text())
    wheels = {
        path.name.split("-")[0].lower().replace("_", "-"): path for path in folder.glob("*.whl")
    }
    lock["packages"] = {
        name: lock["packages"][name]
        | {
            "file_name": wheel.name,
            "version": wheel.name.split("-")[1],
            "sha256": hashlib.sha256(wheel.read_bytes()).hexdigest(),
            "depends": [
                d for d in lock["packages"][name]["depends"] if d.replace("_", "-") in wheels
            ],
        }
        for name, wheel in wheels.items()
    }
    lock_path.write_text(json.dumps(lock))


def _copy_notebooks(folder: Path) -> None:
    folder.mkdir()
    for path in ROOT.glob("notebooks/*.ipynb"):
        notebook = json.loads(path.read_text(encoding="utf-8"))
        first = next(cell for cell in notebook["cells"] if cell["cell_type"] == "code")
        # A folded cell shows only its first line, where the start page says what to press.
        after = int(first["source"][0].startswith("#"))
        first["source"][after:after] = FIRST_LINES
        notebook["metadata"]["kernelspec"] = {"name": "python", "display_name": "Python (Pyodide)"}
        (folder / path.name).write_text(json.dumps(notebook), encoding="utf-8")


def add_notebooks(site: Path, pyodide: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        lite = Path(scratch)
        _add_pyodide(lite, pyodide)
        matched = (f"{name}=={version(name)}" for name in MATCHED)
        download_wheels(lite / "pypi", *COURSE_NEEDS, *matched)
        run(sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", lite / "pypi", ROOT)
        _copy_notebooks(lite / "files")
        settings = {
            "appName": "tabletop-widgets",
            "exposeAppInBrowser": True,
            "litePluginSettings": {
                "@jupyterlite/pyodide-kernel-extension:kernel": {"disablePyPIFallback": True}
            },
        }
        config = {"jupyter-lite-schema-version": 0, "jupyter-config-data": settings}
        (lite / "jupyter-lite.json").write_text(json.dumps(config))
        installed = Path(sys.prefix, "share", "jupyter", "labextensions")
        chosen = {
            "ignore_sys_prefix": ["federated_extensions"],
            "federated_extensions": [str(installed / name) for name in EXTENSIONS],
        }
        (lite / "jupyter_lite_config.json").write_text(json.dumps({"LiteBuildConfig": chosen}))
        run(sys.executable, "-m", "jupyterlite_core", "build", "--output-dir", site, cwd=lite)

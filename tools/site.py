"""Builds the course as a JupyterLite site that needs no server and no network."""

import hashlib
import json
import shutil
import subprocess
import sys
import tarfile
import tempfile
from importlib.metadata import version
from pathlib import Path

ROOT = Path(__file__).parent.parent

# These must fit the pins of the `site` extra in pyproject.toml.
PYODIDE, PYTHON = "314.0.8", "3.14"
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
FIRST_LINES = (
    "%pip install -q tabletop-widgets\n",
    # Only the notebooks' folder outlasts a reload. The user's data folder is in memory.
    'import os; os.environ["TABLETOP_WIDGETS_GAMES"] = "kept-games"\n',
)


def _run(*command: object, cwd: Path) -> None:
    subprocess.run([str(word) for word in command], cwd=cwd, check=True)


def _download(folder: Path, *packages: str) -> None:
    pure = ("--no-deps", "--only-binary=:all:", "--platform=any", f"--python-version={PYTHON}")
    _run(sys.executable, "-m", "pip", "download", "-q", *pure, "-d", folder, *packages, cwd=ROOT)


def _add_pyodide(lite: Path, npm: str) -> None:
    _run(npm, "pack", "--silent", f"pyodide@{PYODIDE}", cwd=lite.parent)
    with tarfile.open(lite.parent / f"pyodide-{PYODIDE}.tgz") as archive:
        archive.extractall(lite.parent, filter="data")
    folder = lite / "static" / "pyodide"
    shutil.copytree(lite.parent / "package", folder)
    _download(folder, *KERNEL_NEEDS)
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


def _add_notebooks(folder: Path) -> None:
    folder.mkdir()
    for path in ROOT.glob("notebooks/*.ipynb"):
        notebook = json.loads(path.read_text(encoding="utf-8"))
        first = next(cell for cell in notebook["cells"] if cell["cell_type"] == "code")
        # A folded cell shows only its first line, where the start page says what to press.
        after = int(first["source"][0].startswith("#"))
        first["source"][after:after] = FIRST_LINES
        notebook["metadata"]["kernelspec"] = {"name": "python", "display_name": "Python (Pyodide)"}
        (folder / path.name).write_text(json.dumps(notebook), encoding="utf-8")


def build(output: Path) -> None:
    npm = shutil.which("npm")
    if not npm:
        sys.exit("Building the site needs Node, to fetch Pyodide, and npm was not found.")
    if output.exists() and any(output.iterdir()) and not (output / "jupyter-lite.json").exists():
        sys.exit(f"{output} holds other files. Choose a new or empty folder.")
    with tempfile.TemporaryDirectory() as scratch:
        lite = Path(scratch, "lite")
        lite.mkdir()
        _add_pyodide(lite, npm)
        _download(lite / "pypi", *COURSE_NEEDS, *(f"{name}=={version(name)}" for name in MATCHED))
        _run(
            sys.executable,
            "-m",
            "pip",
            "wheel",
            "-q",
            "--no-deps",
            "-w",
            lite / "pypi",
            ROOT,
            cwd=lite,
        )
        _add_notebooks(lite / "files")
        settings = {
            "appName": "tabletop-widgets",
            "exposeAppInBrowser": True,
            "litePluginSettings": {
                "@jupyterlite/pyodide-kernel-extension:kernel": {"disablePyPIFallback": True}
            },
        }
        config = {"jupyter-lite-schema-version": 0, "jupyter-config-data": settings}
        (lite / "jupyter-lite.json").write_text(json.dumps(config))
        _run(sys.executable, "-m", "jupyterlite_core", "build", "--output-dir", output, cwd=lite)
    print(
        f"Built {output}. Publish it, and send learners to lab/index.html?path=01-start-here.ipynb"
    )


if __name__ == "__main__":
    build(Path(sys.argv[1]).resolve())

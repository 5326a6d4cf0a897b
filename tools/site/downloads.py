"""What the site takes from npm and PyPI when it is built, so that a visitor needs neither."""

import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

ROOT = Path(__file__).parent.parent.parent
# These must fit the pins of the `site` extra in pyproject.toml.
PYODIDE, PYTHON = "314.0.8", "3.14"


def run(*command: object, cwd: Path = ROOT) -> None:
    subprocess.run([str(word) for word in command], cwd=cwd, check=True)


def download_wheels(folder: Path, *packages: str) -> None:
    pure = ("--no-deps", "--only-binary=:all:", "--platform=any", f"--python-version={PYTHON}")
    run(sys.executable, "-m", "pip", "download", "-q", *pure, "-d", folder, *packages)


def download_pyodide(scratch: Path) -> Path:
    """Gives the folder of its files."""
    npm = shutil.which("npm")
    if not npm:
        sys.exit("Building the site needs Node, to fetch Pyodide, and npm was not found.")
    run(npm, "pack", "--silent", f"pyodide@{PYODIDE}", cwd=scratch)
    with tarfile.open(scratch / f"pyodide-{PYODIDE}.tgz") as archive:
        archive.extractall(scratch, filter="data")
    return scratch / "package"

"""`python run.py site DIR`"""

import shutil
import sys
import tempfile
from pathlib import Path

from .downloads import download_pyodide
from .front_page import FILES, add_front_page
from .notebooks import add_notebooks


def build(output: Path) -> None:
    if output.exists() and any(output.iterdir()) and not (output / "jupyter-lite.json").exists():
        sys.exit(f"{output} holds other files. Choose a new or empty folder.")
    with tempfile.TemporaryDirectory() as scratch:
        site, pyodide = Path(scratch, "site"), download_pyodide(Path(scratch))
        add_notebooks(site, pyodide)
        add_front_page(site, pyodide)
        shutil.rmtree(output / FILES, ignore_errors=True)  # Those of an earlier build.
        shutil.copytree(site, output, dirs_exist_ok=True)
    print(f"Built {output}. Put it on any web host, and send learners its address.")


if __name__ == "__main__":
    build(Path(sys.argv[1]).resolve())

"""Notebooks made from the manual, for tools that publish or grade them."""

import subprocess
import sys

import nbformat

from tests.support.games import ROOT

MANUAL = (ROOT / "docs" / "worksheets.md").read_text(encoding="utf-8")


def run_module(folder, *command):
    done = subprocess.run([sys.executable, "-m", *command], cwd=folder, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()[-2000:]


def write(path, cells):
    book = nbformat.v4.new_notebook(cells=cells)
    book.metadata.kernelspec = {"name": "python3", "display_name": "Python 3", "language": "python"}
    path.parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(book, path)

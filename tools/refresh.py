"""Runs the notebooks again, and rewrites the pages that are made from the code."""

import sys
import tempfile
from pathlib import Path
from typing import Any

import nbformat
from nbclient import NotebookClient

from . import tutorials, wire
from .figures import refresh_figures
from .manual import generated_pages

ROOT = Path(__file__).parent.parent
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
_format: Any = nbformat  # It has no type annotations.


def refresh(path: Path, notebook: Any) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        client = NotebookClient(
            notebook, store_widget_state=False, coalesce_streams=True, record_timing=False
        )
        client.execute(cwd=scratch)
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            # With no kernel a widget view says "model not found"; without one, the picture shows.
            output.get("data", {}).pop(WIDGET_VIEW, None)
    notebook.metadata.language_info = {"name": "python"}
    _format.write(notebook, path)


if __name__ == "__main__":
    refresh_figures()
    for name, text in {**generated_pages(), wire.PATH: wire.declarations()}.items():
        (ROOT / name).write_text(text, encoding="utf-8")
    folder = ROOT / "notebooks"
    books = {path.name: _format.read(path, as_version=4) for path in folder.glob("*.ipynb")}
    books.update(tutorials.notebooks())
    for name in [Path(given).name for given in sys.argv[1:]] or sorted(books):
        print(name, flush=True)
        refresh(folder / name, books[name])

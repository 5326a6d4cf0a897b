"""What tables cost a real kernel: bytes sent, and memory held."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import Any

import nbformat
import psutil
from jupyter_client.manager import start_new_kernel
from nbclient import NotebookClient

from .report import Row

_format: Any = nbformat  # It has no type annotations.

# Runs code, and returns what it printed and the bytes of its widget messages and displays.
Run = Callable[[str], tuple[str, int]]


@contextmanager
def _kernel() -> Iterator[Run]:
    manager, client = start_new_kernel()

    def run(code: str) -> tuple[str, int]:
        messages: list[dict[str, Any]] = []
        reply = client.execute_interactive(code, output_hook=messages.append)
        assert reply["content"]["status"] == "ok", reply["content"]
        printed = "".join(message["content"].get("text", "") for message in messages)
        sent = [m for m in messages if "data" in m["content"]]
        return printed, sum(
            len(json.dumps(m["content"], ensure_ascii=False).encode())
            + sum(map(len, m.get("buffers", ())))
            for m in sent
        )

    try:
        yield run
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)


# As for a kernel's first table, which brings the JavaScript, and with a page that is listening.
_SHOW = """
Library.shared = None
table = game.show()
display(table)
table._receive(table, {"do": "hello", "page": "benchmark", "id": 1}, [])
"""


def bytes_sent() -> Iterator[Row]:
    with _kernel() as run:
        run(
            "from tabletop_widgets import *\n"
            "from tabletop_widgets.frontends.base_widget import Library"
        )
        for name, game in (("Olenon", "Olenon("), ("Gerónimooo!!!", "Geronimo(5, ")):
            whole, live = [], []
            for seed in range(9):
                whole.append(run(f"game = done = {game}seed={seed}).autoplay(){_SHOW}")[1])
                code = f"game = {game}seed={seed}){_SHOW}"
                live.append(run(code + "for turn in done.turns: game.play(turn.move)")[1])
            sizes = median(whole) / 1000, median(live) / 1000
            text = f"{sizes[0]:.0f} KB at once, {sizes[1]:.0f} KB move by move"
            yield Row(f"Sent for a whole game of {name}", text, max(sizes) <= 200)


def widget_state() -> Iterator[Row]:
    path = Path(__file__).parent.parent / "notebooks" / "06-geronimo-edge-cases.ipynb"
    notebook = _format.read(path, as_version=4)
    NotebookClient(notebook, store_widget_state=True).execute()
    size = len(json.dumps(notebook.metadata.widgets)) / 1e6
    yield Row("Widget state of notebook 6", f"{size:.2f} MB", size <= 1)


def memory() -> Iterator[Row]:
    with _kernel() as run:
        process = psutil.Process(int(run("import os, gc; print(os.getpid())")[0]))

        def megabytes(code: str) -> float:
            run(f"{code}\ngc.collect()")
            return float(process.memory_info().rss / 1e6)

        bare = megabytes("")
        run("from tabletop_widgets import *")
        thirty = (
            "tables = [(Olenon(seed=n) if n % 2 else Geronimo(5, seed=n)).autoplay().show()"
            " for n in range(30)]\ndisplay(*tables)"
        )
        first = megabytes(thirty)
        for _ in range(3):
            again = megabytes(
                f"[table.close() for table in tables]; del tables; gc.collect()\n{thirty}"
            )
    yield Row(
        "Kernel memory with 30 tables",
        f"{first - bare:.0f} MB over a bare kernel",
        first - bare <= 100,
    )
    text = f"{again - first:+.0f} MB"
    yield Row(
        "After closing them and opening 30 more, three times",
        text,
        again - first < (first - bare) / 2,
    )

"""What tables cost a real kernel: bytes sent, and memory held."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from statistics import median

import psutil
from jupyter_client.manager import start_new_kernel

from .report import Row

# Runs code, and returns what it printed and the bytes of its widget messages and displays.
Run = Callable[[str], tuple[str, int]]


@contextmanager
def _kernel() -> Iterator[Run]:
    manager, client = start_new_kernel()

    def run(code: str) -> tuple[str, int]:
        messages: list[dict[str, dict[str, str]]] = []
        reply = client.execute_interactive(code, output_hook=messages.append)
        assert reply["content"]["status"] == "ok", reply["content"]
        printed = "".join(message["content"].get("text", "") for message in messages)
        sent = [m["content"] for m in messages if "data" in m["content"]]
        return printed, sum(
            len(json.dumps(content, ensure_ascii=False).encode()) for content in sent
        )

    try:
        yield run
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)


def bytes_sent() -> Iterator[Row]:
    with _kernel() as run:
        run("from tabletop_widgets import *")
        for name, game in (("Olenon", "Olenon("), ("Gerónimooo!!!", "Geronimo(5, ")):
            whole, live = [], []
            for seed in range(9):
                whole.append(run(f"done = {game}seed={seed}).autoplay(); done")[1])
                code = f"game = {game}seed={seed}); display(game)\n"
                live.append(run(code + "for turn in done.turns: game.play(turn.move)")[1])
            sizes = median(whole) / 1000, median(live) / 1000
            text = f"{sizes[0]:.0f} KB at once, {sizes[1]:.0f} KB move by move"
            yield Row(f"Sent for a whole game of {name}", text, max(sizes) <= 300)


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

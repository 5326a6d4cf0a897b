"""A table in marimo. Start it with `marimo run examples/marimo_app.py`."""

import marimo

app = marimo.App(width="medium")


@app.cell
def _() -> None:
    from tabletop_widgets import Olenon

    Olenon(seed=7).show(seat=1, bots="greedy")


if __name__ == "__main__":
    app.run()

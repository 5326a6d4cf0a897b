"""The live heat map: a click on a square opens that pair's games on a table."""

import zlib
from collections.abc import Callable, Sequence
from typing import Any

import anywidget
import ipywidgets
import traitlets
from IPython.display import display

from tabletop_widgets.frontends.assets import javascript
from tabletop_widgets.frontends.base_widget import HIDE_THE_ERROR
from tabletop_widgets.game import Game
from tabletop_widgets.text.markup import html
from tabletop_widgets.text.messages import _, in_words, speaking, spoken

from .heat_map import HeatMap

Endings = Callable[[str, str], Sequence[str]]
Opener = Callable[[str, str, int], Game]
_display: Any = display  # It has no type annotations.


class _Squares(anywidget.AnyWidget):
    _esm = javascript("heat-map.js")
    markup = traitlets.Unicode().tag(sync=True)
    chosen = traitlets.Int(-1).tag(sync=True)


class GamePicker:
    def __init__(self, heat_map: HeatMap, endings: Endings, opener: Opener) -> None:
        self._heat_map, self._endings, self._opener = heat_map, endings, opener
        self._language, self._table = spoken(), None
        drawn, width = heat_map.drawn()
        self.picture = f"tt-heat-map-{zlib.crc32(drawn.encode()):x}"
        self.squares = _Squares(
            markup=f"<style>.{self.picture}{{display:none}}</style>"
            f'<div style="width:{width}px">{drawn}</div>'
        )
        self._caption = ipywidgets.HTML(html(_("Click a square to open those games.")))
        self.games = ipywidgets.Dropdown(layout={"width": "max-content", "max_width": "95%"})
        self.box = ipywidgets.VBox([self.squares, self._caption])
        self.squares.observe(self._list_games, "chosen")
        self.games.observe(self._open_game, "value")

    def _list_games(self, _change: object) -> None:
        pair = self._heat_map.pairs[self.squares.chosen]
        with speaking(self._language):
            self._caption.value = html(self._heat_map.said_of(pair))
            endings = [*map(in_words, self._endings(*pair))]
        self.games.value = None
        self.games.options = [(ending, (*pair, n)) for n, ending in enumerate(endings)]
        self.games.index = 0

    def _open_game(self, _change: object) -> None:
        if self.games.value is None:
            return
        with speaking(self._language):
            table: Any = self._opener(*self.games.value).show()
        self.box.children = [self.squares, self._caption, self.games, table]
        if self._table is not None:
            self._table.close()
        self._table = table


def show(text: str, standings: str, heat_map: HeatMap, endings: Endings, opener: Opener) -> None:
    """As with a table, a picture follows the widget, for a reader with no kernel."""
    picker = GamePicker(heat_map, endings, opener)
    _display({"text/plain": text, "text/html": standings}, raw=True)
    _display({**picker.box._repr_mimebundle_(), "text/plain": ""}, raw=True)
    picture = f'<div class="tt-still {picker.picture}">{HIDE_THE_ERROR}{heat_map.image()}</div>'
    _display({"text/plain": "", "text/html": picture}, raw=True)

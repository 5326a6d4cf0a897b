"""How a game, an exercise, a worksheet or a room shows itself at the end of a cell."""

from typing import Any


class Displayed:
    """Jupyter is imported only when something is shown."""

    def _display_(self) -> Any:
        """The widget that stands for this. marimo asks for it by this name."""
        raise NotImplementedError

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        return self._display_()._repr_mimebundle_(**kwargs)

    def _ipython_display_(self) -> None:
        from IPython.display import display

        display(self._display_())  # type: ignore[no-untyped-call]

"""What the widgets share: one copy of the JavaScript, and a reply to every message."""

import zlib
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, ClassVar
from uuid import uuid4
from weakref import WeakKeyDictionary

import anywidget
import ipywidgets
import traitlets
from IPython.core.getipython import get_ipython
from IPython.display import display

from tabletop_widgets.session.repeats import LatestReplies, address_of
from tabletop_widgets.session.stills.still import Still
from tabletop_widgets.session.wire import Reply
from tabletop_widgets.text.languages import languages, said_in
from tabletop_widgets.text.markup import html
from tabletop_widgets.text.messages import _

from .assets import javascript
from .old_browsers import TOO_OLD

_VIEW = "application/vnd.jupyter.widget-view+json"
_made_in: WeakKeyDictionary[object, int] = WeakKeyDictionary()
_display: Any = display  # It has no type annotations.
# JupyterLab puts an error where a widget's model is gone. The picture after it says more.
HIDE_THE_ERROR = (
    "<style>.jp-OutputArea-child:has(+*>*>.tt-still)>.jupyter-widgets:not(:has(*))"
    "{display:none}</style>"
)
# A running JupyterLab gives this class a `display`, which outranks `hidden`, and an export does
# not. A style of our own would be stripped from a notebook that is not trusted.
_ONLY_IN_JUPYTER = 'hidden class="jp-About-version"'


def shell() -> Any:
    """The IPython that runs this code, if any."""
    return get_ipython()


def _picture_name() -> str:
    """The class of a widget's picture. It is the same in every run, so that nbval can compare."""
    run = shell() and shell().displayhook.exec_result
    if not run:
        return f"tt-{uuid4().hex[:8]}"
    _made_in[run] = _made_in.get(run, 0) + 1
    return f"tt-{zlib.crc32(ascii(run.info.raw_cell).encode()):x}-{_made_in[run]}"


@cache
def _code() -> bytes:
    return zlib.compress(javascript("widget.js").encode(), 9)


class Library(anywidget.AnyWidget):
    """Never shown. It carries the JavaScript, so that thirty tables do not carry thirty copies."""

    code = traitlets.Bytes().tag(sync=True)
    # A browser that cannot unpack the code cannot say which language it wants either.
    too_old = traitlets.Unicode("\n".join(said_in(c, TOO_OLD) for c in languages())).tag(sync=True)
    shared: ClassVar["Library | None"] = None

    @classmethod
    def for_a_widget(cls) -> "Library":
        # marimo closes whatever a cell made when the cell runs again, so nothing is shared there.
        if shell() is None:
            return cls(code=_code())
        if cls.shared is None or cls.shared.comm is None:
            cls.shared = cls(code=_code())
        return cls.shared

    def release(self) -> None:
        if self is not Library.shared:
            self.layout.close()
            self.close()


class BaseWidget(anywidget.AnyWidget):
    """A widget whose page sends commands, and gets a reply to each."""

    _esm = javascript("loader.js")
    _library = traitlets.Instance(Library).tag(sync=True, **ipywidgets.widget_serialization)
    _shows = traitlets.Unicode().tag(sync=True)
    _id = traitlets.Unicode().tag(sync=True)  # The model's, which anywidget keeps from the page.
    _picture = traitlets.Unicode().tag(sync=True)

    def __init__(self, shows: str, **traits: object) -> None:
        self._replies = LatestReplies()
        name = uuid4().hex
        traits |= {"_library": Library.for_a_widget(), "_shows": shows, "_id": name}
        super().__init__(model_id=name, _picture=_picture_name(), **traits)
        self.on_msg(self._receive)
        self._shell = shell()
        for event, hook in self._hooks().items() if self._shell else ():
            self._shell.events.register(event, hook)

    def _hooks(self) -> dict[str, Callable[..., None]]:
        """By IPython's names for its events. They last until the widget is closed."""
        return {"post_run_cell": self._follow_container}

    def _follow_container(self, cell: Any) -> None:
        """A container shows no picture of its children, so ours follows one that ends a cell."""
        if cell and _holds(cell.result, self):
            _show_picture(self._still(), f"{self._picture}-boxed")

    def _answer(self, message: Mapping[str, Any]) -> Reply:
        raise NotImplementedError

    def _is_slow(self, message: Mapping[str, Any]) -> bool:
        return False

    def _still(self) -> Still:
        raise NotImplementedError

    def _latest(self) -> int:
        """The number of the latest update, by which a page can tell that it missed one."""
        return 0

    def _receive(self, _widget: object, message: Any, _buffers: object) -> None:
        if not (to := address_of(message)):
            return
        if not (answered := self._replies.repeat(to)):
            if self._is_slow(message):
                self.send({**to, "working": True})
            answered = self._replies.keep(to, self._answer(message))
        self.send({**answered, "latest": self._latest()})

    def close(self) -> None:
        if self.comm is not None:
            super().close()
            for event, hook in self._hooks().items() if self._shell else ():
                self._shell.events.unregister(event, hook)
            self.layout.close()
            self._library.release()

    def __repr__(self) -> str:
        return self._still().text

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        still = self._still()
        return {**data, "text/plain": still.text, "text/html": still.html}, metadata

    def _ipython_display_(self) -> None:
        """The picture is an output of its own, as a host shows only one form of each output.

        The live widget hides it. If the widget does not come to life, it stays.
        """
        if self.comm is not None:
            data, metadata = super()._repr_mimebundle_() or ({}, {})
            _display({_VIEW: data[_VIEW], "text/plain": ""}, metadata=metadata, raw=True)
        _show_picture(self._still(), self._picture)


def _show_picture(still: Still, name: str) -> None:
    what = _("This is only a picture. To play, run its cell in Jupyter.")
    keys = _("Click the picture and press Shift+Enter, or press ▶ above.")
    picture = (
        f'<div class="tt-still {name}">{HIDE_THE_ERROR}<p><strong>{html(what)}</strong>'
        f"<span {_ONLY_IN_JUPYTER}> {html(keys)}</span></p>{still.html}</div>"
    )
    _display({"text/plain": still.text, "text/html": picture}, raw=True)


def _holds(shown: object, widget: BaseWidget) -> bool:
    return isinstance(shown, ipywidgets.Box) and any(
        child is widget or _holds(child, widget) for child in shown.children
    )

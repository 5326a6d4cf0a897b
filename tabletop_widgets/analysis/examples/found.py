"""What is known of an example: where it came from, and how often its case comes up."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from tabletop_widgets.engine.protocol import AnyEngine
from tabletop_widgets.text.markup import html
from tabletop_widgets.text.messages import _, in_words, ngettext
from tabletop_widgets.text.words import sentences, with_interval

from ..intervals import Estimate, share
from ..progress import progress_bar
from .real_games import RealGames
from .wanted import Wanted

Source = Literal["game", "built", "set up"]
Shrunk = Literal["not asked", "fully", "partly", "not at all"]


_SOURCES: dict[Source, str] = {
    "game": _("The example was found in a game between random bots."),
    "built": _(
        "The example was found in a built position, which is legal but may never arise in play."
    ),
    "set up": _("The example was set up by hand."),
}
_SHRUNK: dict[Shrunk, str] = {
    "not asked": "",
    "fully": _("It was shrunk, but a smaller one may exist."),
    "partly": _("It was shrunk only in part, since that took too many tries."),
    "not at all": _("It is not shrunk, since it needs the deal itself."),
}


@dataclass(repr=False, eq=False)
class Found:
    """`frequency` is the share of games between random bots in which the case comes up.

    With `most=`, `value` is the highest that was found, and the case is to reach it.
    """

    _engine: AnyEngine
    _wanted: Wanted
    _seed: int
    _games: int
    _progress: bool
    _source: Source
    _shrunk: Shrunk
    _faint: bool
    value: float | None

    @cached_property
    def _counted(self) -> tuple[int, int]:
        # The games in which a highest value was sought would make it seem commoner than it is.
        real = RealGames(self._engine, self._wanted, self._seed + (self.value is not None))
        games = real.sample_size(self._games)
        with progress_bar(games, self._progress) as bar:
            return real.count(games, bar.update), games

    @property
    def frequency(self) -> Estimate:
        """Measured when it is first read."""
        return share(*self._counted)

    def _words(self) -> str:
        hits, games = self._counted
        often = ngettext(
            "This case came up in {hits:,} of {n:,} game between random bots: {share}.",
            "This case came up in {hits:,} of {n:,} games between random bots: {share}.",
            games,
            hits=hits,
            share=with_interval(self.frequency, ".1%" if 100 * hits >= games else ".2%"),
        )
        most = ""
        if self.value is not None:
            most = _(
                "After the next move it is {value}, the most that was found. More may be possible.",
                value=format(self.value, "g"),
            )
        faint = _("What does not matter is drawn faintly.") if self._faint else ""
        source = _SOURCES[self._source]
        if self._source == "game" and not hits:
            source = _("The example comes from another such game, so the case is rare but real.")
        return sentences(most, often, source, _SHRUNK[self._shrunk], faint)

    def __repr__(self) -> str:
        return in_words(self._words())

    def _repr_html_(self) -> str:
        return f"<p>{html(self._words())}</p>"

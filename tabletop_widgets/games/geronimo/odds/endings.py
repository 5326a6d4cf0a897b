"""A preview carried past the face-down card: the chance of each ending."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeVar

from tabletop_widgets.analysis.odds import outcomes, redeals
from tabletop_widgets.analysis.odds.outcomes import Prospect, percent, weighed
from tabletop_widgets.drawing.shapes import CREAM, INK, box, inert, text
from tabletop_widgets.engine.protocol import AnyEngine, Seat
from tabletop_widgets.engine.record import Record
from tabletop_widgets.engine.scene import Piece
from tabletop_widgets.engine.trace import UNTRACED
from tabletop_widgets.text.messages import _, pgettext
from tabletop_widgets.text.words import sentences

from ..board import art
from ..board.layout import Layout, layout_for
from ..board.preview import preview
from ..rules.state import OFF_THE_TABLE, State, card_name, lemming_name, place_name
from ..words.forecast import forecast, goes_to, infected, race_over

K = TypeVar("K", bound=Hashable)

# A pick should be answered quickly, so past this many ways the table samples.
_COUNTED = 12_000
_NOTABLE = 0.05  # A smaller chance that the race ends is left to the details.


class Ending(NamedTuple):
    """What the player would see after a move. `won` is None while the race goes on."""

    places: tuple[int, ...]
    zombies: frozenset[int]
    pending: str | None
    won: bool | None
    lemming: int
    taken: str


def _ending(engine: AnyEngine, before: State, move: str) -> Ending:
    player, after = before.to_move, engine.apply(before, move, UNTRACED)
    assert player
    won = None if after.to_move else engine.won(before, after, player)
    taken = before.path[int(move.split()[1])] if before.pending == "grass" else ""
    mine = after.identities[player - 1]
    return Ending(after.places, after.zombies, after.pending, won, mine, taken)


def _where(place: int) -> str:
    if place == OFF_THE_TABLE:
        return _("over the edge")
    return pgettext("where a lemming ends up", "on {place}", place=place_name(place))


def _changes(now: State, ending: Ending) -> Iterator[str]:
    for lemming, place in enumerate(ending.places):
        if place == OFF_THE_TABLE or place != now.places[lemming]:
            yield goes_to(lemming, place)
        if lemming in ending.zombies - now.zombies:
            yield infected(lemming)
    if now.pending == "brain":
        yield _("Your new lemming is {lemming}.", lemming=lemming_name(ending.lemming))
    if ending.taken:
        yield _("You take {card}.", card=card_name(ending.taken))
    if ending.pending:
        yield _("Then you make the choice for {card}.", card=card_name(ending.pending))
    if ending.won is not None:
        yield race_over(ending.won)


def _by(chances: Mapping[Ending, float], key: Callable[[Ending], K]) -> dict[K, float]:
    """Chances added up by something, the likeliest first."""
    sums: dict[K, float] = defaultdict(float)
    for ending, chance in chances.items():
        sums[key(ending)] += chance
    return dict(sorted(sums.items(), key=lambda item: -round(item[1], 12)))


def _at_once(chances: Mapping[Ending, float]) -> Iterator[tuple[float, str]]:
    """The chances that the race ends with this move, the likelier first."""
    for won, chance in _by(chances, lambda ending: ending.won).items():
        if won:
            yield chance, _("Your chance to win at once is {chance}.", chance=percent(chance))
        elif won is not None:
            yield chance, _("Your chance to lose at once is {chance}.", chance=percent(chance))


def _own_places(chances: Mapping[Ending, float]) -> dict[int, float]:
    return _by(chances, lambda ending: ending.places[ending.lemming])


def _headline(now: State, chances: Mapping[Ending, float]) -> str:
    """The one figure that matters most."""
    if (end := next(_at_once(chances), None)) and end[0] >= _NOTABLE:
        return end[1]
    if now.pending == "brain":
        lemming, chance = next(iter(_by(chances, lambda e: e.lemming).items()))
        gaps = {"lemming": lemming_name(lemming), "chance": percent(chance)}
        return _("The chance that you become {lemming} is {chance}.", **gaps)
    if now.pending == "grass":
        card, chance = next(iter(_by(chances, lambda e: e.taken).items()))
        gaps = {"card": card_name(card), "chance": percent(chance)}
        return _("The chance that you take {card} is {chance}.", **gaps)
    place, chance = next(iter(_own_places(chances).items()))
    gaps = {"where": _where(place), "chance": percent(chance)}
    return _("The chance that your lemming ends up {where} is {chance}.", **gaps)


def _own_fate(now: State, ending: Ending) -> str:
    """What an ending comes to for the mover. A chain has dozens of endings, but few of these."""
    mine, place = ending.lemming, ending.places[ending.lemming]
    said = _("Your lemming ends up {where}.", where=_where(place))
    bitten = infected(mine) if mine in ending.zombies - now.zombies else ""
    return sentences(said, bitten, "" if ending.won is None else race_over(ending.won))


def _badges(layout: Layout, lemming: int, places: Mapping[int, float]) -> Iterator[Piece]:
    edge = f'stroke="{art.FUR[lemming]}" stroke-width="3"'
    for place, chance in places.items():
        if 0.005 <= chance < 0.995:
            badge = box(38, 18, CREAM, 9, edge) + text(percent(chance), size=art.LETTERS, fill=INK)
            card = layout.places[place]
            yield Piece(f"chance{place}", inert(badge), card.x, card.top - 5)


class GeronimoOdds(outcomes.Odds):
    def prospect(
        self, record: Record, deals: redeals.Deals, move: str, seat: Seat, layouts: Sequence[bool]
    ) -> Prospect:
        engine, now = self.engine, deals.stretch.states[-1]
        ways, sampled = weighed(deals, move, _COUNTED)
        chances: dict[Ending, float] = defaultdict(float)
        for chance, before in ways:
            chances[_ending(engine, before, move)] += chance
        endings = _by(chances, lambda e: sentences(*_changes(now, e)) or _("Nothing moves."))
        # The mover's knowledge, laid out as this viewer's table is.
        shown = deals.view._replace(seat=seat)
        marks = [[*preview(engine, shown, move, narrow).pieces] for narrow in layouts]
        if len(endings) == 1:
            coming = forecast(engine, deals.view, move)
            known = coming.words if coming.unseen is None else ""
            words = known or next(iter(endings))
            return Prospect(sentences(words, "" if sampled else _("That is certain.")), (), marks)
        mine = next(iter(chances)).lemming
        places = {} if now.pending else _own_places(chances)
        for pieces, narrow in zip(marks, layouts, strict=True):
            pieces += _badges(layout_for(engine.players, narrow, seat == "all"), mine, places)
        fates, more = _by(chances, lambda ending: _own_fate(now, ending)), ""
        text = _headline(now, chances)
        if len(fates) == 1 and not (now.pending or sampled):
            text = next(iter(fates))
        elif not now.pending:
            words, chance = next(iter(endings.items()))
            likeliest = _("The likeliest ending has a chance of {chance}.", chance=percent(chance))
            endings, more = fates, sentences(likeliest, words)
        rows = [(chance, words) for words, chance in endings.items()]
        return Prospect(text, rows, marks, sampled, more)

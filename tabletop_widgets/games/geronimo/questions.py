"""The question that only a race can ask: where the lemmings end up."""

from collections.abc import Mapping

from ...engine.protocol import DEALER
from ...engine.record import Record
from ...lessons.predictions import Prediction, Predictions
from ...lessons.trial import Choice, Part
from ...text.messages import _, pgettext
from ...text.words import capital
from .engine import GeronimoEngine
from .state import COLOURS, GRAVEYARD, LEMMING_NAMES, OFF_THE_TABLE, START, WHITE, State

_PLACES = {
    GRAVEYARD: pgettext("place", "Graveyard"),
    START: pgettext("place", "Start"),
    OFF_THE_TABLE: pgettext("place", "jumped"),
}


def lemming_choices() -> list[Choice]:
    return [Choice(colour, capital(LEMMING_NAMES[colour])) for colour in COLOURS[:WHITE]]


def race_as_it_ended(record: Record) -> State:
    """The state after the latest move, but before any race that the move had dealt."""
    states = (event.state for event in record.tree.head.events)
    state: State = next((state for state in states if state.to_move == DEALER), record.state)
    return state


def _lemmings(record: Record) -> list[Part]:
    places = race_as_it_ended(record).places
    furthest_back = GRAVEYARD if len(places) > WHITE else START
    choices = [
        Choice(str(place), _PLACES.get(place, str(place)))
        for place in range(furthest_back, OFF_THE_TABLE + 1)
    ]
    return [
        Part(colour, LEMMING_NAMES[colour], choices, str(place))
        for colour, place in zip(COLOURS, places, strict=False)
    ]


class GeronimoPredictions(Predictions, engine=GeronimoEngine):
    def by_name(self) -> Mapping[str, Prediction]:
        lemmings = Prediction(_("Where will each lemming end up?"), _lemmings)
        return {"lemmings": lemmings, **super().by_name()}

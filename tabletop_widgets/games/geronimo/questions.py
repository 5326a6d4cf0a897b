"""The question that only a race can ask: where the lemmings end up."""

from collections.abc import Mapping

from ...engine.record import Record
from ...lessons.predictions import Prediction, Predictions
from ...lessons.trial import Choice, Part
from ...text.messages import _, pgettext
from .engine import GeronimoEngine
from .state import COLOURS, GRAVEYARD, LEMMING_NAMES, OFF_THE_TABLE, START, WHITE

_PLACES = {
    GRAVEYARD: pgettext("place", "Graveyard"),
    START: pgettext("place", "Start"),
    OFF_THE_TABLE: pgettext("place", "jumped"),
}


def _lemmings(record: Record) -> list[Part]:
    places = record.state.places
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

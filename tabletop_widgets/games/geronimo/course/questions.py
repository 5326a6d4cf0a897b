"""The question that only a race can ask: where the lemmings end up."""

from collections.abc import Mapping

from tabletop_widgets.engine.record import Record
from tabletop_widgets.teaching.exercises.predictions import Prediction, Predictions
from tabletop_widgets.teaching.feedback.replay import Replay
from tabletop_widgets.teaching.trial import Choice, QuestionPart
from tabletop_widgets.text.messages import _, pgettext
from tabletop_widgets.text.words import capital, sentences

from ..rules.state import (
    COLOURS,
    GRAVEYARD,
    HOPS,
    LEMMING_NAMES,
    OFF_THE_TABLE,
    START,
    WHITE,
    card_name,
    lemming_name,
)
from .feedback import moves_of

_PLACES = {
    GRAVEYARD: pgettext("place", "Graveyard"),
    START: pgettext("place", "Start"),
    OFF_THE_TABLE: pgettext("place", "jumped"),
}


def lemming_choices() -> list[Choice]:
    return [
        Choice(colour, capital(LEMMING_NAMES[colour]), (f"lemming:{colour}",))
        for colour in COLOURS[:WHITE]
    ]


def where_each(card: str) -> str:
    return _("If you play {card}, where does each lemming end up?", card=card_name(card))


def where_one(card: str) -> str:
    gaps = {"card": card_name(card), "lemming": lemming_name(HOPS[card][0])}
    return _("If you play {card}, where does {lemming} end up?", **gaps)


def _moved_by(card: str | None) -> str | None:
    return COLOURS[HOPS[card][0]] if card and card in HOPS else None


def _why_it_stays(replay: Replay, colour: str) -> str:
    lemming = LEMMING_NAMES[colour]
    for told in replay.steps[::-1]:
        m = told.moment
        card = m.view.path.get(m.facts.get("place"))
        if m.kind in ("stays", "zombie-stays") and COLOURS[m.facts["lemming"]] == colour:
            return told.text
        if m.kind == "chain-stops" and _moved_by(card) == colour:
            return told.text
        if m.kind == "infect" and _moved_by(card) == colour:
            return _(
                "The infection ends the turn, so the {card} does not trigger.", card=card_name(card)
            )
        if m.kind == "switch" and m.view.lemmings[colour] < START:
            return capital(_("{lemming} is behind Start, so it is left out.", lemming=lemming))
    return _("Nothing moves {lemming}.", lemming=lemming)


def _why_it_ends_there(replay: Replay, colour: str) -> str:
    moves = moves_of(replay, colour)
    if not moves:
        return _why_it_stays(replay, colour)
    last, at = moves[-1], replay.steps.index(moves[-1])
    earlier = replay.steps[at - 1].moment
    if last.moment.kind in ("slide", "zombie-falls"):
        return sentences(replay.steps[at - 1].text, last.text)
    if earlier.kind == "trigger" and last.moment.kind == "move":
        triggered = _(
            "{lemming} triggers the {card}.",
            lemming=lemming_name(earlier.facts["lemming"]),
            card=card_name(earlier.view.path[earlier.facts["place"]]),
        )
        return sentences(capital(triggered), last.text)
    return last.text


def _infection(replay: Replay, colour: str) -> str:
    """Why a lemming stays on a card that is taken."""
    for told in replay.of_kind("infect"):
        victim = COLOURS[told.moment.facts["lemming"]]
        gaps = {"lemming": LEMMING_NAMES[victim]}
        if colour == victim:
            return capital(
                _("{lemming} meets a zombie there, so it stops and is infected.", **gaps)
            )
        if replay.end.lemmings[colour] == replay.end.lemmings[victim]:
            return _("As a zombie, it infects {lemming} there.", **gaps)
    return ""


def _lemmings(record: Record, replay: Replay) -> list[QuestionPart]:
    places = replay.end.lemmings
    path = range(GRAVEYARD if len(places) > WHITE else START, OFF_THE_TABLE + 1)
    parts = []
    for colour, right in places.items():
        why = sentences(_why_it_ends_there(replay, colour), _infection(replay, colour))
        choices = [
            Choice(str(p), _PLACES.get(p, str(p)), (f"place:{p}",), why if p == right else "")
            for p in path
        ]
        picks = (f"lemming:{colour}",)
        parts.append(QuestionPart(colour, LEMMING_NAMES[colour], choices, str(right), picks=picks))
    return parts


def _in_question(replay: Replay) -> set[str | None]:
    """Those that move or that look as if they might, as far as the seat can tell beforehand."""
    start = replay.before
    colours = {_moved_by(told.moment.facts["card"]) for told in replay.of_kind("play")}
    for told in replay.steps:
        m = told.moment
        if m.kind == "reveal" and start.path[m.facts["place"]] is None:
            break
        colours |= {
            colour for colour, at in m.view.lemmings.items() if at != start.lemmings[colour]
        }
        if m.kind == "switch":
            colours |= {colour for colour, at in start.lemmings.items() if at < START}
        elif (
            m.kind in ("chain-stops", "infect")
            and (card := m.view.path.get(m.facts["place"])) in HOPS
        ):
            colour = COLOURS[HOPS[card][0]]
            # Nobody wonders where a minus card takes a lemming on Start.
            if HOPS[card][1] > 0 or m.view.lemmings[colour] != START:
                colours.add(colour)
    return colours - {None}


class GeronimoPredictions(Predictions):
    def by_name(self) -> Mapping[str, Prediction]:
        asked = _("Where will each lemming end up?")
        lemmings = Prediction(asked, _lemmings, in_question=_in_question)
        return {"lemmings": lemmings, **super().by_name()}

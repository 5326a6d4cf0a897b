"""The forms for a new game and for who sits where: what they offer, and what their answers mean."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from tabletop_widgets import limits
from tabletop_widgets.analysis.coach.bots import Bot, bot_name, built_in
from tabletop_widgets.engine.parts import Words
from tabletop_widgets.engine.protocol import AnyEngine
from tabletop_widgets.engine.record import Record
from tabletop_widgets.engine.registry import ENGINES, engine_named
from tabletop_widgets.text.messages import _
from tabletop_widgets.text.reading import whole

from .seated_game import SeatedGame, seated
from .wire import Choice, Form, Setting

Answers = Mapping[str, str]

_PERSON = "person"
_PLAYERS = {
    _PERSON: _("A person"),
    "random": _("Bot: random (easy)"),
    "greedy": _("Bot: greedy (fair)"),
    "coached": _("Bot: coached (good)"),
    "search": _("Bot: search (strong)"),
}


def _settings(engine: AnyEngine) -> list[Setting]:
    return [
        {
            "name": setting.name,
            "label": setting.label,
            "value": str(engine.options[setting.name]),
            "choices": [{"key": str(c), "label": setting.name_of(c)} for c in setting.choices],
            "houseRule": bool(setting.ruling),
            "changed": engine.options[setting.name] != setting.default,
        }
        for setting in Words.of(engine).settings_in_force()
    ]


def _own_bots(now: SeatedGame) -> dict[str, Bot]:
    return {bot_name(bot): bot for bot in now.bots if callable(bot)}


def _form(now: SeatedGame, engine: AnyEngine, answers: Answers) -> Form:
    names = dict(enumerate(now.record.names, 1))
    playing = {p: bot_name(bot) if bot else _PERSON for p, bot in enumerate(now.bots, 1)}
    if not any(now.bots) and (now.unseated or not now.hot_seat):
        playing = {1: _PERSON}
    players = {key: _PLAYERS[key] for key in (_PERSON, *built_in(engine))}
    players |= {name: _("Bot: {name}", name=name) for name in _own_bots(now)}
    # The form may have been switched to a game that a chosen bot cannot play.
    lacking = _PLAYERS.keys() - players.keys()
    chosen = (
        answers.get(f"bot{p}", playing.get(p, "greedy")) for p in range(1, engine.players + 1)
    )
    bots: list[Choice] = [{"key": key, "label": label} for key, label in players.items()]
    return {
        "games": [{"key": name, "label": kind.title} for name, kind in ENGINES.items()],
        "game": engine.name,
        "settings": _settings(engine),
        "bots": bots,
        "seats": [
            {
                "name": answers.get(f"name{p}", names.get(p, _("Player {number}", number=p))),
                "bot": "greedy" if bot in lacking else bot,
            }
            for p, bot in enumerate(chosen, 1)
        ],
        "seed": answers.get("seed", ""),
    }


def _engine(now: SeatedGame, answers: Answers) -> AnyEngine:
    current = now.record.engine
    kind = engine_named(answers.get("game", current.name))
    given = {s.name: answers[s.name] for s in kind.settings if s.name in answers}
    return kind(**{**(current.options if kind is type(current) else {}), **given})


def _seated_as(record: Record, now: SeatedGame, form: Form) -> SeatedGame:
    known = {**_own_bots(now), _PERSON: None}
    bots: Sequence[Bot | None] = [known.get(s["bot"], s["bot"]) for s in form["seats"]]
    people = [player for player, bot in enumerate(bots, 1) if bot is None]
    return seated(record, people[0] if people else "all", bots, hot_seat=len(people) > 1)


def new_game_form(now: SeatedGame, answers: Answers) -> Form:
    """The form, filled in with the answers so far, or else as the table is now."""
    return _form(now, _engine(now, answers), answers)


def new_game(now: SeatedGame, answers: Answers) -> SeatedGame:
    engine = _engine(now, answers)
    form = _form(now, engine, answers)
    typed = form["seed"].strip()
    seed = whole(typed, _("The deal number"), -limits.SEED, limits.SEED) if typed else None
    record = Record(engine, seed, [seat["name"] for seat in form["seats"]])
    return _seated_as(record, now, form)


def seating_form(now: SeatedGame) -> Form:
    return _form(now, now.record.engine, {})


def seats_taken(now: SeatedGame, answers: Answers) -> SeatedGame:
    if not answers:
        return seated(now.record, "all")
    return _seated_as(now.record, now, _form(now, now.record.engine, answers))


def reseated(record: Record, now: SeatedGame) -> SeatedGame:
    """A saved game as it was seated. One that does not say shows no hand until it is told."""
    record.from_elsewhere = True
    if record.seat_plan is None:
        return replace(seated(record, "spectator"), unseated=True)
    seat, names, hot_seat = record.seat_plan
    # A file holds no code, so a bot written in Python is known only by its name.
    known: dict[str | None, Bot | None] = {n: n for n in built_in(record.engine)}
    known.update([*_own_bots(now).items(), (None, None)])
    seated_game = seated(record, seat, [known.get(name, "greedy") for name in names], hot_seat)
    if lost := next((name for name in names if name not in known), None):
        seated_game.trouble = _(
            "The bot {name} is not here, so greedy plays in its place.", name=lost
        )
    return seated_game

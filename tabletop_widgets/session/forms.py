"""The new-game form: what it offers, and the game that its answers describe."""

from ..analysis.bots import BUILT_IN, bot_name
from ..engine.protocol import AnyEngine
from ..engine.record import Record
from ..engine.registry import ENGINES, engine_named
from .script import Json
from .seating import Seating, seated

_SHOWN = {True: "yes", False: "no"}


def settings_of(engine: AnyEngine) -> list[Json]:
    return [
        {
            "name": setting.name,
            "label": setting.label,
            "value": str(engine.options[setting.name]),
            "choices": [
                [str(c), _SHOWN[c] if isinstance(c, bool) else str(c)] for c in setting.choices
            ],
        }
        for setting in engine.settings
    ]


def _engine(now: Seating, answers: Json) -> AnyEngine:
    current = now.record.engine
    kind = engine_named(str(answers.get("game", current.name)))
    given = {s.name: answers[s.name] for s in kind.settings if s.name in answers}
    return kind(**{**(current.options if kind is type(current) else {}), **given})


def new_game_form(now: Seating, answers: Json) -> Json:
    """The form, filled in with the answers so far, or else as the table is now."""
    engine = _engine(now, answers)
    names = dict(enumerate(now.record.names, 1))
    playing = {p: bot_name(bot) if bot else "person" for p, bot in enumerate(now.bots, 1)}
    if not any(now.bots) and not now.hot_seat:
        playing = {1: "person"}
    own = [name for name in playing.values() if name != "person"]
    return {
        "games": [[name, kind.title] for name, kind in ENGINES.items()],
        "game": engine.name,
        "settings": settings_of(engine),
        "bots": list(dict.fromkeys(["person", *BUILT_IN, *own])),
        "seats": [
            {
                "name": answers.get(f"name{p}", names.get(p, f"Player {p}")),
                "bot": answers.get(f"bot{p}", playing.get(p, "greedy")),
            }
            for p in range(1, engine.players + 1)
        ],
        "seed": answers.get("seed", ""),
    }


def new_game(now: Seating, answers: Json) -> Seating:
    engine, form = _engine(now, answers), new_game_form(now, answers)
    record = Record(engine, str(form["seed"]).strip() or None, [s["name"] for s in form["seats"]])
    known = {bot_name(bot): bot for bot in now.bots if bot} | {"person": None}
    bots = [known.get(seat["bot"], seat["bot"]) for seat in form["seats"]]
    people = [player for player, bot in enumerate(bots, 1) if bot is None]
    return seated(record, people[0] if people else "all", bots, hot_seat=len(people) > 1)

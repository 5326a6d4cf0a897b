"""Bots: the four built in, and anyone's function from a view to a move."""

from collections.abc import Callable, Collection, Sequence
from random import Random
from typing import Any

from tabletop_widgets.engine.chance import pick
from tabletop_widgets.engine.parts import TableTalk
from tabletop_widgets.engine.protocol import AnyEngine
from tabletop_widgets.engine.record import Record
from tabletop_widgets.engine.steps import IllegalMove
from tabletop_widgets.text.messages import _, reason
from tabletop_widgets.text.reading import one_of
from tabletop_widgets.text.words import either, quoted, sentences

from .advice import Coaching
from .search import rank

Bot = str | Callable[..., object]
Bots = Bot | Sequence[Bot | None]
Chooser = Callable[[Any, Random], str]

BUILT_IN = ("random", "greedy", "coached", "search")


def bot_name(bot: Bot) -> str:
    return bot if isinstance(bot, str) else getattr(bot, "__name__", type(bot).__name__)


def by_seat(bots: Bots, players: int, *, people: bool = False) -> list[Bot | None]:
    """One bot for all, or a list by seat in which None is a person."""
    listed = list(bots) if isinstance(bots, list | tuple) else [bots] * players
    if len(listed) != players:
        raise ValueError(
            _(
                "bots must be one bot, or a list of {players}, not of {given}.",
                players=players,
                given=len(listed),
            )
        )
    return [
        bot
        if callable(bot) or (people and bot is None)
        else one_of(bot, _("A bot that is not a function"), BUILT_IN)
        for bot in listed
    ]


def built_in(engine: AnyEngine) -> list[str]:
    """The built-in bots that can play a game."""
    return [name for name in BUILT_IN if name != "coached" or Coaching.of(engine).advice]


def check_playable(engine: AnyEngine, bots: Sequence[Bot | None]) -> None:
    if "coached" in bots and "coached" not in built_in(engine):
        raise ValueError(
            _(
                "{game} has no advice for the coached bot to follow. Choose {bots}.",
                game=engine.title,
                bots=either(map(repr, built_in(engine))),
            )
        )


def coached(engine: AnyEngine, without: Collection[str] = ()) -> Chooser:
    """Follows the advice and nothing else: among the moves that it leaves, luck decides."""
    check_playable(engine, ["coached"])
    advised = Coaching.of(engine).advised
    return lambda state, rng: pick(advised(engine.view(state, state.to_move), without), rng)


def chooser(engine: AnyEngine, bot: Bot) -> Chooser:
    """A function from a state to a legal move. The bot itself sees only its own view."""
    moves, view = engine.moves, engine.view

    def at_random(state: Any, rng: Random) -> str:
        return pick(moves(state), rng)

    def greedy(state: Any, rng: Random) -> str:
        return engine.greedy(view(state, state.to_move))[0]

    def search(state: Any, rng: Random) -> str:
        legal = moves(state)
        if len(legal) == 1:
            return legal[0]
        return rank(engine, view(state, state.to_move), rng, engine.playouts)[0].move

    if bot == "coached":
        return coached(engine)
    if isinstance(bot, str):
        return {"random": at_random, "greedy": greedy, "search": search}[bot]
    return _own_bot(engine, bot)


def takes_rng(bot: Callable[..., object]) -> bool:
    import inspect

    try:
        parameters = list(inspect.signature(bot).parameters.values())
    except ValueError:  # Some built-in functions have no signature.
        parameters = []
    return any(parameter.name == "rng" for parameter in parameters[1:])


def _own_bot(engine: AnyEngine, bot: Callable[..., object]) -> Chooser:
    wants_rng = takes_rng(bot)

    def choose(state: Any, rng: Random) -> str:
        seen = engine.view(state, state.to_move)
        move = bot(seen, rng=rng) if wants_rng else bot(seen)
        if isinstance(move, str) and move in seen.legal_moves:
            return move
        blame = _(
            "The bot {bot} chose {move} for player {number}.",
            bot=bot_name(bot),
            move=quoted(move),
            number=state.to_move,
        )
        try:
            notation = Record(engine, 0, None, state).check(move, state)
        except IllegalMove as error:
            raise IllegalMove(
                error.refusal._replace(text=sentences(blame, reason(error)))
            ) from None
        if TableTalk.of(engine).speaker(notation):
            raise ValueError(sentences(blame, _("A bot must choose one of view.legal_moves.")))
        return notation

    return choose


def play_bots(record: Record, bots: Sequence[Bot | None], most: int, rng: Random) -> bool:
    """Let bots play until a person is to move or the game ends. False if `most` stopped them."""
    choosers = [None if bot is None else chooser(record.engine, bot) for bot in bots]

    def play() -> bool:
        for played in range(most + 1):
            state = record.state
            choose = choosers[state.to_move - 1] if state.to_move else None
            if choose is None:
                return True
            if played < most:
                record.play(choose(state, rng))
        return False

    return record.as_one_change(play)

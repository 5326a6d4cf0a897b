"""Puts each game that a person plays on the shelf, and offers it again later."""

import os
from functools import lru_cache

from ..engine.record import Record
from ..engine.registry import ENGINES
from ..formats import shelf
from ..formats.files import FileProblem
from ..text.messages import _, ngettext, reason
from ..text.words import sentences, with_commas
from .session import Session
from .sitting import Sitting
from .wire import KeptGame, Reply


def keep(session: Session, *, only_if_kept: bool = False) -> None:
    """Only a page's command leads here, so a script or nbval writes nothing."""
    sitting = session.sitting
    sitting.record.seat_plan = sitting.plan
    key, stamp = sitting.shelved or ("", 0)
    practice = sitting.study or session.guide.judges(sitting)
    if not (session.shelves and shelf.is_on()) or practice or (only_if_kept and not key):
        return
    # If another table has continued this game since, that is a game of its own now.
    if not key or shelf.stamp(key) not in (stamp, 0):
        key = os.urandom(6).hex()
    try:
        shelf.keep(key, sitting.record)
    except FileProblem as error:
        if not session.warned:
            advice = _("Play on, and use More ▸ Download the game to keep it.")
            sitting.trouble, session.warned = sentences(reason(error), advice), True
    else:
        sitting.shelved = key, shelf.stamp(key)


def _described(game: shelf.Kept) -> KeptGame:
    label = ngettext(
        "{game} after one move: {names}",
        "{game} after {n} moves: {names}",
        game.moves,
        game=ENGINES[game.game].title,
        names=with_commas(game.names),
    )
    return {"key": game.key, "label": label, "seconds": game.time}


@lru_cache(maxsize=8)
def _unfinished(game: shelf.Kept) -> bool:
    try:
        return bool(shelf.reopen(game.key).state.to_move)
    except ValueError:
        return False


def on_offer(sitting: Sitting) -> Reply:
    """The kept games, and one to bring up: the latest of this very deal, or else of them all."""
    here = sitting.shelved[0] if sitting.shelved else ""
    games = [game for game in shelf.kept() if game.game in ENGINES and game.key != here]
    reply: Reply = {"kept": [*map(_described, games)]}
    alike = [game for game in games if _dealt_alike(game, sitting.record)]
    if not here and (game := next(filter(_unfinished, [*alike[:1], *games[:1]]), None)):
        reply["resume"] = game.key
    return reply


def _dealt_alike(game: shelf.Kept, record: Record) -> bool:
    return not record.from_position and (game.game, game.seed) == (record.engine.name, record.seed)

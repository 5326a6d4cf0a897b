"""Puts each game that a person plays on the shelf, and offers it again later."""

import os
from functools import lru_cache
from itertools import islice

from tabletop_widgets import limits
from tabletop_widgets.formats import shelf
from tabletop_widgets.formats.files import FileProblem
from tabletop_widgets.text.messages import _, ngettext, reason, speaking, spoken
from tabletop_widgets.text.words import joined, sentences, with_commas

from .seated_game import SeatedGame
from .session import Session
from .stills.still import scene_at
from .wire import KeptGame, Reply, worded

_GAMES_OF_NOTICE = 50


def keep(session: Session, *, only_if_kept: bool = False) -> None:
    """Only a page's command leads here, so a script or nbval writes nothing."""
    seated_game = session.seated_game
    seated_game.record.seat_plan = seated_game.plan
    key, stamp = seated_game.shelved or ("", 0)
    practice = seated_game.review_screen or seated_game.demo or session.guide.judges(seated_game)
    if not (session.shelves and shelf.is_on()) or practice or (only_if_kept and not key):
        return
    # If another table has continued this game since, that is a game of its own now.
    if new := not key or shelf.stamp(key) not in (stamp, 0):
        key = os.urandom(6).hex()
    try:
        shelf.keep(key, seated_game.record)
    except FileProblem as error:
        if not session.warned:
            advice = _("Play on, and use More ▸ Download the game to keep it.")
            seated_game.trouble, session.warned = sentences(reason(error), advice), True
    else:
        seated_game.shelved = key, shelf.stamp(key)
        if new and len(shelf.kept()) > limits.KEPT_GAMES - _GAMES_OF_NOTICE:
            seated_game.trouble = _(
                "The table keeps your latest {count:,} games, and you are near that. Past it, the"
                " oldest goes. To keep one for good, continue it and use More ▸ Download the game.",
                count=limits.KEPT_GAMES,
            )
            shelf.clear_away_oldest()


def mark_as_latest(session: Session) -> None:
    """An unfinished game that is taken up again is the last game, even before the next move."""
    if session.record.state.to_move:
        keep(session, only_if_kept=True)


@lru_cache(maxsize=200)
def _described(game: shelf.Kept) -> KeptGame | None:
    """None for a damaged file, or for a game that this kernel does not know."""
    try:
        record = shelf.reopen(game.key)
    except ValueError:
        return None
    label = ngettext(
        "{game} after one move: {names}",
        "{game} after {n} moves: {names}",
        record.tree.head.depth,
        game=record.engine.title,
        names=with_commas(record.names),
    )
    table = scene_at(record, "spectator", -1).scene
    over = not record.state.to_move
    return {
        "key": game.key,
        "title": record.engine.title,
        "label": label,
        "score": joined(" · ", [table.status, table.prompt]) if over else table.status,
        "over": over,
        "seconds": game.stamp / 1e9,
    }


def on_offer(seated_game: SeatedGame, count: int) -> Reply:
    """So many kept games, the latest first, and the one to bring up if it is unfinished."""
    here = seated_game.shelved[0] if seated_game.shelved else ""
    readable = filter(None, (_described(game) for game in shelf.kept() if game.key != here))
    with speaking(spoken()):  # In another game, the viewer's seat may be somebody else's.
        games = worded([*islice(readable, max(count, 1))])
    reply: Reply = {"kept": games}
    if games and not here and not games[0]["over"]:
        reply["resume"] = games[0]
    return reply

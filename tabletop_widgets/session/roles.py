"""Who may send which commands. The page offers no others, and none other runs.

A viewer is given one of these lists, with any commands that a course or a room adds. The session's
guide then narrows it, by name, to what fits the moment.
"""

from .command import by_name
from .commands import (
    branches,
    editing,
    files,
    games,
    looking,
    notes,
    odds,
    playing,
    presenting,
    reviewing,
    rulings,
)
from .seated_game import SeatedGame
from .session import Guide, Role

SPECTATOR = by_name(
    *(looking.Hello, looking.Sleep, looking.Sync, looking.Stepped),
    *(looking.Narrow, looking.Language, files.Export),
)

# Whoever runs the notebook. The command behind a new button in More goes here.
OWNER = SPECTATOR | by_name(
    *(playing.Play, playing.Say, playing.Why, playing.Pick, playing.Offers),
    *(playing.AskHint, odds.ShowOdds, looking.ChangeSeat),
    *(playing.Bots, playing.Reveal, playing.Hide),
    *(branches.Branch, branches.Delete, branches.Choices, branches.Compare),
    *(notes.Note, notes.Landmarks, notes.AsPython),
    *(presenting.StartDemo, presenting.BackToScript, presenting.Phones),
    *(games.Back, games.ShowExample, games.FillForm, games.New, games.Again),
    rulings.ShowRuling,
    *(files.Open, files.Save, files.ListKept, files.Continue, files.Sit),
    *(editing.Edit, editing.Set, editing.Rearrange, editing.Edited),
    *(reviewing.StartReview, reviewing.Think, reviewing.TurnTo),
)

# What fits each use of the table. "page", "make" and the links come from the layers above.
WATCHING = Role({*SPECTATOR, "page", "links", "follow"})
_EDITING = WATCHING - {"export", "page"} | {"set", "rearrange", "edited", "back"}
_UNSEATED = WATCHING - {"export", "page", "links"} | {"sit", "back"}
_REVIEWING = WATCHING - {"page", "links"} | {"think", "study", "back"}
_RETRYING = _REVIEWING | {"play", "why", "pick", "offers"}
_PRESENTING = WATCHING | {"play", "say", "why", "pick", "offers", "script", "phones", "back"}
_ELSEWHERE = {"set", "rearrange", "edited", "sit", "think", "study", "script", "phones"}
_PLAYING = WATCHING | {*OWNER, "make"} - _ELSEWHERE


class FreePlay(Guide):
    """Leaves the players to themselves."""

    def role(self, seated_game: SeatedGame) -> Role:
        if seated_game.review_screen:
            return _RETRYING if seated_game.review_screen.retrying else _REVIEWING
        if seated_game.demo:
            return _PRESENTING
        if seated_game.editor:
            return _EDITING
        if seated_game.unseated:
            return _UNSEATED
        watching = seated_game.seat == "spectator" and not seated_game.hot_seat
        # A demo would stop a game that is being played.
        played = seated_game.hot_seat or any(seated_game.bots) or seated_game.showing
        unfit = {"review": seated_game.showing or watching, "demo": played}
        return _PLAYING - {name for name, why in unfit.items() if why}

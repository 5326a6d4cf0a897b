"""What every game offers. The table is imported late, so that Jupyter loads only when needed."""

import warnings
from collections.abc import Callable, Iterable, Sequence
from inspect import Parameter, Signature, signature
from keyword import iskeyword
from typing import TYPE_CHECKING, Any, ClassVar, Protocol, Self, runtime_checkable

from . import limits
from .analysis.coach import search
from .analysis.coach.bots import Bots, by_seat, play_bots
from .analysis.examples.found import Found
from .analysis.examples.search import Search
from .analysis.examples.wanted import read_wanted
from .analysis.intervals import ONE_DEAL, Estimate, provided, with_proviso
from .analysis.odds import redeals, side_lines, supposed_moves
from .analysis.odds.outcomes import Outcomes, outcomes_of
from .engine.annotations import transcript, turn_of
from .engine.chance import bot_rng, read_seed
from .engine.filled_in_words import WITH_FILLED, ending_rests_on, explain, in_sight, rests_on
from .engine.protocol import AnyEngine, Seat
from .engine.record import Record, read_seat
from .engine.registry import game_class, list_games
from .engine.rulebook import Rule, Rulebook
from .engine.steps import IllegalMove, Refusal, Turn, name_move
from .engine.tree import Node
from .engine.write_note import write_note
from .formats.files import FilePath, load_file, write_atomically
from .formats.saved_game import dumps, loads, save
from .frontends.display import Displayed
from .text.languages import asked_for, read_language
from .text.messages import _, in_words, ngettext, speaking
from .text.reading import also_suggesting, one_of, whole
from .text.words import listed, quoted

if TYPE_CHECKING:
    from .frontends.widget import Table
    from .session.review.report import Review
    from .session.stills.still import Still


@runtime_checkable
class _Parts(Protocol):
    """`Parts`, which names classes of the layers above this one."""

    def _chosen(self) -> dict[type, type]: ...


def _with_settings(init: Callable[..., None], engine: type[AnyEngine]) -> Signature:
    """A constructor's signature with each setting spelt out, for a notebook's help."""
    _self, *given = signature(init).parameters.values()
    if given and given[-1].kind is Parameter.VAR_KEYWORD:
        named = {parameter.name for parameter in given}
        given[-1:] = (
            Parameter(setting.name, Parameter.KEYWORD_ONLY, default=setting.default)
            for setting in engine.settings
            if setting.name not in named
            and setting.name.isidentifier()
            and not iskeyword(setting.name)
        )
    return Signature(given)


class Game(Displayed):
    """The base of every game. A new one names its engine: `class Nim(Game, engine=NimEngine)`.

    Add `parts=Parts(...)` for what is optional, such as previews or a chapter of the course.

    >>> from tabletop_widgets import Olenon
    >>> isinstance(Olenon(seed=7), Game)
    True
    """

    rules: ClassVar[Rulebook]
    """Every rule and ruling: `Olenon.rules["O2"]`."""
    _engine: ClassVar[type[AnyEngine]]
    __signature__: ClassVar[Signature]
    _example: tuple[Found, Node] | None = None  # And where it stopped.

    def __init_subclass__(
        cls,
        engine: type[AnyEngine] | None = None,
        parts: _Parts | None = None,
        built_in: bool = False,
    ) -> None:
        if parts is not None and not (engine and isinstance(parts, _Parts)):
            raise TypeError(_("parts must be a kit.Parts, given together with engine."))
        if engine:
            cls._engine, cls.rules, engine.__game__ = engine, engine.rulebook, cls
            if parts:
                engine.__parts__ = parts._chosen()
            if not built_in:
                list_games(engine)
        if hasattr(cls, "_engine"):
            cls.__signature__ = _with_settings(cls.__init__, cls._engine)

    def __init__(
        self, *, seed: int | None = None, names: Sequence[str] | None = None, **options: Any
    ) -> None:
        with also_suggesting(Game.__init__):
            engine = self._engine(**options)
        self._record = Record(engine, seed, names)

    @classmethod
    def _of(cls, record: Record) -> Self:
        game = cls.__new__(cls)
        game._record = record
        return game

    @classmethod
    def position(cls, *, names: Sequence[str] | None = None, **position: Any) -> Self:
        """A game that starts at a position. The keywords are the keys of `to_dict()`.

        What is left out is dealt from `seed` (0 unless given) or gets its usual value. The game
        remembers which cards those are, and says so wherever something rests on them.

        >>> Olenon.position(hands=["1 6", "2", "3", "4"], middle="5").legal_moves()
        ['6', 'pass']
        """
        return cls._of(Record.at_position(cls._engine, position, names))

    @classmethod
    def example(
        cls,
        wanted: str | Rule | Callable[[Self], object] | Iterable[Any] = (),
        *,
        most: Callable[[Self], float] | None = None,
        smallest: bool = False,
        seed: int = 0,
        games: int = 3000,
        progress: bool = True,
        **options: Any,
    ) -> Self:
        """A game stopped one move before a rule fires, a predicate becomes true, or all of a list.

        `next_move` is that move, and `found` says how often the case comes up. `most` seeks the
        move after which a function of the game is highest, and `smallest` shrinks the case. A rule
        of the set-up gives a fresh deal. The search tries up to `games` random games and then
        built positions, and raises ValueError if none has it.

        >>> game = Olenon.example("reboot", smallest=True)
        >>> game.view().middle, game.next_move
        ((6,), '0')
        """
        seed, games = read_seed(seed), whole(games, "games", 1, limits.SIMULATED_GAMES)
        smallest = one_of(smallest, "smallest", (False, True))
        sought = read_wanted(cls._engine, wanted, most, cls._of)
        with also_suggesting(cls.example):
            search = Search(cls._engine, sought, options, seed, games, progress, smallest)
        record, found = search.example()
        game = cls._of(record)
        game._example = found, record.tree.head
        return game

    @property
    def found(self) -> Found | None:
        """For a game from `example()`: how it was found, with its `frequency` and `value`.

        >>> Olenon.example("reboot", games=100).found
        This case came up in ... of 100 games between random bots: ...
        """
        return self._example[0] if self._example else None

    @property
    def to_move(self) -> int | None:
        """The player to move, or None when the game is over.

        >>> Olenon(seed=7).to_move
        1
        """
        player: int | None = self._record.state.to_move
        return player

    @property
    def winners(self) -> list[int]:
        """The players who have won.

        >>> Olenon.position(hands=["3", "2", "1", "4"], score=[1, 0]).after("3").winners
        [1, 3]
        """
        return list(self._record.state.winners)

    @property
    def turns(self) -> list[Turn]:
        """The moves of the line in play, with their steps.

        >>> [turn.move for turn in Olenon.position(hands=["1 2"]).after("1", "pass").turns]
        ['1', 'pass']
        """
        with self._record.lock:
            return [turn_of(self._record, node) for node in self._record.tree.line[1:]]

    @property
    def last_turn(self) -> Turn:
        """The latest move with its steps; before any move, the set-up.

        >>> Olenon(seed=7).last_turn.rules
        ('deal', 'teams', 'turn')
        """
        return turn_of(self._record, self._record.tree.head)

    @property
    def next_move(self) -> str | None:
        """The move last played from here, after `undo()` or `example()`; otherwise None.

        >>> game = Olenon.position(hands=["1 2"]).after("2")
        >>> game.undo()
        >>> game.next_move
        '2'
        """
        onward = self._record.tree.head.onward()
        return onward.move if onward else None

    def legal_moves(self) -> list[str]:
        """The moves open to the player to move, in notation.

        >>> Olenon.position(hands=["1 5 5"]).legal_moves()
        ['1', '5', '5 5']
        """
        return self._record.legal_moves(self._record.state)

    def play(self, move: object) -> Turn:
        """Play a move and return its steps. Raises IllegalMove, and then changes nothing.

        >>> Olenon.position(hands=["1 5 5"]).play("55").steps[0].text
        'Player 1 leads two 5s.'
        """
        try:
            return turn_of(self._record, self._record.play(move))
        except IllegalMove as error:
            explain(error, self._record, move)
            raise

    def push(self, move: object) -> None:
        """Play a move without putting it into words, which is quicker in a loop.

        >>> game = Olenon.position(hands=["1 5 5"])
        >>> game.push("5 5")
        >>> game.to_move
        2
        """
        try:
            self._record.push(move)
        except IllegalMove as error:
            explain(error, self._record, move)
            raise

    def after(self, *moves: object) -> Self:
        """A new, independent game with these moves played.

        >>> game = Olenon.position(hands=["1 5 5"])
        >>> game.after("1", "pass").to_move, game.to_move
        (3, 1)
        """
        record = self._record.copy()
        for number, move in enumerate(moves, 1):
            try:
                record.play(move)
            except IllegalMove as error:
                which = _(
                    "Move {number}, {move}, is not allowed.", number=number, move=quoted(move)
                )
                name_move(error, which)
                explain(error, record, move)
                raise
        return self._of(record)

    def why_not(self, move: object) -> Refusal | None:
        """None if a move is legal; otherwise the reason, with its `rule`.

        >>> Olenon.position(hands=["2 6 6"], middle="5 5").why_not("6").rule.id
        'O2'
        """
        try:
            self._record.check(move, self._record.state)
        except IllegalMove as error:
            explain(error, self._record, move)
            return error.refusal._replace(text=str(error.refusal.text))
        return None

    def undo(self) -> None:
        """Go back one move. It stays in the record, so playing another makes a branch.

        >>> game = Olenon.position(hands=["1 2"]).after("2")
        >>> game.undo()
        >>> game.to_move
        1
        """
        with self._record.lock:
            parent = self._record.tree.head.parent
            if parent is None:
                raise ValueError(_("No move has been played, so there is nothing to undo."))
            self._record.go_to(parent)

    def note(
        self,
        text: str = "",
        *,
        turn: int | None = None,
        marks: Sequence[str] = (),
        ask: bool = False,
    ) -> None:
        """Put a note on the latest move, or on a `turn`; 0 is the set-up. It replaces any other.

        The text is simple Markdown, which every seat can read; "" removes the note. `marks`
        circles things and draws arrows, as in ["player 2", "player 2 -> middle"]. With `ask`, a
        demo stops here and asks for the next move.

        >>> game = Olenon.position(hands=["1 2"]).after("2")
        >>> game.note("Too high?")
        >>> game.last_turn.note
        'Too high?'
        """
        record = self._record
        with record.lock:
            node = record.tree.head if turn is None else record.end_of_turn(turn)
            write_note(record, node, text, marks, ask)

    def view(self, seat: Seat | None = None) -> Any:
        """What a seat may know, as a bot gets it. By default, the player to move.

        >>> Olenon.position(hands=["1 5 5"]).view().hands
        ((1, 5, 5), None, None, None)
        """
        return self._record.engine.view(self._record.state, self._knower(seat))

    def hint(self) -> search.Hint:
        """The best `move` found from the mover's view, with `reasons` and a `ranking`.

        >>> Olenon.position(hands=["5 5", "6", "1", "2"]).hint().move
        '5 5'
        """
        if not self.to_move:
            raise ValueError(_("The game is over, so there is no move to hint at. Try undo()."))
        hint = search.hint(self._record.engine, self.view(), self._record.names)
        filled = rests_on(self._record, in_sight(self._record, self.to_move))
        return hint._replace(reasons=tuple(str(said) for said in (*hint.reasons, filled) if said))

    def review(self, seat: int = 1) -> "Review":
        """A player's `moves`, each judged by what they could know, with the mistakes marked.

        >>> game = Olenon.position(hands=["5 5", "6", "1", "2"]).after("5", "6")
        >>> [(move.best, move.mark) for move in game.review(seat=1).moves]
        [('5 5', 'blunder')]
        """
        from .session.review.report import review_game

        player = self._seat(seat)
        if not isinstance(player, int):
            raise ValueError(_("A review is of one player's moves, so seat must be a number."))
        return review_game(self._record, player)

    def redeal(self, seat: Seat | None = None, seed: int | None = None) -> Self:
        """A new game, equal in all that a seat has seen, with the rest dealt afresh.

        >>> game = Olenon(seed=7)
        >>> twin = game.redeal(seat=1, seed=0)
        >>> twin.view(1) == game.view(1), twin.view(2) == game.view(2)
        (True, False)
        """
        return self._of(redeals.redealer(self._record, self._knower(seat))(read_seed(seed)))

    def odds(
        self,
        event: Callable[[Self], object],
        seat: Seat | None = None,
        *,
        deals: int = 5000,
        seed: int = 0,
    ) -> Estimate:
        """How often `event(game)` is true over a seat's redeals; of a number, its mean.

        >>> game = Olenon.position(hands=["0 1 2 3 5 5 6"])
        >>> f"{game.odds(lambda game: 6 in game.view(2).hand, seat=1, deals=500):.1f}"
        '0.6'
        """
        if not callable(event):
            raise ValueError(
                _("event must be a function of a game, not {value}.", value=quoted(event))
            )
        deals, seed = whole(deals, "deals", 1, limits.SIMULATED_GAMES), read_seed(seed)
        record, knower = self._record, self._knower(seat)
        found = redeals.estimate(record, knower, lambda r: event(self._of(r)), deals, seed)
        if knower == "all":
            return provided(found, ONE_DEAL)
        return provided(found, WITH_FILLED if in_sight(record, knower) else "")

    def outcomes(self, move: object, seat: Seat | None = None) -> Outcomes:
        """Each way that a move can turn out for a seat, with `chance`, `view` and `text`.

        Another player's move is refused only if the seat can tell that it is impossible.

        >>> race = Geronimo.position(hands=["red+1 red+3", "?"])
        >>> round(sum(outcome.chance for outcome in race.outcomes("red+1")), 9)
        1.0
        """
        deals, notation = self._foreseeing(move, seat)
        filled = rests_on(self._record, in_sight(self._record, deals.seat))
        return outcomes_of(self._record, deals, notation, filled)

    def autoplay(self, bots: Bots = "random", *, max_moves: int = limits.BOT_MOVES) -> Self:
        """Let bots play to the end, and return this game. It warns if `max_moves` stops them.

        A bot is "random", "greedy", "coached", "search" or a function from a view to a move.
        Give one for all, or a list by seat; play stops at a seat whose entry is None.

        >>> Olenon(seed=7).autoplay("greedy").to_move is None
        True
        """
        record = self._record
        seats = by_seat(bots, record.engine.players, people=True)
        most = whole(max_moves, "max_moves", 0, limits.MOVES)
        if not play_bots(record, seats, most, bot_rng(record.seed, record.tree.head.depth)):
            unfinished = ngettext(
                "The game is unfinished: the bots stopped after {n:,} move.",
                "The game is unfinished: the bots stopped after {n:,} moves.",
                most,
            )
            warnings.warn(in_words(unfinished), stacklevel=2)
        return self

    def to_dict(self) -> dict[str, Any]:
        """The position, house rules and seed as JSON values, which `position()` takes back.

        What players remember of earlier moves is not part of a position: `save()` keeps that.

        >>> Olenon.position(hands=["1 5 5"]).after("5").to_dict()["middle"]
        [5]
        """
        return self._record.to_dict()

    def to_python(self) -> str:
        """Source, with its import, that leaves this position in `game`. It shows every card.

        It plays the moves again, so each seat knows what it knew. Branches need a note to stay.

        >>> Olenon(seed=7).after("1 1", "pass").to_python()
        from tabletop_widgets import Olenon
        <BLANKLINE>
        game = Olenon(seed=7)
        game = game.after('1 1', 'pass')
        """
        from .session.python_source import game_in_python

        return game_in_python(self._record)

    def transcript(
        self, seat: Seat | None = None, *, language: str | None = None, branches: bool = False
    ) -> str:
        """Every move and branch with its annotations, as text.

        For a seat, a side line stops before it shows a secret, unless `branches` is true.

        >>> print(Olenon.position(hands=["1 2"]).after("2").transcript())
        Olenon: Player 1, Player 2, Player 3, Player 4
        ...
        Turn 1, Player 1: 2
          Player 1 leads a 2. [O1, turn]
        """
        seat = self._seat(seat)
        with speaking(read_language(language)):
            return in_words(transcript(side_lines.shown_to(self._record, seat, branches), seat))

    def show(
        self,
        seat: Seat | None = None,
        *,
        bots: Bots | None = None,
        hot_seat: bool = False,
        step: int = -1,
        language: str | None = None,
        present: bool = False,
    ) -> "Table":
        """The table, seen by a player, a "spectator", or (by default) with "all" cards open.

        One bot plays every seat but `seat`; a list gives each seat a bot, or None for a
        person. With `hot_seat`, the people take turns behind a hand-over screen. With
        `present`, it fills the window and gives the game as a demo, from its start.

        >>> Olenon(seed=7).show(seat=1, bots="greedy").seat
        1
        """
        from .frontends.widget import owners_table
        from .session.seated_game import seated

        def game_for(record: Record) -> Game:
            return self if record is self._record else game_of(record)

        record, spoken = self._record, asked_for(language)
        record.from_elsewhere = True
        seated_game = seated(record, self._seat(seat), bots, hot_seat)
        return owners_table(seated_game, game_for, step, spoken, present)

    def show_moves(self, seat: Seat | None = None) -> "Still":
        """What each legal move leads to, side by side. The game does not change.

        With the `seat` of the player to move, the cards that it has not seen are dealt afresh.

        >>> Olenon.position(hands=["1 5", "2", "3", "4"]).show_moves()
        Player 1 has 2 legal moves.
        1
          Player 1 leads a 1. [O1, turn]
        5
          Player 1 leads a 5. [O1, turn]
        """
        from .session.stills.every_move import every_move

        return every_move(self._record, self._seat(seat))

    def compare(self, *moves: object, seat: Seat | None = None, **house_rules: Any) -> "Still":
        """This position under its own rules and under others, side by side, after some moves.

        With a `seat`, the cards that it has not seen are dealt afresh, so as to allow the moves.

        >>> Olenon.position(hands=["1 5 5"]).compare("5 5", set_leads=False)
        set_leads=True: ...
        set_leads=False: By house rule, a lead is a single card. You could play a 1 or a 5...
        """
        from .session.stills.house_rules import side_by_side

        with also_suggesting(self.compare):
            return side_by_side(self._record, moves, house_rules, self._seat(seat))

    def save(self, path: FilePath) -> None:
        """Write the whole game, with its branches and notes, to a JSON file for `load`.

        >>> Olenon(seed=7).save("game.json")
        """
        save(path, self._record)

    def export_html(
        self,
        path: FilePath,
        seat: Seat | None = None,
        *,
        language: str | None = None,
        branches: bool = False,
        present: bool = False,
    ) -> None:
        """Write one page that steps through the game with no kernel and no network.

        With `present`, or if a note asks a question, it is a demo, whose reader makes those moves.
        For a seat, a side line stops before it shows a secret, unless `branches` is true.

        >>> Olenon(seed=7).autoplay().export_html("lesson.html", seat=1)
        """
        from .frontends.page import game_page

        language = read_language(language)
        page = game_page(self._record, self._seat(seat), language, branches, present)
        write_atomically(path, page, ".html", ".htm")

    def export_handout(
        self,
        path: FilePath,
        seat: Seat | None = None,
        *,
        language: str | None = None,
        branches: bool = False,
    ) -> None:
        """Write HTML to print, with one picture for each note, and the answers at the end.

        >>> Olenon.demo().export_handout("handout.html")
        """
        from .session.stills.handout import handout_page

        with speaking(read_language(language)):
            page = handout_page(self._record, self._seat(seat), branches)
        write_atomically(path, page, ".html", ".htm")

    def export_svg(
        self,
        path: FilePath,
        seat: Seat | None = None,
        *,
        step: int = -1,
        language: str | None = None,
    ) -> None:
        """Write one step, its annotation and any note as a picture, for slides.

        >>> Olenon(seed=7).export_svg("deal.svg", step=0)
        """
        from .session.stills.still import step_svg

        with speaking(read_language(language)):
            write_atomically(path, step_svg(self._record, self._seat(seat), step), ".svg")

    @classmethod
    def export_rules(cls, path: FilePath, *, language: str | None = None) -> None:
        """Write a summary of the rules as HTML that prints on the two sides of one sheet.

        >>> Olenon.export_rules("olenon.html")
        """
        from .session.stills.rules_sheet import rules_page

        with speaking(read_language(language)):
            write_atomically(path, rules_page(cls._engine()), ".html", ".htm")

    def _seat(self, seat: object) -> Seat:
        return read_seat(seat, self._record.engine.players)

    def _knower(self, seat: object) -> Seat:
        return (self.to_move or "spectator") if seat is None else self._seat(seat)

    def _foreseeing(self, move: object, seat: object) -> tuple[redeals.Deals, str]:
        record, knower = self._record, self._knower(seat)
        with record.lock:
            deals = redeals.deals_at(record.engine, record.tree.head, knower)
            try:
                return deals, supposed_moves.possible_move(record, deals, move)
            except IllegalMove as error:
                if record.state.to_move and supposed_moves.sees_hand(record, knower, move):
                    explain(error, record, move)
                raise

    def __repr__(self) -> str:
        record = self._record
        depth, game = record.tree.head.depth, record.engine.title
        if self.to_move:
            said = ngettext(
                "{game} after {n} move: {who} to move",
                "{game} after {n} moves: {who} to move",
                depth,
                game=game,
                who=record.names[self.to_move - 1],
            )
        elif self.winners:
            said = ngettext(
                "{game} after {n} move: won by {who}",
                "{game} after {n} moves: won by {who}",
                depth,
                game=game,
                who=listed(record.names[player - 1] for player in self.winners),
            )
        else:
            said = ngettext(
                "{game} after {n} move: won by nobody",
                "{game} after {n} moves: won by nobody",
                depth,
                game=game,
            )
        filled = not self.to_move and ending_rests_on(record)
        return f"<{in_words(with_proviso(said, WITH_FILLED if filled else ''))}>"

    def __reduce__(self) -> tuple[Any, ...]:
        # Serves copy and deepcopy too, neither of which may share a record or its lock.
        return _restore, (type(self), dumps(self._record))

    def _display_(self) -> "Table":
        return self.show()

    def _ipython_display_(self) -> None:
        from IPython.display import display

        super()._ipython_display_()
        if self._example and self._example[1] is self._record.tree.head:
            display(self.found)  # type: ignore[no-untyped-call]


# The package's own way between a game and what lies behind it, which users have no need of.


def game_of(record: Record, kind: type[Game] | None = None) -> Game:
    return (kind or game_class(type(record.engine)))._of(record)


def record_of(game: Game) -> Record:
    return game._record


def engine_of(kind: type[Game]) -> type[AnyEngine]:
    return kind._engine


def _restore(kind: type[Game], text: str) -> Game:
    return kind._of(loads(text.encode()))


def load(path: FilePath) -> Game:
    """Open a saved game. Every move is replayed and checked; the first that fails is named.

    >>> Olenon(seed=7).save("game.json")
    >>> load("game.json")
    <Olenon after 0 moves: Player 1 to move>
    """
    return game_of(load_file(path, loads))

"""Brink, the tiny game of docs/adding-a-game.md: whoever takes the total past 20 loses."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, NamedTuple

from tabletop_widgets import kit
from tabletop_widgets.lessons import Ask, Challenge, Question

CARDS = "123456789"
WIDTHS = {False: 900, True: 360}  # Of the table, and of a narrow one.


class State(NamedTuple):
    to_move: int | None
    hands: tuple[str, ...]
    played: str
    winners: tuple[int, ...] = ()


class View(NamedTuple):
    to_move: int | None
    legal_moves: tuple[str, ...]
    hands: tuple[str, ...]  # "?" for each card that this seat cannot see.
    played: str


def total(cards: str) -> int:
    return sum(map(int, cards))


RULES = kit.Rulebook(
    kit.Rule("deal", "The deal", "Two players get four each of the cards 1 to 9.", "Set-up"),
    kit.Rule("turn", "Your turn", "Play one card, and add it to the total.", "Play"),
    kit.Rule("brink", "The brink", "Whoever takes the total past the brink loses.", "Winning"),
)
NARRATION = kit.Narration()


@NARRATION.tells("deal", "deal")
def tell_deal(moment: kit.Moment[View]) -> str:
    return f"Each player gets four cards, and {moment.name(1)} starts."


@NARRATION.tells("play", "turn")
def tell_play(moment: kit.Moment[View]) -> str:
    return f"{moment.who} plays a {moment.facts['card']}, which makes {total(moment.view.played)}."


@NARRATION.tells("lose", "brink")
def tell_loss(moment: kit.Moment[View]) -> str:
    return f"That is past {moment.facts['brink']}, so {moment.who} loses."


class BrinkEngine(kit.Engine[State, View]):
    name, title, players = "brink", "Brink", 2
    rulebook, narration, turn_rule = RULES, NARRATION, "turn"
    settings = (kit.Setting("brink", "The highest safe total", default=20, choices=range(15, 26)),)

    def start(self) -> State:
        return State(kit.DEALER, (), "")

    def piles(self) -> Mapping[str, Sequence[str]]:
        return {"cards": CARDS}

    def deal(self, state: State, piles: Mapping[str, Sequence[str]], trace: kit.Trace) -> State:
        state = State(1, tuple("".join(sorted(piles["cards"][n : n + 4])) for n in (0, 4)), "")
        if trace.fires("deal"):
            trace.step(state)
        return state

    def moves(self, state: State) -> Sequence[str]:
        return tuple(state.hands[state.to_move - 1]) if state.to_move else ()

    def apply(self, state: State, move: str, trace: kit.Trace) -> State:
        other = 2 if state.to_move == 1 else 1
        state = State(other, tuple(h.replace(move, "") for h in state.hands), state.played + move)
        if trace.fires("play"):
            trace.step(state, card=move)
        if total(state.played) > self.options["brink"]:
            state = state._replace(to_move=None, winners=(other,))
            if trace.fires("lose"):
                trace.step(state, brink=self.options["brink"])
        return state

    def view(self, state: State, seat: int | str) -> View:
        hands = (h if seat in ("all", p) else "?" * len(h) for p, h in enumerate(state.hands, 1))
        moves = self.moves(state) if seat in ("all", state.to_move) else ()
        return View(state.to_move, tuple(moves), tuple(hands), state.played)

    def refuse(self, view: View, move: str, names: Sequence[str]) -> kit.Refusal | None:
        if move in view.legal_moves:
            return None
        return kit.Refusal(
            f"You hold no {move}. Play {' or '.join(view.legal_moves)}.", RULES["turn"]
        )

    def to_dict(self, state: State) -> dict[str, Any]:
        first, second = state.hands
        return {"first": first, "second": second, "played": state.played}

    def position(self, given: Mapping[str, Any], piles: Mapping[str, Sequence[str]]) -> State:
        first, second, played = (str(given.get(key, "")) for key in ("first", "second", "played"))
        cards, problems = first + second + played, kit.Problems()
        if len(set(cards) & set(CARDS)) != len(cards) or len(cards) != 8:
            problems.add("first, second and played must hold eight different cards from 1 to 9.")
        if len(second) - len(first) != len(played) % 2:
            problems.add(
                "The first player starts, so holds as many cards as the second, or one less."
            )
        problems.check()
        state = State(len(played) % 2 + 1, (first, second), played)
        if total(played) > self.options["brink"]:
            return state._replace(to_move=None, winners=(len(played) % 2 + 1,))
        return state

    def sampler(self, view: View) -> Callable[[Random], State]:
        unseen = [card for card in CARDS if card not in "".join(view.hands) + view.played]

        def sample(rng: Random) -> State:
            stock = iter(rng.sample(unseen, len(unseen)))
            hands = (sorted(next(stock) if c == "?" else c for c in hand) for hand in view.hands)
            return State(view.to_move, tuple(map("".join, hands)), view.played)

        return sample

    def draw(self, moment: kit.Moment[View], narrow: bool) -> kit.Scene:
        view, width = moment.view, WIDTHS[narrow]
        status = f"Total {total(view.played)} of {self.options['brink']}"
        pieces = [
            kit.Piece("felt", kit.felt(width, 300)),
            kit.Piece("total", kit.text(status, size=32), width / 2, 150),
        ]
        for player, hand in enumerate(view.hands, 1):
            for n, card in enumerate(hand):
                art = kit.card(60, 84) + kit.text(card, size=34, fill="#222")
                place = (width / 2 - 105 + 70 * n, 420 - 180 * player)
                pick = f"hand:{card}" if card in view.legal_moves else ""
                pieces.append(kit.Piece(f"{player}-{n}", art, *place, pick=pick, label=card))
        hands = [f"{moment.name(p)} holds {' '.join(h)}." for p, h in enumerate(view.hands, 1)]
        prompt = f"{moment.name(view.to_move)} is to move."
        return kit.Scene(
            width, 300, pieces, status, hands, prompt, {"hand": 1} if view.legal_moves else {}
        )


class BrinkBoard(kit.Board):
    def preview(self, view: View, move: str, narrow: bool) -> kit.Preview:
        made = total(view.played + move)
        room = self.engine.options["brink"] - made
        outcome = "past the brink: you would lose" if room < 0 else f"with {room} to spare"
        mark = kit.Piece("coming", kit.text(f"+ {move} = {made}", size=20), WIDTHS[narrow] / 2, 180)
        return kit.Preview(f"That makes {made}, {outcome}.", [mark])


class BrinkWords(kit.Words):
    def move_name(self, move: str, names: Sequence[str]) -> str:
        return f"the {move}"


def no_safe_reply(game: "Brink") -> bool:
    return game.to_move == 2 and all(1 in game.after(card).winners for card in game.legal_moves())


def stages() -> list[kit.Stage]:
    add = Challenge(
        Brink.position(first="258", second="147", played="36"),
        "The total is 9. Make it 14.",
        lambda game: total(game.view().played) == 14,
        title="Add a card",
        hint="Which of your cards is the gap between 9 and 14?",
        teaches="turn",
        limit=1,
        bots=None,
        id="brink-add",
    )
    too_far = Question(
        Brink.position(first="139", second="457", played="86"),
        "winners",
        "9",
        title="Too far",
        teaches="brink",
        id="brink-too-far",
    )
    exactly = Ask(
        Brink.position(first="167", second="234", played="59"),
        "The total is 14. What is the highest card that you can play without losing?",
        6,
        why="That makes exactly 20, which is safe. Only 21 or more loses.",
        title="Right on the brink",
        teaches="brink",
        id="brink-exactly",
    )
    trap = Challenge(
        Brink.position(first="169", second="347", played="85"),
        "Player 2's cards are hidden. Leave them no safe card all the same.",
        no_safe_reply,
        title="The trap",
        hint="On a total of 19 only a 1 is safe. Who holds the 1?",
        teaches="brink",
        limit=1,
        bots=None,
        seat=1,
        id="brink-trap",
    )
    turns = "Two players take turns to add a card to one total. Whoever takes it past 20 loses."
    ahead = "You may not pass, and each number is in the game only once. Use that to set a trap."
    return [
        kit.Stage("brink-total", "The total", turns, [add, too_far]),
        kit.Stage("brink-ahead", "Think ahead", ahead, [exactly, trap]),
    ]


class BrinkChapters(kit.Chapters):
    chapters = (
        kit.Chapter(
            "brink",
            "Brink",
            "Make the other player take the total past 20.",
            stages,
            first_game=lambda: Brink(seed=2),
            first_game_text="Now a whole game. You start, and a bot plays the other hand.",
        ),
    )


PARTS = kit.Parts(board=BrinkBoard, words=BrinkWords, chapters=BrinkChapters)


class Brink(kit.Game, engine=BrinkEngine, parts=PARTS):
    """Play cards onto a total, and let the other player be the one to pass the brink."""

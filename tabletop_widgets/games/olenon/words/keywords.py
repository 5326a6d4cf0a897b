"""Everyday words that should find each rule of Olenon."""

from tabletop_widgets.text.messages import pgettext

KEYWORDS = {
    "deal": pgettext("search words", "dealing, shuffle, deck, how many cards, set-up, left over"),
    "teams": pgettext("search words", "partner, opponent, side, seating, who goes first, begin"),
    "turn": pgettext("search words", "move, options, allowed, order, clockwise"),
    "update": pgettext("search words", "beat, higher, bigger, stronger, cover, trump"),
    "olenon": pgettext("search words", "same, equal, match, tie, join, stack, another, again"),
    "four-of-a-kind": pgettext("search words", "quad, bomb, full, complete, burn"),
    "hard-pass": pgettext("search words", "cannot play, stuck, pick up, draw, fold, penalty"),
    "reset": pgettext("search words", "everyone passed, restart, come back, new trick, return"),
    "reboot": pgettext("search words", "zero, six, wrap around, wild, low beats high"),
    "going-out": pgettext("search words", "last card, empty hand, finish, score"),
    "winning": pgettext("search words", "victory, game over, match, how long, target"),
    "table-talk": pgettext("search words", "speak, chat, signal, hint, reveal, communicate"),
    "O1": pgettext("search words", "first card, open, empty middle, pair, triple, start a pile"),
    "O2": pgettext("search words", "pair, triple, more cards, fewer cards, amount, size"),
    "O3": pgettext("search words", "five, fifth, too many, maximum, limit, overflow"),
    "O4": pgettext("search words", "face up, in front of me, passed card, total"),
    "O5": pgettext("search words", "four at once, after four, who is next, play again"),
    "O6": pgettext("search words", "miss a turn, sit out, play after passing, rejoin"),
    "O7": pgettext("search words", "must I play, forced, voluntary, optional, hold back"),
    "O8": pgettext(
        "search words", "took the last card, nothing left, no cards in the middle, who is next"
    ),
    "O9": pgettext("search words", "call a reset, declare, when, both passed"),
    "O10": pgettext("search words", "zeros, sixes, pair, one zero"),
    "O11": pgettext("search words", "finish, last card, stop, play on, second place"),
    "O12": pgettext("search words", "dealer, next round, who goes first, rotate"),
    "O13": pgettext("search words", "lie, bluff, cheat, honest, secret, whisper"),
    "O14": pgettext("search words", "draw, tie, stalemate, loop, endless, repeat"),
}

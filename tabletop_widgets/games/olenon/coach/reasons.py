"""Why an Olenon move is good, or worse than another. Each sentence follows from the view."""

from collections.abc import Sequence
from typing import NamedTuple

from tabletop_widgets.analysis.coach import reasons
from tabletop_widgets.analysis.coach.reasons import CLEAR, Contrast
from tabletop_widgets.text.messages import _, ngettext
from tabletop_widgets.text.words import capital, spelled

from ..odds.sampler import foreseen
from ..rules.rules import Rules
from ..rules.state import PASS, State, cards_of, partner_of
from ..rules.view import View, digits
from ..words.phrases import set_of, sets_of
from .advice import partner_waits, threats

_HIGH = "5"


class _Effect(NamedTuple):
    """What is certain to follow from a move. Of `after`, the other hands are only a guess."""

    cards: str
    kinds: set[str]
    after: State
    hand: str


def _effect(rules: Rules, view: View, move: str) -> _Effect:
    assert view.to_move
    events = foreseen(rules, view, move)
    after = events[-1].state
    cards = "" if move == PASS else cards_of(move)
    return _Effect(cards, {event.kind for event in events}, after, after.hands[view.to_move - 1])


def _why_pass(view: View, effect: _Effect) -> str:
    assert view.to_move
    after, partner = effect.after, partner_of(view.to_move)
    if len(view.legal_moves) == 1:
        return _("Take a Hard Pass, because none of your cards can go on this pile.")
    if not after.middle and after.to_move == partner:
        return _("Take a Hard Pass, because then your partner starts a new pile.")
    if after.middle and after.last_played == partner:
        return _("Take a Hard Pass, because this pile is your partner's already.")
    if view.middle[0] in view.hand:
        return _(
            "Take a Hard Pass, because the {number} that you take matches what you hold.",
            number=view.middle[0],
        )
    return reasons.for_no_one_reason(_("Take a Hard Pass"))


def _why_now(view: View, effect: _Effect, names: Sequence[str]) -> str:
    """What the table calls for, whatever else the hand holds."""
    named, pile = set_of(effect.cards), effect.after.middle
    plays = [move for move in view.legal_moves if move != PASS]
    if not effect.hand:
        return _("Play {cards}, because that empties your hand and wins the round.", cards=named)
    if "four-of-a-kind" in effect.kinds:
        return _("Play {cards}, because four of a kind lets you start the next pile.", cards=named)
    if threats(view) and len(pile) > 1:
        return _(
            "Play {cards}, because {who} has one card, which cannot beat a pile of two or more.",
            cards=named,
            who=names[threats(view)[0] - 1],
        )
    if threats(view) and len(plays) > 1 and effect.cards == plays[-1]:
        return _(
            "Play {cards}, because {who} has one card, and this is the highest you can play.",
            cards=named,
            who=names[threats(view)[0] - 1],
        )
    if pile == "6" and partner_waits(view) and not any(effect.after.passed):
        return _(
            "Play a 6, because if the next player takes it, your partner leads with one card left."
        )
    return ""


def _why_play(view: View, effect: _Effect) -> str:
    cards, hand, number = effect.cards, effect.hand, effect.cards[0]
    named, kept = set_of(cards), number * hand.count(number)
    others = {move[0] for move in view.legal_moves if move != PASS} - {number}
    if len(set(hand)) == 1 and not kept:
        return _(
            "Play {cards}, because then you have only {rest} left to play.",
            cards=named,
            rest=set_of(hand),
        )
    if others and number < min(others):
        return _(
            "Play {cards}, because your higher cards are easier to get rid of later.",
            cards=named,
        )
    if len(cards) > 1 and not kept:
        return _("Play {cards}, because one left behind would cost you another turn.", cards=named)
    if others and number >= _HIGH:
        return _("Play {cards}, because only one number beats it.", cards=named)
    if PASS in view.legal_moves and len(view.legal_moves) == 2:
        return _("Play {cards}, because your only other move, a pass, adds a card.", cards=named)
    if kept:
        return _(
            "Play {cards}, because you still have {kept} for later.", cards=named, kept=set_of(kept)
        )
    return _("Play {cards}, because it has no match in your hand to wait for.", cards=named)


def _passed_wrongly(contrast: Contrast, made: _Effect) -> str:
    view, after, better = contrast.view, made.after, contrast.better
    partner = partner_of(view.to_move)
    if not after.middle and after.to_move not in (None, view.to_move, partner):
        return _(
            "That pass let {who} start a new pile. You could have played {better}.",
            who=contrast.names[after.to_move - 1],
            better=better,
        )
    if after.middle and after.last_played == partner:
        return _(
            "That pass cut your partner's pile down to {pile}. You could have played {better}.",
            pile=set_of(after.middle),
            better=better,
        )
    return _(
        "That pass took {card}, which joins your hand at a reset. You could have shed {better}.",
        card=set_of(view.middle[:1]),
        better=better,
    )


def _should_have_passed(contrast: Contrast, made: _Effect, best: _Effect) -> str:
    view, after = contrast.view, best.after
    partner, cards = partner_of(view.to_move), set_of(made.cards)
    if not after.middle and after.to_move == partner:
        return _("A Hard Pass would have let your partner start a new pile.")
    if after.middle and after.last_played == partner:
        return _(
            "That spent {cards} on a pile that was your partner's already."
            " A Hard Pass would have left it theirs.",
            cards=cards,
        )
    if made.cards[0] in made.hand:
        return _(
            "That broke up your {number}s. A Hard Pass would have kept them together.",
            number=made.cards[0],
        )
    return _(
        "That spent {cards} and left you with {rest}. A Hard Pass would have saved your cards.",
        cards=cards,
        rest=sets_of(made.hand),
    )


def _answered(contrast: Contrast, move: str) -> int:
    """In how many of 100 deals the next player has cards to put on the pile."""
    states = contrast.after_turn(move)
    return 100 * sum(contrast.engine.moves(state)[0] != PASS for state in states) // len(states)


def _played_wrongly(contrast: Contrast, made: _Effect, best: _Effect) -> str:
    player, better = contrast.view.to_move, contrast.better
    left, fewer = len(set(made.hand)), len(set(best.hand))
    if left > fewer:
        return ngettext(
            "That kept {kept} back, so you had {left} different numbers to get rid of."
            " Playing {better} leaves one.",
            "That kept {kept} back, so you had {left} different numbers to get rid of."
            " Playing {better} leaves {fewer}.",
            fewer,
            kept=set_of(made.cards[0] * made.hand.count(made.cards[0])),
            left=spelled(left),
            better=better,
            fewer=spelled(fewer),
        )
    follower = made.after.to_move
    if follower and follower != partner_of(player) and made.after.middle and best.after.middle:
        often, seldom = _answered(contrast, contrast.move), _answered(contrast, contrast.best)
        if often - seldom >= CLEAR:
            return _(
                "{who} can play on that about {often}% of the time, and less often after {better}.",
                who=contrast.names[follower - 1],
                often=often,
                better=better,
            )
    if made.cards[0] > best.cards[0]:
        return _(
            "That spent {cards} and kept {better}. The lower number is harder to play later.",
            cards=set_of(made.cards),
            better=better,
        )
    return contrast.advice() or _(
        "That left you with {rest}. Playing {better} leaves you {other}.",
        rest=sets_of(made.hand),
        better=better,
        other=sets_of(best.hand),
    )


class OlenonReasons(reasons.Reasons):
    guesses_out_of_turn = True

    def hint(self, view: View, move: str, names: Sequence[str]) -> str:
        effect = _effect(self.engine, view, move)
        if move == PASS:
            return _why_pass(view, effect)
        return _why_now(view, effect, names) or _why_play(view, effect)

    def fault(self, contrast: Contrast) -> str:
        view, better = contrast.view, contrast.better
        made, best = (_effect(self.engine, view, move) for move in (contrast.move, contrast.best))
        if best.cards == digits(view.hand):
            return capital(
                _("{better} would have emptied your hand and won the round.", better=better)
            )
        if "four-of-a-kind" in best.kinds - made.kinds:
            return capital(
                _(
                    "{better} would have made four of a kind, and you would have led next.",
                    better=better,
                )
            )
        if soon := contrast.soon():
            return soon
        if not made.cards:
            return _passed_wrongly(contrast, made)
        if not best.cards:
            return _should_have_passed(contrast, made, best)
        return _played_wrongly(contrast, made, best)

    def lost_soon(self, often: int) -> str:
        return _(
            "After that move, an opponent goes out before your next turn about {often}%"
            " of the time.",
            often=often,
        )

    def won_soon(self, often: int, better: str) -> str:
        return _(
            "After {better}, your team wins by your next turn about {often}% of the time.",
            often=often,
            better=better,
        )

    def remembering(self, guess: State, state: State) -> State:
        return guess._replace(match=state.match)

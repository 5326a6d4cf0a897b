"""Why a line of Olenon came out as it did, and which pieces stand for an answer."""

from tabletop_widgets.teaching.feedback.explanations import (
    AnswerPicks,
    DeadEnd,
    Explanations,
    Miss,
    no_way_on,
)
from tabletop_widgets.teaching.feedback.replay import Replay, ReplayStep
from tabletop_widgets.text.messages import _, pgettext
from tabletop_widgets.text.words import joined, sentences
from tabletop_widgets.text.you import or_you

from ..odds.sampler import foreseen
from ..rules.state import PASS, cards_of, partner_of, read_talk, team_of
from ..rules.view import View
from ..words.move_names import move_name
from ..words.phrases import TEAMS, set_of, sets_of

_THEN = pgettext("between the moves of a line", ", then ")
_TURNS = ("lead", "update", "reboot", "olenon", "hard-pass")


def last_turn(replay: Replay) -> ReplayStep:
    """The learner's own; or their last remark, if talk is all that they did."""
    mine = [told for told in replay.of_kind(*_TURNS) if told.moment.player == replay.mover]
    return (mine or replay.steps)[-1]


def what_you_did(told: ReplayStep) -> str:
    m = told.moment
    match m.kind:
        case "hard-pass":
            return _("You took a Hard Pass.")
        case "lead":
            return _("You led {cards}.", cards=set_of(m.view.middle))
        case "olenon":
            gaps = {"cards": set_of(m.facts["cards"]), "pile": set_of(m.view.middle)}
            return _("You added {cards}, which makes {pile}.", **gaps)
        case "update" | "reboot":
            gaps = {"cards": set_of(m.view.middle), "pile": set_of(m.before.middle)}
            return _("You beat {pile} with {cards}.", **gaps)
    return told.text


def round_ended(replay: Replay) -> Miss | None:
    for told in replay.of_kind("go-out")[-1:]:
        player, who = told.moment.player, told.moment.who
        if player == replay.mover:
            why = _("You played your last card, which ended the round.")
        elif team_of(player) == team_of(replay.mover):
            why = _("Your partner played their last card, which ended the round.")
        else:
            why = _("Your opponents went out first: {who} has no cards left.", who=who)
        return Miss(why, told.number)
    return None


def still_holding(replay: Replay) -> Miss:
    told = last_turn(replay)
    held = sets_of(told.moment.view.hands[replay.mover - 1])
    why = sentences(what_you_did(told), _("You still hold {cards}.", cards=held))
    return Miss(why, told.number)


def _partner_passed(replay: Replay) -> str:
    partner = partner_of(replay.mover)
    for told in replay.of_kind("hard-pass"):
        if told.moment.player == partner:
            view = told.moment.before
            pile, hand = set_of(view.middle), view.hands[partner - 1]
            if hand and view.legal_moves == (PASS,):
                gaps = {"pile": pile, "cards": sets_of(hand)}
                return _("Your partner could not answer {pile} with {cards}, and passed.", **gaps)
            return _("Your partner faced {pile}, and passed.", pile=pile)
    return ""


def _out_before_your_turn(replay: Replay, ended: Miss) -> Miss:
    (out,) = (told.moment for told in replay.steps if told.number == ended.step)
    if team_of(out.player) == team_of(replay.mover):
        return ended
    who = replay.name(out.player)
    why: str
    if last_turn(replay).moment.kind == "hard-pass":
        why = _("You sat out, and {who} played their last card before your next turn.", who=who)
    elif passed := _partner_passed(replay):
        why = sentences(passed, _("Then {who} played their last card.", who=who))
    else:
        why = _("{who} played their last card before your next turn.", who=who)
    return Miss(why, ended.step)


def _forced_pass(dead_end: DeadEnd) -> str:
    """Where the way that sheds the most cards comes to a stop, if it does."""
    replay, seat = dead_end.replay, dead_end.replay.mover
    moves, view, _end = min(dead_end.ways, key=lambda way: way.last_choice.hand_sizes[seat - 1])
    if view.to_move != seat or view.legal_moves != (PASS,) or view.round != replay.before.round:
        return ""
    gaps = {"pile": set_of(view.middle), "cards": sets_of(view.hand)}
    if len(moves) == 1:
        return _("You then face {pile} holding {cards}, and can only pass.", **gaps)
    if view.seat != "all":  # It would tell of cards that the learner has not seen.
        return ""
    named = (move_name(move, replay.names) for move in moves[:-1])
    return _(
        "Go on with {moves}, and you face {pile} holding {cards}, and can only pass.",
        moves=joined(_THEN, named),
        **gaps,
    )


class OlenonExplanations(Explanations):
    def miss(self, replay: Replay) -> Miss:
        return round_ended(replay) or still_holding(replay)

    def dead_end(self, dead_end: DeadEnd) -> Miss:
        replay, _left, ways = dead_end
        if ended := round_ended(replay):
            why, step = _out_before_your_turn(replay, ended)
            return Miss(sentences(why, no_way_on(ways)), step)
        if not ways:
            return still_holding(replay)
        held = _("That left you {cards}.", cards=sets_of(replay.after.hands[replay.mover - 1]))
        score = [*replay.after.score]
        score[1 - team_of(replay.mover)] += 1
        beaten = all([*way.end.score] == score for way in ways)
        end = _("Whatever you play, an opponent goes out first.") if beaten else no_way_on(ways)
        return Miss(sentences(_forced_pass(dead_end) or held, end), replay.steps[-1].number)

    def allowed(self, view: View, move: str) -> str:
        if read_talk(move):
            return _("Anybody may name cards that they hold.")
        if move == PASS and not self.engine.free_pass:
            return _("You may pass, because you have nothing to play.")
        if move == PASS:
            return _("You may pass whenever the middle has a card to take.")
        played = foreseen(self.engine, view, move)[0]
        if any(aside.kind == "set-on-single" for aside in played.asides):
            return _("A house rule lets a set beat a single card.")
        return {
            "lead": _("Any cards of one number may start a pile."),
            "olenon": _("Cards of the same number may join the pile."),
            "update": _("That is as many cards as the middle has, of a higher number."),
            "reboot": _("A 0 for each 6 beats them."),
        }[played.kind]

    def to_move(self, replay: Replay) -> str:
        last, player = replay.steps[-1], replay.after.to_move
        if not player:
            return super().to_move(replay)
        who = replay.name(player)
        match last.moment.kind:
            case "new-lead":
                return sentences(_("Both partners have passed, so the table resets."), last.text)
            case "lead-again":
                return sentences(_("Four of a kind clears the middle."), last.text)
            case "empty-middle":
                return last.text
            case "go-out":
                return or_you(
                    _("The round is over, and {who} starts the next.", who=who),
                    who=_("The round is over, and you start the next."),
                )
            case "talk":
                return or_you(
                    _("Talk uses no turn, so {who} is still to move.", who=who),
                    who=_("Talk uses no turn, so it is still yours."),
                )
            case "skip":
                return or_you(
                    _("The turn skips whoever has passed, and goes to {who}.", who=who),
                    who=_("The turn skips whoever has passed, and comes to you."),
                )
        left = or_you(
            _("The turn goes to the left, to {who}.", who=who),
            who=_("The turn goes to the left, to you."),
        )
        if replay.of_kind("take-back"):
            return sentences(_("The reset brought everybody back in."), left)
        uncounted = last.moment.kind == "olenon" and not self.engine.taken_count
        if uncounted and replay.after.middle[0] in replay.after.passed:
            return sentences(_("A taken card does not count toward four."), left)
        return left

    def not_to_move(self, replay: Replay, player: int) -> str:
        view, last, who = replay.after, replay.steps[-1].moment, replay.name(player)
        if view.to_move and view.passed[player - 1] is not None:
            return or_you(
                _("{who} has passed, and sits out.", who=who),
                who=_("You have passed, so you sit out."),
            )
        if last.kind == "new-lead":
            return or_you(
                _("{who} did not play the last card.", who=who),
                who=_("You did not play the last card."),
            )
        if last.kind == "olenon" and player == last.player:
            pile = set_of(view.middle)
            return or_you(
                _("The middle holds only {pile}, so {who} does not lead.", pile=pile, who=who),
                who=_("The middle holds only {pile}, so you do not lead."),
            )
        return super().not_to_move(replay, player)

    def result(self, replay: Replay, winners: tuple[int, ...]) -> str:
        if winners:
            return replay.steps[-1].text
        return _("Neither team has enough points yet.")

    def result_for(self, replay: Replay, player: int, won: bool) -> str:
        team = team_of(player)
        return or_you(
            _(
                "{who} is in {team}, whose score is {score}.",
                who=replay.name(player),
                team=TEAMS[team],
                score=replay.after.score[team],
            ),
            who=_("You are in {team}, whose score is {score}."),
        )


class OlenonAnswerPicks(AnswerPicks):
    def player(self, player: int) -> tuple[str, ...]:
        return (f"seat:{player}",)

    def move(self, view: View, move: str) -> tuple[str, ...]:
        if move == PASS or read_talk(move):
            return ()
        cards = [*map(int, cards_of(move))]
        held = all(cards.count(card) <= view.hand.count(card) for card in cards)
        return tuple(f"hand:{view.to_move}:{card}" for card in cards if held)
